//! A character's description and gear.

use crate::commands::{FormInput, Press, Query};
use crate::i18n::t;
use crate::rules::Character;
use crate::values::{Passage, PlayerId, Text};
use crate::view::controls::forms::{self, field};
use crate::view::reply::message::FormField;
use crate::view::words::Words;
use crate::view::{Button, Embed, Form, RenderContext, Reply, escape};

/// As much of either text as a sheet has room for.
type Opening = Text<120>;

/// Adds the opening of each text to a sheet.
pub fn add_to_sheet(cx: &RenderContext<'_>, embed: &mut Embed, sheet: &Character) {
    let opening = |text: &Passage| escape(&Opening::clipped(text));
    embed.subtext(description(cx, sheet).opening(Opening::MAX).to_discord());
    embed.subtext(sheet.gear.as_ref().map(|gear| t!(sheet_gear, gear = opening(gear))).unwrap_or_default());
}

/// The sheet's controls: one that edits the texts, and one that shows them if the sheet has only their opening.
pub fn controls(player: PlayerId, sheet: &Character) -> [Option<Button>; 2] {
    let is_cut = sheet.description.iter().chain(&sheet.gear).any(|text| text.chars().count() > Opening::MAX);
    [Some(edit(player)), Button::quiet(t!(description_read), Query::Description(player)).when(is_cut)]
}

fn edit(player: PlayerId) -> Button {
    Button::quiet(t!(description_edit), Press::Show(Query::DescriptionForm).only_for(player))
}

fn description(cx: &RenderContext<'_>, sheet: &Character) -> Words {
    Words::parse(sheet.description.as_deref().unwrap_or_default(), cx.game)
}

pub fn whole(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Reply {
    let mut embed = Embed::new(escape(&sheet.name), description(cx, sheet).to_discord());
    embed.line(sheet.gear.as_ref().map(|gear| t!(sheet_gear, gear = escape(gear))).unwrap_or_default());
    Reply::private(embed).row([edit(player)])
}

pub fn form(cx: &RenderContext<'_>, sheet: &Character) -> Form {
    let filled = |field, text: &Option<Passage>| FormField {
        value: text.as_ref().map(Passage::to_string),
        required: false,
        ..field
    };
    let description = field(FormInput::Description, t!(description_label), t!(description_hint));
    let gear = field(FormInput::Gear, t!(gear_label), t!(gear_hint));
    let fields = vec![filled(FormField { long: true, ..description }, &sheet.description), filled(gear, &sheet.gear)];
    forms::form(t!(description_form_title), Press::Describe.since(cx.serial).only_for(cx.actor), fields)
}

/// Says which of the two texts differ.
pub fn differences(before: &Character, after: &Character) -> impl Iterator<Item = String> {
    let description = (before.description != after.description).then(|| t!(description_changed));
    description.into_iter().chain((before.gear != after.gear).then(|| t!(gear_changed)))
}
