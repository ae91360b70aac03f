//! Reads a game's lore. [`Rows`](super::Rows) writes it.

use super::statement::to_json;
use super::upgrade::Document;
use super::{JournalId, StoreError, StoreReader};
use crate::rules::LoreEntry;
use crate::values::Id;

/// The most entries that one transaction of an import inserts, or one of an erasure deletes.
pub(super) const LORE_PER_WRITE: usize = 25;

impl StoreReader {
    /// All the lore, oldest first.
    pub async fn lore(&mut self, journal: JournalId) -> Result<Vec<LoreEntry>, StoreError> {
        let query = sqlx::query_as("SELECT format, entry FROM lore WHERE book = ? ORDER BY id");
        read(query.bind(journal.0).fetch_all(&mut *self.0).await?)
    }

    /// As [`Self::lore`], with every `text` left out. That is enough to find or suggest a name.
    pub async fn lore_names(&mut self, journal: JournalId) -> Result<Vec<LoreEntry>, StoreError> {
        let query = sqlx::query_as("SELECT format, json_remove(entry, '$.text') FROM lore WHERE book = ? ORDER BY id");
        read(query.bind(journal.0).fetch_all(&mut *self.0).await?)
    }

    /// Those of these entries that exist, oldest first.
    pub async fn lore_entries(&mut self, journal: JournalId, ids: &[Id]) -> Result<Vec<LoreEntry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT format, entry FROM lore WHERE book = ? AND id IN (SELECT value FROM json_each(?)) ORDER BY id",
        );
        read(query.bind(journal.0).bind(to_json(&ids)?).fetch_all(&mut *self.0).await?)
    }

    pub async fn has_lore(&mut self, journal: JournalId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM lore WHERE book = ?)");
        Ok(query.bind(journal.0).fetch_one(&mut *self.0).await?)
    }
}

pub(super) fn read(rows: Vec<(i64, Vec<u8>)>) -> Result<Vec<LoreEntry>, StoreError> {
    rows.into_iter().map(|(format, text)| Document::Lore.read(format, &text)).collect()
}
