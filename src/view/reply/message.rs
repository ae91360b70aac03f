//! A reply in terms that both front ends can show.

use futures_util::future::BoxFuture;

use crate::commands::{ButtonId, NameFor};
use crate::rules::Outcome;
use crate::values::{Id, PlayerId, Text};

pub enum Response {
    Reply(Reply),
    Form(Form),
    /// A public reply with a file that has yet to be made.
    Later(BoxFuture<'static, Reply>),
    /// The result of an action that has been saved, whose picture has yet to be drawn. It is placed as any result is.
    ResultLater(BoxFuture<'static, Reply>),
}

#[derive(Debug, Default)]
pub struct Reply {
    pub private: bool,
    pub placement: Placement,
    /// The only players who may be notified.
    pub pings: Vec<PlayerId>,
    pub embeds: Vec<Embed>,
    pub rows: Vec<ControlRow>,
    pub file: Option<Attachment>,
    /// The site whose map is to be its `file`, once the action has been saved.
    pub map_of: Option<Id>,
}

/// What a reply does to the message whose control was pressed. A typed command always gets a new message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// A new message. The pressed one is unchanged.
    #[default]
    NewMessage,
    /// A new message. The pressed one keeps its story, and loses its status and its controls.
    NextResult,
    /// The pressed message is edited: this reply's story is added to its own, and its status and controls are replaced.
    Merge,
    /// Replaces the pressed message, as the next page of a list does.
    Replace,
}

#[derive(Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Set for a picture, which is then shown in the reply's last embed.
    pub alt_text: Option<String>,
}

/// The title, description and fields are Discord's Markdown; the author and footer are plain text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embed {
    pub author: String,
    pub title: String,
    pub description: String,
    pub fields: Vec<Field>,
    pub footer: String,
    pub kind: Option<EmbedKind>,
    /// While this is set, added lines are joined with " · " in ordinary type.
    pub single_line: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub inline: bool,
}

/// What an embed is about. This sets its colour, which never says more than its text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmbedKind {
    Outcome(Outcome),
    Site,
    /// The status panel, which is removed from a message when the next result is posted. Any other embed is story.
    Status,
    Refusal,
    /// Nothing has been done yet, because the player must say more.
    Question,
}

#[derive(Clone, Debug)]
pub enum ControlRow {
    Buttons(Vec<Button>),
    Select(Select),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub id: String,
    pub style: Style,
    /// A second line, which only a menu shows.
    pub hint: Option<Text<100>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Choice,
    Quiet,
    Destructive,
}

/// A menu, whose entries act as buttons do.
#[derive(Clone, Debug)]
pub struct Select {
    pub prompt: String,
    pub entries: Vec<Button>,
}

/// A modal. Its `id` is an encoded [`ButtonId`], which says what submitting it does.
#[derive(Debug)]
pub struct Form {
    pub title: String,
    pub id: String,
    pub fields: Vec<FormField>,
    /// Set if its one field is a name that the lore could supply.
    pub asks_for: Option<NameFor>,
}

#[derive(Debug)]
pub struct FormField {
    pub option: &'static str,
    pub label: String,
    pub hint: String,
    pub value: Option<String>,
    pub required: bool,
    /// In characters.
    pub max_length: usize,
    /// It takes several lines.
    pub long: bool,
}

impl Reply {
    pub fn public(embed: Embed) -> Self {
        Self { embeds: vec![embed], ..Self::default() }
    }

    /// A private question. Answering it continues the player's action.
    pub fn question(embed: Embed) -> Self {
        Self::private(Embed { kind: Some(EmbedKind::Question), ..embed })
    }

    /// A private reply that says why nothing was done.
    pub fn refusal(title: impl Into<String>, why: impl Into<String>) -> Self {
        Self::private(Embed { kind: Some(EmbedKind::Refusal), ..Embed::new(title, why) })
    }

    pub fn private(embed: Embed) -> Self {
        Self { private: true, ..Self::public(embed) }
    }

    /// Adds buttons on rows of their own.
    pub fn row(mut self, buttons: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Self {
        self.rows.extend(ControlRow::of(buttons));
        self
    }
}

impl Form {
    pub fn asking_for(self, subject: impl Into<Option<NameFor>>) -> Self {
        Self { asks_for: subject.into(), ..self }
    }
}

impl_from!(Response: Reply(Reply));

impl Embed {
    pub fn new(title: impl Into<String>, description: impl Into<String>) -> Self {
        Self { title: title.into(), description: description.into(), ..Self::default() }
    }

    pub fn line(&mut self, line: impl AsRef<str>) {
        if self.single_line {
            line.as_ref().lines().for_each(|part| append(&mut self.description, " · ", part));
        } else {
            append(&mut self.description, "\n", line.as_ref());
        }
    }

    /// A line of Discord's subtext, which is small and grey.
    pub fn subtext(&mut self, line: impl AsRef<str>) {
        if !line.as_ref().is_empty() {
            self.line(format!("{}{}", if self.single_line { "" } else { "-# " }, line.as_ref()));
        }
    }

    pub fn footnote(&mut self, note: impl AsRef<str>) {
        append(&mut self.footer, " · ", note.as_ref());
    }

    /// Adds to the field of that name, creating it if there is none. A name is never a player's text.
    pub fn field(&mut self, name: impl AsRef<str>, line: impl Into<String>) {
        let (name, value) = (name.as_ref(), line.into());
        match self.fields.iter_mut().find(|field| field.name == name) {
            Some(field) => append(&mut field.value, "\n", &value),
            None if value.is_empty() => {}
            None => self.fields.push(Field { name: name.to_owned(), value, inline: false }),
        }
    }
}

fn append(text: &mut String, between: &str, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push_str(between);
    }
    text.push_str(more);
}

impl ControlRow {
    pub const WIDTH: usize = 5;
    pub const MOST: usize = 5;

    /// As few rows as hold the buttons, evenly filled.
    pub fn of(buttons: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Vec<Self> {
        let buttons: Vec<Button> = buttons.into_iter().filter_map(Into::into).collect();
        let width = buttons.len().div_ceil(buttons.len().div_ceil(Self::WIDTH).max(1)).max(1);
        let mut rest = buttons.into_iter().peekable();
        std::iter::from_fn(|| rest.peek().is_some().then(|| Self::Buttons(rest.by_ref().take(width).collect())))
            .collect()
    }
}

impl Button {
    pub fn new(style: Style, label: impl Into<String>, press: impl Into<ButtonId>) -> Self {
        Self { label: label.into(), id: press.into().encode(), style, hint: None }
    }

    pub fn quiet(label: impl Into<String>, press: impl Into<ButtonId>) -> Self {
        Self::new(Style::Quiet, label, press)
    }

    pub fn when(self, wanted: bool) -> Option<Self> {
        wanted.then_some(self)
    }
}
