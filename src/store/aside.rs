//! Journal entries that are no undo step.

use super::draft::Draft;
use super::error::StoreError;
use super::job::sql;
use super::rows::Rows;
use crate::rules::JournalEntry;

impl Draft {
    /// The entry must have the game's next id.
    pub fn record(&mut self, entry: JournalEntry) -> Result<(), StoreError> {
        let (game, book) = (self.place.game, self.saved().book);
        self.guarded(sql!("UPDATE games SET serial = $2, played_at = $3 WHERE id = $1", game, entry.id, self.now));
        // By this seat `/forget me` finds the game, though its player may have taken no action there.
        self.writes.extend(
            entry.by.as_ref().map(|by| sql!("INSERT OR IGNORE INTO seats (player, game) VALUES (?, ?)", by.id, game)),
        );
        self.writes.extend(Rows::of(Vec::new(), vec![entry]).writes(book)?);
        Ok(())
    }
}
