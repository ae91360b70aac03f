//! Reads the journal, and writes an imported one in short transactions, so that other games can play between them.

use std::ops::ControlFlow;

use futures_util::TryStreamExt;

use super::games::random_book_id;
use super::lore::LORE_PER_WRITE;
use super::statement::{sql, to_json};
use super::upgrade::Document;
use super::{Draft, FORMAT, JournalId, Rows, StepChange, Store, StoreError, StoreReader};
use crate::rules::{Campaign, Cursor, JournalEntry};
use crate::values::Id;

/// An entry's id, format and text.
pub(super) type EntryRow = (i64, i64, Vec<u8>);

/// When a journal's size is estimated, its entries count as at least this many bytes on average.
const SHORT_ENTRY: usize = 128;

/// Selects a journal's entries that end a vow. SQLite uses the index only if the condition is the index's own.
macro_rules! ended_vows {
    () => {
        r#"FROM journal INDEXED BY journal_ended_vows
           WHERE book = ? AND instr(entry, '"track_ended":') AND instr(entry, '"kind":"vow"')"#
    };
}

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

    /// How many entries end a vow.
    pub async fn count_ended_vows(&mut self, journal: JournalId) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar(concat!("SELECT count(*) ", ended_vows!()));
        let count: i64 = query.bind(journal.0).fetch_one(&mut *self.0).await?;
        Ok(usize::try_from(count).unwrap_or_default())
    }

    /// Up to `count` of the entries that end a vow, newest first, after skipping `skip` of them.
    pub async fn ended_vows(
        &mut self,
        journal: JournalId,
        skip: usize,
        count: usize,
    ) -> Result<Vec<JournalEntry>, StoreError> {
        let query =
            sqlx::query_as(concat!("SELECT id, format, entry ", ended_vows!(), " ORDER BY id DESC LIMIT ? OFFSET ?"));
        let rows: Vec<EntryRow> =
            query.bind(journal.0).bind(count as i64).bind(skip as i64).fetch_all(&mut *self.0).await?;
        rows.iter().map(|(_, format, text)| Document::Entry.read(*format, text)).collect()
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

    /// Those of these entries that exist.
    pub async fn entries(&mut self, journal: JournalId, ids: &[Id]) -> Result<Vec<JournalEntry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, format, entry FROM journal WHERE book = ? AND id IN (SELECT value FROM json_each(?))",
        );
        let rows: Vec<EntryRow> = query.bind(journal.0).bind(to_json(&ids)?).fetch_all(&mut *self.0).await?;
        rows.iter().map(|(_, format, text)| Document::Entry.read(*format, text)).collect()
    }
}

pub(super) const SITES_PER_WRITE: usize = 10;
/// About how many bytes of entries one transaction inserts.
pub(super) const CHUNK_BYTES: usize = 32 << 10;

/// Journal entries as JSON, split into one list for each transaction. The lists lack their closing brackets.
#[derive(Default)]
pub struct JournalChunks(Vec<Vec<u8>>);

impl JournalChunks {
    pub fn add(&mut self, entry: &JournalEntry) {
        if self.0.last().is_none_or(|chunk| chunk.len() >= CHUNK_BYTES) {
            self.0.push(Vec::with_capacity(CHUNK_BYTES + CHUNK_BYTES / 16));
        }
        let Some(chunk) = self.0.last_mut() else { return };
        chunk.push(if chunk.is_empty() { b'[' } else { b',' });
        // Writing an entry to a `Vec` cannot fail.
        let _ = serde_json::to_writer(chunk, entry);
    }
}

impl Store {
    /// Writes a new journal. Unless [`Draft::replace`] then gives it to a game, it is deleted after an hour.
    pub async fn write_journal(
        &self,
        draft: &Draft,
        Campaign { sites, lore, .. }: &Campaign,
        entries: &JournalChunks,
    ) -> Result<JournalId, StoreError> {
        let journal = JournalId(random_book_id());
        let mut writes: Vec<Rows> =
            sites.chunks(SITES_PER_WRITE).map(|sites| Rows::of(sites.to_vec(), Vec::new())).collect();
        writes.extend(lore.chunks(LORE_PER_WRITE).map(|lore| Rows::of_lore(lore.to_vec())));
        for rows in writes {
            let mut statements = rows.statements(journal)?;
            statements.push(draft.postpone_deletion(journal.0));
            self.write_in_background(statements).await?;
        }
        for chunk in &entries.0 {
            let insert = "INSERT INTO journal (book, id, site, format, entry)
                          SELECT $1, value ->> 'id', value ->> 'site', $2, value FROM json_each($3)";
            let insert = sql!(insert, journal.0, FORMAT, format!("{}]", String::from_utf8_lossy(chunk)));
            self.write_in_background(vec![insert, draft.postpone_deletion(journal.0)]).await?;
        }
        Ok(journal)
    }
}

impl Draft {
    /// Adds a step that also replaces the game's journal. Undo restores the old one.
    pub fn replace(&mut self, change: StepChange, journal: JournalId) -> Result<(), StoreError> {
        let (old, importer) = (self.saved().journal, change.step.report.actor);
        self.save_with_journal(change, journal)?;
        self.reset_acted_flags(Some(importer));
        let delete_when_unused = "INSERT OR REPLACE INTO loose_books VALUES ($1, $3, 0), ($2, $3, 0)";
        self.statements.push(sql!(delete_when_unused, old.0, journal.0, self.place.game));
        Ok(())
    }
}
