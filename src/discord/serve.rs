//! Runs the bot, from its first connection to a clean stop.

use std::sync::Arc;
use std::time::Duration;

use super::application::{self, Application};
use super::handler::Handler;
use super::rest::persist;
use super::{Access, emoji, gateway, register};
use crate::app::App;

/// How long a stop waits for the work in flight.
const DRAINING: Duration = Duration::from_millis(3300);

/// The pause after Discord has refused to say which application this is. Refusals count against the bot's address.
const ASK_AGAIN: Duration = Duration::from_secs(30);

/// Serves until `stop`, or until Discord refuses the token.
pub async fn serve(app: Arc<App>, access: Access, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
    let handler = Handler::new(Arc::clone(&app), &access)?;
    let gateway = gateway::Gateway::new(&access, handler.clone());
    let introduce = async {
        introduce(&access, &app, &handler).await;
        std::future::pending().await
    };
    tokio::select! {
        Err(error) = gateway.run() => return Err(error),
        () = introduce => {}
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

/// Gives the application its commands and emoji. No failure here ends the bot, since what Discord has already may serve.
async fn introduce(access: &Access, app: &App, handler: &Handler) {
    let application = loop {
        match persist("look up the application", async || Application::look_up(access).await).await {
            Ok(application) => break application,
            Err(failure) => tracing::error!(
                "the commands were not registered: {}; trying again in {ASK_AGAIN:?}",
                failure.in_full()
            ),
        }
        tokio::time::sleep(ASK_AGAIN).await;
    };
    if application.is_deaf() {
        tracing::warn!("{}", application::DEAF);
    }
    let commands = register::commands(access, &application, app, handler.joined_command_server());
    tokio::join!(commands, emoji::provide(access, &application, app));
}
