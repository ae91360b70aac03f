//! Uploaded files, and the homebrew packs that are stored as such.
//!
//! A file is stored as numbered chunks in the `pieces` table, because one long write would delay every game.

use futures_util::TryStreamExt;

use super::games::random_book_id;
use super::statement::{Parameter, sql};
use super::{Draft, Store, StoreError, StoreReader};

const CHUNK_BYTES: usize = 128 << 10;

/// Identifies a stored file. The SQL column is `book`, as for a journal.
#[derive(Clone, Copy, Debug)]
pub struct UploadId(pub(super) i64);

#[derive(Clone, Debug)]
pub struct StoredPack {
    pub name: String,
    pub file: String,
    pub text: String,
}

impl Store {
    /// Stores a file. Unless a pack or a staged import then refers to it, it is deleted after an hour.
    pub async fn write_file(&self, draft: &Draft, bytes: &[u8]) -> Result<UploadId, StoreError> {
        let id = random_book_id();
        for (number, chunk) in (0_i64..).zip(bytes.chunks(CHUNK_BYTES)) {
            let insert = sql!("INSERT INTO pieces VALUES (?, ?, ?)", id, number, Parameter::Bytes(chunk.to_vec()));
            self.write_in_background(vec![insert, draft.postpone_deletion(id)]).await?;
        }
        Ok(UploadId(id))
    }

    pub async fn packs(&self, scope: u64) -> Result<Vec<StoredPack>, StoreError> {
        let (mut reader, mut packs) = (self.reader().await?, Vec::new());
        let query = sqlx::query_as("SELECT name, file, book FROM homebrew WHERE scope = ? ORDER BY name");
        for (name, file, id) in query.bind(scope.cast_signed()).fetch_all(&mut *reader.0).await? {
            let text = String::from_utf8(reader.file(UploadId(id)).await?);
            packs.push(StoredPack { name, file, text: text.map_err(|error| StoreError::Other(error.to_string()))? });
        }
        Ok(packs)
    }

    /// How many packs there are besides the one of this name, and their bytes in all.
    pub async fn other_packs(&self, scope: u64, name: &str) -> Result<(usize, usize), StoreError> {
        let sql = "SELECT count(DISTINCT book), coalesce(sum(length(bytes)), 0)
                   FROM homebrew LEFT JOIN pieces USING (book) WHERE scope = ? AND name != ?";
        let (count, bytes): (u32, u32) =
            sqlx::query_as(sql).bind(scope.cast_signed()).bind(name).fetch_one(&self.readers).await?;
        Ok((count as usize, bytes as usize))
    }
}

impl Draft {
    /// Cancels the file's deletion. A trigger schedules it again when the row that refers to the file is deleted.
    pub(super) fn keep_file(&mut self, file: UploadId) {
        self.statements.push(sql!("DELETE FROM loose_books WHERE id = ?", file.0));
    }

    /// Adds a pack, replacing any of the same name that another process has added.
    pub fn put_pack(&mut self, name: &str, file: &str, text: UploadId) {
        let put = "DELETE FROM homebrew WHERE scope = $1 AND name = $2;
                   INSERT INTO homebrew (scope, name, file, book) VALUES ($1, $2, $3, $4)";
        self.statements.push(sql!(put, self.place.scope(), name.to_owned(), file.to_owned(), text.0));
        self.keep_file(text);
    }

    pub fn remove_pack(&mut self, name: &str) {
        let delete = "DELETE FROM homebrew WHERE scope = ? AND name = ?";
        self.statements.push(sql!(delete, self.place.scope(), name.to_owned()));
        self.erases = Some(self.place.scope());
    }
}

impl StoreReader {
    pub(super) async fn file(&mut self, file: UploadId) -> Result<Vec<u8>, StoreError> {
        let query = sqlx::query_scalar::<_, Vec<u8>>("SELECT bytes FROM pieces WHERE book = ? ORDER BY number");
        Ok(query.bind(file.0).fetch(&mut *self.0).try_concat().await?)
    }
}
