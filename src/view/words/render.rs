//! A player's words as Markdown and as plain text. The book's template lays out their paragraphs itself.

use super::{Span, Style, Words};
use crate::values::tidy;
use crate::view::escape;

/// Stands for a spoiler where it cannot be hidden.
const OMITTED: &str = "…";
const SPOILER: &str = "||";

impl Words {
    /// Every mark is closed on the line that opens it, so each line can be quoted or left out on its own.
    pub fn to_discord(&self) -> String {
        self.to_markdown(escape, [SPOILER; 2])
    }

    /// For a dialect of Markdown that has its own way to `escape` text, and to open and close a `spoiler`.
    pub fn to_markdown(&self, escape: fn(&str) -> String, spoiler: [&str; 2]) -> String {
        let paragraphs = self.paragraphs().into_iter().map(|paragraph| {
            paragraph.iter().map(|line| marked_up(line, escape, spoiler)).collect::<Vec<_>>().join("\n")
        });
        paragraphs.collect::<Vec<_>>().join("\n\n")
    }

    /// One line with no formatting and no spoilers, for the map and for labels. Not escaped.
    pub fn to_plain(&self) -> String {
        let mut plain = String::new();
        for run in self.spans.chunk_by(|left, right| left.style.spoiler && right.style.spoiler) {
            plain.extend(run.first().map(|span| if span.style.spoiler { OMITTED } else { &span.text }));
        }
        tidy(&plain)
    }
}

fn marks(style: Style) -> impl Iterator<Item = &'static str> {
    let all = [(style.spoiler, SPOILER), (style.struck, "~~"), (style.bold, "**"), (style.italic, "*")];
    all.into_iter().filter_map(|(is_on, mark)| is_on.then_some(mark))
}

/// Marks are nested, and touch the text that they enclose: Markdown ignores one that has a space on its inner side.
fn marked_up(line: &[Span], escape: fn(&str) -> String, spoiler: [&str; 2]) -> String {
    let [opener, closer] =
        spoiler.map(|written| move |mark: &'static str| if mark == SPOILER { written } else { mark });
    let has = |span: &Span, mark: &str| marks(span.style).any(|other| other == mark);
    let (mut out, mut open, mut space) = (String::new(), Vec::<&str>::new(), "");
    for (index, span) in line.iter().enumerate() {
        let kept = open.iter().take_while(|mark| has(span, mark)).count();
        out.extend(open.drain(kept..).rev().map(closer));
        let text = span.text.trim();
        if text.is_empty() {
            space = " ";
            continue;
        }
        if !out.is_empty() {
            out.push_str(if span.text.starts_with(char::is_whitespace) { " " } else { space });
        }
        let mut opening: Vec<&str> = marks(span.style).filter(|mark| !open.contains(mark)).collect();
        opening.sort_by_key(|mark| std::cmp::Reverse(line[index..].iter().take_while(|span| has(span, mark)).count()));
        out.extend(opening.iter().copied().map(opener));
        open.extend(opening);
        out.push_str(&escape(text));
        space = if span.text.ends_with(char::is_whitespace) { " " } else { "" };
    }
    out.extend(open.into_iter().rev().map(closer));
    out
}
