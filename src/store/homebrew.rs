//! The packs that servers have uploaded, as their text.

use super::draft::Draft;
use super::error::StoreError;
use super::handle::Store;
use super::job::sql;
use super::saved::Place;

#[derive(Clone, Debug)]
pub struct StoredPack {
    pub name: String,
    pub file: String,
    pub text: String,
}

impl Place {
    /// Whose homebrew is seen here.
    pub fn scope(self) -> u64 {
        self.server.unwrap_or(self.game)
    }
}

impl Store {
    pub async fn packs(&self, scope: u64) -> Result<Vec<StoredPack>, StoreError> {
        let query = sqlx::query_as("SELECT name, file, text FROM homebrew WHERE scope = ? ORDER BY name");
        let rows = query.bind(scope.cast_signed()).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(name, file, text)| StoredPack { name, file, text }).collect())
    }

    /// How many packs there are besides the one of this name, and their bytes in all.
    pub async fn other_packs(&self, scope: u64, name: &str) -> Result<(usize, usize), StoreError> {
        let sql = "SELECT count(*), coalesce(sum(octet_length(text)), 0) FROM homebrew WHERE scope = ? AND name != ?";
        let (count, bytes): (u32, u32) =
            sqlx::query_as(sql).bind(scope.cast_signed()).bind(name).fetch_one(&self.readers).await?;
        Ok((count as usize, bytes as usize))
    }
}

impl Draft {
    pub fn put_pack(&mut self, pack: StoredPack) {
        let put = "INSERT OR REPLACE INTO homebrew (scope, name, file, text) VALUES (?, ?, ?, ?)";
        self.guarded(sql!(put, self.place.scope(), pack.name, pack.file, pack.text));
    }

    pub fn remove_pack(&mut self, name: &str) {
        self.erase(sql!("DELETE FROM homebrew WHERE scope = ? AND name = ?", self.place.scope(), name.to_owned()));
    }
}
