//! Open choices: what each asks, and its buttons.

use super::paging::turners;
use super::picks;
use crate::commands::{Look, Press};
use crate::content::{self, keys};
use crate::rules::choice::answers;
use crate::rules::roll::burn;
use crate::rules::{Answer, Choice, Pick, Question};
use crate::values::{Id, Name, PlayerId, Text};
use crate::view::Scene;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Select, Style};
use crate::view::reply::phrases;

/// Up to this many entries of a list are buttons, and more are a menu.
const FEW: usize = 3;

/// Choices that share an id, and so a line and a set of buttons.
pub struct Open<'a> {
    pub id: Id,
    pub owners: Vec<PlayerId>,
    pub choice: &'a Choice,
}

/// The open choices that `wanted` accepts, most pressing first.
pub fn gather<'a>(scene: &Scene<'a>, wanted: impl Fn(PlayerId, Id, &Choice) -> bool) -> Vec<Open<'a>> {
    let mut found: Vec<Open<'a>> = Vec::new();
    for (owner, id, choice) in scene.game.choices().filter(|&(owner, id, choice)| wanted(owner, id, choice)) {
        match found.iter_mut().find(|open| open.id == id) {
            Some(open) => open.owners.push(owner),
            None => found.push(Open { id, owners: vec![owner], choice }),
        }
    }
    found.sort_by_key(|open| (open.choice.question.hold(), open.id));
    found
}

/// Puts on `reply` as many choices as fit above the rows `below`, and then those rows. A button leads to the rest.
pub fn present(scene: &Scene<'_>, reply: &mut Reply, choices: &[Open<'_>], below: &[ControlRow]) {
    let more = ControlRow::of([Button::new(Style::Choice, "More choices", Look::Choices { page: 0 })]);
    let mut left_out = false;
    for (index, open) in choices.iter().enumerate() {
        let rows = rows(scene, open);
        let reserved = if left_out || index + 1 < choices.len() { &more[..] } else { &[] };
        // Two buttons with one label could not be told apart.
        let clashes =
            ControlRow::labels(&rows).any(|label| ControlRow::labels(&reply.rows).any(|shown| shown == label));
        let all = [&reply.rows, &rows, reserved, below];
        let fits = all.iter().map(|rows| rows.len()).sum::<usize>() <= ControlRow::MOST
            || ControlRow::packed(all.concat(), ControlRow::MOST).is_some();
        if clashes || !fits {
            left_out = true;
            continue;
        }
        reply.rows.extend(rows);
        if let (Some(embed), Some(line)) = (reply.embeds.last_mut(), asks(scene, open)) {
            embed.field("To choose", line);
        }
    }
    reply.rows.extend(more.into_iter().filter(|_| left_out));
    reply.rows.extend_from_slice(below);
    if reply.rows.len() > ControlRow::MOST
        && let Some(rows) = ControlRow::packed(reply.rows.clone(), ControlRow::MOST)
    {
        reply.rows = rows;
    }
}

/// Every open choice, one to a page.
pub fn open_choices(scene: &Scene<'_>, page: usize) -> Reply {
    let mut choices = gather(scene, |_, _, _| true);
    choices.sort_by_key(|open| !open.owners.contains(&scene.actor));
    let page = page.min(choices.len().saturating_sub(1));
    let count = phrases::count(choices.len(), "choice is open.", "choices are open.");
    let mut reply = Reply::private(Embed::new("Open choices", count));
    let turners = ControlRow::of(turners(page, choices.len(), Look::Choices { page: 0 }));
    present(scene, &mut reply, choices.get(page..=page).unwrap_or_default(), &turners);
    reply
}

