//! Erases a whole game for good.

use super::draft::Draft;
use super::error::StoreError;
use super::handle::Store;
use super::job::{Write, sql};

/// Removes the game at once, and leaves its books to the sweep. Its threads let go of it, and a thread whose own game it
/// was stays apart.
pub(super) fn game_erasure(game: u64, server: Option<u64>) -> Write {
    // Homebrew has a game's id as its scope only in a DM or at the terminal.
    sql!(
        "DELETE FROM homebrew WHERE scope = $1 AND $2 IS NULL;
         INSERT OR IGNORE INTO loose_books SELECT book, id, 0 FROM games WHERE id = $1;
         UPDATE loose_books SET held_until = 0 WHERE game = $1;
         DELETE FROM threads WHERE channel = $1 AND joined;
         INSERT OR IGNORE INTO threads
         SELECT id, parent, server, 0 FROM games WHERE id = $1 AND parent IS NOT NULL AND gone_at IS NULL;
         DELETE FROM games WHERE id = $1; DELETE FROM steps WHERE game = $1; DELETE FROM redos WHERE game = $1;
         DELETE FROM staged WHERE game = $1;
         DELETE FROM held WHERE game = $1;
         DELETE FROM seats WHERE game = $1",
        game,
        server,
    )
}

impl Draft {
    pub fn erase_game(&mut self) {
        self.guarded(game_erasure(self.place.game, self.place.server));
        self.erases = Some(self.place.game);
    }
}

impl Store {
    /// Deletes the books that an erasure let go, of one game or server or of all, and then the log's old pages.
    pub async fn finish_erasing(&self, game: Option<u64>, now: i64) -> Result<(), StoreError> {
        self.sweep(game, now).await?;
        self.empty_log().await;
        Ok(())
    }
}
