//! Handles gateway events: answers interactions, and records which servers and channels are gone.

use std::sync::Arc;

use serenity::all::Event;
use tokio::sync::Notify;

use super::interactions::Interactions;
use super::payload::IncomingInteraction;
use super::{RestClient, application};
use crate::app::App;
use crate::store::Presence;

pub(super) struct Handler {
    app: Arc<App>,
    pub interactions: Interactions,
    /// The server that `DISCORD_GUILD_ID` names.
    command_server: Option<u64>,
    /// Notified when the bot joins that server.
    pub joined_command_server: Notify,
}

impl Handler {
    pub(super) fn new(app: Arc<App>, rest: &RestClient) -> anyhow::Result<Self> {
        Ok(Self {
            interactions: Interactions::new(Arc::clone(&app), rest)?,
            app,
            command_server: rest.guild,
            joined_command_server: Notify::new(),
        })
    }

    pub(super) async fn delete_expired_data(&self) {
        if let Err(error) = self.app.tidy(crate::app::now()).await {
            tracing::warn!(%error, "expired data was not deleted; it will be tried again");
        }
    }

    pub(super) async fn handle(&self, event: Event) {
        if let Some(presence) = presence(&event) {
            if matches!(presence, Presence::Joined(server) if Some(server) == self.command_server) {
                self.joined_command_server.notify_one();
            }
            let app = Arc::clone(&self.app);
            tokio::spawn(async move { app.note_presence(presence).await });
        }
        match event {
            Event::InteractionCreate(event) => {
                self.interactions.answer(IncomingInteraction::from_model(event.interaction)).await
            }
            Event::Ready(event) => {
                let ready = event.ready;
                let (shard, servers) = (ready.shard.map(|shard| shard.id.0), ready.guilds.len());
                let invite = application::invite_url(ready.application.id);
                tracing::info!(shard, servers, "connected as {}. Invite link: {invite}", ready.user.name);
            }
            Event::Resumed(_) => tracing::info!("the gateway connection has been resumed"),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                match IncomingInteraction::from_json(&event.value) {
                    Some(incoming) => self.interactions.answer(incoming).await,
                    None => tracing::error!("an interaction came with no id or token to answer it by"),
                }
            }
            _ => {}
        }
    }
}

/// What an event says about the servers and channels that the bot is in.
///
/// A server that is only unavailable is in an outage, and its games must not be counted as gone.
fn presence(event: &Event) -> Option<Presence> {
    Some(match event {
        Event::Ready(event) => {
            let (shard, shards) = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
            Presence::Listed { shard, shards, servers: event.ready.guilds.iter().map(|guild| guild.id.get()).collect() }
        }
        Event::GuildCreate(event) => Presence::Joined(event.guild.id.get()),
        Event::GuildDelete(event) if !event.guild.unavailable => Presence::Removed(event.guild.id.get()),
        Event::ChannelDelete(event) => Presence::ChannelDeleted(event.channel.id.get()),
        Event::ThreadDelete(event) => Presence::ChannelDeleted(event.thread.id.get()),
        // These are large, and a field that serenity does not expect must not hide them.
        Event::Unknown(event) => {
            let id = event.value.get("id")?.as_str()?.parse::<u64>().ok()?;
            match event.kind.as_str() {
                "GUILD_CREATE" => Presence::Joined(id),
                "CHANNEL_DELETE" | "THREAD_DELETE" => Presence::ChannelDeleted(id),
                _ => return None,
            }
        }
        _ => return None,
    })
}
