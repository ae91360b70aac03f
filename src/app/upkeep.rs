//! Periodic deletion of data that is no longer needed.

use super::state::{App, now};
use crate::store::{Erased, Presence, StoreError};
use crate::values::GRACE_DAYS;

const DAY: i64 = 24 * 60 * 60;
/// Where Discord's ids count from, in seconds since 1970.
const DISCORD_EPOCH: i64 = 1_420_070_400;

impl App {
    pub async fn note_presence(&self, presence: Presence) {
        if let Err(error) = self.store.note_presence(&presence, now()).await {
            tracing::warn!(%error, "a change of server or channel was not noted");
        }
    }

    /// Erases games that are past their grace period, prunes interaction ids, and finishes interrupted erasures.
    pub async fn tidy(&self, now: i64) -> Result<(), StoreError> {
        let Erased { games, scopes } = self.store.erase_gone(now - GRACE_DAYS * DAY).await?;
        if games > 0 {
            tracing::info!(games, "erased games whose channel or server has been gone for {GRACE_DAYS} days");
        }
        for scope in scopes {
            self.packs.forget(scope).await;
        }
        // Discord replays events for minutes at most, so a day is ample.
        let oldest = ((now - DAY - DISCORD_EPOCH).max(0).cast_unsigned() * 1000) << 22;
        self.store.prune_interactions(oldest).await?;
        self.store.finish_erasing(None, now).await
    }
}
