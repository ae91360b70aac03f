//! Erases one player from one game: from its state, from every journal that undo could restore, and from its history.
//!
//! The work is done in many short transactions. The player's row in `seats` is deleted last, so an erasure that is
//! interrupted is found and finished by the next attempt.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Row as _;
use sqlx::sqlite::SqliteRow;

use super::commit::{Changes, ExpectedGame};
use super::erase::ENTRIES_PER_WRITE;
use super::journal::EntryRow;
use super::lore::{self, LORE_PER_WRITE};
use super::statement::{Statement, sql, stored_id, to_json};
use super::upgrade::Document;
use super::{FORMAT, JournalId, Replay, Rows, SavedGame, Step, Store, StoreError};
use crate::i18n::t;
use crate::rules::{Event, Game, JournalEntry, Record, Site};
use crate::values::{PlayerId, mention};

/// How much of a player could be taken out of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErasureOutcome {
    Complete,
    /// Some of the game cannot be read. The player keeps their seat, so that a later attempt finds it again.
    Partial,
}

impl Store {
    /// Erases the player's waiting commands and files, and any that name them or might, in every game.
    pub async fn erase_staged_by(&self, player: PlayerId) -> Result<(), StoreError> {
        let erasure = sql!(
            "DELETE FROM staged WHERE player = $1 OR people IS NULL OR $1 IN (SELECT value FROM json_each(people));
             DELETE FROM held WHERE player = $1 OR instr(command, CAST($1 AS TEXT))",
            player,
        );
        self.write_in_background(vec![erasure]).await.map(drop)
    }

    /// Takes the player out of one game. The other players can still undo and redo.
    pub async fn erase_player(&self, game: u64, player: PlayerId) -> Result<ErasureOutcome, StoreError> {
        let saved = match self.load_even_if_damaged(game).await {
            Err(StoreError::Newer(_)) => return Ok(ErasureOutcome::Partial),
            loaded => loaded?,
        };
        let mut erasure = Erasure { store: self, saved: &saved, player, outcome: ErasureOutcome::Complete };
        for journal in erasure.journals().await? {
            erasure.entries(journal).await?;
            erasure.sites(journal).await?;
            erasure.lore(journal).await?;
        }
        let mut statements =
            if saved.is_damaged() { erasure.damaged_state() } else { erasure.state_and_history().await? };
        statements.push(sql!(
            "UPDATE games SET serial = serial + 1, (depth, origin) = (
                 SELECT depth, origin FROM steps WHERE game = $1 AND depth <= games.depth ORDER BY depth DESC, id DESC
             ) WHERE id = $1;
             UPDATE loose_books SET held_until = 0 WHERE game = $1",
            game,
        ));
        if erasure.outcome == ErasureOutcome::Complete {
            statements.push(sql!("DELETE FROM seats WHERE player = ? AND game = ?", player, game));
        }
        erasure.commit(statements).await?;
        self.cache.remove(&game);
        Ok(erasure.outcome)
    }
}

struct Erasure<'a> {
    store: &'a Store,
    saved: &'a SavedGame,
    player: PlayerId,
    outcome: ErasureOutcome,
}

