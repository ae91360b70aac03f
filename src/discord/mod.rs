//! The Discord front end, and the only place that knows serenity.

mod access;
mod attachments;
mod courier;
mod gateway;
mod handler;
mod inbound;
mod outbound;
mod recent;
mod register;
mod turnstile;

use std::sync::Arc;
use std::time::Duration;

pub use access::Access;

use crate::app::App;
use handler::Handler;

/// How long a stop waits for the work in flight.
const DRAINING: Duration = Duration::from_millis(3300);

/// Serves until `stop`, or until Discord refuses the token.
pub async fn serve(app: Arc<App>, access: Access, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let handler = Handler::new(Arc::clone(&app), &access)?;
    let gateway = gateway::Gateway::new(&access, handler.clone());
    tokio::select! {
        Err(error) = gateway.run() => return Err(error),
        Err(error) = register::commands(&access, &app) => return Err(error),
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
