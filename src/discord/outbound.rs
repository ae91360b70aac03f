//! Discord's shapes for a reply. They borrow its text, and are written straight to JSON.

use serde::Serialize;
use serde_json::json;

use crate::app::Suggestion;
use crate::view::{self, ControlRow, Form, Reply, Style, Tone};

/// The flag of a message that only one player sees.
pub(super) const PRIVATE: u64 = 1 << 6;
/// As many mentions as fit in a message's content.
const MOST_PINGS: usize = 80;

/// The first response to an interaction.
#[derive(Serialize)]
pub(super) struct Callback<Data> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Data>,
}

/// A new message, or a change to a posted one, in which what is `None` stays as it is.
#[derive(Default, Serialize)]
pub(super) struct Message<'a> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<Embed<'a>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    components: Option<Vec<Row<Control<'a>>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Attachment<'a>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    allowed_mentions: Mentions,
    /// Goes beside the JSON.
    #[serde(skip)]
    pub file: Option<&'a view::Attachment>,
}

/// Nobody is pinged but those listed.
#[derive(Default, Serialize)]
struct Mentions {
    parse: [(); 0],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    users: Vec<String>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: u8,
    filename: &'a str,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Embed<'a> {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    author: Option<Author<'a>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fields: Vec<Field<'a>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    footer: Option<Footer<'a>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    color: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    image: Option<Image>,
}

#[derive(Serialize)]
struct Author<'a> {
    name: &'a str,
}

#[derive(Serialize)]
struct Field<'a> {
    name: &'a str,
    value: &'a str,
    inline: bool,
}

#[derive(Serialize)]
struct Footer<'a> {
    text: &'a str,
}

#[derive(Serialize)]
struct Image {
    url: String,
}

