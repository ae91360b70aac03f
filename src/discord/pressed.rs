//! The message whose component was used, read back from the interaction into the view's types.

use serenity::all::{ComponentType, EmbedField, MessageFlags, SelectMenuOption};

use super::{outbound, payload};
use crate::rules::Outcome;
use crate::values::Text;
use crate::view::reply::message::{Field, Select};
use crate::view::{Button, ControlRow, Embed, EmbedKind, Style};

#[derive(Clone)]
pub(super) struct PressedMessage {
    pub id: u64,
    pub channel: u64,
    /// The user who used the component.
    pub presser: u64,
    pub private: bool,
    pub embeds: Vec<Embed>,
    /// Menus may be left out, unless `may_have_picked`.
    pub rows: Vec<ControlRow>,
    /// The interaction is a pick, or the answer to a form, which a pick may have opened.
    may_have_picked: bool,
    pub has_files: bool,
    /// The id of its first button, which identifies an open question.
    pub first_button: Option<String>,
}

impl PressedMessage {
    pub(super) fn new(message: payload::Message, channel: u64, presser: u64, may_have_picked: bool) -> Self {
        let mut controls = message.components.iter().flat_map(|row| &row.components);
        let first_button =
            controls.find(|control| control.kind == ComponentType::Button).and_then(|button| button.custom_id.clone());
        Self {
            id: message.id.get(),
            channel,
            presser,
            private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            has_files: !message.attachments.is_empty() || message.embeds.iter().any(|embed| embed.image.is_some()),
            embeds: message.embeds.into_iter().map(embed).collect(),
            rows: message.components.into_iter().filter_map(row).collect(),
            may_have_picked,
            first_button,
        }
    }

    /// Whether the player's app may be showing one of its menus with an entry selected.
    pub(super) fn has_selection(&self) -> bool {
        self.may_have_picked && self.rows.iter().any(|row| matches!(row, ControlRow::Select(_)))
    }

    /// True for an ephemeral picker or page, which the next one may replace. Where Discord forces every reply to be
    /// ephemeral, a result is too; it is told apart by its status embed.
    pub(super) fn is_replaceable(&self) -> bool {
        self.private && self.embeds.iter().all(Embed::is_story)
    }

    /// The embeds to keep once play has moved on: all but the status. `None` means that the embeds must not be edited,
    /// because none would be left, or because a picture would be lost.
    pub(super) fn story(&self) -> Option<Vec<Embed>> {
        let story: Vec<Embed> = self.embeds.iter().filter(|embed| embed.is_story()).cloned().collect();
        (!story.is_empty() && !self.has_files).then_some(story)
    }
}

fn row(mut posted: payload::Component) -> Option<ControlRow> {
    let first = posted.components.first_mut()?;
    let Some(options) = first.options.take() else {
        let buttons: Vec<Button> = posted.components.into_iter().filter_map(button).collect();
        return (!buttons.is_empty()).then_some(ControlRow::Buttons(buttons));
    };
    let entry = |option: SelectMenuOption| Button {
        label: option.label,
        id: option.value,
        style: Style::Quiet,
        hint: option.description.as_deref().map(Text::clipped),
    };
    let prompt = first.placeholder.take().unwrap_or_default();
    Some(ControlRow::Select(Select { prompt, entries: options.into_iter().map(entry).collect() }))
}

fn button(posted: payload::Component) -> Option<Button> {
    let styles = [Style::Main, Style::Quiet, Style::Choice, Style::Destructive];
    let style = styles.into_iter().find(|&style| posted.style == Some(outbound::button_style(style)))?;
    Some(Button { label: posted.label?, id: posted.custom_id?, style, hint: None })
}

fn embed(posted: serenity::all::Embed) -> Embed {
    let kinds = [
        EmbedKind::Outcome(Outcome::Strong),
        EmbedKind::Outcome(Outcome::Weak),
        EmbedKind::Outcome(Outcome::Miss),
        EmbedKind::Site,
        EmbedKind::Status,
        EmbedKind::Refusal,
    ];
    let field = |field: EmbedField| Field { name: field.name, value: field.value, inline: field.inline };
    Embed {
        author: posted.author.map(|author| author.name).unwrap_or_default(),
        title: posted.title.unwrap_or_default(),
        description: posted.description.unwrap_or_default(),
        fields: posted.fields.into_iter().map(field).collect(),
        footer: posted.footer.map(|footer| footer.text).unwrap_or_default(),
        single_line: false,
        kind: kinds.into_iter().find(|&kind| posted.colour == Some(outbound::colour(kind))),
    }
}
