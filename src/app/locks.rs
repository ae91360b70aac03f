//! A lock for each game or server, which exists only while it is held or awaited.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use crate::store::StoreError;

/// Each lock, with the number of requests that hold it or wait for it.
type LockTable = HashMap<u64, (Arc<tokio::sync::Mutex<()>>, usize)>;

#[derive(Default)]
pub(crate) struct Locks(Mutex<LockTable>);

/// Unlocks when dropped. It is made before the wait, so that a cancelled wait is also removed from the count.
pub(crate) struct LockGuard<'a> {
    locks: &'a Locks,
    key: u64,
    guard: Option<OwnedMutexGuard<()>>,
}

impl Locks {
    /// Waiters get the lock in the order in which they asked.
    pub(crate) async fn lock(&self, key: u64) -> LockGuard<'_> {
        let lock = {
            let mut table = self.table();
            let (lock, count) = table.entry(key).or_default();
            *count += 1;
            Arc::clone(lock)
        };
        let mut waiter = LockGuard { locks: self, key, guard: None };
        waiter.guard = Some(lock.lock_owned().await);
        waiter
    }

    pub(super) async fn lock_by(&self, key: u64, deadline: Instant) -> Result<LockGuard<'_>, StoreError> {
        tokio::time::timeout_at(deadline.into(), self.lock(key)).await.map_err(|_| StoreError::Busy)
    }

    fn table(&self) -> MutexGuard<'_, LockTable> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        self.guard = None;
        let mut table = self.locks.table();
        match table.get_mut(&self.key) {
            Some((_, count)) if *count > 1 => *count -= 1,
            _ => drop(table.remove(&self.key)),
        }
    }
}
