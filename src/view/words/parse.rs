//! Reads the formatting in a player's words.
//!
//! The Markdown parser is asked only where emphasis begins and ends. It is given a copy of the text, of the same length,
//! in which every other mark is a comma. What is shown is then taken from the original, so no character is lost.

use std::collections::BTreeMap;
use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{Style, Words};
use crate::i18n::t;
use crate::values::{PlayerId, mention};
use crate::view::journal::sentence::date_at;
use crate::view::reply::escape::split_at_url;

/// Begins the copy, so that a leading `*` or `~~~` does not begin a list or a block of code.
const PREFIX: &str = ", ";
const SHRUG: &str = r"¯\_(ツ)_/¯";

/// A part of the text that is not shown as it was typed.
enum Token {
    Open(Mark),
    Close(Mark),
    Literal(String),
}

#[derive(Clone, Copy)]
enum Mark {
    Italic,
    Bold,
    Struck,
    Spoiler,
}

/// Each token and its length in bytes, by where it begins.
type Tokens = BTreeMap<usize, (usize, Token)>;

pub fn parse(text: &str, name_of: &dyn Fn(PlayerId) -> Option<String>) -> Words {
    let (mut tokens, copy) = scan(text, name_of);
    for (event, range) in Parser::new_ext(&copy, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
        let Event::Start(tag) = event else { continue };
        let source = copy.get(range.clone()).unwrap_or_default();
        let (mark, length) = match tag {
            Tag::Emphasis => (Mark::Italic, 1),
            // In Discord, `__` underlines and a single `~` means nothing.
            Tag::Strong if source.starts_with("**") => (Mark::Bold, 2),
            Tag::Strikethrough if source.starts_with("~~") => (Mark::Struck, 2),
            _ => continue,
        };
        enclose(&mut tokens, range.start - PREFIX.len()..range.end - PREFIX.len(), mark, length);
    }

    let (mut words, mut depths, mut shown) = (Words::default(), [0; 4], 0);
    let style = |depths: [i32; 4]| {
        let [italic, bold, struck, spoiler] = depths.map(|depth| depth > 0);
        Style { italic, bold, struck, spoiler }
    };
    for (start, (length, token)) in tokens {
        words.push(text.get(shown..start).unwrap_or_default(), style(depths));
        match token {
            Token::Open(mark) => depths[mark as usize] += 1,
            Token::Close(mark) => depths[mark as usize] -= 1,
            Token::Literal(literal) => words.push(&literal, style(depths)),
        }
        shown = start + length;
    }
    words.push(text.get(shown..).unwrap_or_default(), style(depths));
    words
}

pub fn parse_catalogue(markdown: &str) -> Words {
    let (mut words, mut style) = (Words::default(), Style::default());
    for event in Parser::new(&format!("{PREFIX}{markdown}")) {
        match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => style.italic = !style.italic,
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => style.bold = !style.bold,
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words.push(&text, style),
            _ => {}
        }
    }
    words.part(PREFIX.len(), usize::MAX)
}

fn enclose(tokens: &mut Tokens, range: Range<usize>, mark: Mark, length: usize) {
    tokens.insert(range.start, (length, Token::Open(mark)));
    tokens.insert(range.end - length, (length, Token::Close(mark)));
}

/// Finds what is Discord's own syntax, and makes the copy for the Markdown parser.
fn scan(text: &str, name_of: &dyn Fn(PlayerId) -> Option<String>) -> (Tokens, String) {
    let (mut tokens, mut copy) = (Tokens::new(), PREFIX.to_owned());
    let (mut at, mut spoiler) = (0, None);
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some((length, literal)) = literal(rest, name_of) {
            tokens.insert(at, (length, Token::Literal(literal)));
            copy.push_str(&"x".repeat(length));
            at += length;
        } else if rest.starts_with("||") {
            match spoiler.take() {
                Some(start) if start + 2 < at => enclose(&mut tokens, start..at + 2, Mark::Spoiler, 2),
                _ => spoiler = Some(at),
            }
            copy.push_str(",,");
            at += 2;
        } else {
            copy.push(match character {
                '*' | '_' | '~' | '`' => character,
                _ if character.is_ascii_punctuation() => ',',
                _ if character.is_ascii_control() => ' ',
                _ => character,
            });
            at += character.len_utf8();
        }
    }
    (tokens, copy)
}

/// If `text` begins with something in which marks mean nothing: its length, and what to show for it.
fn literal(text: &str, name_of: &dyn Fn(PlayerId) -> Option<String>) -> Option<(usize, String)> {
    if let Some(rest) = text.strip_prefix('\\') {
        return rest.chars().next().filter(|mark| "*_~|".contains(*mark)).map(|mark| (2, mark.to_string()));
    }
    if let Some((player, stored, after)) = mention::leading(text) {
        let name = name_of(player).unwrap_or_else(|| if stored.is_empty() { t!(someone) } else { stored.to_owned() });
        return Some((text.len() - after.len(), name));
    }
    if let Some(rest) = text.strip_prefix('<') {
        let code = &rest[..rest.find(['<', '>', ' '])?];
        return spell_out(code).filter(|_| rest[code.len()..].starts_with('>')).map(|it| (code.len() + 2, it));
    }
    if text.starts_with("http") {
        let (before, url, _) = split_at_url(text)?;
        return before.is_empty().then(|| (url.len(), url.to_owned()));
    }
    text.starts_with(SHRUG).then(|| (SHRUG.len(), SHRUG.to_owned()))
}

/// `t:34` or `t:34:R` is a time, and `:axe:56` or `a:axe:56` an emoji.
fn spell_out(code: &str) -> Option<String> {
    match code.split(':').collect::<Vec<_>>()[..] {
        ["t", seconds] | ["t", seconds, "t" | "T" | "d" | "D" | "f" | "F" | "s" | "S" | "R"] => {
            date_at(seconds.parse().ok()?)
        }
        ["" | "a", name, id] if id.parse::<u64>().is_ok() => Some(format!(":{name}:")),
        _ => None,
    }
}
