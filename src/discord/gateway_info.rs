//! What can be learned about the gateway without starting a session: its address, the [session start limit], and
//! whether it can be reached. Discord resets the token of a bot that exceeds the limit.
//!
//! [session start limit]: https://discord.com/developers/docs/events/gateway#session-start-limit-object

use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::StreamExt;
use serenity::all::BotGateway;
use serenity::constants::{GATEWAY_VERSION, Opcode};

use super::rest::{RestClient, RestError};

/// Session starts that are left unused on purpose. A stuck client cannot use this many before it is replaced.
const RESERVED_SESSIONS: u64 = 50;
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn fetch(rest: &RestClient) -> Result<BotGateway, RestError> {
    let gateway: BotGateway = rest.get("/gateway/bot").await?;
    if gateway.shards == 0 { Err(RestError::InvalidBody) } else { Ok(gateway) }
}

/// How many sessions can still be started today without using the reserve.
pub(super) fn usable_sessions(gateway: &BotGateway) -> u64 {
    gateway.session_start_limit.remaining.saturating_sub(RESERVED_SESSIONS)
}

/// The time until the limit resets, if too few sessions are left for every shard to connect.
pub(super) fn wait_for_sessions(gateway: &BotGateway) -> Option<Duration> {
    let reset = Duration::from_secs(gateway.session_start_limit.reset_after / 1000 + 1);
    (usable_sessions(gateway) < gateway.shards.into()).then_some(reset)
}

/// Connects and waits for Hello. This is how the cause of a failed connection is found, since serenity does not report
/// it. No token is sent, so the error is safe to log.
pub(super) async fn probe(address: &str) -> anyhow::Result<()> {
    let hello = async {
        let mut url = reqwest::Url::parse(address)?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}")));
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
        let first = socket.next().await.context("it closed the connection")??;
        let first: serde_json::Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
        ensure!(first["op"] == u8::from(Opcode::Hello), "it did not send Hello");
        let _ = socket.close(None).await;
        Ok(())
    };
    let hello = tokio::time::timeout(PROBE_TIMEOUT, hello).await;
    let hello = hello.unwrap_or_else(|_| Err(anyhow::anyhow!("it did not answer within {PROBE_TIMEOUT:?}")));
    hello.map_err(|cause| anyhow::anyhow!("could not connect to the gateway at {address}: {cause}"))
}
