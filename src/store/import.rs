//! Writes an imported journal in short transactions, so that other games can play between them.

use super::draft::{Draft, StepChange};
use super::error::StoreError;
use super::handle::Store;
use super::rows::Rows;
use super::saved::{JournalId, random_book_id};
use super::statement::sql;
use super::upgrade::FORMAT;
use crate::rules::{JournalEntry, Site};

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
        sites: &[Site],
        entries: &JournalChunks,
    ) -> Result<JournalId, StoreError> {
        let journal = JournalId(random_book_id());
        for sites in sites.chunks(SITES_PER_WRITE) {
            let mut statements = Rows::of(sites.to_vec(), Vec::new()).statements(journal)?;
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
