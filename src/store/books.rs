//! Writing and deleting whole books, in jobs so short that other tables play on between them.

use super::draft::{Draft, StepChange};
use super::error::StoreError;
use super::handle::Store;
use super::job::{Write, sql};
use super::rows::Rows;
use super::saved::JournalId;
use super::upgrade::FORMAT;
use crate::rules::{JournalEntry, Site};

/// The rows of one job.
pub(super) const CHUNK: usize = 200;
/// The sites of one job.
const SITES: usize = 10;
/// How many seconds a book that no game points at yet is safe from the sweep.
const HELD: i64 = 60 * 60;

/// About the bytes of one job.
const PAGE: usize = 32 << 10;

/// A journal as the text that will be stored, cut into jobs. Each is a JSON list that lacks its last bracket.
#[derive(Default)]
pub struct JournalChunks(Vec<Vec<u8>>);

impl JournalChunks {
    pub fn add(&mut self, entry: &JournalEntry) {
        if self.0.last().is_none_or(|page| page.len() >= PAGE) {
            self.0.push(Vec::with_capacity(PAGE + PAGE / 16));
        }
        let Some(page) = self.0.last_mut() else { return };
        page.push(if page.is_empty() { b'[' } else { b',' });
        // An entry holds nothing that JSON cannot.
        let _ = serde_json::to_writer(page, entry);
    }
}

impl Store {
    /// Writes a book that nothing points at yet. If nothing comes to, it is swept away.
    pub async fn write_journal(
        &self,
        draft: &Draft,
        sites: &[Site],
        journal: &JournalChunks,
    ) -> Result<JournalId, StoreError> {
        let book = JournalId::blank();
        for some in sites.chunks(SITES) {
            let mut writes = Rows::of(some.to_vec(), Vec::new()).writes(book)?;
            writes.push(draft.hold_book(book));
            self.chore(writes).await?;
        }
        for page in &journal.0 {
            let entries = sql!(
                "INSERT INTO journal (book, id, site, format, entry)
                 SELECT $1, value ->> 'id', value ->> 'site', $2, value FROM json_each($3)",
                book.0,
                FORMAT,
                format!("{}]", String::from_utf8_lossy(page)),
            );
            self.chore(vec![entries, draft.hold_book(book)]).await?;
        }
        Ok(book)
    }

    /// Deletes the books that nothing points at, of one game or server, or of all.
    pub(super) async fn sweep(&self, game: Option<u64>, now: i64) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM loose_books AS loose WHERE ($1 IS NULL OR game = $1) AND held_until <= $2
             AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = loose.game AND book = loose.id)
             AND NOT EXISTS (SELECT 1 FROM steps WHERE game = loose.game AND book_before = loose.id)
             AND NOT EXISTS (SELECT 1 FROM redos WHERE game = loose.game AND book = loose.id)",
        );
        let books: Vec<i64> = query.bind(game.map(u64::cast_signed)).bind(now).fetch_all(&self.readers).await?;
        for book in books {
            let entries = "DELETE FROM journal WHERE book = $1 AND id IN (
                SELECT id FROM (
                    SELECT id, sum(size) OVER (ORDER BY id) - size AS before
                    FROM (SELECT id, octet_length(entry) AS size FROM journal WHERE book = $1 ORDER BY id LIMIT $2)
                ) WHERE before < $3
            )";
            while self.chore(vec![sql!(entries, book, CHUNK as i64, 4 * PAGE as i64)]).await? > 0 {}
            let sites = "DELETE FROM sites WHERE book = $1 AND id IN (SELECT id FROM sites WHERE book = $1 LIMIT $2)";
            while self.chore(vec![sql!(sites, book, SITES as i64)]).await? > 0 {}
            let piece = "DELETE FROM pieces WHERE rowid = (SELECT rowid FROM pieces WHERE book = ? LIMIT 1)";
            while self.chore(vec![sql!(piece, book)]).await? > 0 {}
            self.chore(vec![sql!("DELETE FROM loose_books WHERE id = ?", book)]).await?;
        }
        Ok(())
    }
}

impl Draft {
    /// The write that keeps the sweep from a book that is still being written.
    pub(super) fn hold_book(&self, book: JournalId) -> Write {
        sql!("INSERT OR REPLACE INTO loose_books VALUES (?, ?, ?)", book.0, self.place.game, self.now + HELD)
    }

    /// Adds a step that also swaps the game's book for `book`. Undo swaps it back.
    pub fn replace(&mut self, change: StepChange, book: JournalId) -> Result<(), StoreError> {
        let (old, importer) = (self.saved().journal, change.step.report.actor);
        self.save_with_book(change, book)?;
        self.reset_acted_flags(Some(importer));
        let loosen = "INSERT OR REPLACE INTO loose_books VALUES ($1, $3, 0), ($2, $3, 0)";
        self.writes.push(sql!(loosen, old.0, book.0, self.place.game));
        Ok(())
    }
}
