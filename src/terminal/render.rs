//! Draws a reply as lines of text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::view::{Button, ControlRow, Embed, Reply};

/// Something that can be pressed by its number.
#[derive(Clone, Debug)]
pub enum Control {
    Button { label: String, id: String },
    Menu { label: String, options: Vec<Control> },
}

impl Control {
    pub fn label(&self) -> &str {
        match self {
            Self::Button { label, .. } | Self::Menu { label, .. } => label,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Painter {
    /// Bold and dim text, by ANSI codes.
    pub styled: bool,
}

const BOLD: &str = "\x1b[1m";
const DIM: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

impl Painter {
    pub fn reply(self, reply: &Reply) -> (String, Vec<Control>) {
        let mut blocks: Vec<String> = reply.embeds.iter().map(|embed| self.embed(embed)).collect();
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
            self.paint(DIM, &embed.author),
            self.paint(BOLD, &self.markdown(&embed.title)),
            self.markdown(&embed.description),
        ];
        for field in &embed.fields {
            let value = self.markdown(&field.value);
            let gap = if value.contains('\n') { '\n' } else { ' ' };
            parts.push(format!("{}:{gap}{value}", self.paint(BOLD, &field.name)));
        }
        parts.extend(embed.footer.lines().map(|line| self.paint(DIM, line)));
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
        let mut out = String::new();
        for event in Parser::new_ext(line, Options::ENABLE_STRIKETHROUGH) {
            match event {
                Event::Text(text) | Event::Code(text) => out.push_str(&text),
                Event::Start(Tag::List(Some(number))) => out.push_str(&format!("{number}. ")),
                Event::Start(Tag::List(None)) => out.push_str("- "),
                Event::Start(Tag::Strong | Tag::Heading { .. }) if self.styled => out.push_str(BOLD),
                Event::End(TagEnd::Strong | TagEnd::Heading(_)) if self.styled => out.push_str(PLAIN),
                Event::Start(Tag::Strikethrough) => out.push('('),
                Event::End(TagEnd::Strikethrough) => out.push(')'),
                _ => {}
            }
        }
        out.replace(|character: char| character.is_control() && (character != '\x1b' || !self.styled), "")
    }
}

fn controls_of(row: &ControlRow) -> Vec<Control> {
    let control = |button: &Button| Control::Button { label: button.label.clone(), id: button.id.clone() };
    match row {
        ControlRow::Buttons(buttons) => buttons.iter().map(control).collect(),
        ControlRow::Select(select) => {
            vec![Control::Menu {
                label: format!("{}…", select.prompt),
                options: select.entries.iter().map(control).collect(),
            }]
        }
    }
}

pub(super) fn numbered(controls: &[Control], first: usize, between: &str) -> String {
    (first..)
        .zip(controls)
        .map(|(number, control)| format!("[{number}] {}", control.label()))
        .collect::<Vec<_>>()
        .join(between)
}
