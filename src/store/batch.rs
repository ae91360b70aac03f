//! Loads and saves for a whole transaction at once.
//!
//! Each call to sqlx is a round trip to the connection's thread, which costs more than the SQL does. So the games that a
//! transaction needs are read with its `BEGIN`, and its steps are held back until something else needs the connection.

use std::collections::HashMap;
use std::sync::LazyLock;

use sqlx::SqliteConnection;

use super::{FORMAT, Place, StoreError, signed, to_json};
use crate::values::{Id, PlayerId};

/// How many actions can be undone.
const UNDO_DEPTH: i64 = 50;

/// A game, and the interaction that asks for it.
pub type Key = (u64, Option<u64>);
/// The game's id, format, serial and state; its newest step's depth and origin; whether the interaction is known.
pub(super) type Loaded = (i64, Option<i64>, Option<Id>, Option<String>, Option<i64>, Option<Id>, bool);

/// Takes [`keys`].
pub(super) const LOAD: &str = "
    SELECT wanted.value ->> 0, format, serial, state, depth, origin, EXISTS (SELECT 1 FROM interactions WHERE id = wanted.value ->> 1)
    FROM json_each($1) AS wanted
    LEFT JOIN games ON games.id = wanted.value ->> 0
    LEFT JOIN steps ON steps.rowid = (SELECT rowid FROM steps WHERE game = games.id ORDER BY depth DESC, id DESC LIMIT 1)";

/// `{n}` is the save's nth value. The `+ 0` keeps SQLite from planning the statement anew for each bound value.
const SAVE: &str = "
    INSERT INTO games (id, server, parent, format, serial, played_at, state) VALUES ({1}, {2}, {3}, {4}, {5}, {6}, {7})
        ON CONFLICT (id) DO UPDATE SET format = {4}, serial = {5}, played_at = {6}, state = {7};
    DELETE FROM steps WHERE game = {1} + 0 AND depth <= {8} + 0;
    INSERT INTO steps (game, depth, id, origin, actor, replay, rows_before, result, game_before)
        VALUES ({1}, {9}, {10}, {11}, {12}, {13}, {14}, {15}, {16});
    INSERT OR IGNORE INTO interactions SELECT {17} WHERE {17} IS NOT NULL;
    INSERT INTO journal (game, id, site, entry) SELECT {1}, {10}, {18}, {19} WHERE {19} IS NOT NULL;";
const VALUES_PER_SAVE: usize = 19;

static BEGIN: LazyLock<String> = LazyLock::new(|| format!("BEGIN IMMEDIATE; {LOAD}"));
/// Only these sizes are ever prepared, largest first.
static SAVES: LazyLock<[(usize, String); 3]> = LazyLock::new(|| [16, 4, 1].map(|count| (count, saves(count))));
static SAVE_AND_COMMIT: LazyLock<String> = LazyLock::new(|| saves(1) + "COMMIT");

fn saves(count: usize) -> String {
    let numbered = |index: usize| {
        (1..=VALUES_PER_SAVE).fold(SAVE.to_owned(), |sql, n| {
            sql.replace(&format!("{{{n}}}"), &format!("${}", index * VALUES_PER_SAVE + n))
        })
    };
    (0..count).map(numbered).collect()
}

pub(super) fn keys(keys: impl IntoIterator<Item = Key>) -> Result<String, StoreError> {
    to_json(&keys.into_iter().map(|(game, interaction)| (signed(game), interaction.map(signed))).collect::<Vec<_>>())
}

/// One step, ready to be written.
pub(super) struct Save {
    pub place: Place,
    pub serial: Id,
    pub now: i64,
    pub state: String,
    pub depth: i64,
    /// Its id, origin and actor.
    pub step: (Id, Id, PlayerId),
    pub replay: Option<String>,
    pub rows_before: Option<String>,
    pub result: String,
    pub game_before: String,
    pub interaction: Option<u64>,
    /// With its site.
    pub entry: Option<(Option<Id>, String)>,
}

/// What a transaction has read ahead and has yet to write.
#[derive(Default)]
pub(super) struct Batch {
    loaded: HashMap<u64, Loaded>,
    saves: Vec<Save>,
}

impl Batch {
    /// Takes the write lock. Only a game's first job is read ahead, since the next must see what that one did.
    pub(super) async fn begin(
        connection: &mut SqliteConnection,
        wanted: impl Iterator<Item = Key>,
    ) -> Result<Self, StoreError> {
        let mut firsts = HashMap::new();
        wanted.for_each(|(game, interaction)| _ = firsts.entry(game).or_insert(interaction));
        let rows: Vec<Loaded> = sqlx::query_as(BEGIN.as_str()).bind(keys(firsts)?).fetch_all(connection).await?;
        Ok(Self { loaded: rows.into_iter().map(|row| (row.0.cast_unsigned(), row)).collect(), saves: Vec::new() })
    }

    pub(super) fn take_loaded(&mut self, game: u64) -> Option<Loaded> {
        self.loaded.remove(&game)
    }

    /// For a write that reaches into other games.
    pub(super) fn drop_loaded(&mut self) {
        self.loaded.clear();
    }

    pub(super) fn queue(&mut self, save: Save) {
        self.saves.push(save);
    }

    pub(super) fn has_saves(&self) -> bool {
        !self.saves.is_empty()
    }

    pub(super) async fn flush(&mut self, connection: &mut SqliteConnection) -> Result<(), StoreError> {
        for (count, sql) in SAVES.iter() {
            while self.saves.len() >= *count {
                write(connection, sql, self.saves.drain(..*count).collect()).await?;
            }
        }
        Ok(())
    }

    /// Never under a timeout: a commit that is cancelled may still happen, and the players would be told wrong.
    pub(super) async fn commit(mut self, connection: &mut SqliteConnection) -> Result<(), StoreError> {
        let last = self.saves.pop();
        self.flush(connection).await?;
        write(connection, if last.is_some() { &SAVE_AND_COMMIT } else { "COMMIT" }, Vec::from_iter(last)).await
    }
}

async fn write(connection: &mut SqliteConnection, sql: &'static str, saves: Vec<Save>) -> Result<(), StoreError> {
    let mut query = sqlx::query(sql);
    for save in saves {
        let (Place { game, server, parent }, (id, origin, actor), (site, entry)) =
            (save.place, save.step, save.entry.unzip());
        query = query
            .bind(signed(game))
            .bind(server.map(signed))
            .bind(parent.map(signed))
            .bind(FORMAT)
            .bind(save.serial)
            .bind(save.now);
        query = query
            .bind(save.state)
            .bind(save.depth - UNDO_DEPTH)
            .bind(save.depth)
            .bind(id)
            .bind(origin)
            .bind(signed(actor.0));
        query = query.bind(save.replay).bind(save.rows_before).bind(save.result).bind(save.game_before);
        query = query.bind(save.interaction.map(signed)).bind(site.flatten()).bind(entry);
    }
    query.execute(connection).await?;
    Ok(())
}
