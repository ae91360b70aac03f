//! Keeping only what is still needed.

use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::App;
use crate::store::{GRACE_DAYS, Presence, StoreError};

const DAY: i64 = 24 * 60 * 60;
/// Where Discord's ids count from, in seconds since 1970.
const DISCORD_EPOCH: i64 = 1_420_070_400;

/// No player is waiting on these.
fn unhurried() -> Instant {
    Instant::now() + Duration::from_secs(60)
}

impl App {
    pub async fn note_presence(&self, presence: Presence) {
        let noted =
            self.store.write(unhurried(), |db| async move { db.note_presence(&presence, super::now()).await }.boxed());
        if let Err(error) = noted.await {
            tracing::warn!(%error, "a change of server or channel was not noted");
        }
    }

    /// Erases what has outlived its grace, in steps small enough that play goes on between them.
    pub async fn tidy(&self, now: i64) -> Result<(), StoreError> {
        while let games @ 1.. =
            self.store.write(unhurried(), move |db| db.erase_gone(now - GRACE_DAYS * DAY).boxed()).await?
        {
            tracing::info!(games, "erased games whose channel or server has been gone for {GRACE_DAYS} days");
        }
        self.packs.clear().await;
        // Discord replays events for minutes at most, so a day is ample.
        let oldest = ((now - DAY - DISCORD_EPOCH).max(0).cast_unsigned() * 1000) << 22;
        while self.store.write(unhurried(), move |db| db.prune_interactions(oldest).boxed()).await? > 0 {}
        Ok(())
    }
}
