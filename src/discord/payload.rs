//! The fields of an [interaction] that the bot reads.
//!
//! serenity's models of an interaction, member, user, message, option and action row each refuse some legal payloads,
//! which would lock a player out (`tests/binary/shapes.rs` sends them). So those are declared here, with only the
//! fields that are needed. serenity passes on the JSON of what it refuses. What it accepts is serialised again, so that
//! both take the same path.
//!
//! [interaction]: https://discord.com/developers/docs/interactions/receiving-and-responding#interaction-object

use std::collections::HashMap;
use std::time::Instant;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{
    ActionRowComponent, Attachment, AttachmentId, ButtonStyle, ChannelId, ChannelType, CommandOptionType,
    ComponentInteractionDataKind, ComponentType, Embed, GuildId, Interaction, InteractionContext, InteractionType,
    MessageFlags, MessageId, SelectMenuOption, UserId,
};

use super::interaction_client::InteractionToken;

/// What is needed to respond to an interaction, even one whose payload cannot be read.
pub(super) struct IncomingInteraction {
    pub token: InteractionToken,
    pub kind: InteractionType,
    /// The error is safe to log: it never quotes the payload.
    pub payload: Result<Payload, String>,
}

impl IncomingInteraction {
    pub(super) fn from_model(mut interaction: Interaction) -> Self {
        if let Interaction::Component(press) = &mut interaction
            && matches!(press.data.kind, ComponentInteractionDataKind::Button)
        {
            // The pressed message's menus are most of its bulk, and are only needed after a pick.
            let rows = &mut press.message.components;
            rows.retain(|row| !matches!(row.components.first(), Some(ActionRowComponent::SelectMenu(_))));
        }
        let (id, application) = (interaction.id().get(), interaction.application_id().get());
        let token =
            InteractionToken { id, application, token: interaction.token().to_owned(), received: Instant::now() };
        Self { token, kind: interaction.kind(), payload: Payload::read(&interaction) }
    }

    /// `None` if it lacks the id or token that a response needs.
    pub(super) fn from_json(json: &serde_json::Value) -> Option<Self> {
        let (id, application) = (json["id"].as_str()?.parse().ok()?, json["application_id"].as_str()?.parse().ok()?);
        let token =
            InteractionToken { id, application, token: json["token"].as_str()?.to_owned(), received: Instant::now() };
        Some(Self { token, kind: InteractionType::deserialize(&json["type"]).ok()?, payload: Payload::read(json) })
    }
}

#[derive(Deserialize)]
pub(super) struct Payload {
    #[serde(default)]
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub context: Option<InteractionContext>,
    /// In a server.
    pub member: Option<Member>,
    /// Anywhere else.
    pub user: Option<User>,
    /// The message whose component was used.
    pub message: Option<Message>,
    pub attachment_size_limit: Option<usize>,
    /// The user's own language.
    pub locale: Option<String>,
}

impl Payload {
    fn read(interaction: &impl serde::Serialize) -> Result<Self, String> {
        let mut json = Vec::with_capacity(4096);
        serde_json::to_writer(&mut json, interaction).map_err(|_| "it is not JSON")?;
        serde_json::from_slice(&json).map_err(|_| {
            // serde's message may quote a player, so only the field's path is given.
            match serde_path_to_error::deserialize::<_, Self>(&mut serde_json::Deserializer::from_slice(&json)) {
                Err(error) => format!("`{}` has an unknown shape", error.path()),
                Ok(_) => "it has an unknown shape".to_owned(),
            }
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub name: Option<String>,
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    /// A bit set in decimal, which may be longer than 64 bits.
    pub permissions: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
}

/// A command has the first three, a component the next two, and a modal `custom_id` and `components`.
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
    pub kind: CommandOptionType,
    pub value: Option<serde_json::Value>,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

/// The objects whose ids are in a command's options.
#[derive(Deserialize)]
pub(super) struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub attachments: Option<HashMap<AttachmentId, Attachment>>,
    pub messages: Option<HashMap<MessageId, TargetMessage>>,
}

/// The message on which a message command was used.
#[derive(Deserialize)]
pub(super) struct TargetMessage {
    pub author: User,
    #[serde(default)]
    pub content: String,
    pub mentions: Option<Vec<User>>,
    pub webhook_id: Option<IgnoredAny>,
    /// Set on an app's reply to a command, which has a `webhook_id` too.
    pub interaction_metadata: Option<IgnoredAny>,
    #[serde(default)]
    pub attachments: Vec<IgnoredAny>,
    #[serde(default)]
    pub sticker_items: Vec<IgnoredAny>,
}

/// An action row has `components`, a label has one `component`, and the other types have a `custom_id`.
#[derive(Deserialize)]
pub(super) struct Component {
    #[serde(rename = "type")]
    pub kind: ComponentType,
    pub custom_id: Option<String>,
    pub value: Option<String>,
    #[serde(default)]
    pub components: Vec<Component>,
    pub component: Option<Box<Component>>,
    pub style: Option<ButtonStyle>,
    pub label: Option<String>,
    pub placeholder: Option<String>,
    pub options: Option<Vec<SelectMenuOption>>,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
    #[serde(default)]
    pub embeds: Vec<Embed>,
    #[serde(default)]
    pub attachments: Vec<IgnoredAny>,
    #[serde(default)]
    pub components: Vec<Component>,
}
