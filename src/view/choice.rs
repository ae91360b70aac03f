//! Open choices: what each asks, and its buttons.

use super::controls::turners;
use super::markdown::escape;
use super::{Button, Embed, Reply, Row, Scene, Select, Style, menu, words};
use crate::commands::Call;
use crate::content::{self, keys};
use crate::rules::{Answer, Choice, Pick, Question, Rank};
use crate::values::{Id, PlayerId, Text};

/// Up to this many entries of a list are buttons, and more are a menu.
const FEW: usize = 3;

/// Choices that share an id, and so a line and a set of buttons.
pub(super) struct Open<'a> {
    pub id: Id,
    pub owners: Vec<PlayerId>,
    pub choice: &'a Choice,
}

/// The open choices that `wanted` accepts, most pressing first.
pub(super) fn gather<'a>(scene: &Scene<'a>, wanted: impl Fn(PlayerId, Id, &Choice) -> bool) -> Vec<Open<'a>> {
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
pub(super) fn present(scene: &Scene<'_>, reply: &mut Reply, choices: &[Open<'_>], below: &[Row]) {
    let more = Row::of([Button::new(Style::Choice, "More choices", &Call::new("choices"))]);
    let mut left_out = false;
    for (index, open) in choices.iter().enumerate() {
        let rows = rows(scene, open);
        let reserved = if left_out || index + 1 < choices.len() { &more[..] } else { &[] };
        // Two buttons with one label could not be told apart.
        let clashes = Row::labels(&rows).any(|label| Row::labels(&reply.rows).any(|shown| shown == label));
        let all = [&reply.rows, &rows, reserved, below];
        let fits = all.iter().map(|rows| rows.len()).sum::<usize>() <= Row::MOST
            || Row::packed(all.concat(), Row::MOST).is_some();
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
    if reply.rows.len() > Row::MOST
        && let Some(rows) = Row::packed(reply.rows.clone(), Row::MOST)
    {
        reply.rows = rows;
    }
}

/// Every open choice, one to a page.
pub fn open_choices(scene: &Scene<'_>, page: usize) -> Reply {
    let mut choices = gather(scene, |_, _, _| true);
    choices.sort_by_key(|open| !open.owners.contains(&scene.actor));
    let page = page.min(choices.len().saturating_sub(1));
    let count = words::count(choices.len(), "choice is open.", "choices are open.");
    let mut reply = Reply::private(Embed::new("Open choices", count));
    let turners = Row::of(turners(page, choices.len(), &Call::new("choices")));
    present(scene, &mut reply, choices.get(page..=page).unwrap_or_default(), &turners);
    reply
}

fn asks(scene: &Scene<'_>, open: &Open<'_>) -> Option<String> {
    let owner = *open.owners.first()?;
    let question = match &open.choice.question {
        Question::Burn(burn) => match burn.offer(scene.game, owner) {
            Some((momentum, outcome)) => {
                format!(
                    "burn {momentum} momentum to make it a {}, or keep the result?",
                    words::outcome(outcome).to_lowercase()
                )
            }
            None => "your momentum is no longer enough to burn, so keep the result.".to_owned(),
        },
        Question::Menu(kind, scope) => menu::asks(*kind, scope.count.map_or(1, |count| count.get())),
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
    Some(format!("**{}**: {question}", words::list(open.owners.iter().map(|&owner| scene.name(owner)), "and")))
}

fn rows(scene: &Scene<'_>, open: &Open<'_>) -> Vec<Row> {
    let (question, call) = (&open.choice.question, Call::new("choose").with("id", open.id));
    let (mut picks, mut numbers, mut own_words) = (Vec::new(), Vec::new(), None);
    for answer in open.owners.iter().flat_map(|&owner| question.answers(scene.game, owner)) {
        match answer {
            Answer::Words(_) => {
                own_words = Button::new(Style::Choice, "Name it yourself", &call.clone().with("pick", "own"))
            }
            Answer::Pick(pick) if !picks.contains(&pick) => picks.push(pick),
            Answer::Number(number) if !numbers.contains(&number) => numbers.push(number),
            _ => {}
        }
    }
    let picks = picks.into_iter().map(|pick| (pick.to_string(), pick_label(question, pick)));
    let entries: Vec<(String, String)> =
        numbers.into_iter().map(|number| (number.to_string(), entry(scene, question, number))).collect();
    let (few, many) = if entries.len() <= FEW { (entries, Vec::new()) } else { (Vec::new(), entries) };
    let style = if matches!(question, Question::Encounter { .. }) { Style::Quiet } else { Style::Choice };
    let buttons = picks.chain(few).map(|(value, label)| Button::new(style, label, &call.clone().with("pick", value)));
    let menu = call.encode().filter(|_| !many.is_empty());
    let menu = menu.map(|id| Row::Select(Select { prompt: menu_prompt(question).to_owned(), id, options: many }));
    Row::of(buttons.chain([own_words])).into_iter().chain(menu).collect()
}

fn pick_label(question: &Question, pick: Pick) -> String {
    match question {
        Question::Transition { kind, card } => format!("New {kind}: {}", card.name),
        _ => menu::label(pick).to_owned(),
    }
}

fn menu_prompt(question: &Question) -> &'static str {
    match question {
        Question::OtherOpportunity => "Or pick another opportunity",
        Question::Milestone => "Reach a Milestone on a vow",
        _ => "Or lose progress on a track",
    }
}

fn entry(scene: &Scene<'_>, question: &Question, number: i64) -> String {
    let track =
        || Id::try_from(number).ok().and_then(|id| scene.game.tracks.get(&id)).map_or("the site", |track| &track.name);
    match question {
        Question::OtherOpportunity => {
            let row = || content::Row::at(&scene.library.table(keys::OPPORTUNITY)?.rows, number.try_into().ok()?);
            row().map_or_else(|| number.to_string(), |row| row.text.clone())
        }
        Question::Encounter { foe, .. } => {
            let foe = foe.as_ref().map(|foe| format!(" {}", Text::<40>::clipped(foe))).unwrap_or_default();
            format!("Fight{foe} ({})", Rank::from_level(number.try_into().unwrap_or_default()))
        }
        Question::Name { suggestions, .. } => (0..)
            .zip(suggestions)
            .find(|(index, _)| *index == number)
            .map(|(_, name)| name.to_string())
            .unwrap_or_default(),
        Question::Milestone => format!("Milestone: {}", track()),
        _ => format!("Lose progress: {}", track()),
    }
}
