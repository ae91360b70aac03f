//! Paces serenity's connections to the gateway.
//!
//! serenity resumes a dropped connection at once, thousands of times a second if the gateway keeps dropping it, and has
//! no setting for that. It does lock the gateway's address for each attempt, so whoever holds that lock sets the pace.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::futures::FutureExt;
use tokio::sync::{Mutex, OwnedMutexGuard};

const SHORTEST: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(16);

pub(super) struct Turnstile {
    address: Arc<Mutex<String>>,
    held: Option<OwnedMutexGuard<String>>,
}

impl Turnstile {
    /// Open at first, so that the start is not held up.
    pub(super) fn new(address: Arc<Mutex<String>>) -> Self {
        Self { address, held: None }
    }

    /// Lets the waiting attempts through at intervals, which double for as long as attempts keep coming.
    /// `destination` says where the next one goes.
    pub(super) async fn pace(&mut self, destination: impl AsyncFn() -> String) -> Infallible {
        let mut pause = SHORTEST;
        tokio::time::sleep(pause).await;
        self.held = Some(Arc::clone(&self.address).lock_owned().await);
        loop {
            tokio::time::sleep(pause).await;
            if let Some(address) = &mut self.held {
                **address = destination().await;
            }
            if !self.turn().await {
                pause = (pause / 2).max(SHORTEST);
                continue;
            }
            pause = (pause * 2).min(LONGEST);
            if pause > SHORTEST * 2 {
                tracing::warn!("the gateway keeps dropping the connection; the next attempt waits {pause:?}");
            }
        }
    }

    /// Lets each waiting shard make one attempt. True if one was seen waiting.
    async fn turn(&mut self) -> bool {
        // The lock is fair, so joining its queue before letting go leaves no gap for a second attempt.
        let mut next = pin!(Arc::clone(&self.address).lock_owned());
        let free = next.as_mut().now_or_never();
        drop(self.held.take());
        self.held = free.or_else(|| next.as_mut().now_or_never());
        let waited = self.held.is_none();
        if waited {
            self.held = Some(next.await);
        }
        waited
    }

    /// A client with no running shard cannot be shut down, and would connect beside its successor after an outage.
    pub(super) async fn shut_for_good(self) {
        std::mem::forget(match self.held {
            Some(held) => held,
            None => self.address.lock_owned().await,
        });
    }
}
