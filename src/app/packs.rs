//! Each server's homebrew, parsed once and kept in memory.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_util::FutureExt;

use crate::content::{Pack, Use, homebrew};
use crate::store::{Store, StoreError, StoredPack};

/// About how many bytes of packs are kept. Past it, all are dropped and read again as they are needed.
const BUDGET: usize = 12 << 20;
/// What a server with no packs counts as.
const OVERHEAD: usize = 1 << 10;

/// One server's packs.
#[derive(Default)]
pub(super) struct ServerPacks {
    pub merged: Pack,
    pub listed: Vec<Listed>,
}

pub(super) struct Listed {
    pub name: String,
    pub file: String,
    pub summary: String,
    pub entries: HashSet<String>,
}

#[derive(Default)]
pub(super) struct PackCache {
    kept: Mutex<(HashMap<u64, Arc<ServerPacks>>, usize)>,
    /// Held while reading, so that packs read before a change cannot be kept after it.
    reading: tokio::sync::Mutex<()>,
}

impl PackCache {
    fn kept(&self) -> MutexGuard<'_, (HashMap<u64, Arc<ServerPacks>>, usize)> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn known(&self, scope: u64) -> Option<Arc<ServerPacks>> {
        self.kept().0.get(&scope).cloned()
    }

    pub(super) async fn get(&self, store: &Store, scope: u64, purpose: Use) -> Result<Arc<ServerPacks>, StoreError> {
        if let Some(packs) = self.known(scope) {
            return Ok(packs);
        }
        let _reading = self.reading.lock().await;
        if let Some(packs) = self.known(scope) {
            return Ok(packs);
        }
        let stored = store.read(|db| db.packs(scope).boxed()).await?;
        let size = OVERHEAD + stored.iter().map(|pack| pack.text.len()).sum::<usize>();
        let packs = Arc::new(if stored.is_empty() {
            ServerPacks::default()
        } else {
            super::off_thread(move || parse(stored, purpose)).await?
        });
        let mut kept = self.kept();
        if kept.1 + size > BUDGET {
            *kept = Default::default();
        }
        kept.0.insert(scope, Arc::clone(&packs));
        kept.1 += size;
        Ok(packs)
    }

    pub(super) async fn clear(&self) {
        let _reading = self.reading.lock().await;
        *self.kept() = Default::default();
    }

    pub(super) async fn forget(&self, scope: u64) {
        let _reading = self.reading.lock().await;
        self.kept().0.remove(&scope);
    }
}

/// They were checked when they were added. One that no longer parses is listed as such, and harms no other.
fn parse(stored: Vec<StoredPack>, purpose: Use) -> ServerPacks {
    let mut packs = ServerPacks::default();
    for StoredPack { name, file, text } in stored {
        let parsed = homebrew::parse(&text, purpose);
        let summary = parsed.as_ref().map_or_else(|error| format!("cannot be read ({error})"), Pack::summary);
        let pack = parsed.unwrap_or_default();
        packs.listed.push(Listed { name, file, summary, entries: pack.entries().collect() });
        packs.merged.overlay(pack);
    }
    packs
}
