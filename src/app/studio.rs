//! Slow work, kept off the async threads. Files are made one at a time.

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::Semaphore;

use super::halt::trouble;
use crate::store::StoreError;
use crate::view::{Reply, Response};

/// How many files may be waiting to be made.
const WAITING: usize = 32;

/// Leaves the other cores, and the memory, to the tables that are rolling.
pub(super) struct Studio {
    waiting: Arc<Semaphore>,
    working: Arc<Semaphore>,
}

impl Default for Studio {
    fn default() -> Self {
        Self { waiting: Arc::new(Semaphore::new(WAITING)), working: Arc::new(Semaphore::new(1)) }
    }
}

impl Studio {
    pub(super) fn commission(
        &self,
        what: &'static str,
        game: u64,
        make: impl FnOnce() -> Result<Reply, StoreError> + Send + 'static,
    ) -> Result<Response, StoreError> {
        let place = Arc::clone(&self.waiting).try_acquire_owned().map_err(|_| StoreError::Busy)?;
        let working = Arc::clone(&self.working);
        let later = async move {
            let _held = (place, working.acquire().await);
            off_thread(make).await.flatten().unwrap_or_else(|error| trouble(&error, what, game))
        };
        Ok(Response::Later(later.boxed()))
    }
}

/// For work that would hold up other tables' rolls.
pub(super) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, StoreError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Panicked)
}
