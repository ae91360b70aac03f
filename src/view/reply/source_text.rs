//! Converts the Markdown of Datasworn and homebrew packs to Discord's.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::escape::escape_inline;
use crate::values::tidy;

/// Links become their text, `__bold__` becomes `**bold**`, and a pipe table becomes a list that fits a phone.
pub fn to_discord(source: &str) -> String {
    let mut out = String::with_capacity(source.len());
    let (mut depth, mut cell, mut in_head) = (0, 0, false);
    for event in TextMergeStream::new(Parser::new_ext(source, Options::ENABLE_TABLES)) {
        match event {
            Event::Start(Tag::TableHead) => {
                in_head = true;
                out.push('\n');
            }
            Event::End(TagEnd::TableHead) => in_head = false,
            _ if in_head => {}
            Event::Text(text) | Event::Code(text) => out.push_str(&escape_inline(&text)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => out.push_str("**"),
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => out.push('*'),
            Event::SoftBreak | Event::HardBreak => out.push('\n'),
            Event::Start(Tag::Paragraph | Tag::Heading { .. }) if depth == 0 && !out.is_empty() => out.push_str("\n\n"),
            Event::Start(Tag::List(_)) => depth += 1,
            Event::End(TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::Item) => out.push_str(if depth > 1 { "\n  - " } else { "\n- " }),
            Event::Start(Tag::TableRow) => {
                cell = 0;
                out.push_str("\n- ");
            }
            Event::Start(Tag::TableCell) => {
                out.push_str(["", ": ", " · "][cell.min(2)]);
                cell += 1;
            }
            _ => {}
        }
    }
    out.trim().to_owned()
}

/// The words alone, on one line. Not escaped.
pub fn to_line(source: &str) -> String {
    let mut out = String::with_capacity(source.len());
    for event in Parser::new_ext(source, Options::ENABLE_TABLES) {
        match event {
            Event::Text(text) | Event::Code(text) => out.push_str(&text),
            Event::Start(Tag::Item) => out.push_str(" • "),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::TableCell) => out.push(' '),
            _ => {}
        }
    }
    tidy(&out)
}