fn asks(scene: &Scene<'_>, open: &Open<'_>) -> Option<String> {
    let owner = *open.owners.first()?;
    let question = match &open.choice.question {
        Question::Burn(roll) => match burn::on_offer(scene.game, owner, roll) {
            Some((momentum, outcome)) => {
                format!(
                    "burn {momentum} momentum to make it a {}, or keep the result?",
                    phrases::outcome(outcome).to_lowercase()
                )
            }
            None => "your momentum is no longer enough to burn, so keep the result.".to_owned(),
        },
        Question::Menu(kind, scope) => picks::asks(*kind, scope.count.map_or(1, |count| count.get())),
        Question::Milestone => "is the objective a milestone on a vow?".to_owned(),
        Question::Name { .. } => {
            return Some(
                "**Anyone**: who is this denizen? Pick a name or give your own, and the site will remember it."
                    .to_owned(),
            );
        }
        Question::OtherOpportunity | Question::Encounter { .. } => return None,
        Question::Transition { kind, card } => {
            format!("the {kind} may become **{}** from here on. Rank and progress stay.", escape(&card.name))
        }
    };
    Some(format!("**{}**: {question}", phrases::list(open.owners.iter().map(|&owner| scene.name(owner)), "and")))
}

fn rows(scene: &Scene<'_>, open: &Open<'_>) -> Vec<ControlRow> {
    let question = &open.choice.question;
    let mut offered: Vec<Answer> = Vec::new();
    for answer in open.owners.iter().flat_map(|&owner| answers::open(scene.game, owner, question)) {
        if !offered.contains(&answer) {
            offered.push(answer);
        }
    }
    let style = if matches!(question, Question::Encounter { .. }) { Style::Quiet } else { Style::Choice };
    let button =
        |answer: Answer| Button::new(style, label(scene, question, &answer), Press::Settle { choice: open.id, answer });
    let is_listed = |answer: &Answer| !matches!(answer, Answer::Pick(_) | Answer::Name(_));
    if offered.iter().filter(|answer| is_listed(answer)).count() <= FEW {
        return ControlRow::of(offered.into_iter().map(button));
    }
    let entries = offered.extract_if(.., |answer| is_listed(answer)).map(button).collect();
    let menu = ControlRow::Select(Select { prompt: menu_prompt(question).to_owned(), entries });
    ControlRow::of(offered.into_iter().map(button)).into_iter().chain([menu]).collect()
}

fn pick_label(question: &Question, pick: Pick) -> String {
    match question {
        Question::Transition { kind, card } => format!("New {kind}: {}", card.name),
        _ => picks::label(pick).to_owned(),
    }
}

fn menu_prompt(question: &Question) -> &'static str {
    match question {
        Question::OtherOpportunity => "Or pick another opportunity",
        Question::Milestone => "Reach a Milestone on a vow",
        _ => "Or lose progress on a track",
    }
}

fn label(scene: &Scene<'_>, question: &Question, answer: &Answer) -> String {
    let track = |id| scene.game.tracks.get(id).map_or("the site", |track| &track.name);
    match (question, answer) {
        (_, Answer::Pick(pick)) => pick_label(question, *pick),
        (_, Answer::Opportunity(face)) => {
            let row = || content::Row::at(&scene.library.table(keys::OPPORTUNITY)?.rows, face.get());
            row().map_or_else(|| face.to_string(), |row| row.text.clone())
        }
        (Question::Encounter { foe: Some(foe), .. }, Answer::Rank(rank)) => {
            format!("Fight {} ({rank})", Text::<40>::clipped(foe))
        }
        (_, Answer::Rank(rank)) => format!("Fight ({rank})"),
        (Question::Name { suggestions, .. }, Answer::Suggestion(index)) => {
            suggestions.get(usize::from(*index)).map(Name::to_string).unwrap_or_default()
        }
        (_, Answer::Suggestion(_) | Answer::Name(_)) => "Name it yourself".to_owned(),
        (Question::Milestone, Answer::Track(id)) => format!("Milestone: {}", track(id)),
        (_, Answer::Track(id)) => format!("Lose progress: {}", track(id)),
    }
}
