//! Holds every response to Discord's limits, which count UTF-16 units.

use std::collections::HashSet;
use std::hash::BuildHasher;

use super::escape::spoiler_marks;
use crate::view::{ControlRow, Embed, Reply, Response};

const WHOLE_MESSAGE: usize = 6000;

impl Response {
    /// The last resort: lists are paged before they come here.
    pub fn fitted(self) -> Self {
        match self {
            Self::Reply(reply) => Self::Reply(reply.fitted()),
            Self::Form(mut form) => {
                clip(&mut form.title, 45);
                form.fields.iter_mut().for_each(|input| clip(&mut input.label, 45));
                Self::Form(form)
            }
            Self::ResultLater(reply) => Self::ResultLater(Box::pin(async { reply.await.fitted() })),
            Self::Later(reply) => Self::Later(Box::pin(async { reply.await.fitted() })),
        }
    }
}

impl Reply {
    pub fn fitted(mut self) -> Self {
        for embed in &mut self.embeds {
            embed.fields.truncate(25);
            texts(embed).for_each(|(text, most)| clip(text, most));
        }
        let mut all: Vec<&mut String> = self.embeds.iter_mut().flat_map(texts).map(|(text, _)| text).collect();
        if all.iter().map(|text| text.len()).sum::<usize>() > WHOLE_MESSAGE {
            // The short texts stay whole, and the long ones share what room is left.
            all.sort_by_key(|text| length(text));
            let (mut room, count) = (WHOLE_MESSAGE, all.len());
            for (index, text) in all.into_iter().enumerate() {
                clip(text, room / (count - index));
                room -= length(text);
            }
        }
        self.file.iter_mut().flat_map(|file| &mut file.alt_text).for_each(|text| clip(text, 1024));
        fit_rows(&mut self.rows);
        self
    }
}

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Shortens `text`, with an ellipsis to show it. A spoiler that the cut would leave open is left out.
pub fn clip(text: &mut String, most: usize) {
    if text.len() <= most || length(text) <= most {
        return;
    }
    let mut units = 0;
    let over = |&(_, character): &(usize, char)| {
        units += character.len_utf16();
        units >= most
    };
    let end = text.char_indices().find(over).map_or(text.len(), |(index, _)| index);
    let marks = spoiler_marks(text);
    let divided = marks.chunks_exact(2).find(|pair| pair[0] < end && end < pair[1] + "||".len());
    text.truncate(divided.map_or(end, |pair| pair[0]));
    text.truncate(text.trim_end_matches('\\').len());
    text.push('…');
}

fn texts(embed: &mut Embed) -> impl Iterator<Item = (&mut String, usize)> {
    let fields = embed.fields.iter_mut().flat_map(|field| [(&mut field.name, 256), (&mut field.value, 1024)]);
    [(&mut embed.author, 256), (&mut embed.title, 256), (&mut embed.description, 4096), (&mut embed.footer, 2048)]
        .into_iter()
        .chain(fields)
}

fn fit_rows(rows: &mut Vec<ControlRow>) {
    let mut seen = HashSet::new();
    let hasher = seen.hasher().clone();
    let mut is_new = |id: &str| seen.insert(hasher.hash_one(id));
    rows.retain_mut(|row| match row {
        ControlRow::Buttons(buttons) => {
            buttons.retain(|button| is_new(&button.id));
            buttons.iter_mut().for_each(|button| clip(&mut button.label, 80));
            !buttons.is_empty()
        }
        ControlRow::Select(select) => {
            clip(&mut select.prompt, 150);
            select.entries.truncate(25);
            select.entries.iter_mut().for_each(|entry| clip(&mut entry.label, 100));
            !select.entries.is_empty()
        }
    });
    rows.truncate(ControlRow::MOST);
}
