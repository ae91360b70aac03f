use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// Logs to standard error. `wanted` is `RUST_LOG`.
pub fn start(wanted: Option<&str>, default: &str) {
    let wanted = wanted.map(str::parse::<Targets>);
    let levels = match &wanted {
        Some(Ok(levels)) => levels.clone(),
        _ => Targets::new().with_default(default.parse().unwrap_or(Level::INFO)),
    };
    // serenity's spans and warnings hold tokens and players' text, so no filter can let another crate through.
    let own = filter_fn(|line| line.target().starts_with(env!("CARGO_CRATE_NAME")));
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(false)
        .with_target(false)
        .log_internal_errors(false);
    let subscriber = tracing_subscriber::registry().with(levels).with(own);
    let _ = if std::io::stderr().is_terminal() {
        subscriber.with(lines.without_time()).try_init()
    } else {
        subscriber.with(lines).try_init()
    };
    if let Some(Err(_)) = wanted {
        tracing::warn!("RUST_LOG is not a filter such as `debug` or `delvebot=debug`; using `{default}`");
    }
    // A panic's own message may quote a player's text.
    std::panic::set_hook(Box::new(|panic| tracing::error!(at = panic.location().map(ToString::to_string), "panicked")));
}
