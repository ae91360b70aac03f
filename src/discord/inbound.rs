//! Turns an interaction's payload into a request for the app.

use serde_json::Value as Json;
use serenity::all::{ChannelType, CommandOptionType, ComponentType, InteractionContext, InteractionType, Permissions};

use super::payload::{self, CommandOption, Data, Payload, Resolved, User};
use super::pressed::PressedMessage;
use crate::app::Request;
use crate::commands::{Call, Input, Lookup, OptionKind, PostAuthor, Value, registry};
use crate::i18n::{Language, t};
use crate::rules::Person;
use crate::store::{Audience, GameLocation, Parent};
use crate::values::{Name, Passage, PlayerId, Prose, mention};

/// The label component, which serenity does not know.
const LABEL: ComponentType = ComponentType::Unknown(18);

pub(super) enum Inbound {
    Request(Box<ParsedRequest>),
    Autocomplete {
        place: GameLocation,
        player: (PlayerId, Language),
        lookup: Option<(Lookup, String)>,
    },
    /// A kind of interaction that the bot does not use.
    Unsupported,
}

/// A command, a use of a component, or a submitted modal.
pub(super) struct ParsedRequest {
    pub request: Request,
    /// An option's name and its attachment, which must be downloaded and added to the request.
    pub file: Option<(String, serenity::all::Attachment)>,
    /// The message whose component was used, or whose component opened the modal.
    pub pressed: Option<PressedMessage>,
}

/// The error says what the payload lacks.
pub(super) fn read(id: u64, kind: InteractionType, payload: Payload) -> Result<Inbound, String> {
    let place = place(&payload).ok_or("it names no channel")?;
    let locale = locale(&payload);
    let actor = actor(&payload).ok_or("it names no user")?;
    let data = &payload.data;
    let input = match kind {
        InteractionType::Command => command(data),
        InteractionType::Component => match data.values.iter().flatten().next() {
            Some(value) => Input::Picked(value.clone()),
            None => Input::Pressed(data.custom_id.clone()),
        },
        InteractionType::Modal => Input::Submitted(data.custom_id.clone(), modal_values(data)?),
        InteractionType::Autocomplete => {
            return Ok(Inbound::Autocomplete { place, player: (actor.id, locale), lookup: lookup(data) });
        }
        _ => return Ok(Inbound::Unsupported),
    };
    let (file, presser) = (attachment_option(data), actor.id.0);
    let may_have_picked = matches!(input, Input::Picked { .. } | Input::Submitted(..));
    let request = Request {
        interaction: Some(id),
        place,
        channel_name: payload.channel.as_ref().and_then(|channel| channel.name.as_deref()).map(Name::clipped),
        actor,
        locale,
        may_manage: may_manage(kind, &payload),
        file_limit: payload.attachment_size_limit.unwrap_or(crate::text_file::UPLOAD_LIMIT),
        input,
    };
    let pressed = payload.message.map(|message| PressedMessage::new(message, place.game, presser, may_have_picked));
    Ok(Inbound::Request(Box::new(ParsedRequest { request, file, pressed })))
}

pub(super) fn locale(payload: &Payload) -> Language {
    payload.locale.as_deref().map_or(Language::English, Language::of_locale)
}

fn place(payload: &Payload) -> Option<GameLocation> {
    let channel = payload.channel.as_ref();
    let game = channel.map(|channel| channel.id).or(payload.channel_id)?.get();
    Some(GameLocation { game, server: payload.guild_id.map(|id| id.get()), parent: channel.and_then(parent) })
}

fn parent(thread: &payload::Channel) -> Option<Parent> {
    let audience = match thread.kind? {
        ChannelType::NewsThread | ChannelType::PublicThread => Audience::Public,
        ChannelType::PrivateThread => Audience::Private,
        // Any other channel's parent is a category, and deleting a category does not delete its channels.
        _ => return None,
    };
    Some(Parent { channel: thread.parent_id?.get(), audience })
}

fn actor(payload: &Payload) -> Option<Person> {
    let member = payload.member.as_ref();
    let user = member.and_then(|member| member.user.as_ref()).or(payload.user.as_ref())?;
    Some(person(user, member.and_then(|member| member.nick.as_deref())))
}

fn person(user: &User, nick: Option<&str>) -> Person {
    let name = nick.or(user.global_name.as_deref()).or(user.username.as_deref());
    let name = name.map_or_else(|| Name::clipped(&t!(discord_unnamed_player)), Name::clipped);
    Person { id: PlayerId(user.id.get()), name }
}

/// Outside a server, only someone who is alone with the bot is a manager.
fn may_manage(kind: InteractionType, payload: &Payload) -> bool {
    if payload.guild_id.is_some() {
        let bits = payload.member.as_ref().and_then(|member| member.permissions.as_ref()?.parse::<u128>().ok());
        return bits.is_some_and(|bits| {
            bits & u128::from((Permissions::ADMINISTRATOR | Permissions::MANAGE_MESSAGES).bits()) != 0
        });
    }
    match payload.context {
        Some(context) => context == InteractionContext::BotDm,
        // serenity drops a form's context, and a DM between two people looks like one with the bot.
        None if kind == InteractionType::Modal => false,
        None => payload.channel.as_ref().is_none_or(|channel| channel.kind != Some(ChannelType::GroupDm)),
    }
}

