//! What the bot itself must remember between starts.

use super::{Db, StoreError, signed};

impl Db<'_> {
    /// The one server in which commands were last registered, if it was not everywhere.
    pub async fn command_server(&mut self) -> Result<Option<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = 'command_server'");
        Ok(query.fetch_optional(self.reading().await?).await?.map(i64::cast_unsigned))
    }

    pub async fn set_command_server(&mut self, server: Option<u64>) -> Result<(), StoreError> {
        let sql = "DELETE FROM settings WHERE name = 'command_server';
                   INSERT INTO settings SELECT 'command_server', $1 WHERE $1 IS NOT NULL";
        sqlx::query(sql).bind(server.map(signed)).execute(self.writing().await?).await?;
        Ok(())
    }
}
