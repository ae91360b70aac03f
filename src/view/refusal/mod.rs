//! Private replies that say why something was not done, and what to do instead.

pub mod failure;
pub mod misuse;
mod needed;
pub mod party;
pub mod question;
pub mod rules;
mod target;

use super::reply::limits;
use super::{Attachment, Embed, EmbedKind, Response, escape};
use crate::i18n::t;
use crate::values::tidy;

/// A longer text is sent as a file, so that it fits in one message with the refusal.
const LONGEST_SHOWN: usize = 3000;

/// Adds a form's `text` to a response that refuses it, because Discord has closed the form and kept nothing.
pub fn return_form_text(response: &mut Response, text: String) {
    let Response::Reply(reply) = response else { return };
    if !reply.private || reply.embeds.first().is_none_or(|embed| embed.kind != Some(EmbedKind::Refusal)) {
        return;
    }
    let mut shown = text.lines().map(|line| escape(&tidy(line))).collect::<Vec<_>>().join("\n");
    if limits::length(&shown) > LONGEST_SHOWN {
        shown = t!(refusal_form_text_attached);
        reply.file = Some(Attachment { name: "your-text.txt".to_owned(), bytes: text.into_bytes(), alt_text: None });
    }
    reply.embeds.insert(1, Embed::new(t!(refusal_form_text_title), shown));
}
