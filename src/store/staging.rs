//! The file that waits for its player to confirm an import. A game keeps only the newest.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::error::StoreError;
use super::handle::{Reader, Store};
use super::job::{Bound, id_list, sql};
use crate::values::{Id, PlayerId};

impl Draft {
    /// `people` are the players whom the file names.
    pub fn stage(
        &mut self,
        id: Id,
        player: PlayerId,
        file: &[u8],
        people: &BTreeSet<PlayerId>,
    ) -> Result<(), StoreError> {
        self.guarded(sql!(
            "INSERT OR REPLACE INTO staged (game, id, player, staged_at, file, people) VALUES (?, ?, ?, ?, ?, ?)",
            self.place.game,
            id,
            player,
            self.now,
            Bound::Bytes(file.to_vec()),
            id_list(people)?,
        ));
        Ok(())
    }

    pub fn unstage(&mut self, id: Id) {
        self.writes.push(sql!("DELETE FROM staged WHERE game = ? AND id = ?", self.place.game, id));
    }
}

impl Store {
    /// Erases the file that waits on this player here, if one does.
    pub async fn withdraw_staged(&self, game: u64, player: PlayerId) -> Result<(), StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND player = ?)");
        let waits: bool = query.bind(game.cast_signed()).bind(player.0.cast_signed()).fetch_one(&self.readers).await?;
        if waits {
            self.chore(vec![sql!("DELETE FROM staged WHERE game = ? AND player = ?", game, player)]).await?;
            self.empty_log().await;
        }
        Ok(())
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
