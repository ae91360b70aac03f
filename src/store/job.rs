//! What the writer is given: plain data, which it can run again.
//!
//! Each call to sqlx is a round trip to the connection's thread, which costs more than the SQL does. So the steps of a
//! whole batch go in as the rows of one `INSERT`, into a view whose trigger does the rest.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sqlx::SqliteConnection;

use super::error::{CONFLICT, StoreError};
use super::upgrade::FORMAT;
use crate::values::{Id, PlayerId};

/// How many actions can be undone.
const UNDO_DEPTH: i64 = 50;
/// How many of the newest actions anyone may undo.
const OPEN_TO_ALL: i64 = 5;
/// The most steps in one statement. Each smaller number is a prepared statement too.
const STEPS_AT_ONCE: usize = 32;
/// The columns of the `saves` view.
pub(super) const STEP_VALUES: usize = 21;

/// The views through which the writer's connection guards a job and saves a step.
pub(super) fn views() -> String {
    let guard = format!(
        "SELECT raise(ABORT, '{CONFLICT}')
         WHERE NOT coalesce(
             (SELECT serial IS new.old_serial AND format <= {FORMAT} AND (new.old_state IS NULL OR state = new.old_state)
              FROM games WHERE id = new.game),
             new.old_serial IS NULL
         ) OR EXISTS (SELECT 1 FROM interactions WHERE id = new.interaction);
         INSERT INTO interactions SELECT new.interaction WHERE new.interaction IS NOT NULL;"
    );
    let nulls = ["NULL"; STEP_VALUES].join(", ");
    format!(
        "CREATE TEMP VIEW guards (game, old_serial, old_state, interaction) AS SELECT NULL, NULL, NULL, NULL;
         CREATE TEMP TRIGGER guard INSTEAD OF INSERT ON guards BEGIN {guard} END;

         CREATE TEMP VIEW saves (
             game, old_serial, old_state, interaction, server, parent, name, serial, now, state, book, depth, id, origin, actor, replay, rows_before, result, game_before, site, entry
         ) AS SELECT {nulls};
         CREATE TEMP TRIGGER save INSTEAD OF INSERT ON saves BEGIN
             {guard}
             DELETE FROM redos WHERE game = new.game;
             DELETE FROM steps WHERE game = new.game AND depth > coalesce((SELECT depth FROM games WHERE id = new.game), 0);
             DELETE FROM steps WHERE game = new.game AND depth <= new.depth - {UNDO_DEPTH};
             INSERT INTO steps (game, depth, id, origin, actor, format, replay, rows_before, result, game_before, book_before)
                 VALUES (
                     new.game, new.depth, new.id, new.origin, new.actor, {FORMAT}, new.replay, new.rows_before, new.result,
                     coalesce(new.game_before, new.old_state), (SELECT nullif(book, new.book) FROM games WHERE id = new.game)
                 );
             INSERT INTO games (id, server, parent, name, format, serial, played_at, state, book, depth, origin) VALUES (
                 new.game, new.server, new.parent, new.name, {FORMAT}, new.serial, new.now, new.state, new.book,
                 new.depth, new.origin
             )
             ON CONFLICT (id) DO UPDATE SET
                 name = coalesce(new.name, name), format = {FORMAT}, serial = new.serial, played_at = new.now,
                 state = new.state, book = new.book, depth = new.depth, origin = new.origin,
                 settled = max(min(settled, coalesce(depth, 0)), new.depth - {OPEN_TO_ALL});

             INSERT INTO seats (player, game, acted, played) VALUES (new.actor, new.game, 1, 1)
             ON CONFLICT DO UPDATE SET acted = 1, played = 1 WHERE NOT acted;
             INSERT INTO journal (book, id, site, format, entry)
                 SELECT new.book, new.id, new.site, {FORMAT}, new.entry WHERE new.entry IS NOT NULL;
         END"
    )
}

/// The statement for one step, for two, and so on.
static SAVES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let row = format!("({})", ["?"; STEP_VALUES].join(","));
    (1..=STEPS_AT_ONCE).map(|count| format!("INSERT INTO saves VALUES {}", vec![&*row; count].join(","))).collect()
});

