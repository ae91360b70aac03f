//! The packs that servers have uploaded, as their text.

use super::draft::Draft;
use super::error::StoreError;
use super::handle::Store;
use super::job::sql;
use super::saved::{GameLocation, JournalId};

#[derive(Clone, Debug)]
pub struct StoredPack {
    pub name: String,
    pub file: String,
    pub text: String,
}

impl GameLocation {
    /// Whose homebrew is seen here.
    pub fn scope(self) -> u64 {
        self.server.unwrap_or(self.game)
    }
}

impl Store {
    pub async fn packs(&self, scope: u64) -> Result<Vec<StoredPack>, StoreError> {
        let (mut reader, mut packs) = (self.reader().await?, Vec::new());
        let query = sqlx::query_as("SELECT name, file, book FROM homebrew WHERE scope = ? ORDER BY name");
        for (name, file, book) in query.bind(scope.cast_signed()).fetch_all(&mut *reader.0).await? {
            let text = String::from_utf8(reader.file(JournalId(book)).await?);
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
    /// `text` is from [`Store::write_file`]. It also displaces a pack of this name that another process has added.
    pub fn put_pack(&mut self, name: &str, file: &str, text: JournalId) {
        let put = "DELETE FROM homebrew WHERE scope = $1 AND name = $2;
                   INSERT INTO homebrew (scope, name, file, book) VALUES ($1, $2, $3, $4)";
        self.guarded(sql!(put, self.place.scope(), name.to_owned(), file.to_owned(), text.0));
        self.keep_file(text);
    }

    pub fn remove_pack(&mut self, name: &str) {
        self.guarded(sql!("DELETE FROM homebrew WHERE scope = ? AND name = ?", self.place.scope(), name.to_owned()));
        self.erases = Some(self.place.scope());
    }
}
