//! Turns an interaction into a request.

use serenity::all::{
    ActionRowComponent, ChannelId, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue as Given,
    CommandInteraction, ComponentInteractionDataKind, GuildId, Interaction, Member, PartialChannel, User,
};

use crate::app::Request;
use crate::commands::{Call, Input, Kind, Lookup, Value, catalogue};
use crate::rules::Person;
use crate::store::{Audience, Parent, Place};
use crate::values::{Name, PlayerId};

pub(super) enum Inbound {
    /// The attachment has yet to be fetched and added to the call.
    Request(Request, Option<Attached>),
    Autocomplete {
        place: Place,
        player: PlayerId,
        lookup: Option<(Lookup, String)>,
    },
    /// A kind of interaction that the bot does not use.
    Foreign,
}

pub(super) struct Attached {
    pub option: String,
    pub name: String,
    pub url: String,
    pub size: usize,
}

/// Who acted, and where.
struct Origin<'a> {
    channel: ChannelId,
    guild: Option<GuildId>,
    user: &'a User,
    member: Option<&'a Member>,
    /// The channel in more detail.
    detail: Option<&'a PartialChannel>,
}

pub(super) fn read(interaction: &Interaction) -> Inbound {
    let (origin, input) = match interaction {
        Interaction::Command(command) => match command.data.resolved.messages.values().next() {
            Some(post) => (
                Origin::of(command),
                Input::Post { author: PlayerId(post.author.id.get()), text: post.content.clone() },
            ),
            None => (Origin::of(command), Input::Typed(call(&command.data))),
        },
        Interaction::Autocomplete(command) => {
            let origin = Origin::of(command);
            return Inbound::Autocomplete {
                place: origin.place(),
                player: PlayerId(origin.user.id.get()),
                lookup: lookup(&command.data),
            };
        }
        Interaction::Component(press) => {
            let picked = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first(),
                _ => None,
            };
            let origin = Origin {
                channel: press.channel_id,
                guild: press.guild_id,
                user: &press.user,
                member: press.member.as_ref(),
                detail: press.channel.as_ref(),
            };
            let id = press.data.custom_id.clone();
            match picked {
                Some(value) => (origin, Input::Picked { menu: id, value: value.clone() }),
                None => (origin, Input::Pressed(id)),
            }
        }
        Interaction::Modal(form) => {
            let inputs = form.data.components.iter().flat_map(|row| &row.components);
            let field = |input: &ActionRowComponent| match input {
                ActionRowComponent::InputText(input) => {
                    Some((input.custom_id.clone(), Value::Text(input.value.clone()?)))
                }
                _ => None,
            };
            let origin = Origin {
                channel: form.channel_id,
                guild: form.guild_id,
                user: &form.user,
                member: form.member.as_ref(),
                detail: form.channel.as_ref(),
            };
            (origin, Input::Submitted(form.data.custom_id.clone(), inputs.filter_map(field).collect()))
        }
        _ => return Inbound::Foreign,
    };

    let permissions = origin.member.and_then(|member| member.permissions).unwrap_or_default();
    let request = Request {
        interaction: Some(interaction.id().get()),
        place: origin.place(),
        actor: person(origin.user, origin.member.and_then(|member| member.nick.as_deref())),
        may_manage: origin.guild.is_none() || permissions.manage_messages() || permissions.administrator(),
        file_limit: match interaction {
            Interaction::Command(command) => command.attachment_size_limit as usize,
            Interaction::Component(press) => press.attachment_size_limit as usize,
            _ => crate::text_file::UPLOAD_LIMIT,
        },
        input,
    };
    Inbound::Request(request, interaction.as_command().and_then(|command| attached(&command.data)))
}

fn attached(data: &CommandData) -> Option<Attached> {
    leaf(data).1.iter().find_map(|option| {
        let file = data.resolved.attachments.get(&option.value.as_attachment_id()?)?;
        Some(Attached {
            option: option.name.clone(),
            name: file.filename.clone(),
            url: file.url.clone(),
            size: file.size as usize,
        })
    })
}

impl<'a> Origin<'a> {
    fn of(command: &'a CommandInteraction) -> Self {
        Self {
            channel: command.channel_id,
            guild: command.guild_id,
            user: &command.user,
            member: command.member.as_deref(),
            detail: command.channel.as_ref(),
        }
    }

    fn place(&self) -> Place {
        let parent = self.detail.and_then(|thread| {
            let audience = match thread.kind {
                ChannelType::PublicThread | ChannelType::NewsThread => Audience::Public,
                ChannelType::PrivateThread => Audience::Private,
                // Any other channel's parent is a category, which it outlives.
                _ => return None,
            };
            Some(Parent { channel: thread.parent_id?.get(), audience })
        });
        Place { game: self.channel.get(), server: self.guild.map(GuildId::get), parent }
    }
}

fn person(user: &User, nick: Option<&str>) -> Person {
    Person { id: PlayerId(user.id.get()), name: Name::clipped(nick.unwrap_or_else(|| user.display_name())) }
}

/// The command's path, and the options of its last part.
fn leaf(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption { name, value: Given::SubCommand(options), .. }) => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    }
}

fn call(data: &CommandData) -> Call {
    let (path, options) = leaf(data);
    let value = |given: &Given| match given {
        Given::String(text) => Some(Value::Text(text.clone())),
        Given::Integer(number) => Some(Value::Text(number.to_string())),
        Given::Boolean(flag) => Some(Value::Text(flag.to_string())),
        Given::User(id) => {
            let nick = data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
            let unnamed = || Person { id: PlayerId(id.get()), name: Name::clipped("A player") };
            Some(Value::Player(data.resolved.users.get(id).map_or_else(unnamed, |user| person(user, nick))))
        }
        _ => None,
    };
    Call {
        path,
        options: options.iter().filter_map(|option| Some((option.name.clone(), value(&option.value)?))).collect(),
    }
}

fn lookup(data: &CommandData) -> Option<(Lookup, String)> {
    let focused = data.autocomplete()?;
    let option = catalogue::find(&leaf(data).0)?.options.iter().find(|option| option.name == focused.name)?;
    match option.kind {
        Kind::Lookup(lookup) => Some((lookup, focused.value.to_owned())),
        _ => None,
    }
}
