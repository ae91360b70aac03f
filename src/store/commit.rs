//! Writes a batch of changes in one transaction.
//!
//! Each sqlx query is a round trip to the connection's thread, which costs more than its SQL. So the steps of a whole
//! batch are written by one query, which has a multi-row statement for each table.

use sqlx::{Connection, QueryBuilder, Sqlite, SqliteConnection};

use super::statement::{Statement, to_json};
use super::{FORMAT, GameLocation, HistoryHead, JournalId, SavedGame, StoreError};
use crate::i18n::Language;
use crate::values::{Id, PlayerId};

/// How many actions can be undone.
const UNDO_DEPTH: i64 = 50;
/// How many of the newest actions any player may undo.
const UNDOABLE_BY_ANYONE: i64 = 5;
/// The most rows in one statement. Each row count is prepared and cached separately.
const MAX_ROWS: usize = 32;
/// Room for the two multi-row queries at every row count, and for the fixed statements.
pub(super) const CACHED_STATEMENTS: usize = 2 * MAX_ROWS + 64;

/// What one request writes: all of it or none.
#[derive(Default)]
pub(super) struct Changes {
    pub expected: Option<ExpectedGame>,
    /// The interaction to record. If it is recorded already, the changes fail with [`StoreError::Conflict`].
    pub interaction: Option<u64>,
    pub step: Option<NewStep>,
    /// Run after the step has been written.
    pub statements: Vec<Statement>,
}

/// A game as it was loaded. If the stored game differs, the changes fail with [`StoreError::Conflict`].
pub(super) struct ExpectedGame {
    pub id: u64,
    /// `None` for a game that is not stored yet.
    pub serial: Option<Id>,
    /// `None` to compare only the serial.
    pub state: Option<String>,
}

/// A step and the game after it, with their documents as JSON.
pub(super) struct NewStep {
    pub location: GameLocation,
    pub channel_name: Option<String>,
    pub played_at: i64,
    pub serial: Id,
    pub language: Language,
    pub state: String,
    pub journal: JournalId,
    pub head: HistoryHead,

    pub id: Id,
    pub actor: PlayerId,
    pub replay: Option<String>,
    pub result: String,
    pub game_before: String,
    pub rows_before: Option<String>,
    /// Set only if the step replaces the journal.
    pub journal_before: Option<JournalId>,

    pub entry: Option<String>,
    pub entry_site: Option<Id>,
}

impl ExpectedGame {
    pub(super) fn of(saved: &SavedGame) -> Self {
        Self { id: saved.id, serial: saved.serial, state: saved.text.clone() }
    }
}

impl From<Vec<Statement>> for Changes {
    fn from(statements: Vec<Statement>) -> Self {
        Self { statements, ..Self::default() }
    }
}

impl Changes {
    /// About how many pages they add to the write-ahead log.
    pub(super) fn log_pages(&self) -> usize {
        let step = self.step.iter().map(|step| step.state.len() + step.game_before.len());
        step.chain(self.statements.iter().map(Statement::bytes)).map(|bytes| 8 + bytes / 4096).sum()
    }
}

/// Commits the whole batch or nothing, and returns the number of rows that its `statements` changed. No two of its
/// members may expect the same game, because all are checked before any is written.
///
/// Do not put this under a timeout: a cancelled commit may still succeed, and the players would be told that it failed.
pub(super) async fn commit(connection: &mut SqliteConnection, batch: &[&Changes]) -> Result<u64, StoreError> {
    let expected: Vec<&ExpectedGame> = batch.iter().filter_map(|changes| changes.expected.as_ref()).collect();
    let interactions: Vec<i64> = batch.iter().filter_map(|changes| changes.interaction).map(u64::cast_signed).collect();
    let steps: Vec<&NewStep> = batch.iter().filter_map(|changes| changes.step.as_ref()).collect();

    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for games in expected.chunks(MAX_ROWS) {
        check_unchanged(&mut transaction, games).await?;
    }
    record_interactions(&mut transaction, &interactions).await?;
    for steps in steps.chunks(MAX_ROWS) {
        let mut query = QueryBuilder::<Sqlite>::new("");
        prune_history_and_add_seats(&mut query, steps)?;
        insert_steps(&mut query, steps);
        upsert_games(&mut query, steps);
        insert_entries(&mut query, steps);
        query.build().execute(&mut *transaction).await?;
    }
    let mut changed = 0;
    for changes in batch {
        for statement in &changes.statements {
            changed += statement.execute(&mut transaction).await?;
        }
    }
    transaction.commit().await?;
    Ok(changed)
}

async fn check_unchanged(connection: &mut SqliteConnection, games: &[&ExpectedGame]) -> Result<(), StoreError> {
    let mut query = QueryBuilder::<Sqlite>::new("WITH expected (id, serial, state) AS (");
    query.push_values(games, |mut row, game| {
        row.push_bind(game.id.cast_signed()).push_bind(game.serial.map(Id::get)).push_bind(game.state.as_deref());
    });
    query.push(format_args!(
        ") SELECT count(*) FROM expected LEFT JOIN games USING (id)
         WHERE games.serial IS NOT expected.serial OR games.state != expected.state OR format > {FORMAT}"
    ));
    let changed: i64 = query.build_query_scalar().fetch_one(connection).await?;
    if changed == 0 { Ok(()) } else { Err(StoreError::Conflict) }
}

