//! Reads the journal.

use std::ops::ControlFlow;

use futures_util::TryStreamExt;

use super::error::StoreError;
use super::handle::StoreReader;
use super::saved::JournalId;
use super::statement::to_json;
use super::upgrade::Document;
use crate::rules::{Cursor, JournalEntry};
use crate::values::Id;

/// An entry's id, format and text.
pub(super) type EntryRow = (i64, i64, Vec<u8>);

/// When a journal's size is estimated, its entries count as at least this many bytes on average.
const SHORT_ENTRY: usize = 128;

impl StoreReader {
    /// Up to `count` entries, nearest to the cursor first. One that cannot be read is logged and skipped.
    pub async fn journal_page(
        &mut self,
        journal: JournalId,
        cursor: Cursor,
        count: usize,
    ) -> Result<Vec<JournalEntry>, StoreError> {
        let (sql, mut edge) = match cursor {
            Cursor::From(id) => {
                ("SELECT id, format, entry FROM journal WHERE book = ? AND id > ? ORDER BY id LIMIT ?", id.get() - 1)
            }
            Cursor::Before(id) => {
                ("SELECT id, format, entry FROM journal WHERE book = ? AND id < ? ORDER BY id DESC LIMIT ?", id.get())
            }
        };
        let mut entries = Vec::new();
        while entries.len() < count {
            let query = sqlx::query_as(sql).bind(journal.0).bind(edge).bind((count - entries.len()) as i64);
            let rows: Vec<EntryRow> = query.fetch_all(&mut *self.0).await?;
            let Some(&(last, ..)) = rows.last() else { break };
            edge = last;
            for (id, format, text) in rows {
                match Document::Entry.read(format, &text) {
                    Ok(entry) => entries.push(entry),
                    Err(error) => tracing::warn!(journal = journal.0, id, %error, "a journal entry was skipped"),
                }
            }
        }
        Ok(entries)
    }

    /// Visits the whole journal, or one site's part of it, oldest first. It fails at an entry that cannot be read, so
    /// that no export silently omits one.
    pub async fn each_entry(
        &mut self,
        journal: JournalId,
        site: Option<Id>,
        mut visit: impl FnMut(JournalEntry) -> ControlFlow<()>,
    ) -> Result<(), StoreError> {
        let query = sqlx::query_as::<_, EntryRow>(
            "SELECT id, format, entry FROM journal WHERE book = $1 AND ($2 IS NULL OR site = $2) ORDER BY id",
        );
        let mut rows = query.bind(journal.0).bind(site.map(Id::get)).fetch(&mut *self.0);
        while let Some((_, format, text)) = rows.try_next().await? {
            if visit(Document::Entry.read(format, &text)?).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Whether the journal is larger than `bytes`. The cost depends on `bytes`, and not on the journal's length.
    pub async fn journal_is_larger_than(&mut self, journal: JournalId, bytes: usize) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT count(*) = $3 OR total(size) > $2
         FROM (SELECT octet_length(entry) AS size FROM journal WHERE book = $1 LIMIT $3)",
        );
        Ok(query.bind(journal.0).bind(bytes as i64).bind((bytes / SHORT_ENTRY) as i64).fetch_one(&mut *self.0).await?)
    }

    pub(super) async fn entries(&mut self, journal: JournalId, ids: &[Id]) -> Result<Vec<JournalEntry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, format, entry FROM journal WHERE book = ? AND id IN (SELECT value FROM json_each(?))",
        );
        let rows: Vec<EntryRow> = query.bind(journal.0).bind(to_json(&ids)?).fetch_all(&mut *self.0).await?;
        rows.iter().map(|(_, format, text)| Document::Entry.read(*format, text)).collect()
    }
}
