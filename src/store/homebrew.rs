use super::{Db, Place, StoreError, signed};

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

impl Db<'_> {
    pub async fn packs(&mut self, scope: u64) -> Result<Vec<StoredPack>, StoreError> {
        let query =
            sqlx::query_as("SELECT name, file, text FROM homebrew WHERE scope = ? ORDER BY name").bind(signed(scope));
        Ok(query
            .fetch_all(self.reading().await?)
            .await?
            .into_iter()
            .map(|(name, file, text)| StoredPack { name, file, text })
            .collect())
    }

    /// How many packs there are besides the one of this name, and their bytes in all.
    pub async fn other_packs(&mut self, scope: u64, name: &str) -> Result<(usize, usize), StoreError> {
        let sql = "SELECT count(*), coalesce(sum(octet_length(text)), 0) FROM homebrew WHERE scope = ? AND name != ?";
        let (count, bytes): (u32, u32) =
            sqlx::query_as(sql).bind(signed(scope)).bind(name).fetch_one(self.reading().await?).await?;
        Ok((count as usize, bytes as usize))
    }

    pub async fn put_pack(&mut self, scope: u64, pack: &StoredPack) -> Result<(), StoreError> {
        let query = sqlx::query("INSERT OR REPLACE INTO homebrew (scope, name, file, text) VALUES (?, ?, ?, ?)");
        query
            .bind(signed(scope))
            .bind(&pack.name)
            .bind(&pack.file)
            .bind(&pack.text)
            .execute(self.writing().await?)
            .await?;
        Ok(())
    }

    pub async fn remove_pack(&mut self, scope: u64, name: &str) -> Result<(), StoreError> {
        sqlx::query("DELETE FROM homebrew WHERE scope = ? AND name = ?")
            .bind(signed(scope))
            .bind(name)
            .execute(self.writing().await?)
            .await?;
        Ok(())
    }
}
