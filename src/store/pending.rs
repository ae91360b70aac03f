//! What waits for a player's answer: a command that needs more input (`held`), and an import to confirm (`staged`).

use std::collections::BTreeSet;

use super::statement::{id_list, sql, to_json};
use super::upgrade::Document;
use super::{Draft, FORMAT, Store, StoreError, StoreReader, UploadId};
use crate::dice::Face;
use crate::rules::Action;
use crate::values::{Id, PlayerId};

/// An action that has not been taken yet, with the dice that were typed for it.
pub type HeldAction = (Action, Vec<Face>);

impl Draft {
    /// Stores an action until the player answers. It replaces their previous one.
    pub fn hold(&mut self, player: PlayerId, id: Id, held: &HeldAction) -> Result<(), StoreError> {
        let put = "INSERT OR REPLACE INTO held (game, player, id, held_at, format, command) VALUES (?, ?, ?, ?, ?, ?)";
        self.statements.push(sql!(put, self.place.game, player, id, self.now, FORMAT, to_json(held)?));
        Ok(())
    }

    pub fn release(&mut self, player: PlayerId) {
        self.statements.push(sql!("DELETE FROM held WHERE game = ? AND player = ?", self.place.game, player));
    }

    /// Stores an import until it is confirmed, replacing the game's previous one. `people` are the players it names.
    pub fn stage(
        &mut self,
        id: Id,
        player: PlayerId,
        file: UploadId,
        people: &BTreeSet<PlayerId>,
    ) -> Result<(), StoreError> {
        self.statements.push(sql!(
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
        self.statements.push(sql!("DELETE FROM staged WHERE game = ? AND id = ?", self.place.game, id));
        self.erases = Some(self.place.game);
    }
}

impl Store {
    /// Deletes the player's unconfirmed import. If there was one, it returns true: then call [`Store::finish_erasing`].
    pub async fn withdraw_staged(&self, game: u64, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND player = ?)");
        let exists: bool = query.bind(game.cast_signed()).bind(player.0.cast_signed()).fetch_one(&self.readers).await?;
        if exists {
            self.write_in_background(vec![sql!("DELETE FROM staged WHERE game = ? AND player = ?", game, player)])
                .await?;
        }
        Ok(exists)
    }
}

impl StoreReader {
    pub async fn staged(&mut self, game: u64, id: Id) -> Result<Option<Vec<u8>>, StoreError> {
        let query = sqlx::query_scalar("SELECT book FROM staged WHERE game = ? AND id = ?");
        match query.bind(game.cast_signed()).bind(id.get()).fetch_optional(&mut *self.0).await? {
            Some(file) => Ok(Some(self.file(UploadId(file)).await?)),
            None => Ok(None),
        }
    }

    pub async fn is_staged(&mut self, game: u64, id: Id) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM staged WHERE game = ? AND id = ?)");
        Ok(query.bind(game.cast_signed()).bind(id.get()).fetch_one(&mut *self.0).await?)
    }

    pub async fn held(&mut self, game: u64, player: PlayerId, id: Id) -> Result<Option<HeldAction>, StoreError> {
        let query = sqlx::query_as("SELECT format, command FROM held WHERE game = ? AND player = ? AND id = ?");
        let query = query.bind(game.cast_signed()).bind(player.0.cast_signed()).bind(id.get());
        let found: Option<(i64, Vec<u8>)> = query.fetch_optional(&mut *self.0).await?;
        found.map(|(format, text)| Document::HeldAction.read(format, &text)).transpose()
    }
}
