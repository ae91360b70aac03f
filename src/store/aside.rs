//! Journal entries that are no undo step.

use super::draft::Draft;
use super::error::StoreError;
use super::job::{sql, to_json};
use super::rows::Rows;
use crate::rules::JournalEntry;
use crate::values::mention;

impl Draft {
    /// The entry must have the game's next id.
    pub fn record(&mut self, entry: JournalEntry) -> Result<(), StoreError> {
        let (game, book) = (self.place.game, self.saved().journal);
        self.guarded(sql!("UPDATE games SET serial = $2, played_at = $3 WHERE id = $1", game, entry.id, self.now));
        // This player may have taken no action here, and `/forget me` must still find the game.
        let seat = "INSERT INTO seats (player, game, played) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET played = 1";
        self.writes.extend(entry.by.as_ref().map(|by| sql!(seat, by.id, game)));
        self.seat(&mention::all(&to_json(&entry)?).collect())?;
        self.writes.extend(Rows::of(Vec::new(), vec![entry]).writes(book)?);
        Ok(())
    }
}
