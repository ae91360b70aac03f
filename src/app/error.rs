//! The errors that end a request.

use crate::i18n::t;
use crate::rules::Refusal;
use crate::store::StoreError;
use crate::view::{self, Reply};

/// Why a handler did not finish: the rules refused, or the store failed.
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

/// Logs a failure, and returns the reply that tells the player about it.
pub(super) fn report_failure(error: &StoreError, command: &str, game: u64) -> Reply {
    let cause = match error {
        StoreError::Busy | StoreError::Conflict => {
            tracing::warn!(command, game, "refused: the database is busy");
            return view::refusal::failure::busy();
        }
        StoreError::Full => t!(failure_cause_disk_full),
        StoreError::Disk(_) => t!(failure_cause_disk),
        StoreError::ReadOnly => t!(failure_cause_read_only),
        StoreError::Unreadable(_) => t!(failure_cause_unreadable),
        StoreError::Newer(_) => t!(failure_cause_newer),
        StoreError::Panicked | StoreError::Other(_) => t!(failure_cause_bug),
    };
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(%reference, command, game, %error, "a request failed");
    view::refusal::failure::fault(&cause, &reference)
}
