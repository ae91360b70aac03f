//! Keeps a serenity client connected.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use serenity::all::{BotGateway, ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, ShardId, ShardManager};
use tokio::sync::Mutex;

use super::access::{Access, describe, persist, rejected_token};
use super::handler::Handler;
use super::turnstile::Turnstile;

const WATCH_EVERY: Duration = Duration::from_secs(30);
/// serenity retries a wrong shard count for ever, so after this many bad looks in a row the client is made anew.
const LOOKS_BEFORE_RESTART: u32 = 6;
const LOOKS_BEFORE_TIDYING: u32 = 40;
/// More connections than a client that is stuck can use up before it is made anew.
const SPARE_CONNECTIONS: u64 = 50;

pub(super) struct Gateway<'a> {
    access: &'a Access,
    handler: Handler,
    shards: Mutex<Option<Arc<ShardManager>>>,
}

impl<'a> Gateway<'a> {
    pub(super) fn new(access: &'a Access, handler: Handler) -> Self {
        Self { access, handler, shards: Mutex::default() }
    }

    /// Ends only for a fault that trying again cannot mend.
    pub(super) async fn run(&self) -> anyhow::Result<Infallible> {
        let mut spare = 0;
        loop {
            let gateway = self.find(spare).await?;
            let builder = ClientBuilder::new_with_http(self.access.http(), GatewayIntents::GUILDS);
            let mut client = builder.raw_event_handler(self.handler.clone()).await?;
            // If serenity's own look-up failed, it has fallen back on Discord's gateway, proxy or not.
            *client.ws_url.lock().await = gateway.url;
            let shards = Arc::clone(&client.shard_manager);
            *self.shards.lock().await = Some(Arc::clone(&shards));
            let mut turnstile = Turnstile::new(Arc::clone(&client.ws_url));
            tokio::select! {
                never = turnstile.pace() => match never {},
                ended = client.start_autosharded() => match ended {
                    Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Err(rejected_token()),
                    Err(error) => tracing::warn!("the gateway client ended: {}", describe(&error)),
                    Ok(()) => tracing::warn!("the gateway client ended"),
                },
                () = watch(&shards, gateway.shards, &self.handler) => tracing::warn!("starting the gateway client again"),
            }
            turnstile.shut_for_good().await;
            tokio::time::sleep(Duration::from_secs(5)).await;
            // A shard whose connection has ended would wait for the answer to its goodbye for ever.
            for shard in connected(&shards).await {
                shards.shutdown(shard, 1000).await;
            }
            spare = SPARE_CONNECTIONS;
        }
    }

    async fn find(&self, spare: u64) -> anyhow::Result<BotGateway> {
        let http = self.access.http();
        let gateway = persist("find the gateway", async || http.get_bot_gateway().await).await?;
        let host = reqwest::Url::parse(&gateway.url)
            .ok()
            .and_then(|url| url.host_str().map(|host| format!(".{host}")))
            .unwrap_or_default();
        if self.access.proxy.is_some() && [".discord.gg", ".discord.com"].iter().any(|own| host.ends_with(own)) {
            bail!("DISCORD_API_PROXY names Discord's own gateway; with a proxy set, it must name one of its own");
        }
        let limit = &gateway.session_start_limit;
        if limit.remaining < u64::from(gateway.shards) + spare {
            // Past the limit, Discord resets the token.
            let wait = Duration::from_millis(limit.reset_after);
            tracing::warn!("today's gateway connections are used up; waiting {wait:?}");
            tokio::time::sleep(wait).await;
        }
        Ok(gateway)
    }

    /// Says goodbye if that is quick. While disconnected it would not be.
    pub(super) async fn close(&self) {
        if let Some(shards) = self.shards.lock().await.take() {
            let _ = tokio::time::timeout(Duration::from_millis(700), shards.shutdown_all()).await;
        }
    }
}

async fn connected(shards: &ShardManager) -> Vec<ShardId> {
    let runners = shards.runners.lock().await;
    runners.iter().filter(|(_, shard)| shard.stage == ConnectionStage::Connected).map(|(&id, _)| id).collect()
}

/// Tidies the database now and then. Returns once the shards have been stuck for a long time.
async fn watch(shards: &ShardManager, wanted: u32, handler: &Handler) {
    let (mut bad_looks, mut good_looks, mut before) = (0, 0, 0);
    while bad_looks < LOOKS_BEFORE_RESTART {
        tokio::time::sleep(WATCH_EVERY).await;
        let connected = connected(shards).await.len();
        if connected >= wanted as usize || connected > before {
            bad_looks = 0;
        } else {
            tracing::warn!(connected, wanted, "not every shard is connected to the gateway");
            bad_looks += 1;
        }
        before = connected;
        // Only once every shard has long been up is it known which servers are really gone.
        good_looks = if connected >= wanted as usize { good_looks + 1 } else { 0 };
        if good_looks == LOOKS_BEFORE_TIDYING {
            good_looks = 0;
            handler.tidy().await;
        }
    }
}
