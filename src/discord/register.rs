//! Registers the commands of [`crate::commands`], globally or in one server, by [bulk overwrite].
//!
//! [bulk overwrite]: https://discord.com/developers/docs/interactions/application-commands#bulk-overwrite-global-application-commands

use std::time::{Duration, Instant};

use reqwest::Method;
use serenity::all::InteractionContext::{BotDm, Guild, PrivateChannel};
use serenity::all::{
    Command, CommandOptionType as Type, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
};
use tokio::sync::Notify;

use super::application::{self, Application};
use super::rest::{DELAYS_AFTER_REFUSAL, RestClient, RestError, retry_with_backoff};
use crate::app::App;
use crate::commands::input::ADD_TO_JOURNAL;
use crate::commands::registry::{self, group_help};
use crate::commands::{CommandOption, OptionKind};
use crate::i18n::{Catalogue, Language, Message};
use crate::values::Text;

/// The path of one server's list of commands, or of the global one.
pub(super) fn commands_path(application: &Application, server: Option<u64>) -> String {
    match server {
        Some(server) => format!("/applications/{}/guilds/{server}/commands", application.id),
        None => format!("/applications/{}/commands", application.id),
    }
}

/// What the operator should check if a server's list was refused. Empty for the global list.
pub(super) fn advice(application: &Application, server: Option<u64>) -> String {
    let invite = application::invite_url(application.id);
    server.map_or_else(String::new, |_| {
        format!(". Is the bot in the server that DISCORD_GUILD_ID names? Invite it: {invite}")
    })
}

/// Retries until Discord accepts the commands. Meanwhile the earlier ones are still answered. `joined` ends the pause
/// after a refusal, when the bot joins the server that `DISCORD_GUILD_ID` names.
pub(super) async fn commands(rest: &RestClient, application: &Application, app: &App, joined: &Notify) {
    let server = rest.guild;
    let earlier = app.store().command_server().await.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not read where commands were last registered; one server may list them twice");
        None
    });
    // Saved before registering, unless that would overwrite another server, so that a stop cannot leave an unknown
    // list.
    if earlier.is_none() && server.is_some() {
        save_command_server(app, server).await;
    }
    let count = overwrite_with_retries(rest, application, app, joined).await;
    // Discord shows both the global list and a server's, so the unused lists are emptied once the new one is
    // registered.
    if server.is_some() {
        clear_commands(rest, application, None).await;
    }
    if earlier.is_some() && earlier != server {
        clear_commands(rest, application, earlier).await;
        save_command_server(app, server).await;
    }
    tracing::info!(count, server, "commands registered");
    if server.is_none() && application.installation_contexts().contains(&InstallationContext::User) {
        let link = application::user_install_url(application.id);
        tracing::info!("to play in a group DM, or a server without the bot, each player opens: {link}");
    }
}

async fn overwrite_with_retries(rest: &RestClient, application: &Application, app: &App, joined: &Notify) -> usize {
    let path = commands_path(application, rest.guild);
    let commands = match rest.guild {
        Some(_) => declared_commands(),
        None => global_commands(application.installation_contexts()),
    };
    let (mut pause, longest) = DELAYS_AFTER_REFUSAL;
    loop {
        let error = match overwrite(rest, &path, &commands).await {
            Ok(registered) => {
                store_command_ids(app, registered);
                return commands.len();
            }
            Err(error) => error.with_discord_message(),
        };
        if let Ok(registered) = rest.get(&path).await {
            store_command_ids(app, registered);
        }
        tracing::error!(
            "the commands were not registered, so any earlier ones serve until the next try, in {pause:?}: {error}{}",
            advice(application, rest.guild)
        );
        if tokio::time::timeout(pause, joined.notified()).await.is_ok() {
            tracing::info!("the bot is in the server that DISCORD_GUILD_ID names; registering the commands again");
        }
        pause = (pause * 2).min(longest);
    }
}

async fn overwrite(rest: &RestClient, path: &str, commands: &[CreateCommand]) -> Result<Vec<Command>, RestError> {
    retry_with_backoff("register commands", async || rest.send(Method::PUT, path, &commands).await).await
}

