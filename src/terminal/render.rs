//! Draws a reply as lines of text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::i18n::t;
use crate::view::reply::escape::{escape, spoiler_marks};
use crate::view::{Button, ControlRow, Embed, Reply};

/// Something that can be pressed by its number.
#[derive(Clone, Debug)]
pub enum Control {
    Button { label: String, id: String },
    Menu { label: String, options: Vec<Control> },
}

impl Control {
    /// Itself, and a menu's entries.
    pub fn with_entries(&self) -> impl Iterator<Item = &Self> {
        let entries = if let Self::Menu { options, .. } = self { &options[..] } else { &[] };
        std::iter::once(self).chain(entries)
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Button { label, .. } | Self::Menu { label, .. } => label,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Renderer {
    /// Bold and dim text, by ANSI codes.
    pub styled: bool,
}

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

impl Renderer {
    pub fn reply(self, reply: &Reply) -> (String, Vec<Control>) {
        let mut blocks: Vec<String> =
            reply.embeds.iter().filter(|embed| !embed.is_empty()).map(|embed| self.embed(embed)).collect();
        let (mut controls, mut lines) = (Vec::new(), Vec::new());
        for row in reply.rows.iter().map(controls_of) {
            lines.push(numbered(&row, controls.len() + 1, "  "));
            controls.extend(row);
        }
        blocks.extend((!lines.is_empty()).then(|| lines.join("\n")));
        (blocks.join("\n\n"), controls)
    }

    fn embed(self, embed: &Embed) -> String {
        let mut parts = vec![
            self.paint(DIM, &printable(&embed.author)),
            self.paint(BOLD, &self.markdown(&embed.title)),
            self.markdown(&embed.description),
        ];
        for field in &embed.fields {
            let value = self.markdown(&field.value);
            let label = self.paint(BOLD, &Self { styled: false }.spans(&field.name));
            let detail = if value.contains('\n') { format!("\n{value}") } else { value };
            parts.push(t!(control_with_detail, label, detail));
        }
        parts.extend(embed.footer.lines().map(|line| self.paint(DIM, &printable(line))));
        let lines = parts.iter().flat_map(|part| part.lines());
        lines.map(|line| format!("│ {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    fn paint(self, style: &str, text: &str) -> String {
        if self.styled && !text.is_empty() { format!("{style}{text}{PLAIN}") } else { text.to_owned() }
    }

    /// Line by line, because in Discord a line break is always one.
    fn markdown(self, text: &str) -> String {
        text.lines().map(|line| self.line(line)).collect::<Vec<_>>().join("\n")
    }

    fn line(self, line: &str) -> String {
        let line = &without_spoilers(line);
        if let Some(small) = line.strip_prefix("-# ") {
            return self.paint(DIM, &Self { styled: false }.spans(small));
        }
        // Four spaces would begin a block of code, where marks are shown as they are.
        let indent = line.len() - line.trim_start_matches(' ').len();
        " ".repeat(indent) + &self.spans(line.trim_start())
    }

    fn spans(self, line: &str) -> String {
        let mut out = String::new();
        for event in Parser::new_ext(line, Options::ENABLE_STRIKETHROUGH) {
            match event {
                Event::Text(text) | Event::Code(text) => out.push_str(&printable(&text)),
                Event::Start(Tag::List(Some(number))) => out.push_str(&format!("{number}. ")),
                Event::Start(Tag::List(None)) => out.push_str("- "),
                Event::Start(Tag::Strong | Tag::Heading { .. }) if self.styled => out.push_str(BOLD),
                Event::End(TagEnd::Strong | TagEnd::Heading(_)) if self.styled => out.push_str(PLAIN),
                Event::Start(Tag::Strikethrough) => out.push('('),
                Event::End(TagEnd::Strikethrough) => out.push(')'),
                _ => {}
            }
        }
        out
    }
}

/// A terminal has nothing to tap, so a spoiler is left out. The exports have it.
fn without_spoilers(line: &str) -> String {
    let (mut shown, mut from) = (String::new(), 0);
    for pair in spoiler_marks(line).chunks_exact(2) {
        shown.extend([&line[from..pair[0]], &escape(&t!(words_spoiler_omitted))]);
        from = pair[1] + "||".len();
    }
    shown + &line[from..]
}

/// Removes control characters, which a terminal would interpret.
pub(super) fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "")
}

fn controls_of(row: &ControlRow) -> Vec<Control> {
    let control = |button: &Button| Control::Button { label: button.label.clone(), id: button.id.clone() };
    match row {
        ControlRow::Buttons(buttons) => buttons.iter().map(control).collect(),
        ControlRow::Select(select) => {
            let label = format!("{}…", select.prompt.trim_end_matches('…'));
            vec![Control::Menu { label, options: select.entries.iter().map(control).collect() }]
        }
    }
}

pub(super) fn numbered(controls: &[Control], first: usize, between: &str) -> String {
    let entry = |(number, control): (usize, &Control)| format!("[{number}] {}", printable(control.label()));
    (first..).zip(controls).map(entry).collect::<Vec<_>>().join(between)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::Press;

    #[test]
    fn nested_results_keep_their_depth_and_small_lines_are_dim() {
        let reply = Reply::public(Embed::new("", "- 1: a\n    - 2: **b**\n-# **c** d"));
        assert_eq!(Renderer { styled: false }.reply(&reply).0, "│ - 1: a\n│     - 2: b\n│ c d");
        assert!(Renderer { styled: true }.reply(&reply).0.ends_with("│ \x1b[2mc d\x1b[0m"));
    }

    #[test]
    fn no_part_of_a_reply_steers_the_terminal() {
        let bad = "a\x1b[2J\x07\u{9b}";
        let mut embed = Embed { author: bad.to_owned(), footer: bad.to_owned(), ..Embed::new(bad, "&#27;c") };
        embed.field(bad, bad);
        let reply = Reply::public(embed).row([Button::quiet(bad, Press::TakeLead)]);
        let text = Renderer { styled: true }.reply(&reply).0;
        let rest = [BOLD, DIM, PLAIN, "\n"].iter().fold(text, |text, own| text.replace(own, ""));
        assert!(!rest.contains(char::is_control), "{rest:?}");
    }
}
