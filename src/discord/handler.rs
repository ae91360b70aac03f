//! Answers each gateway event.

use std::sync::Arc;

use serenity::all::Event;
use tokio::sync::Notify;

use super::interactions::Interactions;
use super::payload::Envelope;
use super::{Access, application};
use crate::app::App;
use crate::store::Presence;

#[derive(Clone)]
pub(super) struct Handler(Arc<Shared>);

struct Shared {
    app: Arc<App>,
    interactions: Interactions,
    /// The server that `DISCORD_GUILD_ID` names.
    command_server: Option<u64>,
    joined_command_server: Notify,
}

impl Handler {
    pub(super) fn new(app: Arc<App>, access: &Access) -> anyhow::Result<Self> {
        Ok(Self(Arc::new(Shared {
            interactions: Interactions::new(Arc::clone(&app), access)?,
            app,
            command_server: access.guild,
            joined_command_server: Notify::new(),
        })))
    }

    /// Notified when the bot joins the server that `DISCORD_GUILD_ID` names.
    pub(super) fn joined_command_server(&self) -> &Notify {
        &self.0.joined_command_server
    }

    pub(super) async fn tidy(&self) {
        if let Err(error) = self.0.app.tidy(crate::app::now()).await {
            tracing::warn!(%error, "old data was not tidied; it will be tried again");
        }
    }

    /// Turns new interactions away, and waits for the others to be answered.
    pub(super) async fn drain(&self) {
        self.0.interactions.drain().await;
    }

    pub(super) async fn hear(&self, event: Event) {
        if let Some(presence) = presence(&event) {
            if matches!(presence, Presence::Joined(server) if Some(server) == self.0.command_server) {
                self.0.joined_command_server.notify_one();
            }
            let app = Arc::clone(&self.0.app);
            tokio::spawn(async move { app.note_presence(presence).await });
        }
        match event {
            Event::InteractionCreate(event) => {
                self.0.interactions.answer(Envelope::from_model(event.interaction)).await
            }
            Event::Ready(event) => {
                let (ready, shard) = (&event.ready, event.ready.shard.map(|shard| shard.id.0));
                let invite = application::invite(ready.application.id);
                tracing::info!(
                    shard,
                    servers = ready.guilds.len(),
                    "connected as {}. Invite link: {invite}",
                    ready.user.name
                );
            }
            Event::Resumed(_) => tracing::info!("the gateway connection has been resumed"),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => match Envelope::from_json(&event.value) {
                Some(envelope) => self.0.interactions.answer(envelope).await,
                None => tracing::error!("an interaction came with no id or token to answer it by"),
            },
            _ => {}
        }
    }
}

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
