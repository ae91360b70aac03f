//! How a request ends early.

use crate::rules::Refusal;
use crate::store::StoreError;
use crate::view::{self, Reply};

/// Why a handler stopped short.
pub(super) enum HandlerError {
    Refused(Refusal),
    Store(StoreError),
}

impl From<Refusal> for HandlerError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for HandlerError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

/// Logs a fault, and words it for the player.
pub(super) fn trouble(error: &StoreError, command: &str, game: u64) -> Reply {
    let cause = match error {
        StoreError::Busy | StoreError::Conflict => {
            tracing::warn!(command, game, "refused: the database is busy");
            return view::refusal::trouble::busy();
        }
        StoreError::Full => "The bot's disk is full.",
        StoreError::Disk(_) => "The bot cannot write to its disk, or read from it.",
        StoreError::ReadOnly => "The bot cannot write to its database.",
        StoreError::Unreadable(_) => "This game's stored data cannot be read, and has been left as it is.",
        StoreError::Newer(_) => "A newer version of the bot saved this game.",
        StoreError::Panicked | StoreError::Other(_) => "The fault is the bot's, not yours.",
    };
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(%reference, command, game, %error, "a request failed");
    view::refusal::trouble::fault(cause, &reference)
}