#[derive(Serialize)]
struct Row<Held> {
    r#type: u8,
    components: Vec<Held>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Control<'a> {
    Button { r#type: u8, style: u8, label: &'a str, custom_id: &'a str },
    Menu { r#type: u8, custom_id: String, placeholder: &'a str, options: Vec<Entry<'a>> },
}

#[derive(Serialize)]
struct Entry<'a> {
    label: &'a str,
    value: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

impl<'a> Message<'a> {
    pub(super) fn new(reply: &'a Reply) -> Self {
        Self { flags: reply.private.then_some(PRIVATE), ..Self::filling(reply) }
    }

    /// Fills in a deferred answer, which has settled who sees it.
    pub(super) fn filling(reply: &'a Reply) -> Self {
        let mut users = Vec::new();
        // Players at the terminal have small ids, and are nobody on Discord.
        for player in reply.pings.iter().filter(|player| !player.is_local()).take(MOST_PINGS) {
            users.push(player.0.to_string());
        }
        let mentions: Vec<String> = users.iter().map(|user| format!("<@{user}>")).collect();
        let mut embeds = embeds(&reply.embeds);
        let mut attachments = None;
        if let Some(file) = &reply.file {
            if let (Some(last), Some(_)) = (embeds.last_mut(), &file.alt_text) {
                last.image = Some(Image { url: format!("attachment://{}", file.name) });
            }
            attachments = Some(vec![Attachment { id: 0, filename: &file.name, description: file.alt_text.as_deref() }]);
        }
        Self {
            content: (!mentions.is_empty()).then(|| mentions.join(" ")),
            embeds: Some(embeds),
            components: Some(rows(&reply.rows)),
            attachments,
            flags: None,
            allowed_mentions: Mentions { parse: [], users },
            file: reply.file.as_ref(),
        }
    }

    /// An edit that leaves nothing of what was there.
    pub(super) fn whole(shown: &'a [view::Embed], controls: &'a [ControlRow]) -> Self {
        Self {
            embeds: Some(embeds(shown)),
            components: Some(rows(controls)),
            attachments: Some(Vec::new()),
            ..Self::no_content()
        }
    }

    /// An edit that takes the controls off, and every embed but the story if there is one.
    pub(super) fn tidy(story: Option<&'a [view::Embed]>, content: String) -> Self {
        Self { content: Some(content), embeds: story.map(embeds), components: Some(Vec::new()), ..Self::default() }
    }

    /// An edit that changes only the controls.
    pub(super) fn controls(controls: &'a [ControlRow]) -> Self {
        Self { components: Some(rows(controls)), ..Self::default() }
    }

    pub(super) fn private_text(content: String) -> Self {
        Self { content: Some(content), flags: Some(PRIVATE), ..Self::default() }
    }

    pub(super) fn no_content() -> Self {
        Self { content: Some(String::new()), ..Self::default() }
    }
}

pub(super) fn response<'a>(message: &'a Message) -> Callback<&'a Message<'a>> {
    Callback { r#type: 4, data: Some(message) }
}

/// Promises an answer that everyone will see.
pub(super) fn public_deferral() -> Callback<()> {
    Callback { r#type: 5, data: None }
}

pub(super) fn private_deferral() -> Callback<serde_json::Value> {
    Callback { r#type: 5, data: Some(json!({ "flags": PRIVATE })) }
}

/// Answers a press and shows nothing yet.
pub(super) fn acknowledgement() -> Callback<()> {
    Callback { r#type: 6, data: None }
}

/// Answers a press by editing its message.
pub(super) fn update<'a>(edit: &'a Message) -> Callback<&'a Message<'a>> {
    Callback { r#type: 7, data: Some(edit) }
}

pub(super) fn suggestions(suggestions: &[Suggestion]) -> Callback<impl Serialize + Sync> {
    #[derive(Serialize)]
    struct Choices<'a> {
        choices: Vec<Choice<'a>>,
    }
    #[derive(Serialize)]
    struct Choice<'a> {
        name: &'a str,
        value: &'a str,
    }
    let choices = suggestions.iter().map(|next| Choice { name: &next.label, value: &next.value }).collect();
    Callback { r#type: 8, data: Some(Choices { choices }) }
}

pub(super) fn modal(form: &Form) -> Callback<serde_json::Value> {
    let mut rows = Vec::new();
    for field in &form.fields {
        let mut input = json!({
            "type": 4, "style": if field.long { 2 } else { 1 }, "custom_id": field.option, "label": field.label,
            "placeholder": field.hint, "required": field.required, "max_length": field.max_length,
        });
        if let Some(value) = &field.value {
            input["value"] = value.as_str().into();
        }
        rows.push(Row { r#type: 1, components: vec![input] });
    }
    Callback { r#type: 9, data: Some(json!({ "custom_id": form.id, "title": form.title, "components": rows })) }
}

/// Discord refuses an empty embed.
fn embeds(embeds: &[view::Embed]) -> Vec<Embed<'_>> {
    embeds.iter().filter(|embed| !embed.is_empty()).map(embed).collect()
}

fn embed(embed: &view::Embed) -> Embed<'_> {
    let fields =
        embed.fields.iter().map(|field| Field { name: &field.name, value: &field.value, inline: field.inline });
    Embed {
        author: written(&embed.author).map(|name| Author { name }),
        title: written(&embed.title),
        description: written(&embed.description),
        fields: fields.collect(),
        footer: written(&embed.footer).map(|text| Footer { text }),
        color: embed.tone.map(colour),
        image: None,
    }
}

fn written(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}

/// A posted status is known again by its colour, so that one must never change or be shared.
pub(super) fn colour(tone: Tone) -> u32 {
    match tone {
        Tone::Good => 0x3f_a66b,
        Tone::Mixed => 0xd9_a441,
        Tone::Bad => 0xc8_4b4b,
        Tone::Site | Tone::Question => 0x5b_7c99,
        Tone::Status => 0x4e_5a66,
        Tone::Refusal => 0x8a_8a8a,
    }
}

fn rows(rows: &[ControlRow]) -> Vec<Row<Control<'_>>> {
    rows.iter().enumerate().map(|(index, row)| Row { r#type: 1, components: controls(index, row) }).collect()
}

fn controls(index: usize, row: &ControlRow) -> Vec<Control<'_>> {
    match row {
        ControlRow::Buttons(buttons) => buttons.iter().map(button).collect(),
        ControlRow::Select(select) => {
            let options = select
                .entries
                .iter()
                .map(|entry| Entry { label: &entry.label, value: &entry.id, description: entry.hint.as_deref() })
                .collect();
            vec![Control::Menu { r#type: 3, custom_id: format!("menu-{index}"), placeholder: &select.prompt, options }]
        }
    }
}

fn button(button: &view::Button) -> Control<'_> {
    Control::Button { r#type: 2, style: button_style(button.style), label: &button.label, custom_id: &button.id }
}

pub(super) fn button_style(style: Style) -> u8 {
    match style {
        Style::Main => 1,
        Style::Quiet => 2,
        Style::Choice => 3,
        Style::Destructive => 4,
    }
}
