//! Asks for a value that an action lacks: a number by button, and a name by form.

use crate::commands::{ButtonId, Clarification, Retry};
use crate::i18n::t;
use crate::rules::track::fight;
use crate::rules::{Approach, Boxes, Guard, Harm, Hurt, Needed, Rating};
use crate::view::controls::{forms, pickers};
use crate::view::{Button, Embed, RenderContext, Response, Style, start};

/// The harm of an epic foe.
const MOST_HARM: i32 = 5;

/// `guard` is that of the pressed button.
pub fn ask(cx: &RenderContext<'_>, needed: Needed, retry: Retry, guard: Guard) -> Response {
    let form_id = ButtonId { press: retry.with(Clarification::Form), guard };
    let answer = |label: String, given| {
        let guard = Guard { since: guard.since.or(Some(cx.serial)), ..guard };
        Button::new(Style::Main, label, ButtonId { press: retry.with(given), guard })
    };
    let ratings = || -> Vec<Button> {
        numbers(Rating::MAX)
            .map(|value| answer(value.to_string(), Clarification::Stat(Rating::clamped(value))))
            .collect()
    };
    let (title, hint, answers) = match needed {
        Needed::Name => return Response::Form(forms::denizen(form_id)),
        Needed::TrackName(kind) => return Response::Form(forms::track_before_roll(kind, form_id)),
        Needed::Stat(Some(approach)) if Approach::STATS.contains(&approach) => {
            let hero = cx.game.character(cx.actor).is_none().then(start::take_a_hero);
            let question = Embed::new(t!(ask_stat, approach), t!(ask_stat_hint));
            return pickers::one_of(question, ratings()).row([hero]).into();
        }
        Needed::Stat(Some(approach)) => (t!(ask_stat, approach), t!(ask_on_sheet_hint), ratings()),
        Needed::Stat(None) => (t!(ask_value), t!(ask_on_sheet_hint), ratings()),
        Needed::Endurance(hurt) => (t!(ask_value), t!(ask_endurance_hint, hurt), ratings()),
        Needed::CompanionEndurance => (t!(ask_value), t!(ask_companion_endurance_hint), ratings()),
        Needed::Amount(hurt) => {
            let foes = fight::foes_harm(cx.game, cx.actor).filter(|_| hurt == Hurt::Harm);
            let amount =
                |amount| answer(t!(ask_amount_answer, amount, hurt), Clarification::Amount(Harm::clamped(amount)));
            let hint = foes.map_or_else(|| t!(ask_amount_hint), |harm| t!(ask_amount_foe_hint, harm));
            (t!(ask_amount, hurt), hint, (1..=MOST_HARM.max(foes.unwrap_or(0))).map(amount).collect())
        }
        Needed::Setback => {
            let points = |points: i32| answer(points.to_string(), Clarification::Amount(Harm::clamped(points)));
            (t!(ask_setback), t!(ask_setback_hint), (1..=MOST_HARM).map(points).collect())
        }
        Needed::Progress => {
            let full = |boxes| answer(t!(boxes_count, boxes), Clarification::Progress(Boxes::clamped(boxes)));
            (t!(ask_progress), t!(ask_on_sheet_hint), numbers(Boxes::MAX).map(full).collect())
        }
    };
    pickers::one_of(Embed::new(title, hint), answers).into()
}

/// 0 comes last, so that in the terminal each other number is also its button's.
fn numbers(most: i32) -> impl Iterator<Item = i32> {
    (1..=most).chain([0])
}

/// The command's option that gives the value.
pub fn option(needed: Needed) -> &'static str {
    match needed {
        Needed::Stat(_) | Needed::Endurance(_) | Needed::CompanionEndurance => "stat",
        Needed::Amount(_) | Needed::Setback => "harm",
        Needed::Progress => "progress",
        Needed::Name | Needed::TrackName(_) => "name",
    }
}
