//! Erasing a game or a player for good. Each job leaves the database whole, and a task that is cut short can be repeated.

use super::books::CHUNK;
use super::draft::{Draft, guard};
use super::error::StoreError;
use super::handle::Store;
use super::job::{Write, sql, stored_id, to_json};
use super::journal::EntryRow;
use super::rows::Rows;
use super::saved::Saved;
use super::upgrade::{Document, FORMAT};
use crate::rules::JournalEntry;
use crate::values::PlayerId;

/// How much of a player could be taken out of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scrubbed {
    Wholly,
    /// Some of the game cannot be read. The player keeps their seat, so that a later attempt finds it again.
    Partly,
}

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

    /// The games in which the player has had a seat.
    pub async fn seats(&self, player: PlayerId) -> Result<Vec<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT game FROM seats WHERE player = ?").bind(player.0.cast_signed());
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Erases what waits for the player's answer, and each waiting command or file that names them or might, in every game.
    pub async fn erase_staged_by(&self, player: PlayerId) -> Result<(), StoreError> {
        let erasure = sql!(
            "DELETE FROM staged WHERE player = $1 OR people IS NULL OR $1 IN (SELECT value FROM json_each(people));
             DELETE FROM held WHERE player = $1 OR instr(command, json_quote(CAST($1 AS TEXT)))",
            player,
        );
        self.chore(vec![erasure]).await.map(drop)
    }

    /// Takes the player out of one game, and clears its history, whose snapshots hold them too.
    pub async fn erase_player(&self, game: u64, player: PlayerId) -> Result<Scrubbed, StoreError> {
        let saved = match self.salvage(game).await {
            Err(StoreError::Newer(_)) => return Ok(Scrubbed::Partly),
            salvaged => salvaged?,
        };
        let mut scrubbed = self.scrub_journal(&saved, player).await?;
        let state = if saved.is_damaged() {
            scrubbed = Scrubbed::Partly;
            let path = format!("$.players.\"{player}\"");
            sql!("UPDATE games SET state = json_remove(state, $2) WHERE id = $1 AND json_valid(state)", game, path)
        } else {
            let mut state = saved.game.clone();
            state.forget(player);
            sql!("UPDATE games SET format = $2, state = $3 WHERE id = $1", game, FORMAT, to_json(&state)?)
        };
        let history = sql!(
            "UPDATE games SET serial = serial + 1, depth = NULL, origin = NULL WHERE id = $1;
             UPDATE loose_books SET held_until = 0 WHERE game = $1;
             DELETE FROM steps WHERE game = $1; DELETE FROM redos WHERE game = $1; DELETE FROM staged WHERE game = $1",
            game,
        );
        let mut writes = vec![guard(&saved, None), state, history];
        if scrubbed == Scrubbed::Wholly {
            writes.push(sql!("DELETE FROM seats WHERE player = ? AND game = ?", player, game));
        }
        self.chore(writes).await?;
        self.kept.remove(&game);
        Ok(scrubbed)
    }

    /// An entry that names the player and cannot be read is removed whole. One of a newer format is left.
    async fn scrub_journal(&self, saved: &Saved, player: PlayerId) -> Result<Scrubbed, StoreError> {
        let (mut after, mut scrubbed) = (-1, Scrubbed::Wholly);
        loop {
            let query = sqlx::query_as(
                "SELECT id, format, entry FROM journal WHERE book = ? AND id > ? AND instr(entry, ?) ORDER BY id LIMIT ?",
            );
            let query = query.bind(saved.book.0).bind(after).bind(format!("\"{player}\"")).bind(CHUNK as i64);
            let found: Vec<EntryRow> = query.fetch_all(&self.readers).await?;
            if found.is_empty() {
                return Ok(scrubbed);
            }
            let mut rows = Rows::default();
            for (id, format, text) in found {
                after = id;
                match Document::Entry.read::<JournalEntry>(format, &text) {
                    Err(StoreError::Newer(_)) => scrubbed = Scrubbed::Partly,
                    read => _ = rows.journal.insert(stored_id(id)?, read.ok().and_then(|entry| entry.forget(player))),
                }
            }
            let mut writes = vec![guard(saved, None)];
            writes.extend(rows.writes(saved.book)?);
            self.chore(writes).await?;
        }
    }
}
