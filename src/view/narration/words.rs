//! A player's words in a message: their opening, and what was done with them.

use super::events::Narrator;
use crate::i18n::t;
use crate::rules::WordsEvent;
use crate::view::reply::screen;
use crate::view::words::Words;
use crate::view::{RenderContext, escape};

/// The lines that words may take in a message that also tells a roll.
pub const BESIDE_A_ROLL: usize = 6;
/// The lines that they may take in a message of their own.
pub const ALONE: usize = 12;

/// The start of some words, as Markdown.
pub struct Opening {
    pub text: String,
    pub is_whole: bool,
}

impl Opening {
    /// As much as fits in this many `lines` of a phone.
    pub fn of(cx: &RenderContext<'_>, text: &str, lines: usize) -> Self {
        let words = Words::parse(text, cx.game);
        let mut most = lines * screen::LINE;
        loop {
            let text = words.opening(most).to_discord();
            // A paragraph's last line is seldom full.
            if screen::lines(&text) <= lines + 2 || most <= 1 {
                return Self { text, is_whole: words.length() <= most };
            }
            most = most * 3 / 4;
        }
    }
}

/// Markdown as a block quote.
pub fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}")).collect::<Vec<_>>().join("\n")
}

/// The opening of `text` as a block quote, after the name of its speaker if there is one.
pub fn quote(cx: &RenderContext<'_>, speaker: Option<&str>, text: &str) -> String {
    let words = Opening::of(cx, text, BESIDE_A_ROLL).text;
    quoted(&match speaker {
        Some(name) => t!(words_spoken, who = escape(name), words),
        None => words,
    })
}

pub fn tell(narrator: &mut Narrator<'_>, event: &WordsEvent) {
    let cx = narrator.cx;
    match event {
        WordsEvent::Told { by, text } => {
            let is_alone = cx.game.players.keys().all(|&player| player == by.id);
            narrator.say(t!(words_told), quote(cx, (!is_alone).then_some(&*by.name), text));
        }
        WordsEvent::ProxiedPost { name, text } => {
            narrator.say(t!(result_added_to_the_journal), quote(cx, Some(name), text));
        }
        WordsEvent::Edited(_) => narrator.title(t!(words_edited)),
        WordsEvent::Removed(_) => narrator.title(t!(words_removed)),
    }
}
