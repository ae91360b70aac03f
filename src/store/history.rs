//! Undo and redo. Both restore stored snapshots, and never run the rules.
//!
//! An undone step stays in `steps`, with a depth greater than the game's, until the next action deletes it.

use sqlx::Row as _;

use super::statement::{sql, to_json};
use super::upgrade::Document;
use super::{Draft, FORMAT, JournalId, Replay, Rows, SavedGame, Step, StoreError, StoreReader};
use crate::rules::journal::words;
use crate::rules::{Game, JournalEvent, Past, Report};
use crate::values::{Id, PlayerId};

/// An undone action's depth, format, journal, rows and game.
type RedoRow = (i64, i64, i64, Vec<u8>, Vec<u8>);

/// The action that a draft undoes.
pub struct Undone {
    /// Its first step.
    pub step: Step,
    /// The game as it was before the action.
    pub game: Game,
    /// Whether it is further back than the last five actions that the game has had.
    pub is_settled: bool,
    /// Whether another player's words stay in the journal, though the step that added them is undone.
    pub keeps_words: bool,
}

impl Draft {
    /// Undoes the newest action.
    ///
    /// With `only_words_of`, the words of every other player stay in the journal. Their notes, posts and edits are passed
    /// over to reach the action before them, and the story of their roll becomes a note.
    pub async fn undo(
        &mut self,
        reader: &mut StoreReader,
        only_words_of: Option<PlayerId>,
    ) -> Result<Option<Undone>, StoreError> {
        let saved = self.saved();
        let Some(head) = saved.head else { return Ok(None) };
        let is_protected = |author: PlayerId| only_words_of.is_some_and(|undoer| undoer != author);
        let (mut rows, mut journal, mut depth) = (Rows::default(), saved.journal, head.depth + 1);
        let mut keeps_words = false;
        let (step, restored) = loop {
            let query = sqlx::query(
                "SELECT * FROM steps WHERE game = $1 AND depth = (SELECT max(depth) FROM steps WHERE game = $1 AND depth < $2)
                 ORDER BY id DESC",
            );
            let found = query.bind(saved.id.cast_signed()).bind(depth).fetch_all(&mut *reader.0).await?;
            let Some(first) = found.last() else { return Ok(None) };
            let step = Step::read(first)?;
            depth = first.try_get("depth")?;
            if step.report.is_only_words() && is_protected(step.report.actor) {
                keeps_words = true;
                continue;
            }
            for row in &found {
                let step = Step::read(row)?;
                rows.journal.insert(step.report.step, None);
                rows = rows.overlaid(step.rows_before);
                journal = row.try_get::<Option<i64>, _>("book_before")?.map_or(journal, JournalId);
            }
            break (step, Step::read_game_before(first)?);
        };
        let rows_after = reader.present_rows(saved.journal, &rows).await?;
        // An undo takes back only the words that its own action wrote.
        for (id, entry) in &mut rows.journal {
            let stays = entry.is_some();
            let keeps = |owner, event: &JournalEvent| match (event, step.report.rewrites_words_of()) {
                (JournalEvent::Twist(_), _) => false,
                (_, Some(rewritten)) => owner != rewritten,
                _ => stays || event.is_addition() || is_protected(owner),
            };
            *entry = words::carry_over(entry.take(), rows_after.journal.get(id).and_then(Option::as_ref), keeps);
            keeps_words |= !stays && entry.is_some();
        }
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND ? <= settled)");
        let is_settled = query.bind(saved.id.cast_signed()).bind(depth).fetch_one(&mut *reader.0).await?;
        self.move_head(depth - 1, &restored, journal, &rows)?;
        self.statements.push(sql!(
            "INSERT INTO redos (game, depth, format, book, rows_after, game_after) VALUES (?, ?, ?, ?, ?, ?)",
            saved.id,
            head.depth,
            FORMAT,
            saved.journal.0,
            to_json(&rows_after)?,
            to_json(&saved.game)?,
        ));
        Ok(Some(Undone { step, game: restored, is_settled, keeps_words }))
    }

    /// Redoes the action that was last undone. Returns its steps, oldest first, and the game as it will be.
    pub async fn redo(&mut self, reader: &mut StoreReader) -> Result<Option<(Vec<Step>, Game)>, StoreError> {
        let game = self.place.game;
        let query = sqlx::query_as(
            "SELECT depth, format, book, rows_after, game_after FROM redos WHERE game = ? ORDER BY depth LIMIT 1",
        );
        let found = query.bind(game.cast_signed()).fetch_optional(&mut *reader.0).await?;
        let Some((depth, format, journal, rows, state)): Option<RedoRow> = found else { return Ok(None) };
        // The notes that the undo passed over come back with the action, which is the first after the head.
        let query = sqlx::query_scalar("SELECT coalesce(min(depth), 0) FROM steps WHERE game = ? AND depth > ?");
        let head = self.saved().head.map_or(0, |head| head.depth);
        let first: i64 = query.bind(game.cast_signed()).bind(head).fetch_one(&mut *reader.0).await?;
        let steps = reader.steps_at(game, first).await?;
        let restored: Game = Document::Game.read(format, &state)?;
        self.move_head(depth, &restored, JournalId(journal), &Document::Rows.read(format, &rows)?)?;
        self.statements.push(sql!("DELETE FROM redos WHERE game = ? AND depth = ?", game, depth));
        Ok(Some((steps, restored)))
    }

    fn move_head(&mut self, depth: i64, game: &Game, journal: JournalId, rows: &Rows) -> Result<(), StoreError> {
        self.statements.push(sql!(
            "UPDATE games SET format = $3, state = $4, book = $5, serial = serial + 1, (depth, origin) = (
                 SELECT steps.depth, steps.origin FROM steps WHERE game = $1 AND steps.depth <= $2
                 ORDER BY steps.depth DESC, steps.id DESC LIMIT 1
             ) WHERE id = $1",
            self.place.game,
            depth,
            FORMAT,
            to_json(game)?,
            journal.0,
        ));
        if journal != self.saved().journal {
            self.reset_acted_flags(None);
        }
        self.statements.extend(rows.statements(journal)?);
        Ok(())
    }
}

