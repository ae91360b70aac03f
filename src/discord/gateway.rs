//! Keeps a serenity client connected.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use serenity::all::{
    ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents, RawEventHandler, ShardId,
    ShardManager, async_trait,
};
use tokio::sync::{Mutex, watch};

use super::access::{Access, UNUSABLE_GATEWAY, explain, rejected_token};
use super::allowance::SessionStartLimit;
use super::handler::Handler;
use super::reconnect_throttle::ReconnectThrottle;
use super::rest::persist;

const WATCH_EVERY: Duration = Duration::from_secs(30);
/// serenity retries a wrong shard count for ever, so after this many bad looks in a row the client is made anew.
const LOOKS_BEFORE_RESTART: u32 = 6;
const LOOKS_BEFORE_TIDYING: u32 = 40;

pub(super) struct Gateway<'a> {
    access: &'a Access,
    handler: Handler,
    shards: Mutex<Option<Arc<ShardManager>>>,
}

/// The sessions that one client has begun.
#[derive(Default)]
struct Sessions {
    count: u64,
    /// How often one has been resumed.
    resumes: u64,
    /// Where the last one is to be resumed.
    resume_at: Option<String>,
}

/// Notes each new session, and hands every event on.
struct Listener {
    handler: Handler,
    sessions: watch::Sender<Sessions>,
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        match &event {
            Event::Ready(event) => self.sessions.send_modify(|sessions| {
                sessions.count += 1;
                sessions.resume_at = Some(event.ready.resume_gateway_url.clone());
            }),
            Event::Resumed(_) => self.sessions.send_modify(|sessions| sessions.resumes += 1),
            _ => {}
        }
        self.handler.hear(event).await;
    }
}

impl<'a> Gateway<'a> {
    pub(super) fn new(access: &'a Access, handler: Handler) -> Self {
        Self { access, handler, shards: Mutex::default() }
    }

    /// Ends only for a fault that trying again cannot mend.
    pub(super) async fn run(&self) -> anyhow::Result<Infallible> {
        loop {
            let allowance = self.find().await?;
            let (sender, sessions) = watch::channel(Sessions::default());
            let builder = ClientBuilder::new_with_http(self.access.http(), GatewayIntents::GUILDS);
            let mut client =
                builder.raw_event_handler(Listener { handler: self.handler.clone(), sessions: sender }).await?;
            // If serenity's own look-up failed, it has fallen back on Discord's gateway, proxy or not.
            client.ws_url.lock().await.clone_from(&allowance.url);
            let shards = Arc::clone(&client.shard_manager);
            *self.shards.lock().await = Some(Arc::clone(&shards));
            let mut throttle = ReconnectThrottle::new(Arc::clone(&client.ws_url)).await;
            let destination = async || self.destination(&allowance, &shards, &sessions).await;
            let successes = || {
                let sessions = sessions.borrow();
                sessions.count + sessions.resumes
            };
            let mut spending = sessions.clone();
            tokio::select! {
                () = throttle.run(destination, successes) => tracing::warn!("starting the gateway client again"),
                ended = client.start_shards(allowance.shards.get()) => match ended {
                    Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Err(rejected_token()),
                    Err(serenity::Error::Gateway(error)) => tracing::warn!("the gateway client ended: {error}"),
                    // serenity's other errors may hold the token.
                    _ => tracing::warn!("the gateway client ended"),
                },
                _ = spending.wait_for(|sessions| sessions.count > allowance.beyond_reserve()) => {
                    tracing::warn!("many gateway sessions have been begun; asking how many are left");
                }
                () = keep_watch(&shards, allowance.shards.get(), &self.handler) => tracing::warn!("starting the gateway client again"),
            }
            throttle.block_permanently().await;
            tokio::time::sleep(Duration::from_secs(5)).await;
            // A shard whose connection has ended would wait for the answer to its goodbye for ever.
            // One that has hung takes 5 s to time out, which must not delay the next client.
            tokio::spawn(async move {
                for (shard, _) in connected(&shards).await {
                    shards.shutdown(shard, 1000).await;
                }
            });
        }
    }

    /// Waits for as long as connecting would eat into the reserve.
    async fn find(&self) -> anyhow::Result<SessionStartLimit> {
        const WHAT: &str = "find the gateway";
        loop {
            let found = persist(WHAT, async || SessionStartLimit::look_up(self.access).await).await;
            let allowance = found.map_err(|failure| explain(WHAT, &failure))?;
            if !self.access.may_connect_to(&allowance.url) {
                bail!(UNUSABLE_GATEWAY);
            }
            let Some(wait) = allowance.wait() else { return Ok(allowance) };
            let left = allowance.remaining();
            tracing::warn!(
                "only {left} gateway connections are left today, and using them up would reset the token; waiting {wait:?}"
            );
            tokio::time::sleep(wait).await;
        }
    }

    /// Where the next connection goes. serenity keeps a shard's runner while it resumes, and drops it to begin anew.
    /// Its shards share one address, so only a lone one can be sent to the place that its own session named.
    async fn destination(
        &self,
        allowance: &SessionStartLimit,
        shards: &ShardManager,
        sessions: &watch::Receiver<Sessions>,
    ) -> String {
        let resuming = allowance.shards.get() == 1 && shards.has(ShardId(0)).await;
        match &sessions.borrow().resume_at {
            Some(address) if resuming && self.access.may_connect_to(address) => address.clone(),
            _ => allowance.url.clone(),
        }
    }

    /// Says goodbye if that is quick. While disconnected it would not be.
    pub(super) async fn close(&self) {
        if let Some(shards) = self.shards.lock().await.take() {
            let _ = tokio::time::timeout(Duration::from_millis(700), shards.shutdown_all()).await;
        }
    }
}

/// The shards that serenity reports as connected, each with the latency of its last heartbeat.
async fn connected(shards: &ShardManager) -> Vec<(ShardId, Option<Duration>)> {
    let runners = shards.runners.lock().await;
    runners
        .iter()
        .filter(|(_, shard)| shard.stage == ConnectionStage::Connected)
        .map(|(&id, shard)| (id, shard.latency))
        .collect()
}

/// Tidies the database now and then. Returns once the shards have been stuck for a long time.
async fn keep_watch(shards: &ShardManager, wanted: u32, handler: &Handler) {
    let (mut bad_looks, mut good_looks, mut before) = (0, 0, 0);
    let mut last_looks = [Vec::new(), Vec::new(), Vec::new()];
    while bad_looks < LOOKS_BEFORE_RESTART {
        tokio::time::sleep(WATCH_EVERY).await;
        // With several shards, one that connects can hide another's hung resume from the throttle. The hung one is known
        // by its latency, which no heartbeat has changed since three looks ago.
        let look = connected(shards).await;
        let connected = look.iter().filter(|shard| !last_looks[0].contains(*shard)).count();
        last_looks[0] = look;
        last_looks.rotate_left(1);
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
