//! A lock for each game or server, which exists only while it is wanted.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use crate::store::StoreError;

/// Each lock, with the number of requests that hold it or wait for it.
type Wanted = HashMap<u64, (Arc<tokio::sync::Mutex<()>>, usize)>;

#[derive(Default)]
pub(crate) struct Locks(Mutex<Wanted>);

/// A place in a lock's queue, and then the lock itself.
pub(crate) struct LockGuard<'a> {
    locks: &'a Locks,
    key: u64,
    guard: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    /// First come, first served.
    pub(crate) async fn lock(&self, key: u64) -> LockGuard<'_> {
        let lock = {
            let mut wanted = self.wanted();
            let (lock, count) = wanted.entry(key).or_default();
            *count += 1;
            Arc::clone(lock)
        };
        let mut claim = LockGuard { locks: self, key, guard: None };
        claim.guard = Some(lock.lock_owned().await);
        claim
    }

    pub(super) async fn lock_by(&self, key: u64, deadline: Instant) -> Result<LockGuard<'_>, StoreError> {
        tokio::time::timeout_at(deadline.into(), self.lock(key)).await.map_err(|_| StoreError::Busy)
    }

    fn wanted(&self) -> MutexGuard<'_, Wanted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        self.guard = None;
        let mut wanted = self.locks.wanted();
        match wanted.get_mut(&self.key) {
            Some((_, count)) if *count > 1 => *count -= 1,
            _ => drop(wanted.remove(&self.key)),
        }
    }
}
