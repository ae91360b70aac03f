//! The message whose control was pressed, as the interaction carries it.

use super::{outbound, payload};
use crate::view::reply::message::Field;
use crate::view::{Embed, Tone};

const BUTTON: u8 = 2;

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
    pub(super) fn new(message: payload::Message, channel: u64, presser: u64) -> Self {
        let mut controls = message.components.into_iter().flat_map(|row| row.components);
        Self {
            id: message.id.0,
            channel,
            presser,
            private: message.flags.is_some_and(|flags| flags & outbound::PRIVATE != 0),
            has_files: !message.attachments.is_empty() || message.embeds.iter().any(|embed| embed.image.is_some()),
            embeds: message.embeds.into_iter().map(embed).collect(),
            first_button: controls.find(|control| control.kind == BUTTON).and_then(|button| button.custom_id),
        }
    }

    /// A private picker or page, which the next one may replace. Where Discord forces every answer to be private, a
    /// result is private too, and is known by its status.
    pub(super) fn is_passing(&self) -> bool {
        self.private && self.embeds.iter().all(Embed::is_story)
    }

    /// The embeds that stay once play has moved on. `None` leaves them all as they are: a card has no story to be cut
    /// down to, and a picture would not survive being sent back.
    pub(super) fn story(&self) -> Option<Vec<Embed>> {
        let story: Vec<Embed> = self.embeds.iter().filter(|embed| embed.is_story()).cloned().collect();
        (!story.is_empty() && !self.has_files).then_some(story)
    }
}

fn embed(posted: payload::Embed) -> Embed {
    let tones = [Tone::Good, Tone::Mixed, Tone::Bad, Tone::Site, Tone::Status, Tone::Refusal];
    let field =
        |field: payload::Field| Field { name: field.name, value: field.value, inline: field.inline == Some(true) };
    Embed {
        author: posted.author.map(|author| author.name).unwrap_or_default(),
        title: posted.title.unwrap_or_default(),
        description: posted.description.unwrap_or_default(),
        fields: posted.fields.into_iter().map(field).collect(),
        footer: posted.footer.map(|footer| footer.text).unwrap_or_default(),
        tone: tones.into_iter().find(|&tone| posted.color == Some(outbound::colour(tone))),
    }
}