/// A value to be bound.
pub(super) enum Bound {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

impl From<i64> for Bound {
    fn from(value: i64) -> Self {
        Self::Integer(value)
    }
}

/// SQLite has only signed integers, and Discord's ids are unsigned.
impl From<u64> for Bound {
    fn from(id: u64) -> Self {
        Self::Integer(id.cast_signed())
    }
}

impl From<Id> for Bound {
    fn from(id: Id) -> Self {
        id.get().into()
    }
}

impl From<PlayerId> for Bound {
    fn from(player: PlayerId) -> Self {
        player.0.into()
    }
}

impl From<String> for Bound {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Bound {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// One part of a job.
pub(super) enum Write {
    /// A row of the `saves` view.
    Step(Box<[Bound; STEP_VALUES]>),
    Sql(&'static str, Vec<Bound>),
}

/// `sql!("DELETE FROM seats WHERE game = ?", game)` is a [`Write`].
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::job::Write::Sql($sql, vec![$($crate::store::job::Bound::from($value)),*])
    };
}
pub(super) use sql;

impl Write {
    fn values(&self) -> &[Bound] {
        match self {
            Self::Step(values) => &values[..],
            Self::Sql(_, values) => values,
        }
    }

    /// About how many pages it adds to the write-ahead log.
    pub(super) fn pages(&self) -> usize {
        let size = |value: &Bound| match value {
            Bound::Null | Bound::Integer(_) => 0,
            Bound::Text(text) => text.len(),
            Bound::Bytes(bytes) => bytes.len(),
        };
        8 + self.values().iter().map(size).sum::<usize>() / 4096
    }
}

/// Commits all of `writes` or none, and gives the number of rows that plain SQL changed.
///
/// Never under a timeout: a commit that is cancelled may still happen, and the players would be told wrong.
pub(super) async fn commit(connection: &mut SqliteConnection, writes: &[&Write]) -> Result<u64, StoreError> {
    // One statement is a transaction by itself.
    if writes.len() <= STEPS_AT_ONCE && writes.iter().all(|write| matches!(write, Write::Step(_))) {
        return run(connection, writes).await;
    }
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let changed = run(connection, writes).await;
    if changed.is_ok() {
        sqlx::query("COMMIT").execute(connection).await?;
    } else if let Err(error) = sqlx::query("ROLLBACK").execute(connection).await {
        tracing::debug!(%error, "SQLite had rolled back by itself");
    }
    changed
}

async fn run(connection: &mut SqliteConnection, writes: &[&Write]) -> Result<u64, StoreError> {
    let mut changed = 0;
    for alike in writes.chunk_by(|one, next| matches!((one, next), (Write::Step(_), Write::Step(_)))) {
        for group in alike.chunks(STEPS_AT_ONCE) {
            let mut query = sqlx::query(match group {
                [Write::Sql(sql, _)] => *sql,
                steps => SAVES[steps.len() - 1].as_str(),
            });
            for value in group.iter().flat_map(|write| write.values()) {
                query = match value {
                    Bound::Null => query.bind(None::<i64>),
                    Bound::Integer(number) => query.bind(*number),
                    Bound::Text(text) => query.bind(text.as_str()),
                    Bound::Bytes(bytes) => query.bind(bytes.as_slice()),
                };
            }
            changed += query.execute(&mut *connection).await?.rows_affected();
        }
    }
    Ok(changed)
}

pub(super) fn to_json(value: &impl serde::Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(|error| StoreError::unreadable(&error))
}

/// A JSON list of the numbers by which SQLite knows these players.
pub(super) fn id_list(people: &BTreeSet<PlayerId>) -> Result<String, StoreError> {
    to_json(&people.iter().map(|player| player.0.cast_signed()).collect::<Vec<i64>>())
}

pub(super) fn stored_id(number: i64) -> Result<Id, StoreError> {
    Id::try_from(number).map_err(StoreError::Other)
}
