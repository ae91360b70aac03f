//! Forms, for what no button can say.

use crate::commands::{Again, ButtonId, FormInput, Given, Press};
use crate::rules::track::fight;
use crate::rules::{Approach, Guard, Hurt, Needed, Odds, Rank, Roll, RollRef, TrackKind};
use crate::view::context::RenderContext;
use crate::view::reply::message::{Form, FormField};
use crate::view::reply::phrases;

fn field(input: FormInput, label: impl Into<String>, hint: &'static str) -> FormField {
    let (option, max_length) = (input.into(), input.max_length());
    FormField { option, label: label.into(), hint: hint.into(), value: None, required: true, max_length, long: false }
}

fn form(title: &str, press: impl Into<ButtonId>, fields: Vec<FormField>) -> Form {
    Form { title: title.to_owned(), id: press.into().encode(), fields }
}

/// Asks for what an action still needs.
pub fn needs(cx: &RenderContext<'_>, needed: &[Needed], again: Again, guard: Guard) -> Form {
    let title = if needed == [Needed::Name] { "Name the denizen" } else { "Before you roll" };
    form(
        title,
        ButtonId { press: again.with(Given::Form), guard },
        needed.iter().map(|&needed| asking(cx, needed)).collect(),
    )
}

pub fn asking(cx: &RenderContext<'_>, needed: Needed) -> FormField {
    const ON_SHEET: &str = "As it stands on your sheet";
    match needed {
        Needed::Stat(Some(stat)) if Approach::STATS.contains(&stat) => {
            field(FormInput::Stat, format!("Your {stat} (0 to 5)"), "Asked once, then remembered")
        }
        Needed::Stat(Some(meter)) => field(FormInput::Stat, format!("Your {meter} (0 to 5)"), ON_SHEET),
        Needed::Stat(None) => field(FormInput::Stat, "The value that you add (0 to 5)", ON_SHEET),
        Needed::Amount(hurt) => {
            let value = fight::foes_harm(cx.game, cx.actor).map(|harm| harm.to_string());
            FormField {
                value,
                ..field(FormInput::Amount, format!("How much {hurt}?"), "1 is a knock, 3 is grave, 5 is epic")
            }
        }
        Needed::Endurance(Hurt::Harm) => field(FormInput::Stat, "Iron, or health after the harm if higher", "0 to 5"),
        Needed::Endurance(Hurt::Stress) => {
            field(FormInput::Stat, "Heart, or spirit after the stress if higher", "0 to 5")
        }
        Needed::CompanionEndurance => field(FormInput::Stat, "Heart, or its health after the harm if higher", "0 to 5"),
        Needed::Name => field(FormInput::Name, "Who or what is it?", "It is remembered for this slot"),
        Needed::TrackName(kind) => track_name(kind),
        Needed::Progress => field(FormInput::Progress, "Full boxes on the track (0 to 10)", ON_SHEET),
    }
}

pub fn adjust(cx: &RenderContext<'_>, made: RollRef, roll: &Roll) -> Form {
    let optional = |field, value: Option<String>| FormField { value, required: false, ..field };
    let adds = field(FormInput::Adds, "Adds, in all", "Such as 1, from an asset");
    let mut fields = vec![optional(adds, roll.adds().map(|adds| adds.to_string()))];
    if cx.game.character(cx.actor).is_none() {
        let momentum = field(FormInput::Momentum, "Your momentum (-6 to 10)", "Give it to be offered a burn");
        fields.push(optional(momentum, roll.momentum.map(|momentum| momentum.to_string())));
    }
    // A phone keeps a form's first values under its id, so each filling has another.
    form("Score the same dice again", Press::Rescore(made).since(cx.serial), fields)
}

pub fn note(cx: &RenderContext<'_>) -> Form {
    form(
        "A note for the journal",
        Press::Note.since(cx.serial),
        vec![FormField { long: true, ..field(FormInput::Text, "What happens?", "In your own words") }],
    )
}

pub fn bond() -> Form {
    form("A bond", Press::NameBond, vec![field(FormInput::Name, "Whom is it with?", "A person or a community")])
}

pub fn track(kind: TrackKind, rank: Rank) -> Form {
    form(&format!("A new {kind}, {rank}"), Press::Begin(kind, rank), vec![track_name(kind)])
}

fn track_name(kind: TrackKind) -> FormField {
    let label = match kind {
        TrackKind::Vow => "What do you swear?",
        TrackKind::Fight => "Who or what is the foe?",
        TrackKind::Journey => "Where are you going?",
    };
    field(FormInput::Name, label, "A few words")
}

pub fn question(cx: &RenderContext<'_>, odds: Odds) -> Form {
    let asked = FormField {
        required: false,
        ..field(FormInput::Text, "What do you ask?", "It is kept in the journal, with its answer")
    };
    form(
        &format!("Ask the Oracle: {}", phrases::capital(odds).to_lowercase()),
        Press::Ask(odds).since(cx.serial),
        vec![asked],
    )
}