async fn clear_commands(rest: &RestClient, application: &Application, server: Option<u64>) {
    if let Err(error) = overwrite(rest, &commands_path(application, server), &[]).await {
        let error = error.with_discord_message();
        tracing::warn!(server, "earlier commands could not be removed, and may show twice: {error}");
    }
}

async fn save_command_server(app: &App, server: Option<u64>) {
    if let Err(error) = app.store().set_command_server(server, Instant::now() + Duration::from_secs(10)).await {
        tracing::warn!(%error, "could not note where the commands are registered");
    }
}

fn store_command_ids(app: &App, registered: Vec<Command>) {
    app.change_glyphs(|glyphs| {
        for command in registered {
            glyphs.add_command(command.name, command.id.get());
        }
    });
}

/// Global commands also say where they are installed and offered. Discord refuses an installation context that the
/// application does not support.
fn global_commands(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let mut contexts = vec![Guild, BotDm];
    contexts.extend(installs.contains(&InstallationContext::User).then_some(PrivateChannel));
    let commands = declared_commands().into_iter();
    commands.map(|command| command.integration_types(installs.to_vec()).contexts(contexts.clone())).collect()
}

/// Names stay English. Descriptions and choices are given in every language.
pub(super) fn declared_commands() -> Vec<CreateCommand> {
    let languages = Localizations::parse();
    let mut commands: Vec<(&str, Message, Vec<CreateCommandOption>)> = Vec::new();
    for command in registry::all() {
        let options = command.options.iter().map(|declared| option(declared, &languages));
        let Some((group, name)) = command.path.split_once(' ') else {
            commands.push((command.path, command.help, options.collect()));
            continue;
        };
        let subcommand = languages.option(Type::SubCommand, name, command.help).set_sub_options(options);
        match commands.iter_mut().find(|(other, ..)| *other == group) {
            Some((_, _, subcommands)) => subcommands.push(subcommand),
            None => commands.push((group, group_help(group), vec![subcommand])),
        }
    }
    let typed = commands.into_iter().map(|(name, help, options)| languages.command(name, help).set_options(options));
    typed.chain([CreateCommand::new(ADD_TO_JOURNAL).kind(CommandType::Message).description("")]).collect()
}

/// The catalogues of the other languages. They are not the shared ones, which an English bot then never has to keep.
struct Localizations(Vec<(Language, Catalogue)>);

impl Localizations {
    fn parse() -> Self {
        Self(Language::translations().map(|language| (language, Catalogue::parse(language))).collect())
    }

    /// The message in each locale that has it. One that is too long is cut, or Discord would refuse every command.
    fn of(&self, message: Message) -> Vec<(&'static str, String)> {
        let mut texts = Vec::new();
        for (language, catalogue) in &self.0 {
            let Some(text) = catalogue.text(message) else { continue };
            texts.extend(language.locales().iter().map(|&locale| (locale, Text::<100>::clipped(&text).to_string())));
        }
        texts
    }

    fn command(&self, name: &str, help: Message) -> CreateCommand {
        let english = CreateCommand::new(name).description(help.text());
        self.of(help).into_iter().fold(english, |command, (locale, text)| command.description_localized(locale, text))
    }

    fn option(&self, kind: Type, name: &str, help: Message) -> CreateCommandOption {
        let english = CreateCommandOption::new(kind, name, help.text());
        self.of(help).into_iter().fold(english, |option, (locale, text)| option.description_localized(locale, text))
    }
}

fn option(option: &CommandOption, languages: &Localizations) -> CreateCommandOption {
    let new = |kind| languages.option(kind, option.name, option.help).required(option.required);
    match option.kind {
        OptionKind::Text(max) => new(Type::String).max_length(max.try_into().unwrap_or(u16::MAX)),
        // `min_int_value` is unsigned. Discord accepts a whole number that is written as a float.
        OptionKind::Number(min, max) => new(Type::Integer).min_number_value(min as f64).max_number_value(max as f64),
        OptionKind::Flag => new(Type::Boolean),
        OptionKind::Player => new(Type::User),
        OptionKind::File => new(Type::Attachment),
        OptionKind::Lookup(_) => new(Type::String).set_autocomplete(true),
        OptionKind::Choice(choices) => choices.iter().fold(new(Type::String), |built, &(value, label)| {
            built.add_string_choice_localized(label.text(), value, languages.of(label))
        }),
    }
}