fn command(data: &Data) -> Input {
    let posts = data.resolved.as_ref().and_then(|resolved| resolved.messages.as_ref());
    if let Some(post) = posts.and_then(|posts| posts.values().next()) {
        let Person { id, name } = person(&post.author, None);
        let is_proxied = post.webhook_id.is_some() && post.interaction_metadata.is_none();
        let mentioned = post.mentions.iter().flatten().map(|user| person(user, None)).chain(resolved_people(data));
        return Input::Post {
            author: if is_proxied { PostAuthor::Webhook(name) } else { PostAuthor::User(id) },
            text: with_names(post.content.clone(), Prose::MAX, mentioned),
            has_files: !post.attachments.is_empty() || !post.sticker_items.is_empty(),
        };
    }
    let path = path(data);
    let declared = registry::find(&path);
    let named = |option: &CommandOption| {
        let kind = declared.and_then(|command| command.option(&option.name)).map(|option| &option.kind);
        let value = match (value(option, data.resolved.as_ref())?, kind) {
            // A shorter text is a name or an objective, which is literal.
            (Value::Text(text), Some(&OptionKind::Text(most))) if most >= Passage::MAX => {
                Value::Text(with_names(text, most, resolved_people(data)))
            }
            (value, _) => value,
        };
        Some((option.name.clone(), value))
    };
    Input::Typed(Call { options: leaf_options(data).iter().filter_map(named).collect(), path })
}

fn resolved_people(data: &Data) -> impl Iterator<Item = Person> {
    data.resolved.iter().flat_map(|resolved| {
        let nick = |id| resolved.members.as_ref()?.get(id)?.nick.as_deref();
        resolved.users.iter().flatten().map(move |(id, user)| person(user, nick(id)))
    })
}

/// Adds each person's name to the mentions of them, unless the text would then have more than `most` characters.
fn with_names(text: String, most: usize, people: impl Iterator<Item = Person>) -> String {
    people.fold(text, |text, Person { id, name }| {
        let named = mention::with_name(&text, id, &name);
        if named.chars().count() <= most { named } else { text }
    })
}

fn subcommand(data: &Data) -> Option<&CommandOption> {
    data.options.as_ref()?.first().filter(|first| first.kind == CommandOptionType::SubCommand)
}

fn path(data: &Data) -> String {
    subcommand(data).map_or_else(|| data.name.clone(), |subcommand| format!("{} {}", data.name, subcommand.name))
}

fn leaf_options(data: &Data) -> &[CommandOption] {
    subcommand(data).map_or(&data.options, |subcommand| &subcommand.options).as_deref().unwrap_or_default()
}

fn value(option: &CommandOption, resolved: Option<&Resolved>) -> Option<Value> {
    match option.kind {
        CommandOptionType::Attachment => None,
        CommandOptionType::User => {
            let id = id_value(option)?;
            let nick = resolved.and_then(|resolved| resolved.members.as_ref()?.get(&id)?.nick.as_deref());
            let user = resolved.and_then(|resolved| resolved.users.as_ref()?.get(&id));
            Some(Value::Player(person(user.unwrap_or(&User { id, username: None, global_name: None }), nick)))
        }
        _ => text(option).map(Value::Text),
    }
}

fn text(option: &CommandOption) -> Option<String> {
    match option.value.as_ref()? {
        Json::String(text) => Some(text.clone()),
        number_or_flag => Some(number_or_flag.to_string()),
    }
}

fn id_value<Id: std::str::FromStr>(option: &CommandOption) -> Option<Id> {
    option.value.as_ref()?.as_str()?.parse().ok()
}

fn attachment_option(data: &Data) -> Option<(String, serenity::all::Attachment)> {
    let option = leaf_options(data).iter().find(|option| option.kind == CommandOptionType::Attachment)?;
    let file = data.resolved.as_ref()?.attachments.as_ref()?.get(&id_value(option)?)?;
    Some((option.name.clone(), file.clone()))
}

fn modal_values(form: &Data) -> Result<Vec<(String, Value)>, &'static str> {
    let mut modal_values = Vec::new();
    for holder in &form.components {
        // serenity empties a label, which is why the bot's own forms use rows. That must not pass for a blank answer.
        if holder.kind == LABEL && holder.component.is_none() {
            return Err("a form's label has lost its input");
        }
        for input in holder.components.iter().chain(holder.component.as_deref()) {
            if let (Some(id), Some(value)) = (&input.custom_id, &input.value) {
                modal_values.push((id.clone(), Value::Text(value.clone())));
            }
        }
    }
    Ok(modal_values)
}

fn lookup(data: &Data) -> Option<(Lookup, String)> {
    let focused = leaf_options(data).iter().find(|option| option.focused == Some(true))?;
    let option = registry::find(&path(data))?.option(&focused.name)?;
    match option.kind {
        OptionKind::Lookup(lookup) => Some((lookup, text(focused).unwrap_or_default())),
        _ => None,
    }
}
