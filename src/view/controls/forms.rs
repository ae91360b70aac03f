//! Forms, which are for words and for `Adjust roll`.

use crate::commands::{ButtonId, FormInput, NameFor, Press};
use crate::i18n::t;
use crate::rules::{Odds, PassageRef, Rank, ResultRef, Roll, RollRef, Site, TrackKind};
use crate::view::reply::message::FormField;
use crate::view::{Form, RenderContext};

pub fn field(input: FormInput, label: String, hint: String) -> FormField {
    let (option, max_length) = (input.into(), input.max_length());
    FormField { option, label, hint, value: None, required: true, max_length, long: false }
}

pub fn form(title: String, press: impl Into<ButtonId>, fields: Vec<FormField>) -> Form {
    Form { title, id: press.into().encode(), fields, asks_for: None }
}

/// Asks for the name of the denizen who was just met.
pub fn denizen(press: ButtonId) -> Form {
    form(t!(form_denizen_title), press, vec![field(FormInput::Name, t!(form_denizen), t!(form_denizen_hint))])
        .asking_for(NameFor::Foe)
}

/// Asks for the name of the track that a roll begins.
pub fn track_before_roll(kind: TrackKind, press: ButtonId) -> Form {
    form(t!(form_roll_title), press, vec![track_name(kind)]).asking_for(NameFor::of_track(kind))
}

pub fn adjust(cx: &RenderContext<'_>, made: RollRef, roll: &Roll) -> Form {
    let optional = |field, value: Option<String>| FormField { value, required: false, ..field };
    let adds = field(FormInput::Adds, t!(form_adds), t!(form_adds_hint));
    let mut fields = vec![optional(adds, roll.adds().map(|adds| adds.to_string()))];
    if cx.game.character(cx.actor).is_none() {
        let momentum = field(FormInput::Momentum, t!(form_momentum), t!(form_momentum_hint));
        fields.push(optional(momentum, roll.momentum.map(|momentum| momentum.to_string())));
    }
    // A phone keeps a form's first values under its id, so the id changes with each action.
    form(t!(form_adjust_title), Press::Rescore(made).since(cx.serial), fields)
}

pub fn note(cx: &RenderContext<'_>) -> Form {
    form(
        t!(form_note_title),
        Press::Note.since(cx.serial),
        vec![FormField { long: true, ..field(FormInput::Words, t!(form_note), t!(form_note_hint)) }],
    )
}

pub fn tell(result: ResultRef) -> Form {
    let words = FormField { long: true, ..field(FormInput::Words, t!(form_note), t!(words_form_hint)) };
    form(t!(words_tell), Press::Tell(result), vec![words])
}

/// Its id changes with the text, so a phone never shows an older one.
pub fn edit_words(passage: PassageRef, text: &str) -> Form {
    let words = field(FormInput::Words, t!(words_form_edit), t!(words_form_hint));
    form(
        t!(words_form_edit_title),
        Press::EditWords(passage),
        vec![FormField { long: true, value: Some(text.to_owned()), ..words }],
    )
}

pub fn site(cx: &RenderContext<'_>, site: &Site) -> Form {
    let optional = |input, label, value: Option<&str>| FormField {
        value: value.map(str::to_owned),
        required: false,
        ..field(input, label, t!(form_site_hint))
    };
    // Submitting the objective of a completed site would set it as a new one.
    let objective = site.objective.as_deref().filter(|_| !site.found);
    let fields = vec![
        optional(FormInput::Name, t!(form_site_name), Some(&site.name)),
        optional(FormInput::Objective, t!(form_site_objective), objective),
    ];
    form(t!(form_site_title), Press::SiteWords(site.id).since(cx.serial), fields)
}

pub fn bond() -> Form {
    form(t!(form_bond_title), Press::NameBond, vec![field(FormInput::Name, t!(form_bond), t!(form_bond_hint))])
        .asking_for(NameFor::Bond)
}

pub fn track(kind: TrackKind, rank: Rank) -> Form {
    form(t!(form_track_title, track_kind = kind, rank), Press::Begin(kind, rank), vec![track_name(kind)])
        .asking_for(NameFor::of_track(kind))
}

fn track_name(kind: TrackKind) -> FormField {
    let label = match kind {
        TrackKind::Vow => t!(form_vow),
        TrackKind::Fight => t!(form_fight),
        TrackKind::Journey => t!(form_journey),
        TrackKind::Scene => t!(form_scene),
    };
    field(FormInput::Name, label, t!(form_track_hint))
}

pub fn question(cx: &RenderContext<'_>, odds: Odds) -> Form {
    let asked =
        FormField { required: false, long: true, ..field(FormInput::Words, t!(form_question), t!(form_question_hint)) };
    form(t!(form_question_title, odds), Press::Ask(odds).since(cx.serial), vec![asked])
}
