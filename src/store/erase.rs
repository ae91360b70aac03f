//! Deletes games, and the journals and uploads that nothing refers to.
//!
//! A journal or an upload is too large for one transaction. It is listed in `loose_books`, and deleted in parts later.

use super::journal::{CHUNK_BYTES, SITES_PER_WRITE};
use super::lore::LORE_PER_WRITE;
use super::statement::{Statement, sql};
use super::{Draft, Store, StoreError};

/// The most journal entries that one transaction deletes or rewrites.
pub(super) const ENTRIES_PER_WRITE: usize = 200;
/// How long a new journal or upload is kept while nothing refers to it.
const UNUSED_SECONDS: i64 = 60 * 60;

/// Deletes a game, and lists its journals for deletion. Threads that had joined it no longer have, and a thread whose
/// own game it was still does not join its channel's.
pub(super) fn game_erasure(game: u64, server: Option<u64>) -> Statement {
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
    /// Lists a journal or an upload that is still being written for deletion, in an hour at the earliest.
    pub(super) fn postpone_deletion(&self, id: i64) -> Statement {
        sql!("INSERT OR REPLACE INTO loose_books VALUES (?, ?, ?)", id, self.place.game, self.now + UNUSED_SECONDS)
    }

    pub fn erase_game(&mut self) {
        self.statements.push(game_erasure(self.place.game, self.place.server));
        self.erases = Some(self.place.game);
    }
}

impl Store {
    /// Deletes the unused journals and uploads of one game or server, or of all. Then empties the write-ahead log.
    pub async fn finish_erasing(&self, game: Option<u64>, now: i64) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM loose_books AS loose WHERE ($1 IS NULL OR game = $1) AND held_until <= $2
             AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = loose.game AND book = loose.id)
             AND NOT EXISTS (SELECT 1 FROM steps WHERE game = loose.game AND book_before = loose.id)
             AND NOT EXISTS (SELECT 1 FROM redos WHERE game = loose.game AND book = loose.id)",
        );
        let unused: Vec<i64> = query.bind(game.map(u64::cast_signed)).bind(now).fetch_all(&self.readers).await?;
        for id in unused {
            let entries = "DELETE FROM journal WHERE book = $1 AND id IN (
                SELECT id FROM (
                    SELECT id, sum(size) OVER (ORDER BY id) - size AS before
                    FROM (SELECT id, octet_length(entry) AS size FROM journal WHERE book = $1 ORDER BY id LIMIT $2)
                ) WHERE before < $3
            )";
            let (most_entries, most_bytes) = (ENTRIES_PER_WRITE as i64, 4 * CHUNK_BYTES as i64);
            while self.write_in_background(vec![sql!(entries, id, most_entries, most_bytes)]).await? > 0 {}
            let sites = "DELETE FROM sites WHERE book = $1 AND id IN (SELECT id FROM sites WHERE book = $1 LIMIT $2)";
            while self.write_in_background(vec![sql!(sites, id, SITES_PER_WRITE as i64)]).await? > 0 {}
            let lore = "DELETE FROM lore WHERE book = $1 AND id IN (SELECT id FROM lore WHERE book = $1 LIMIT $2)";
            while self.write_in_background(vec![sql!(lore, id, LORE_PER_WRITE as i64)]).await? > 0 {}
            let piece = "DELETE FROM pieces WHERE rowid = (SELECT rowid FROM pieces WHERE book = ? LIMIT 1)";
            while self.write_in_background(vec![sql!(piece, id)]).await? > 0 {}
            self.write_in_background(vec![sql!("DELETE FROM loose_books WHERE id = ?", id)]).await?;
        }
        self.checkpointer.empty_log().await;
        Ok(())
    }
}
