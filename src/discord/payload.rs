//! The fields of an interaction that the bot reads, and no others, so that nothing else in it can lock a player out.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ActionRowComponent, ComponentInteractionDataKind, Interaction};

/// Discord's id for anything, which it sends as text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "&str")]
pub(super) struct Snowflake(pub u64);

impl TryFrom<&str> for Snowflake {
    type Error = std::num::ParseIntError;

    fn try_from(digits: &str) -> Result<Self, Self::Error> {
        digits.parse().map(Self)
    }
}

/// What it takes to answer an interaction, even one whose payload cannot be read.
pub(super) struct Envelope {
    pub id: u64,
    pub application: u64,
    pub token: String,
    pub kind: Kind,
    /// Or the cause, which never quotes the payload.
    pub payload: Result<Payload, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Command,
    Control,
    Autocomplete,
    Form,
    Other,
}

impl Kind {
    fn numbered(number: u64) -> Self {
        match number {
            2 => Self::Command,
            3 => Self::Control,
            4 => Self::Autocomplete,
            5 => Self::Form,
            _ => Self::Other,
        }
    }
}

impl Envelope {
    /// serenity keeps the JSON only of what its models refuse. What they accept is written out again, so that both are
    /// read by the same code.
    pub(super) fn of_model(mut interaction: Interaction) -> Self {
        if let Interaction::Component(press) = &mut interaction
            && matches!(press.data.kind, ComponentInteractionDataKind::Button)
        {
            // The pressed message's menus are most of its bulk, and are only needed after a pick.
            let rows = &mut press.message.components;
            rows.retain(|row| !matches!(row.components.first(), Some(ActionRowComponent::SelectMenu(_))));
        }
        Self {
            id: interaction.id().get(),
            application: interaction.application_id().get(),
            token: interaction.token().to_owned(),
            kind: Kind::numbered(u8::from(interaction.kind()).into()),
            payload: Payload::read(&interaction),
        }
    }

    /// `None` if there is no way to answer.
    pub(super) fn of_json(json: &serde_json::Value) -> Option<Self> {
        Some(Self {
            id: json["id"].as_str()?.parse().ok()?,
            application: json["application_id"].as_str()?.parse().ok()?,
            token: json["token"].as_str()?.to_owned(),
            kind: Kind::numbered(json["type"].as_u64()?),
            payload: Payload::read(json),
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Payload {
    #[serde(default)]
    pub data: Data,
    pub guild_id: Option<Snowflake>,
    pub channel_id: Option<Snowflake>,
    pub channel: Option<Channel>,
    pub context: Option<u8>,
    /// In a server.
    pub member: Option<Member>,
    /// Anywhere else.
    pub user: Option<User>,
    /// The one whose control was used.
    pub message: Option<Message>,
    pub attachment_size_limit: Option<usize>,
}

impl Payload {
    fn read(interaction: &impl serde::Serialize) -> Result<Self, String> {
        let mut json = Vec::with_capacity(4096);
        serde_json::to_writer(&mut json, interaction).map_err(|_| "it is not JSON")?;
        serde_json::from_slice(&json).map_err(|_| {
            // serde's own words may quote a player, so only the place is given.
            match serde_path_to_error::deserialize::<_, Self>(&mut serde_json::Deserializer::from_slice(&json)) {
                Err(error) => format!("`{}` has an unknown shape", error.path()),
                Ok(_) => "it has an unknown shape".to_owned(),
            }
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: Snowflake,
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub name: Option<String>,
    pub parent_id: Option<Snowflake>,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    /// A bit set, in decimal.
    pub permissions: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: Snowflake,
    pub username: Option<String>,
    pub global_name: Option<String>,
}

/// A command has the first three, a control the next two, and a form `custom_id` and `components`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Data {
    pub name: String,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: String,
    pub values: Option<Vec<String>>,
    pub components: Vec<Component>,
}

/// An option, or a subcommand with its own.
#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub value: Option<serde_json::Value>,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

/// What the ids in a command's options stand for.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Resolved {
    pub users: Option<HashMap<Snowflake, User>>,
    pub members: Option<HashMap<Snowflake, Member>>,
    pub attachments: Option<HashMap<Snowflake, File>>,
    pub messages: Option<HashMap<Snowflake, Post>>,
}

#[derive(Deserialize)]
pub(super) struct File {
    pub filename: String,
    pub url: String,
    pub size: usize,
}

#[derive(Deserialize)]
pub(super) struct Post {
    pub author: User,
    #[serde(default)]
    pub content: String,
}

/// A row has `components`, a label has one `component`, and a control has a `custom_id`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Component {
    #[serde(rename = "type")]
    pub kind: u8,
    pub custom_id: Option<String>,
    pub value: Option<String>,
    pub components: Vec<Component>,
    pub component: Option<Box<Component>>,
    pub style: Option<u8>,
    pub label: Option<String>,
    pub placeholder: Option<String>,
    pub options: Option<Vec<SelectOption>>,
}

#[derive(Deserialize)]
pub(super) struct SelectOption {
    pub label: String,
    pub value: String,
    pub description: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: Snowflake,
    pub flags: Option<u64>,
    #[serde(default)]
    pub embeds: Vec<Embed>,
    #[serde(default)]
    pub attachments: Vec<serde::de::IgnoredAny>,
    #[serde(default)]
    pub components: Vec<Component>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Embed {
    pub author: Option<Author>,
    pub title: Option<String>,
    pub description: Option<String>,
    pub fields: Vec<Field>,
    pub footer: Option<Footer>,
    pub color: Option<u32>,
    pub image: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct Author {
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Field {
    pub name: String,
    pub value: String,
    pub inline: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Footer {
    pub text: String,
}
