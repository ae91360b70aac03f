//! The file that waits for its player to confirm an import. A game keeps only the newest.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::error::StoreError;
use super::handle::{Store, StoreReader};
use super::job::{id_list, sql};
use super::saved::JournalId;
use crate::values::{Id, PlayerId};

impl Draft {
    /// `file` is from [`Store::write_file`], and `people` are the players whom it names.
    pub fn stage(
        &mut self,
        id: Id,
        player: PlayerId,
        file: JournalId,
        people: &BTreeSet<PlayerId>,
    ) -> Result<(), StoreError> {
        self.guarded(sql!(
            "DELETE FROM staged WHERE game = $1;
             INSERT INTO staged (game, id, player, staged_at, book, people) VALUES ($1, $2, $3, $4, $5, $6)",
            self.place.game,
            id,
            player,
            self.now,
            file.0,
            id_list(people)?,
        ));
        self.keep_file(file);
        self.erases = Some(self.place.game);
        Ok(())
    }

    pub fn unstage(&mut self, id: Id) {
        self.writes.push(sql!("DELETE FROM staged WHERE game = ? AND id = ?", self.place.game, id));
        self.erases = Some(self.place.game);
    }
}

impl Store {
    /// Lets go of the file that waits on this player here. If one did, [`Store::finish_erasing`] is to follow.
    pub async fn withdraw_staged(&self, game: u64, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND player = ?)");
        let waits: bool = query.bind(game.cast_signed()).bind(player.0.cast_signed()).fetch_one(&self.readers).await?;
        if waits {
            self.chore(vec![sql!("DELETE FROM staged WHERE game = ? AND player = ?", game, player)]).await?;
        }
        Ok(waits)
    }
}

impl StoreReader {
    pub async fn staged(&mut self, game: u64, id: Id) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT book FROM staged WHERE game = ? AND id = ?");
        match query.bind(game.cast_signed()).bind(id.get()).fetch_optional(&mut *self.0).await? {
            Some(book) => Ok(Some(self.file(JournalId(book)).await?)),
            None => Ok(None),
        }
    }

    pub async fn is_staged(&mut self, game: u64, id: Id) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND id = ?)");
        Ok(query.bind(game.cast_signed()).bind(id.get()).fetch_one(&mut *self.0).await?)
    }
}
