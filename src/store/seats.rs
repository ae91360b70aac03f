//! Which players each game names, and which of them have played there.

use std::collections::BTreeSet;

use super::error::StoreError;
use super::handle::{Store, StoreReader};
use crate::values::PlayerId;

impl Store {
    /// The games that name or mention the player.
    pub async fn seats(&self, player: PlayerId) -> Result<Vec<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT game FROM seats WHERE player = ?").bind(player.0.cast_signed());
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(i64::cast_unsigned).collect())
    }
}

impl StoreReader {
    /// Whether anyone else has ever played in this game's channel, even if what they did was undone or replaced.
    pub async fn has_other_players(&mut self, game: u64, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM seats WHERE game = ? AND player != ? AND played)");
        Ok(query.bind(game.cast_signed()).bind(player.0.cast_signed()).fetch_one(&mut *self.0).await?)
    }

    /// The players who have acted in the game since its last import.
    pub async fn active_players(&mut self, game: u64) -> Result<BTreeSet<PlayerId>, StoreError> {
        let query = sqlx::query_scalar("SELECT player FROM seats WHERE game = ? AND acted").bind(game.cast_signed());
        Ok(query.fetch_all(&mut *self.0).await?.into_iter().map(|id: i64| PlayerId(id.cast_unsigned())).collect())
    }
}
