//! The Discord front end, and the only module that uses serenity.
//!
//! An event passes through [`gateway`], [`handler`] and [`interactions`]. [`payload`] and [`inbound`] turn it into a
//! request, and [`responder`], [`outbound`] and [`interaction_client`] send the reply.
//!
//! serenity's own logging is never enabled, because its spans and warnings hold tokens and players' text.

mod application;
mod attachments;
mod clock;
mod doctor;
mod emoji;
mod gateway;
mod gateway_info;
mod handler;
mod inbound;
mod interaction_client;
mod interactions;
mod missed;
mod outbound;
mod payload;
mod pressed;
mod recent;
mod reconnect_throttle;
mod register;
mod responder;
mod rest;

use std::sync::Arc;
use std::time::Duration;

use application::Application;
pub use doctor::{Finding, diagnose};
use handler::Handler;
pub use rest::RestClient;
use rest::retry_with_backoff;

use crate::app::App;

/// How long a stop waits for the work in flight.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(3300);

/// The delay before a refused look-up of the application is repeated. Cloudflare blocks an address that gets many
/// refusals.
const LOOKUP_RETRY_DELAY: Duration = Duration::from_secs(30);

/// Serves until `stop`, or until Discord refuses the token.
pub async fn serve(app: Arc<App>, rest: RestClient, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let handler = Arc::new(Handler::new(Arc::clone(&app), &rest)?);
    let gateway = gateway::Gateway { rest: &rest, handler: Arc::clone(&handler), shards: Default::default() };
    let set_up_application = async {
        set_up_application(&rest, &app, &handler).await;
        std::future::pending().await
    };
    tokio::select! {
        Err(error) = gateway.run() => return Err(error),
        () = set_up_application => {}
        () = stop => tracing::info!("stopping"),
    }
    let (drained, ()) =
        tokio::join!(tokio::time::timeout(DRAIN_TIMEOUT, handler.interactions.drain()), gateway.close());
    if drained.is_err() {
        tracing::warn!(
            "some requests were not answered; each is stored whole or not at all, and /site show tells which"
        );
    }
    Ok(())
}

/// Registers the commands and uploads the emoji. No failure here stops the bot, since the earlier commands may still
/// work.
async fn set_up_application(rest: &RestClient, app: &App, handler: &Handler) {
    let application = loop {
        match retry_with_backoff("look up the application", async || Application::fetch(rest).await).await {
            Ok(application) => break application,
            Err(error) => tracing::error!(
                "the commands were not registered: {}; trying again in {LOOKUP_RETRY_DELAY:?}",
                error.with_discord_message()
            ),
        }
        tokio::time::sleep(LOOKUP_RETRY_DELAY).await;
    };
    if application.has_endpoint() {
        tracing::warn!("{}", application::ENDPOINT_WARNING);
    }
    let commands = register::commands(rest, &application, app, &handler.joined_command_server);
    tokio::join!(commands, emoji::upload_with_retries(rest, &application, app));
}
