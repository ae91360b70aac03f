//! The file that waits for its player to confirm an import. A game keeps only the newest.

use super::draft::Draft;
use super::error::StoreError;
use super::handle::Reader;
use super::job::{Bound, sql};
use crate::values::{Id, PlayerId};

impl Draft {
    pub fn stage(&mut self, id: Id, player: PlayerId, file: &[u8]) {
        self.guarded(sql!(
            "INSERT OR REPLACE INTO staged (game, id, player, staged_at, file) VALUES (?, ?, ?, ?, ?)",
            self.place.game,
            id,
            player,
            self.now,
            Bound::Bytes(file.to_vec()),
        ));
    }

    pub fn unstage(&mut self, id: Id) {
        self.writes.push(sql!("DELETE FROM staged WHERE game = ? AND id = ?", self.place.game, id));
    }
}

impl Reader {
    pub async fn staged(&mut self, game: u64, id: Id) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT file FROM staged WHERE game = ? AND id = ?");
        Ok(query.bind(game.cast_signed()).bind(id.get()).fetch_optional(&mut *self.0).await?)
    }

    pub async fn is_staged(&mut self, game: u64, id: Id) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND id = ?)");
        Ok(query.bind(game.cast_signed()).bind(id.get()).fetch_one(&mut *self.0).await?)
    }
}
