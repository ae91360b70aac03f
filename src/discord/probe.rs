//! Tries the gateway without identifying, which uses none of the day's sessions.
//!
//! serenity does not report why a connection failed, so this is also how the cause gets into the log.

use std::time::Duration;

use anyhow::{Context, ensure};
use futures_util::StreamExt;
use serenity::constants::GATEWAY_VERSION;

const TIMEOUT: Duration = Duration::from_secs(10);
const HELLO: u8 = 10;

/// Succeeds if the gateway sends its Hello. No token is sent, so the error is safe to log.
pub(super) async fn gateway(address: &str) -> anyhow::Result<()> {
    let hello = async {
        let mut url = reqwest::Url::parse(address)?;
        url.set_query(Some(&format!("v={GATEWAY_VERSION}")));
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
        let first = socket.next().await.context("it closed the connection")??;
        let first: serde_json::Value = serde_json::from_slice(&first.into_data()).unwrap_or_default();
        ensure!(first["op"] == HELLO, "it did not send Hello");
        let _ = socket.close(None).await;
        Ok(())
    };
    let hello = tokio::time::timeout(TIMEOUT, hello).await;
    let hello = hello.unwrap_or_else(|_| Err(anyhow::anyhow!("it did not answer within {TIMEOUT:?}")));
    hello.map_err(|cause| anyhow::anyhow!("could not connect to the gateway at {address}: {cause}"))
}
