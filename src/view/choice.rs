//! Open choices: what each asks, and its buttons.

use super::controls::turners;
use super::markdown::escape;
use super::{Button, Embed, Reply, Row, Scene, Select, Style, words};
use crate::commands::Call;
use crate::content::{self, keys};
use crate::rules::{Answer, Choice, Menu, Pick, Question};
use crate::values::{Id, PlayerId};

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
    for (index, open) in choices.iter().enumerate() {
        let rows = rows(scene, open);
        let reserved = if index + 1 < choices.len() { &more[..] } else { &[] };
        if Row::packed([&reply.rows, &rows, reserved, below].concat(), Row::MOST).is_none() {
            reply.rows.extend(more);
            break;
        }
        reply.rows.extend(rows);
        if let (Some(embed), Some(line)) = (reply.embeds.last_mut(), asks(scene, open)) {
            embed.field("To choose", line);
        }
    }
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
        Question::Menu(menu, _) => menu_asks(*menu).to_owned(),
        Question::OtherOpportunity => return None,
        Question::Transition { kind, card } => {
            format!("the {kind} may become **{}** from here on. Rank and progress stay.", escape(&card.name))
        }
    };
    Some(format!("**{}**: {question}", words::list(open.owners.iter().map(|&owner| scene.name(owner)), "and")))
}

fn menu_asks(menu: Menu) -> &'static str {
    match menu {
        Menu::WeakHit => "push deeper, or stop for what this area offers?",
        Menu::Opportunity => {
            "take +1 momentum, or act now: each ally may add +1 to a move that uses this, with +1 momentum on a hit."
        }
        Menu::Objective => "take +1 momentum, or add +1 to a move that you make at once.",
        Menu::LostObjective => "press on with one box at most and a higher rank, or give up and set the site aside?",
        Menu::EscapePrice => "what does the way out cost you?",
        Menu::WayOut => "deal with what bars the way. If you come through it, you may leave with no second roll.",
    }
}

pub(super) fn settled_title(menu: Menu, pick: Pick) -> String {
    match menu {
        Menu::EscapePrice => format!("The price of escape: {}", label(pick).to_lowercase()),
        _ => label(pick).to_owned(),
    }
}

fn label(pick: Pick) -> &'static str {
    match pick {
        Pick::Burn => "Burn momentum",
        Pick::Keep => "Keep the result",
        Pick::Accept => "Accept",
        Pick::Mark => "Mark progress",
        Pick::Opportunity => "Find an Opportunity",
        Pick::Momentum => "Take +1 momentum",
        Pick::ActNow => "Act now: Add +1",
        Pick::ObjectiveBonus => "Add +1 to your next move",
        Pick::PressOn => "Press on",
        Pick::GiveUp => "Give up",
        Pick::OutHarmed => "Harm",
        Pick::OutShaken => "Stress",
        Pick::OutLate => "A costly delay",
        Pick::OutWithout => "Something left behind",
        Pick::OutInTrouble => "A new complication",
        Pick::OutHunted => "A vengeful denizen",
        Pick::Out => "We are out",
        Pick::StayInside => "Stay inside",
    }
}

fn rows(scene: &Scene<'_>, open: &Open<'_>) -> Vec<Row> {
    let (question, call) = (&open.choice.question, Call::new("choose").with("id", open.id));
    let mut answers: Vec<Answer> = Vec::new();
    for answer in open.owners.iter().flat_map(|&owner| question.answers(scene.game, owner)) {
        if !answers.contains(&answer) {
            answers.push(answer);
        }
    }
    let (mut buttons, mut options) = (Vec::new(), Vec::new());
    for answer in answers {
        match answer {
            Answer::Pick(pick) => {
                buttons.push(Button::new(Style::Choice, pick_label(question, pick), &call.clone().with("pick", pick)))
            }
            Answer::Number(number) => options.push((number.to_string(), entry(scene, question, number))),
        }
    }
    let menu = call.encode().filter(|_| !options.is_empty());
    let menu = menu.map(|id| Row::Select(Select { prompt: menu_prompt(question).to_owned(), id, options }));
    Row::of(buttons).into_iter().chain(menu).collect()
}

fn pick_label(question: &Question, pick: Pick) -> String {
    match question {
        Question::Transition { kind, card } => format!("New {kind}: {}", card.name),
        _ => label(pick).to_owned(),
    }
}

fn menu_prompt(_question: &Question) -> &'static str {
    "Or pick another opportunity"
}

fn entry(scene: &Scene<'_>, _question: &Question, number: i64) -> String {
    let row = || content::Row::at(&scene.library.table(keys::OPPORTUNITY)?.rows, number.try_into().ok()?);
    row().map_or_else(|| number.to_string(), |row| row.text.clone())
}
