//! Gives Discord the commands, everywhere or in one server.

use std::time::{Duration, Instant};

use reqwest::Method;
use serenity::all::{Command, CreateCommand, InstallationContext};
use tokio::sync::Notify;

use super::application::{self, Application};
use super::rest::{Failure, PAUSES_AFTER_REFUSAL, persist};
use super::{Access, declared};
use crate::app::App;

/// The path of one server's list of commands, or of the global one.
pub(super) fn list(application: &Application, server: Option<u64>) -> String {
    match server {
        Some(server) => format!("/applications/{}/guilds/{server}/commands", application.id),
        None => format!("/applications/{}/commands", application.id),
    }
}

/// Why a list may have been refused, if the operator can mend it.
pub(super) fn advice(application: &Application, server: Option<u64>) -> String {
    let invite = application::invite(application.id);
    server.map_or_else(String::new, |_| {
        format!(". Is the bot in the server that DISCORD_GUILD_ID names? Invite it: {invite}")
    })
}

/// Goes on until Discord takes them. Meanwhile the commands that it had before are served. `joined` ends the pause
/// after a refusal, when the bot joins the server that `DISCORD_GUILD_ID` names.
pub(super) async fn commands(access: &Access, application: &Application, app: &App, joined: &Notify) {
    let server = access.guild;
    let earlier = app.store().command_server().await.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not read where commands were last registered; one server may list them twice");
        None
    });
    // Noted first where that forgets no other server, so that a stop leaves no list that the next start does not know of.
    if earlier.is_none() && server.is_some() {
        note(app, server).await;
    }
    let count = put_in_place(access, application, app, joined).await;
    // Discord adds up the global list and a server's, so those not in use are emptied, now that this one stands.
    if server.is_some() {
        empty(access, application, None).await;
    }
    if earlier.is_some() && earlier != server {
        empty(access, application, earlier).await;
        note(app, server).await;
    }
    tracing::info!(count, server, "commands registered");
    if server.is_none() && application.installation_contexts().contains(&InstallationContext::User) {
        let link = application::user_install(application.id);
        tracing::info!("to play in a group DM, or a server without the bot, each player opens: {link}");
    }
}

async fn put_in_place(access: &Access, application: &Application, app: &App, joined: &Notify) -> usize {
    let path = list(application, access.guild);
    let commands = match access.guild {
        Some(_) => declared::commands(),
        None => declared::global_commands(application.installation_contexts()),
    };
    let (mut pause, longest) = PAUSES_AFTER_REFUSAL;
    loop {
        let failure = match put(access, &path, &commands).await {
            Ok(registered) => {
                learn_mentions(app, registered);
                return commands.len();
            }
            Err(failure) => failure.in_full(),
        };
        if let Ok(standing) = access.get(&path).await {
            learn_mentions(app, standing);
        }
        tracing::error!(
            "the commands were not registered, so any earlier ones serve until the next try, in {pause:?}: {failure}{}",
            advice(application, access.guild)
        );
        if tokio::time::timeout(pause, joined.notified()).await.is_ok() {
            tracing::info!("the bot is in the server that DISCORD_GUILD_ID names; registering the commands again");
        }
        pause = (pause * 2).min(longest);
    }
}

async fn put(access: &Access, path: &str, commands: &[CreateCommand]) -> Result<Vec<Command>, Failure> {
    persist("register commands", async || access.send(Method::PUT, path, &commands).await).await
}

async fn empty(access: &Access, application: &Application, server: Option<u64>) {
    if let Err(failure) = put(access, &list(application, server), &[]).await {
        tracing::warn!(server, "earlier commands could not be removed, and may show twice: {}", failure.in_full());
    }
}

async fn note(app: &App, server: Option<u64>) {
    if let Err(error) = app.store().set_command_server(server, Instant::now() + Duration::from_secs(10)).await {
        tracing::warn!(%error, "could not note where the commands are registered");
    }
}

fn learn_mentions(app: &App, registered: Vec<Command>) {
    app.change_glyphs(|glyphs| {
        for command in registered {
            glyphs.add_command(command.name, command.id.get());
        }
    });
}
