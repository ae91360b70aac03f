//! Runs the bot, from its first connection to a clean stop.

use std::sync::Arc;
use std::time::Duration;

use super::handler::Handler;
use super::{Access, emoji, gateway, register};
use crate::app::App;

/// How long a stop waits for the work in flight.
const DRAINING: Duration = Duration::from_millis(3300);

/// Serves until `stop`, or until Discord refuses the token.
pub async fn serve(app: Arc<App>, access: Access, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let handler = Handler::new(Arc::clone(&app), &access)?;
    let gateway = gateway::Gateway::new(&access, handler.clone());
    let introduce = async {
        let http = access.http();
        register::commands(&access, &http, &app).await?;
        emoji::provide(&http, &app).await;
        anyhow::Ok(())
    };
    tokio::select! {
        Err(error) = gateway.run() => return Err(error),
        Err(error) = introduce => return Err(error),
        () = stop => tracing::info!("stopping"),
    }
    let (drained, ()) = tokio::join!(tokio::time::timeout(DRAINING, handler.drain()), gateway.close());
    if drained.is_err() {
        tracing::warn!(
            "some requests were not answered; each is stored whole or not at all, and /site show tells which"
        );
    }
    Ok(())
}
