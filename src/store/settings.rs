//! What the bot itself must remember between starts.

use std::time::Instant;

use super::error::StoreError;
use super::handle::Store;
use super::job::sql;

impl Store {
    /// The one server in which commands were last registered, if it was not everywhere.
    pub async fn command_server(&self) -> Result<Option<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = 'command_server'");
        Ok(query.fetch_optional(&self.readers).await?.map(i64::cast_unsigned))
    }

    pub async fn set_command_server(&self, server: Option<u64>, deadline: Instant) -> Result<(), StoreError> {
        let replace = "DELETE FROM settings WHERE name = 'command_server';
                       INSERT INTO settings SELECT 'command_server', $1 WHERE $1 IS NOT NULL";
        self.write(deadline, vec![sql!(replace, server)]).await
    }
}