impl StoreReader {
    /// The actions from `first` on, oldest first, with any rerolls applied.
    pub async fn history(&mut self, saved: &SavedGame, first: Id) -> Result<Vec<Past>, StoreError> {
        let query = sqlx::query("SELECT * FROM steps WHERE game = ? AND depth <= ? AND id >= ? ORDER BY depth, id");
        let query = query.bind(saved.id.cast_signed()).bind(saved.head.map(|head| head.depth)).bind(first.get());
        let mut history: Vec<Past> = Vec::new();
        for row in query.fetch_all(&mut *self.0).await? {
            let Step { report, replay, rows_before } = Step::read(&row)?;
            let record = match replay {
                Some(Replay::Rewrote(rewritten)) => {
                    history.retain(|past| rewritten.first().is_none_or(|from| past.id < from.id));
                    history.extend(rewritten.into_iter().filter(|past| past.id >= first));
                    continue;
                }
                Some(Replay::Played(record)) => Some(*record),
                Some(Replay::JournalOnly) => continue,
                None => None,
            };
            let before = Step::read_game_before(&row)?;
            let (id, origin) = (report.step, report.origin);
            history.push(Past {
                id,
                origin,
                record,
                before,
                sites_before: rows_before.sites,
                lore_before: rows_before.lore,
            });
        }
        Ok(history)
    }

    /// The steps, not undone, since the player's last, oldest first, and the game as it was before them.
    pub async fn missed_by(
        &mut self,
        saved: &SavedGame,
        player: PlayerId,
    ) -> Result<Option<(Game, Vec<Report>)>, StoreError> {
        let query = sqlx::query(
            "SELECT id, origin, actor, format, NULL AS replay, NULL AS rows_before, result, game_before FROM steps
             WHERE game = $1 AND depth <= $2
                 AND id > coalesce((SELECT max(id) FROM steps WHERE game = $1 AND depth <= $2 AND actor = $3), 0)
             ORDER BY depth, id",
        );
        let query =
            query.bind(saved.id.cast_signed()).bind(saved.head.map(|head| head.depth)).bind(player.0.cast_signed());
        let found = query.fetch_all(&mut *self.0).await?;
        let Some(first) = found.first() else { return Ok(None) };
        let reports = found.iter().map(|row| Ok(Step::read(row)?.report)).collect::<Result<_, StoreError>>()?;
        Ok(Some((Step::read_game_before(first)?, reports)))
    }

    /// The newest step that is not undone, without its rows.
    pub async fn last_step(&mut self, saved: &SavedGame) -> Result<Option<Step>, StoreError> {
        match saved.head {
            Some(head) => Ok(self.steps_at(saved.id, head.depth).await?.pop()),
            None => Ok(None),
        }
    }

    /// The steps of one result that are not undone, oldest first. There are none once it is too old to undo.
    pub async fn steps_of(&mut self, saved: &SavedGame, origin: Id) -> Result<Vec<Report>, StoreError> {
        let query = sqlx::query(
            "SELECT id, origin, actor, format, NULL AS replay, NULL AS rows_before, result FROM steps
             WHERE game = ? AND depth <= ? AND origin = ? ORDER BY depth, id",
        );
        let query = query.bind(saved.id.cast_signed()).bind(saved.head.map(|head| head.depth)).bind(origin.get());
        query.fetch_all(&mut *self.0).await?.iter().map(|row| Ok(Step::read(row)?.report)).collect()
    }

    /// The steps of one action, oldest first, without their rows.
    async fn steps_at(&mut self, game: u64, depth: i64) -> Result<Vec<Step>, StoreError> {
        let query = sqlx::query(
            "SELECT id, origin, actor, format, replay, NULL AS rows_before, result FROM steps
             WHERE game = ? AND depth = ? ORDER BY id",
        );
        query.bind(game.cast_signed()).bind(depth).fetch_all(&mut *self.0).await?.iter().map(Step::read).collect()
    }

    /// The stored rows that `rows` would overwrite.
    pub async fn present_rows(&mut self, journal: JournalId, rows: &Rows) -> Result<Rows, StoreError> {
        let mut sites = if rows.sites.is_empty() { Vec::new() } else { self.sites(journal).await? };
        sites.retain(|site| rows.sites.contains_key(&site.id));
        let entries = self.entries(journal, &rows.journal.keys().copied().collect::<Vec<_>>()).await?;
        let ids: Vec<Id> = rows.lore.keys().copied().collect();
        let lore = if ids.is_empty() { Vec::new() } else { self.lore_entries(journal, &ids).await? };
        let absent = Rows {
            lore: ids.into_iter().map(|id| (id, None)).collect(),
            sites: rows.sites.keys().map(|&id| (id, None)).collect(),
            journal: rows.journal.keys().map(|&id| (id, None)).collect(),
        };
        Ok(absent.overlaid(Rows::of(sites, entries)).overlaid(Rows::of_lore(lore)))
    }
}
