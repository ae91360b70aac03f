//! Slow work, kept off the async threads and shared out between servers in turn.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak, mpsc};

use futures_util::FutureExt;
use strum::EnumCount;
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use super::error::report_failure;
use super::locks::{LockGuard, Locks};
use crate::store::{GameLocation, Store, StoreError, StoreReader};
use crate::view::{Reply, Response};

/// How many maps and exports one server may have waiting.
const WAITING: usize = 32;
/// The most bytes that count as a small file.
pub(super) const SMALL: usize = 512 << 10;

/// Work of one kind. Each kind does one job at a time, and none waits for another.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub(super) enum JobKind {
    Pictures,
    /// Through a server's large homebrew.
    Searches,
    SmallFiles,
    /// Whatever can take much memory.
    LargeFiles,
    /// A server's stored homebrew. Its rolls wait for this, so it waits for no upload or export.
    SmallPacks,
    LargePacks,
}

impl JobKind {
    pub(super) fn for_file(bytes: usize) -> Self {
        if bytes <= SMALL { Self::SmallFiles } else { Self::LargeFiles }
    }

    pub(super) fn for_packs(bytes: usize) -> Self {
        if bytes <= SMALL { Self::SmallPacks } else { Self::LargePacks }
    }
}

type Job = Box<dyn FnOnce() + Send>;

#[derive(Default)]
struct Queue {
    /// Only the first of each server's jobs waits for the worker, so servers take turns.
    servers: Locks,
    worker: tokio::sync::Mutex<()>,
    /// Always the same thread, because the allocator keeps what a thread has freed for that thread.
    thread: OnceLock<mpsc::Sender<Job>>,
}

/// A server's turn in a kind.
pub(super) struct JobPermit<'a> {
    queue: &'a Queue,
    _worker: tokio::sync::MutexGuard<'a, ()>,
    _server: LockGuard<'a>,
}

#[derive(Default)]
pub(super) struct BackgroundJobs {
    queues: [Queue; JobKind::COUNT],
    /// Each of a server's maps and exports holds a share of one token, which counts them.
    commissions: Mutex<HashMap<u64, Weak<()>>>,
}

impl BackgroundJobs {
    pub(super) async fn acquire(&self, kind: JobKind, scope: u64) -> JobPermit<'_> {
        let queue = &self.queues[kind as usize];
        let server = queue.servers.lock(scope).await;
        JobPermit { queue, _worker: queue.worker.lock().await, _server: server }
    }

    /// A file to be made in its turn. Only then is the game read, on a connection that no roll needs.
    pub(super) fn respond_later(
        self: &Arc<Self>,
        store: &Store,
        (what, kind): (&'static str, JobKind),
        place: GameLocation,
        make: impl AsyncFnOnce(StoreReader) -> Result<Reply, StoreError> + Send + 'static,
    ) -> Result<Response, StoreError> {
        let (share, jobs, readers) = (self.admit(place.scope())?, Arc::clone(self), store.slow_readers());
        let later = async move {
            let (_share, runtime) = (share, Handle::current());
            let work = move || runtime.block_on(async { make(readers.reader().await?).await });
            let made = jobs.acquire(kind, place.scope()).await.run(work).await;
            made.flatten().unwrap_or_else(|error| report_failure(&error, what, place.game))
        };
        Ok(Response::Later(later.boxed()))
    }

    fn admit(&self, scope: u64) -> Result<Arc<()>, StoreError> {
        let mut commissions = self.commissions.lock().unwrap_or_else(PoisonError::into_inner);
        commissions.retain(|_, token| token.strong_count() > 0);
        let share = commissions.get(&scope).and_then(Weak::upgrade).unwrap_or_default();
        commissions.insert(scope, Arc::downgrade(&share));
        if Arc::strong_count(&share) > WAITING { Err(StoreError::Busy) } else { Ok(share) }
    }
}

impl JobPermit<'_> {
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        let thread = self.queue.thread.get_or_init(|| {
            let (sender, jobs) = mpsc::channel::<Job>();
            std::thread::spawn(|| jobs.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job)))));
            sender
        });
        let (done, result) = oneshot::channel();
        thread.send(Box::new(|| drop(done.send(work())))).map_err(|_| StoreError::Panicked)?;
        result.await.map_err(|_| StoreError::Panicked)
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
            let permit = jobs.acquire(JobKind::Pictures, server).await;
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
        let mut shares: Vec<_> = (0..WAITING).map(|_| jobs.admit(1).unwrap()).collect();
        assert!(jobs.admit(1).is_err() && jobs.admit(2).is_ok());
        shares.pop();
        assert!(jobs.admit(1).is_ok());
    }
}
