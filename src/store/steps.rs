//! Saving an action together with what it replaced, and putting that back.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sqlx::Row as _;
use sqlx::sqlite::SqliteRow;

use super::batch::Save;
use super::{Db, Place, Saved, StoreError, from_json, signed, to_json};
use crate::dice::Face;
use crate::rules::{Entry, Game, Roll, Site};
use crate::values::{Id, PlayerId};
use crate::view::Embed;

/// Some of a game's rows, as they were or as they are to be. `None` is a row that is not there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rows {
    pub sites: BTreeMap<Id, Option<Site>>,
    pub journal: BTreeMap<Id, Option<Entry>>,
}

impl Rows {
    pub fn of(sites: Vec<Site>, journal: Vec<Entry>) -> Self {
        Self {
            sites: sites.into_iter().map(|site| (site.id, Some(site))).collect(),
            journal: journal.into_iter().map(|entry| (entry.id, Some(entry))).collect(),
        }
    }

    /// The same places, with nothing in them.
    pub fn emptied(&self) -> Self {
        Self {
            sites: self.sites.keys().map(|&id| (id, None)).collect(),
            journal: self.journal.keys().map(|&id| (id, None)).collect(),
        }
    }

    pub fn overlaid(mut self, other: Self) -> Self {
        self.sites.extend(other.sites);
        self.journal.extend(other.journal);
        self
    }
}

/// Enough to make a roll again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub roll: Roll,
    pub dice: Vec<Face>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub id: Id,
    pub origin: Id,
    pub actor: PlayerId,
    pub replay: Option<Replay>,
    pub rows_before: Rows,
    pub result: Embed,
}

impl Step {
    /// A step that settles no choice and holds no roll.
    pub fn standalone(id: Id, actor: PlayerId, rows_before: Rows, result: Embed) -> Self {
        Self { id, origin: id, actor, replay: None, rows_before, result }
    }
}

/// One step to be saved.
pub struct Change<'a> {
    pub step: Step,
    /// It is undone together with the step before it.
    pub joined: bool,
    pub game: &'a Game,
    /// Undo knows to remove it by its id, so it is in no snapshot.
    pub entry: Option<Entry>,
    pub rows: Rows,
    pub serial: Id,
    pub interaction: Option<u64>,
    /// Seconds since 1970.
    pub now: i64,
}

impl Db<'_> {
    /// Saves `change` and brings `saved` up to date, but for its `game`.
    pub async fn save(&mut self, place: Place, saved: &mut Saved, change: Change<'_>) -> Result<(), StoreError> {
        let Change { step, joined, game, entry, rows, serial, interaction, now } = change;
        let depth = saved.head.map_or(1, |(depth, _)| depth + i64::from(!joined));
        let text = to_json(game)?;
        let rows_before = Some(&step.rows_before).filter(|&rows| *rows != Rows::default()).map(to_json).transpose()?;
        self.transaction.queue(Save {
            place,
            serial,
            now,
            state: text.clone(),
            depth,
            step: (step.id, step.origin, step.actor),
            replay: step.replay.as_ref().map(to_json).transpose()?,
            rows_before,
            result: to_json(&step.result)?,
            game_before: std::mem::take(&mut saved.text),
            interaction,
            entry: entry.as_ref().map(|entry| to_json(entry).map(|text| (entry.site, text))).transpose()?,
        });
        self.written = true;
        // Whoever imports a game is named in its undo history, though they may have no seat in it.
        let named: BTreeSet<&PlayerId> = game
            .players
            .keys()
            .chain([&step.actor])
            .filter(|player| !saved.game.players.contains_key(player))
            .collect();
        for newcomer in named {
            let query = sqlx::query("INSERT OR IGNORE INTO seats (player, game) VALUES (?, ?)");
            query.bind(signed(newcomer.0)).bind(signed(place.game)).execute(self.writing().await?).await?;
        }
        (saved.text, saved.serial, saved.head) = (text, Some(serial), Some((depth, step.origin)));
        self.put_rows(place.game, &rows).await
    }

    async fn put_rows(&mut self, game: u64, rows: &Rows) -> Result<(), StoreError> {
        for (&id, site) in &rows.sites {
            self.put_site(game, id, site.as_ref()).await?;
        }
        self.put_entries(game, &rows.journal).await
    }

    /// Takes back the newest action. Returns its first step and the game as it now is.
    pub async fn undo(&mut self, game: u64, interaction: Option<u64>) -> Result<Option<(Step, Game)>, StoreError> {
        let newest = "SELECT * FROM steps WHERE game = $1 AND depth = (SELECT max(depth) FROM steps WHERE game = $1) ORDER BY id DESC";
        let found = sqlx::query(newest).bind(signed(game)).fetch_all(self.reading().await?).await?;
        let mut steps: Vec<(Step, Game)> = found.iter().map(read_step).collect::<Result<_, _>>()?;
        let Some((first, restored)) = steps.last() else { return Ok(None) };
        sqlx::query(
            "UPDATE games SET state = $2, serial = serial + 1 WHERE id = $1;
             DELETE FROM journal WHERE game = $1 AND id >= $4;
             DELETE FROM steps WHERE game = $1 AND depth = (SELECT max(depth) FROM steps WHERE game = $1);
             INSERT OR IGNORE INTO interactions SELECT $3 WHERE $3 IS NOT NULL",
        )
        .bind(signed(game))
        .bind(to_json(restored)?)
        .bind(interaction.map(signed))
        .bind(first.id)
        .execute(self.writing().await?)
        .await?;
        for (step, _) in &steps {
            self.put_rows(game, &step.rows_before).await?;
        }
        Ok(steps.pop())
    }

    /// The steps from `first` on, oldest first, each with the game as it was before.
    pub async fn steps_from(&mut self, game: u64, first: Id) -> Result<Vec<(Step, Game)>, StoreError> {
        let query = sqlx::query("SELECT * FROM steps WHERE game = ? AND id >= ? ORDER BY depth, id")
            .bind(signed(game))
            .bind(first);
        query.fetch_all(self.reading().await?).await?.iter().map(read_step).collect()
    }

    /// Without its rows, which after an import can be a whole journal.
    pub async fn last_step(&mut self, game: u64) -> Result<Option<Step>, StoreError> {
        let query =
            sqlx::query("SELECT id, origin, actor, replay, NULL AS rows_before, result, game_before FROM steps WHERE game = ? ORDER BY depth DESC, id DESC LIMIT 1").bind(signed(game));
        query.fetch_optional(self.reading().await?).await?.map(|row| Ok(read_step(&row)?.0)).transpose()
    }
}

fn read_step(row: &SqliteRow) -> Result<(Step, Game), StoreError> {
    let optional = |column| row.try_get::<Option<&str>, _>(column);
    let step = Step {
        id: row.try_get("id")?,
        origin: row.try_get("origin")?,
        actor: PlayerId(row.try_get::<i64, _>("actor")?.cast_unsigned()),
        replay: optional("replay")?.map(from_json).transpose()?,
        rows_before: optional("rows_before")?.map(from_json).transpose()?.unwrap_or_default(),
        result: from_json(row.try_get("result")?)?,
    };
    Ok((step, from_json(row.try_get("game_before")?)?))
}
