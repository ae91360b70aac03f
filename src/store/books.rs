//! Writing and deleting whole books, in jobs so short that other tables play on between them.

use super::draft::{Change, Draft};
use super::error::StoreError;
use super::handle::Store;
use super::job::sql;
use super::rows::Rows;
use super::saved::Book;
use crate::rules::{JournalEntry, Site};

/// The rows of one job.
pub(super) const CHUNK: usize = 200;
/// How many seconds a book that no game points at yet is safe from the sweep.
const HELD: i64 = 60 * 60;

impl Store {
    /// Writes a book that nothing points at yet. If nothing comes to, it is swept away.
    pub async fn write_book(
        &self,
        draft: &Draft,
        sites: &[Site],
        journal: &[JournalEntry],
    ) -> Result<Book, StoreError> {
        let book = Book::blank();
        let sites = sites.chunks(CHUNK / 4).map(|chunk| Rows::of(chunk.to_vec(), Vec::new()));
        let journal = journal.chunks(CHUNK).map(|chunk| Rows::of(Vec::new(), chunk.to_vec()));
        let mut chunks: Box<dyn Iterator<Item = Rows> + Send> = Box::new(sites.chain(journal));
        for rows in &mut chunks {
            let mut writes = rows.writes(book)?;
            writes.push(sql!(
                "INSERT OR REPLACE INTO loose_books VALUES (?, ?, ?)",
                book.0,
                draft.place.game,
                draft.now + HELD
            ));
            self.chore(writes).await?;
        }
        Ok(book)
    }

    /// Deletes the books that nothing points at, of one game or of all.
    pub(super) async fn sweep(&self, game: Option<u64>, now: i64) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM loose_books AS loose WHERE ($1 IS NULL OR game = $1) AND held_until <= $2
             AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = loose.game AND book = loose.id)
             AND NOT EXISTS (SELECT 1 FROM steps WHERE game = loose.game AND book_before = loose.id)
             AND NOT EXISTS (SELECT 1 FROM redos WHERE game = loose.game AND book = loose.id)",
        );
        let books: Vec<i64> = query.bind(game.map(u64::cast_signed)).bind(now).fetch_all(&self.readers).await?;
        for book in books {
            for chunk in [
                "DELETE FROM journal WHERE book = $1 AND id IN (SELECT id FROM journal WHERE book = $1 LIMIT $2)",
                "DELETE FROM sites WHERE book = $1 AND id IN (SELECT id FROM sites WHERE book = $1 LIMIT $2)",
            ] {
                while self.chore(vec![sql!(chunk, book, CHUNK as i64)]).await? == CHUNK as u64 {}
            }
            self.chore(vec![sql!("DELETE FROM loose_books WHERE id = ?", book)]).await?;
        }
        Ok(())
    }
}

impl Draft {
    /// Adds a step that also swaps the game's book for `book`. Undo swaps it back.
    pub fn replace(&mut self, change: Change, book: Book) -> Result<(), StoreError> {
        let old = self.saved().book;
        self.save_with_book(change, book)?;
        let loosen = "INSERT OR REPLACE INTO loose_books VALUES ($1, $3, 0), ($2, $3, 0)";
        self.writes.push(sql!(loosen, old.0, book.0, self.place.game));
        Ok(())
    }
}