impl Erasure<'_> {
    /// The game's journal, and those that an import has replaced.
    async fn journals(&self) -> Result<Vec<JournalId>, StoreError> {
        let query = sqlx::query_scalar("SELECT ? UNION SELECT id FROM loose_books WHERE game = ?");
        let query = query.bind(self.saved.journal.0).bind(self.saved.id.cast_signed());
        Ok(query.fetch_all(&self.store.readers).await?.into_iter().map(JournalId).collect())
    }

    /// An entry that names the player and cannot be read is removed whole. One of a newer format is left.
    async fn entries(&mut self, journal: JournalId) -> Result<(), StoreError> {
        let mut after = -1;
        loop {
            let query = sqlx::query_as(
                "SELECT id, format, entry FROM journal WHERE book = ? AND id > ? AND instr(entry, ?) ORDER BY id LIMIT ?",
            );
            let query = query.bind(journal.0).bind(after).bind(self.player.to_string()).bind(ENTRIES_PER_WRITE as i64);
            let found: Vec<EntryRow> = query.fetch_all(&self.store.readers).await?;
            if found.is_empty() {
                return Ok(());
            }
            let mut rows = Rows::default();
            for (id, format, text) in found {
                after = id;
                match Document::Entry.read::<JournalEntry>(format, &text) {
                    Err(StoreError::Newer(_)) => self.outcome = ErasureOutcome::Partial,
                    read => _ = rows.journal.insert(stored_id(id)?, read.ok()),
                }
            }
            self.commit(self.rows(rows)?.statements(journal)?).await?;
        }
    }

    /// A site names a player only where its name or its text mentions them.
    async fn sites(&self, journal: JournalId) -> Result<(), StoreError> {
        let query = sqlx::query_as("SELECT format, state FROM sites WHERE book = ? AND instr(state, ?)");
        let found: Vec<(i64, Vec<u8>)> =
            query.bind(journal.0).bind(self.player.to_string()).fetch_all(&self.store.readers).await?;
        for (format, text) in found {
            let site: Site = Document::Site.read(format, &text)?;
            self.commit(self.rows(Rows::of(vec![site], Vec::new()))?.statements(journal)?).await?;
        }
        Ok(())
    }

    /// Lore belongs to the game, and loses only its mentions of the player.
    async fn lore(&self, journal: JournalId) -> Result<(), StoreError> {
        let query = sqlx::query_as("SELECT format, entry FROM lore WHERE book = ? AND instr(entry, ?)");
        let found = query.bind(journal.0).bind(self.player.to_string()).fetch_all(&self.store.readers).await?;
        for entries in lore::read(found)?.chunks(LORE_PER_WRITE) {
            self.commit(self.rows(Rows::of_lore(entries.to_vec()))?.statements(journal)?).await?;
        }
        Ok(())
    }

    /// Removes what can be found of the player in a state that cannot be read. Such a game has no usable history.
    fn damaged_state(&mut self) -> Vec<Statement> {
        self.outcome = ErasureOutcome::Partial;
        vec![sql!(
            "UPDATE games SET state = json_remove(state, $2) WHERE id = $1 AND json_valid(state);
             DELETE FROM steps WHERE game = $1; DELETE FROM redos WHERE game = $1",
            self.saved.id,
            format!("$.players.\"{}\"", self.player),
        )]
    }

    /// Rewrites the history. Returns the statements that store the state, and delete the steps that no longer do anything.
    async fn state_and_history(&mut self) -> Result<Vec<Statement>, StoreError> {
        let (id, mut after) = (self.saved.id, self.game(self.saved.game.clone())?);
        let mut statements =
            vec![sql!("UPDATE games SET format = $2, state = $3 WHERE id = $1", id, FORMAT, to_json(&after)?)];
        self.redos().await?;
        let query = sqlx::query_as("SELECT depth, id FROM steps WHERE game = ? ORDER BY depth DESC, id DESC");
        let steps: Vec<(i64, i64)> = query.bind(id.cast_signed()).fetch_all(&self.store.readers).await?;
        for (depth, step) in steps {
            let query = sqlx::query(
                "SELECT *, book_before IS NOT NULL OR rows_before IS NOT NULL
                     OR EXISTS (SELECT 1 FROM journal WHERE book = $4 AND id = $3) AS has_rows
                 FROM steps WHERE game = $1 AND depth = $2 AND id = $3",
            );
            let query = query.bind(id.cast_signed()).bind(depth).bind(step).bind(self.saved.journal.0);
            let row = query.fetch_optional(&self.store.readers).await?.ok_or(StoreError::Conflict)?;
            let delete = sql!("DELETE FROM steps WHERE game = ? AND depth = ? AND id = ?", id, depth, step);
            match self.step(&row).await {
                Ok((actor, before)) if self.saved.head.is_some_and(|head| depth <= head.depth) => {
                    if actor == PlayerId::ERASED && before == after && !row.try_get::<bool, _>("has_rows")? {
                        statements.push(delete);
                    }
                    after = before;
                }
                Ok(_) => {}
                Err(StoreError::Newer(_)) => self.outcome = ErasureOutcome::Partial,
                Err(StoreError::Unreadable(_)) => statements.push(delete),
                Err(error) => return Err(error),
            }
        }
        Ok(statements)
    }

    /// Rewrites one step. Returns its actor and the game before it, as they now are.
    async fn step(&self, row: &SqliteRow) -> Result<(PlayerId, Game), StoreError> {
        let Step { mut report, mut replay, rows_before } = Step::read(row)?;
        let before = self.game(Step::read_game_before(row)?)?;
        // A result of format 1 holds names with no ids.
        let is_worded = matches!(report.events[..], [Event::Worded { .. }]);
        let is_named_in_action = matches!(&replay, Some(Replay::Played(record)) if self.is_named_in(record));
        let destroys = report.events.iter().any(Event::destroys);
        if report.actor == self.player || is_worded {
            report.events.clear();
        } else if is_named_in_action || self.is_named_in(&report.events) {
            // Events about a sheet hold the names of its character and assets.
            report.events.retain(|event| !matches!(event, Event::Party(_)) && !self.is_named_in(event));
        }
        if report.events.is_empty() {
            report.events.push(Event::Erased { destroys });
        }
        match &mut replay {
            Some(Replay::Rewrote(pasts)) => {
                for past in pasts {
                    past.record.take_if(|record: &mut Record| self.is_named_in(record));
                    past.before.forget(self.player);
                }
            }
            _ if is_named_in_action => replay = None,
            _ => {}
        }
        let actor = if report.actor == self.player { PlayerId::ERASED } else { report.actor };
        let rows_before = (rows_before != Rows::default()).then(|| to_json(&self.rows(rows_before)?)).transpose()?;
        let update = sql!(
            "UPDATE steps SET format = $4, actor = $5, replay = $6, rows_before = $7, result = $8, game_before = $9
             WHERE game = $1 AND depth = $2 AND id = $3",
            self.saved.id,
            row.try_get::<i64, _>("depth")?,
            report.step,
            FORMAT,
            actor,
            replay.as_ref().map(|replay| self.anonymous_json(replay)).transpose()?,
            rows_before,
            self.anonymous_json(&(&report.events, &report.dice))?,
            to_json(&before)?,
        );
        self.commit(vec![update]).await?;
        Ok((actor, before))
    }

    /// If an undone action cannot be read, it is deleted with those that would be redone after it.
    async fn redos(&mut self) -> Result<(), StoreError> {
        let (id, mut after) = (self.saved.id, 0);
        loop {
            let query = sqlx::query_as(
                "SELECT depth, format, rows_after, game_after FROM redos WHERE game = ? AND depth > ? ORDER BY depth",
            );
            let found = query.bind(id.cast_signed()).bind(after).fetch_optional(&self.store.readers).await?;
            let Some((depth, format, rows, game)): Option<(i64, i64, Vec<u8>, Vec<u8>)> = found else { return Ok(()) };
            after = depth;
            let write = match (Document::Rows.read(format, &rows), Document::Game.read(format, &game)) {
                (Ok(rows), Ok(game)) => sql!(
                    "UPDATE redos SET format = $3, rows_after = $4, game_after = $5 WHERE game = $1 AND depth = $2",
                    id,
                    depth,
                    FORMAT,
                    to_json(&self.rows(rows)?)?,
                    to_json(&self.game(game)?)?,
                ),
                (Err(StoreError::Newer(_)), _) => {
                    self.outcome = ErasureOutcome::Partial;
                    continue;
                }
                _ => sql!("DELETE FROM redos WHERE game = ? AND depth >= ?", id, depth),
            };
            self.commit(vec![write]).await?;
        }
    }

    fn game(&self, mut game: Game) -> Result<Game, StoreError> {
        game.forget(self.player);
        self.anonymous(&game)
    }

    fn rows(&self, mut rows: Rows) -> Result<Rows, StoreError> {
        for entry in rows.journal.values_mut() {
            *entry = entry.take().and_then(|entry| entry.forget(self.player));
        }
        self.anonymous(&rows)
    }

    /// Whether the player's id is a value anywhere in `document`. A mention in a text does not count.
    fn is_named_in(&self, document: &impl Serialize) -> bool {
        to_json(document).is_ok_and(|json| json.contains(&format!("\"{}\"", self.player)))
    }

    /// The document as JSON, with no mention of the player and no remaining reference to their id.
    fn anonymous_json(&self, document: &impl Serialize) -> Result<String, StoreError> {
        let someone = to_json(&self.saved.game.language.sync_scope(|| t!(someone)))?;
        let json = mention::replace(&to_json(document)?, self.player, someone.trim_matches('"'));
        Ok(json.replace(&format!("\"{}\"", self.player), &format!("\"{}\"", PlayerId::ERASED)))
    }

    fn anonymous<T: Serialize + DeserializeOwned>(&self, document: &T) -> Result<T, StoreError> {
        serde_json::from_str(&self.anonymous_json(document)?).map_err(StoreError::from)
    }

    /// Fails with [`StoreError::Conflict`] if another process has changed the game since it was loaded.
    async fn commit(&self, statements: Vec<Statement>) -> Result<(), StoreError> {
        let expected = Some(ExpectedGame::of(self.saved));
        self.store.write_in_background(Changes { expected, ..statements.into() }).await.map(drop)
    }
}
