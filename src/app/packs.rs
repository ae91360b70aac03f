//! Each server's homebrew, parsed once and kept in memory.

use std::collections::HashSet;
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::Locks;
use super::background::{BackgroundJobs, JobKind, SMALL_FILE};
use crate::content::{EntryKind, Pack, Summary, Use, homebrew};
use crate::i18n::Language;
use crate::store::{Store, StoreError, StoredPack};

/// About how many bytes of memory the cached packs may take.
const CACHE_BYTES: u64 = 96 << 20;
/// No server counts for more, so that four of the largest always fit.
const MAX_WEIGHT: u64 = CACHE_BYTES / 9 * 2;
/// About what a parsed row and a parsed table take besides their text.
const ROW: usize = 140;
const TABLE: usize = 500;
/// So few that the cache does not split its budget into shards, of which none could hold a large server's packs.
const EXPECTED_SERVERS: usize = 32;
/// What a server with no packs counts as.
const OVERHEAD: usize = 1 << 10;

/// One server's packs.
#[derive(Default)]
pub(super) struct ServerPacks {
    pub merged: Pack,
    pub listed: Vec<Listed>,
    /// About how much memory they take.
    bytes: usize,
}

impl ServerPacks {
    /// Whether a search through them is too slow for an async thread.
    pub(super) fn are_large(&self) -> bool {
        self.bytes > SMALL_FILE / 4
    }
}

pub(super) struct Listed {
    pub name: String,
    pub file: String,
    /// `None` if the pack no longer parses.
    pub summary: Option<Summary>,
    pub entries: HashSet<(EntryKind, String)>,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<u64, Arc<ServerPacks>> for ByBytes {
    fn weight(&self, _: &u64, packs: &Arc<ServerPacks>) -> u64 {
        MAX_WEIGHT.min((OVERHEAD + packs.bytes) as u64)
    }
}

pub(super) struct PackCache {
    cache: Cache<u64, Arc<ServerPacks>, ByBytes>,
    /// Held while a server's packs are read, so that packs read before a change cannot be cached after it.
    reading: Locks,
}

impl Default for PackCache {
    fn default() -> Self {
        Self { cache: Cache::with_weighter(EXPECTED_SERVERS, CACHE_BYTES, ByBytes), reading: Locks::default() }
    }
}

impl PackCache {
    pub(super) async fn get(
        &self,
        store: &Store,
        jobs: &BackgroundJobs,
        scope: u64,
        purpose: Use,
    ) -> Result<Arc<ServerPacks>, StoreError> {
        if let Some(packs) = self.cache.get(&scope) {
            return Ok(packs);
        }
        let _reading = self.reading.lock(scope).await;
        if let Some(packs) = self.cache.get(&scope) {
            return Ok(packs);
        }
        let packs = Arc::new(match store.other_packs(scope, "").await? {
            (0, _) => ServerPacks::default(),
            (_, bytes) => {
                let kind = if bytes > SMALL_FILE { JobKind::LargePacks } else { JobKind::SmallPacks };
                let permit = jobs.acquire(kind, scope).await?;
                let stored = store.packs(scope).await?;
                // Games in every language share the result.
                permit.run(move || Language::English.sync_scope(|| parse(stored, purpose))).await?
            }
        });
        self.cache.insert(scope, Arc::clone(&packs));
        Ok(packs)
    }

    pub(super) async fn forget(&self, scope: u64) {
        let _reading = self.reading.lock(scope).await;
        self.cache.remove(&scope);
    }
}

/// Parses and merges the packs. One that no longer parses is listed as unreadable, and the others still work.
fn parse(stored: Vec<StoredPack>, purpose: Use) -> ServerPacks {
    let mut packs = ServerPacks::default();
    for StoredPack { name, file, text } in stored {
        packs.bytes += text.len();
        let parsed = homebrew::parse(&file, &text, purpose);
        let summary = parsed.as_ref().ok().map(Pack::summary);
        let pack = parsed.unwrap_or_default();
        packs.listed.push(Listed { name, file, summary, entries: pack.entries().collect() });
        packs.bytes += pack.tables.values().map(|table| TABLE + ROW * table.rows.len()).sum::<usize>();
        packs.merged.overlay(pack);
    }
    packs
}
