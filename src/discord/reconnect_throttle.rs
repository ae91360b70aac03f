//! Paces serenity's connections to the gateway, and notices one that hangs.
//!
//! serenity resumes a dropped connection at once, thousands of times a second if the gateway keeps dropping it. It has
//! no timeout, and reports a shard as connected all through a resume. It does lock the gateway's address for each
//! attempt, so whoever holds that lock sees the attempts and sets their pace.

use std::pin::pin;
use std::sync::{Arc, OnceLock};
use std::task::{Context, Wake, Waker};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::gateway_info;

const FIRST_PAUSE: Duration = Duration::from_millis(1);
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
/// How long an attempt may take to get READY or RESUMED. serenity waits 5 s before it follows a failed one.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(12);

pub(super) struct ReconnectThrottle {
    address: Arc<Mutex<String>>,
    held: Option<OwnedMutexGuard<String>>,
}

/// The last connection attempt that was let through.
struct Attempt {
    address: String,
    began: Instant,
    /// How many connections had succeeded before it.
    successes: u64,
}

/// Records which thread wakes it.
#[derive(Default)]
struct WakingThread(OnceLock<ThreadId>);

impl Wake for WakingThread {
    fn wake(self: Arc<Self>) {
        let _ = self.0.set(thread::current().id());
    }
}

impl ReconnectThrottle {
    pub(super) async fn new(address: Arc<Mutex<String>>) -> Self {
        Self { held: Some(Arc::clone(&address).lock_owned().await), address }
    }

    /// Lets the waiting attempts through at intervals, which double for as long as attempts keep coming. Returns when
    /// one has hung. `next_url` says where the next one goes, and `successes` counts READY and RESUMED events.
    pub(super) async fn run(&mut self, next_url: impl AsyncFn() -> String, successes: impl Fn() -> u64) {
        let mut pause = FIRST_PAUSE;
        let mut last: Option<Attempt> = None;
        loop {
            tokio::time::sleep(pause).await;
            let next = Attempt { address: next_url().await, began: Instant::now(), successes: successes() };
            let unfinished = last.as_ref().filter(|last| last.successes == next.successes);
            if self.admit(&next.address).await {
                pause = (pause * 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
                if pause > SHORTEST_PAUSE * 2 {
                    tracing::warn!("the gateway keeps dropping the connection; the next attempt waits {pause:?}");
                }
                if let Some(failed) = unfinished {
                    log_cause(failed.address.clone());
                }
                last = Some(next);
            } else if let Some(hung) = unfinished.filter(|last| last.began.elapsed() > CONNECT_TIMEOUT) {
                tracing::warn!("the gateway at {} did not complete a connection in {CONNECT_TIMEOUT:?}", hung.address);
                return log_cause(hung.address.clone());
            } else if last.is_some() {
                pause = (pause / 2).max(SHORTEST_PAUSE);
            }
        }
    }

    /// Lets each waiting shard make one attempt at `address`. True if any was waiting.
    async fn admit(&mut self, address: &str) -> bool {
        if let Some(held) = &mut self.held {
            address.clone_into(held);
        }
        // The lock is fair, so joining its queue before releasing it leaves no gap for a second attempt. If no shard is
        // ahead in the queue, the release itself wakes this request, on this thread.
        let mut relock = pin!(Arc::clone(&self.address).lock_owned());
        let woken_by = Arc::new(WakingThread::default());
        let _ = relock.as_mut().poll(&mut Context::from_waker(&Waker::from(Arc::clone(&woken_by))));
        self.held = None;
        let shard_was_waiting = woken_by.0.get() != Some(&thread::current().id());
        self.held = Some(relock.await);
        shard_was_waiting
    }

    /// Keeps the lock for ever. A client with no running shard cannot be shut down, and would otherwise connect beside
    /// its successor after an outage.
    pub(super) async fn block_permanently(self) {
        std::mem::forget(match self.held {
            Some(held) => held,
            None => self.address.lock_owned().await,
        });
    }
}

fn log_cause(address: String) {
    tokio::spawn(async move {
        if let Err(error) = gateway_info::probe(&address).await {
            tracing::warn!("{error}");
        }
    });
}