async fn record_interactions(connection: &mut SqliteConnection, ids: &[i64]) -> Result<(), StoreError> {
    if ids.is_empty() {
        return Ok(());
    }
    let query = sqlx::query("INSERT OR IGNORE INTO interactions SELECT value FROM json_each(?)").bind(to_json(&ids)?);
    let new = query.execute(connection).await?.rows_affected();
    if new == ids.len() as u64 { Ok(()) } else { Err(StoreError::Conflict) }
}

/// Deletes each game's undone actions and those too old to undo, and notes that the actor has played. It reads the
/// games' old depths, so it runs before [`upsert_games`].
fn prune_history_and_add_seats(query: &mut QueryBuilder<Sqlite>, steps: &[&NewStep]) -> Result<(), StoreError> {
    let row = |step: &&NewStep| {
        let (game, actor) = (step.location.game.cast_signed(), step.actor.0.cast_signed());
        serde_json::json!({ "game": game, "actor": actor, "expired": step.head.depth - UNDO_DEPTH })
    };
    // This is the query's first parameter, so the later statements can name it `$1`.
    let rows = to_json(&steps.iter().map(row).collect::<Vec<_>>())?;
    query.push("DELETE FROM redos WHERE game IN (SELECT value ->> 'game' FROM json_each(").push_bind(rows).push("));");
    query.push(
        "DELETE FROM steps WHERE rowid IN (
             SELECT steps.rowid FROM json_each($1) CROSS JOIN games CROSS JOIN steps
             WHERE games.id = value ->> 'game' AND game = games.id AND steps.depth > coalesce(games.depth, 0)
             UNION ALL
             SELECT steps.rowid FROM json_each($1) CROSS JOIN steps
             WHERE game = value ->> 'game' AND depth <= value ->> 'expired'
         );
         INSERT INTO seats (player, game, acted, played)
             SELECT value ->> 'actor', value ->> 'game', 1, 1 FROM json_each($1) WHERE true
             ON CONFLICT DO UPDATE SET acted = 1, played = 1 WHERE NOT acted;",
    );
    Ok(())
}

fn insert_steps(query: &mut QueryBuilder<Sqlite>, steps: &[&NewStep]) {
    query.push(
        "INSERT INTO steps (game, depth, id, origin, actor, format, replay, result, game_before, rows_before, book_before) ",
    );
    query.push_values(steps, |mut row, step| {
        row.push_bind(step.location.game.cast_signed()).push_bind(step.head.depth).push_bind(step.id.get());
        row.push_bind(step.head.origin.get()).push_bind(step.actor.0.cast_signed()).push(FORMAT);
        row.push_bind(step.replay.as_deref()).push_bind(&step.result).push_bind(&step.game_before);
        row.push_bind(step.rows_before.as_deref()).push_bind(step.journal_before.map(|journal| journal.0));
    });
    query.push(";");
}

fn upsert_games(query: &mut QueryBuilder<Sqlite>, steps: &[&NewStep]) {
    query.push("INSERT INTO games (id, server, parent, name, format, serial, played_at, state, book, depth, origin) ");
    query.push_values(steps, |mut row, step| {
        let GameLocation { game, server, parent } = step.location;
        row.push_bind(game.cast_signed()).push_bind(server.map(u64::cast_signed));
        row.push_bind(parent.map(|parent| parent.channel.cast_signed())).push_bind(step.channel_name.as_deref());
        row.push(FORMAT).push_bind(step.serial.get()).push_bind(step.played_at).push_bind(&step.state);
        row.push_bind(step.journal.0).push_bind(step.head.depth).push_bind(step.head.origin.get());
    });
    query.push(format_args!(
        " ON CONFLICT (id) DO UPDATE SET
             name = coalesce(excluded.name, name), format = excluded.format, serial = excluded.serial,
             played_at = excluded.played_at, state = excluded.state, book = excluded.book,
             depth = excluded.depth, origin = excluded.origin,
             settled = max(min(settled, coalesce(depth, 0)), excluded.depth - {UNDOABLE_BY_ANYONE});"
    ));
}

/// A step with no entry is filtered out in SQL, so that the query's text depends only on the number of steps.
fn insert_entries(query: &mut QueryBuilder<Sqlite>, steps: &[&NewStep]) {
    query.push("INSERT INTO journal (book, id, site, format, entry) SELECT * FROM (");
    query.push_values(steps, |mut row, step| {
        row.push_bind(step.journal.0).push_bind(step.id.get()).push_bind(step.entry_site.map(Id::get));
        row.push(FORMAT).push_bind(step.entry.as_deref());
    });
    query.push(") WHERE column5 IS NOT NULL");
}
