//! Runs slow work on tokio's blocking threads, with limits that keep one server from delaying the others.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use futures_util::FutureExt;
use strum::EnumCount;
use tokio::runtime::Handle;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::context::report_failure;
use super::{LockGuard, Locks};
use crate::i18n::Language;
use crate::store::{GameLocation, Store, StoreError, StoreReader};
use crate::view::{Reply, Response};

/// How many maps and exports one server may have queued or running.
const MAX_JOBS_PER_SERVER: usize = 32;
/// The largest file that counts as small, in bytes.
pub(super) const SMALL_FILE: usize = 512 << 10;

/// One job of each kind runs at a time, which bounds memory. A job never waits for one of another kind.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub(super) enum JobKind {
    Pictures,
    /// Searching a server's homebrew, if it is large.
    Searches,
    /// Parsing an upload or writing an export.
    SmallFiles,
    LargeFiles,
    /// Parsing a server's stored homebrew. Its rolls wait for this, so it must not queue behind uploads or exports.
    SmallPacks,
    LargePacks,
}

struct Queue {
    /// Only one job of each server waits for `running`, so servers take turns.
    servers: Locks,
    running: Arc<Semaphore>,
}

impl Default for Queue {
    fn default() -> Self {
        Self { servers: Locks::default(), running: Arc::new(Semaphore::new(1)) }
    }
}

/// Permission to run a job. The next job of its kind starts when this is dropped.
pub(super) struct JobPermit<'a> {
    running: Arc<OwnedSemaphorePermit>,
    _server: LockGuard<'a>,
}

#[derive(Default)]
pub(super) struct BackgroundJobs {
    queues: [Queue; JobKind::COUNT],
    /// Counts the maps and exports of each server that has any.
    per_server: Mutex<HashMap<u64, Weak<Semaphore>>>,
}

impl BackgroundJobs {
    pub(super) async fn acquire(&self, kind: JobKind, scope: u64) -> Result<JobPermit<'_>, StoreError> {
        let queue = &self.queues[kind as usize];
        let server = queue.servers.lock(scope).await;
        let running = Arc::clone(&queue.running).acquire_owned().await.map_err(|_| StoreError::Busy)?;
        Ok(JobPermit { running: Arc::new(running), _server: server })
    }

    /// Queues the making of a map or an export. `make` reads the game only when it runs, from the slow readers' pool.
    pub(super) fn respond_later(
        self: &Arc<Self>,
        store: &Store,
        (command, kind): (&'static str, JobKind),
        place: GameLocation,
        make: impl AsyncFnOnce(StoreReader) -> Result<Reply, StoreError> + Send + 'static,
    ) -> Result<Response, StoreError> {
        let (slot, jobs, readers) = (self.reserve_slot(place.scope())?, Arc::clone(self), store.slow_readers());
        let reply = async move {
            let (_slot, runtime) = (slot, Handle::current());
            let permit = jobs.acquire(kind, place.scope()).await?;
            permit.run(move || runtime.block_on(async { make(readers.reader().await?).await })).await?
        };
        let reply = reply.map(move |reply| reply.unwrap_or_else(|error| report_failure(&error, command, place.game)));
        Ok(Response::Later(Language::current().scope(reply).boxed()))
    }

    fn reserve_slot(&self, scope: u64) -> Result<OwnedSemaphorePermit, StoreError> {
        let mut per_server = self.per_server.lock().unwrap_or_else(PoisonError::into_inner);
        per_server.retain(|_, slots| slots.strong_count() > 0);
        let slots = per_server.get(&scope).and_then(Weak::upgrade);
        let slots = slots.unwrap_or_else(|| Arc::new(Semaphore::new(MAX_JOBS_PER_SERVER)));
        per_server.insert(scope, Arc::downgrade(&slots));
        slots.try_acquire_owned().map_err(|_| StoreError::Busy)
    }
}

impl JobPermit<'_> {
    /// Runs `work` on a blocking thread, in the current language. All of a request's blocking work goes through here.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        // Blocking work cannot be cancelled, so it keeps the permit even if the request is dropped.
        let (running, language) = (Arc::clone(&self.running), Language::current());
        let job = tokio::task::spawn_blocking(move || {
            let _running = running;
            language.sync_scope(work)
        });
        job.await.map_err(|_| StoreError::Panicked)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_server_with_many_jobs_holds_up_another_for_one() {
        let (jobs, order) = (BackgroundJobs::default(), Mutex::new(Vec::new()));
        let job = async |server| {
            let permit = jobs.acquire(JobKind::Pictures, server).await.unwrap();
            tokio::task::yield_now().await;
            let done = permit.run(move || server).await.unwrap();
            order.lock().unwrap().push(done);
        };
        join_all([1, 1, 1, 1, 2, 3].map(job)).await;
        assert_eq!(*order.lock().unwrap(), [1, 2, 3, 1, 1, 1]);
    }

    #[test]
    fn a_server_whose_queue_is_full_fills_no_others() {
        let jobs = BackgroundJobs::default();
        let mut slots: Vec<_> = (0..MAX_JOBS_PER_SERVER).map(|_| jobs.reserve_slot(1).unwrap()).collect();
        assert!(jobs.reserve_slot(1).is_err() && jobs.reserve_slot(2).is_ok());
        slots.pop();
        assert!(jobs.reserve_slot(1).is_ok());
    }
}
