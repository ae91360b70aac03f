//! Keeps a serenity client connected to the [gateway](https://discord.com/developers/docs/events/gateway), and replaces
//! it when it is stuck.
//!
//! serenity ignores `resume_gateway_url`, so the URL is set here before each attempt. Its shards share one URL, so with
//! two or more shards they resume at the main gateway. After a close with no code, or with 4010 to 4012, a shard spins
//! until its next heartbeat; `cli/runtime.rs` keeps another thread awake for that reason.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use serenity::all::{
    BotGateway, ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents, RawEventHandler, ShardId,
    ShardManager, async_trait,
};
use tokio::sync::{Mutex, watch};

use super::reconnect_throttle::ReconnectThrottle;
use super::rest::{UNUSABLE_GATEWAY, explain, rejected_token};
use super::{Handler, RestClient, gateway_info, retry_with_backoff};

const CHECK_INTERVAL: Duration = Duration::from_secs(30);
/// serenity retries a wrong shard count for ever, so after this many failed checks in a row the client is replaced.
const CHECKS_BEFORE_RESTART: u32 = 6;
const CHECKS_BETWEEN_CLEANUPS: u32 = 40;

pub(super) struct Gateway<'a> {
    pub rest: &'a RestClient,
    pub handler: Arc<Handler>,
    pub shards: Mutex<Option<Arc<ShardManager>>>,
}

/// Counts the sessions that one client has started and resumed.
#[derive(Default)]
struct Sessions {
    count: u64,
    resumes: u64,
    /// The latest session's `resume_gateway_url`.
    resume_url: Option<String>,
}

/// Updates [`Sessions`], and passes every event to the handler.
struct Listener {
    handler: Arc<Handler>,
    sessions: watch::Sender<Sessions>,
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        match &event {
            Event::Ready(event) => self.sessions.send_modify(|sessions| {
                sessions.count += 1;
                sessions.resume_url = Some(event.ready.resume_gateway_url.clone());
            }),
            Event::Resumed(_) => self.sessions.send_modify(|sessions| sessions.resumes += 1),
            _ => {}
        }
        self.handler.handle(event).await;
    }
}

