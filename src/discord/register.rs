//! Registers the commands, globally or in one server, by [bulk overwrite].
//!
//! [bulk overwrite]: https://discord.com/developers/docs/interactions/application-commands#bulk-overwrite-global-application-commands

use std::time::{Duration, Instant};

use reqwest::Method;
use serenity::all::{Command, CreateCommand, InstallationContext};
use tokio::sync::Notify;

use super::application::{self, Application};
use super::rest::{DELAYS_AFTER_REFUSAL, RestError, retry_with_backoff};
use super::{RestClient, declared};
use crate::app::App;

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
        Some(_) => declared::commands(),
        None => declared::global_commands(application.installation_contexts()),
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
        tracing::warn!(
            server,
            "earlier commands could not be removed, and may show twice: {}",
            error.with_discord_message()
        );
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
