//! Typed commands that wait for their player to say more, such as which stat to roll.

use super::draft::Draft;
use super::error::StoreError;
use super::handle::StoreReader;
use super::job::{sql, to_json};
use super::upgrade::{Document, FORMAT};
use crate::dice::Face;
use crate::rules::Action;
use crate::values::{Id, PlayerId};

/// An action that has not been taken yet, with the dice that were typed for it.
pub type HeldAction = (Action, Vec<Face>);

impl Draft {
    /// Takes the place of the player's last one.
    pub fn hold(&mut self, player: PlayerId, id: Id, held: &HeldAction) -> Result<(), StoreError> {
        let put = "INSERT OR REPLACE INTO held (game, player, id, held_at, format, command) VALUES (?, ?, ?, ?, ?, ?)";
        self.guarded(sql!(put, self.place.game, player, id, self.now, FORMAT, to_json(held)?));
        Ok(())
    }

    pub fn release(&mut self, player: PlayerId) {
        self.writes.push(sql!("DELETE FROM held WHERE game = ? AND player = ?", self.place.game, player));
    }
}

impl StoreReader {
    pub async fn held(&mut self, game: u64, player: PlayerId, id: Id) -> Result<Option<HeldAction>, StoreError> {
        let query = sqlx::query_as("SELECT format, command FROM held WHERE game = ? AND player = ? AND id = ?");
        let query = query.bind(game.cast_signed()).bind(player.0.cast_signed()).bind(id.get());
        let found: Option<(i64, Vec<u8>)> = query.fetch_optional(&mut *self.0).await?;
        found.map(|(format, text)| Document::HeldAction.read(format, &text)).transpose()
    }
}