impl Gateway<'_> {
    /// Returns only after an error that a retry cannot fix, such as a rejected token.
    pub(super) async fn run(&self) -> anyhow::Result<Infallible> {
        loop {
            let info = self.wait_for_gateway().await?;
            let (sender, sessions) = watch::channel(Sessions::default());
            let builder = ClientBuilder::new_with_http(self.rest.serenity_http(), GatewayIntents::GUILDS);
            let mut client =
                builder.raw_event_handler(Listener { handler: Arc::clone(&self.handler), sessions: sender }).await?;
            // If serenity's own look-up failed, it has fallen back to Discord's gateway, even if a proxy is set.
            client.ws_url.lock().await.clone_from(&info.url);
            let shards = Arc::clone(&client.shard_manager);
            *self.shards.lock().await = Some(Arc::clone(&shards));
            let mut throttle = ReconnectThrottle::new(Arc::clone(&client.ws_url)).await;
            let next_url = async || self.next_url(&info, &shards, &sessions).await;
            let successes = || {
                let sessions = sessions.borrow();
                sessions.count + sessions.resumes
            };
            let mut session_updates = sessions.clone();
            tokio::select! {
                () = throttle.run(next_url, successes) => tracing::warn!("starting the gateway client again"),
                ended = client.start_shards(info.shards) => match ended {
                    Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Err(rejected_token()),
                    Err(serenity::Error::Gateway(error)) => tracing::warn!("the gateway client ended: {error}"),
                    // serenity's other errors may hold the token.
                    _ => tracing::warn!("the gateway client ended"),
                },
                _ = session_updates.wait_for(|sessions| sessions.count > gateway_info::usable_sessions(&info)) => {
                    tracing::warn!("many gateway sessions have been begun; asking how many are left");
                }
                () = monitor_shards(&shards, info.shards, &self.handler) => tracing::warn!("starting the gateway client again"),
            }
            throttle.block_permanently().await;
            tokio::time::sleep(Duration::from_secs(5)).await;
            // Only connected shards are shut down: any other would wait for ever for a reply to its close frame.
            // One that has hung takes 5 s to time out, which must not delay the next client.
            tokio::spawn(async move {
                for (shard, _) in connected(&shards).await {
                    shards.shutdown(shard, 1000).await;
                }
            });
        }
    }

    /// Looks up the gateway, and waits until enough sessions are left to connect.
    async fn wait_for_gateway(&self) -> anyhow::Result<BotGateway> {
        const WHAT: &str = "find the gateway";
        loop {
            let found = retry_with_backoff(WHAT, async || gateway_info::fetch(self.rest).await).await;
            let info = found.map_err(|error| explain(WHAT, &error))?;
            ensure!(self.rest.may_connect_to(&info.url), UNUSABLE_GATEWAY);
            let Some(wait) = gateway_info::wait_for_sessions(&info) else { return Ok(info) };
            let left = info.session_start_limit.remaining;
            tracing::warn!(
                "only {left} gateway connections are left today, and using them up would reset the token; waiting {wait:?}"
            );
            tokio::time::sleep(wait).await;
        }
    }

    /// The URL for the next connection. serenity keeps a shard's runner while it resumes, and drops it before it
    /// identifies.
    async fn next_url(&self, info: &BotGateway, shards: &ShardManager, sessions: &watch::Receiver<Sessions>) -> String {
        let resuming = info.shards == 1 && shards.has(ShardId(0)).await;
        match &sessions.borrow().resume_url {
            Some(address) if resuming && self.rest.may_connect_to(address) => address.clone(),
            _ => info.url.clone(),
        }
    }

    /// Closes the connections. It needs a timeout, because the shutdown of a disconnected shard hangs.
    pub(super) async fn close(&self) {
        if let Some(shards) = self.shards.lock().await.take() {
            let _ = tokio::time::timeout(Duration::from_millis(700), shards.shutdown_all()).await;
        }
    }
}

/// The shards that serenity reports as connected, each with the latency of its last heartbeat.
async fn connected(shards: &ShardManager) -> Vec<(ShardId, Option<Duration>)> {
    let runners = shards.runners.lock().await;
    let connected = runners.iter().filter(|(_, shard)| shard.stage == ConnectionStage::Connected);
    connected.map(|(&id, shard)| (id, shard.latency)).collect()
}

/// Checks the shards at intervals, and returns once they have been stuck for a long time. While all are connected, it
/// also deletes expired data now and then.
async fn monitor_shards(shards: &ShardManager, wanted: u32, handler: &Handler) {
    let (mut failed_checks, mut passed_checks, mut before) = (0, 0, 0);
    let mut earlier_checks = [Vec::new(), Vec::new(), Vec::new()];
    while failed_checks < CHECKS_BEFORE_RESTART {
        tokio::time::sleep(CHECK_INTERVAL).await;
        // With several shards, one that connects can hide another's hung resume from the throttle. A shard counts as
        // hung if no heartbeat has changed its latency in three checks.
        let check = connected(shards).await;
        let connected = check.iter().filter(|shard| !earlier_checks[0].contains(*shard)).count();
        earlier_checks[0] = check;
        earlier_checks.rotate_left(1);
        if connected >= wanted as usize || connected > before {
            failed_checks = 0;
        } else {
            tracing::warn!(connected, wanted, "not every shard is connected to the gateway");
            failed_checks += 1;
        }
        before = connected;
        // Which servers have removed the bot is certain only after every shard has been connected for a while.
        passed_checks = if connected >= wanted as usize { passed_checks + 1 } else { 0 };
        if passed_checks == CHECKS_BETWEEN_CLEANUPS {
            passed_checks = 0;
            handler.delete_expired_data().await;
        }
    }
}
