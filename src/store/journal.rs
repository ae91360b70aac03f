//! Reading the journal.

use super::error::StoreError;
use super::handle::Reader;
use super::job::to_json;
use super::saved::Book;
use super::upgrade::Document;
use crate::rules::{Cursor, JournalEntry};
use crate::values::Id;

/// An entry's id, format and text.
pub(super) type EntryRow = (i64, i64, Vec<u8>);

/// Entries as they are stored. A long journal is parsed away from the async threads.
pub struct Unparsed(Vec<EntryRow>);

impl Unparsed {
    /// All or none, so that no export lacks an entry in silence.
    pub fn parse(self) -> Result<Vec<JournalEntry>, StoreError> {
        self.0.into_iter().map(|(_, format, text)| Document::Entry.read(format, &text)).collect()
    }
}

impl Reader {
    /// Up to `count` entries, nearest to the cursor first. One that cannot be read is logged and passed over.
    pub async fn journal_page(
        &mut self,
        book: Book,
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
            let query = sqlx::query_as(sql).bind(book.0).bind(edge).bind((count - entries.len()) as i64);
            let rows: Vec<EntryRow> = query.fetch_all(&mut *self.0).await?;
            let Some(&(last, ..)) = rows.last() else { break };
            edge = last;
            for (id, format, text) in rows {
                match Document::Entry.read(format, &text) {
                    Ok(entry) => entries.push(entry),
                    Err(error) => tracing::warn!(book = book.0, id, %error, "a journal entry was passed over"),
                }
            }
        }
        Ok(entries)
    }

    /// The whole journal, or one site's part of it, oldest first.
    pub async fn journal(&mut self, book: Book, site: Option<Id>) -> Result<Unparsed, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, format, entry FROM journal WHERE book = $1 AND ($2 IS NULL OR site = $2) ORDER BY id",
        );
        Ok(Unparsed(query.bind(book.0).bind(site.map(Id::get)).fetch_all(&mut *self.0).await?))
    }

    pub(super) async fn entries(&mut self, book: Book, ids: &[Id]) -> Result<Vec<JournalEntry>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, format, entry FROM journal WHERE book = ? AND id IN (SELECT value FROM json_each(?))",
        );
        Unparsed(query.bind(book.0).bind(to_json(&ids)?).fetch_all(&mut *self.0).await?).parse()
    }
}
