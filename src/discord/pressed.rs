//! The message whose control was pressed, as the interaction carries it.

use serenity::all::{ActionRowComponent, ButtonKind, Interaction, Message, MessageFlags};

use super::outbound;
use crate::view::reply::message::Field;
use crate::view::{Embed, Tone};

pub(super) struct Pressed {
    pub id: u64,
    pub channel: u64,
    pub presser: u64,
    pub private: bool,
    pub embeds: Vec<Embed>,
    pub has_files: bool,
    /// The id of its first button, by which a question is known again.
    pub first_button: Option<String>,
}

impl Pressed {
    /// A form that a control opened has that control's message too.
    pub(super) fn of(interaction: &Interaction) -> Option<Self> {
        let (message, presser) = match interaction {
            Interaction::Component(press) => (&*press.message, &press.user),
            Interaction::Modal(form) => (form.message.as_deref()?, &form.user),
            _ => return None,
        };
        Some(Self {
            id: message.id.get(),
            channel: message.channel_id.get(),
            presser: presser.id.get(),
            private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            embeds: message.embeds.iter().map(embed).collect(),
            has_files: !message.attachments.is_empty() || message.embeds.iter().any(|embed| embed.image.is_some()),
            first_button: first_button(message),
        })
    }

    /// The embeds that stay once play has moved on. `None` leaves them all as they are: a card has no story to be cut
    /// down to, and a picture would not survive being sent back.
    pub(super) fn story(&self) -> Option<Vec<Embed>> {
        let story: Vec<Embed> = self.embeds.iter().filter(|embed| embed.is_story()).cloned().collect();
        (!story.is_empty() && !self.has_files).then_some(story)
    }
}

fn first_button(message: &Message) -> Option<String> {
    for control in message.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::Button(button) = control
            && let ButtonKind::NonLink { custom_id, .. } = &button.data
        {
            return Some(custom_id.clone());
        }
    }
    None
}

fn embed(posted: &serenity::all::Embed) -> Embed {
    let tones = [Tone::Good, Tone::Mixed, Tone::Bad, Tone::Site, Tone::Status, Tone::Refusal];
    let field = |field: &serenity::all::EmbedField| Field {
        name: field.name.clone(),
        value: field.value.clone(),
        inline: field.inline,
    };
    Embed {
        author: posted.author.as_ref().map(|author| author.name.clone()).unwrap_or_default(),
        title: posted.title.clone().unwrap_or_default(),
        description: posted.description.clone().unwrap_or_default(),
        fields: posted.fields.iter().map(field).collect(),
        footer: posted.footer.as_ref().map(|footer| footer.text.clone()).unwrap_or_default(),
        tone: tones.into_iter().find(|&tone| posted.colour == Some(outbound::colour(tone).into())),
    }
}
