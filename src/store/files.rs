//! Uploaded files, which are kept in pieces: as one write, a long one would hold up every table.
//!
//! A file is a book that has only pieces. It is loose until a row points at it, and again once that row is deleted.

use futures_util::TryStreamExt;

use super::draft::Draft;
use super::error::StoreError;
use super::handle::{Store, StoreReader};
use super::job::{Bound, sql};
use super::saved::JournalId;

/// The bytes of one piece, and so of one job.
const PIECE: usize = 128 << 10;

impl Store {
    /// Writes a file that nothing points at yet. If nothing comes to, it is swept away.
    pub async fn write_file(&self, draft: &Draft, bytes: &[u8]) -> Result<JournalId, StoreError> {
        let book = JournalId::blank();
        for (number, piece) in (0_i64..).zip(bytes.chunks(PIECE)) {
            let put = sql!("INSERT INTO pieces VALUES (?, ?, ?)", book.0, number, Bound::Bytes(piece.to_vec()));
            self.chore(vec![put, draft.hold_book(book)]).await?;
        }
        Ok(book)
    }
}

impl Draft {
    /// Saves a file from the sweep, now that a row points at it.
    pub(super) fn keep_file(&mut self, file: JournalId) {
        self.writes.push(sql!("DELETE FROM loose_books WHERE id = ?", file.0));
    }
}

impl StoreReader {
    pub(super) async fn file(&mut self, file: JournalId) -> Result<Vec<u8>, StoreError> {
        let query = sqlx::query_scalar::<_, Vec<u8>>("SELECT bytes FROM pieces WHERE book = ? ORDER BY number");
        Ok(query.bind(file.0).fetch(&mut *self.0).try_concat().await?)
    }
}
