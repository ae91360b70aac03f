//! One action in a game's undo history, and the journal entries, sites and lore that it changes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::statement::{Statement, sql, stored_id, to_json};
use super::upgrade::Document;
use super::{FORMAT, JournalId, StoreError};
use crate::rules::{Game, JournalEntry, LoreEntry, Past, Record, Report, Site};
use crate::values::{Id, PlayerId};

#[derive(Clone, Debug)]
pub struct Step {
    pub report: Report,
    /// `None` for a step that cannot be played again, such as an import.
    pub replay: Option<Replay>,
    pub rows_before: Rows,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replay {
    Played(Box<Record>),
    /// A reroll. These actions replace the history from the first of them on.
    Rewrote(Vec<Past>),
    /// It changed an entry of the journal and nothing else, so a reroll passes over it.
    JournalOnly,
}

impl Step {
    pub(super) fn read(row: &SqliteRow) -> Result<Self, StoreError> {
        let format: i64 = row.try_get("format")?;
        let optional = |column| row.try_get::<Option<&[u8]>, _>(column);
        let (step, origin) = (stored_id(row.try_get("id")?)?, stored_id(row.try_get("origin")?)?);
        let actor = PlayerId(row.try_get::<i64, _>("actor")?.cast_unsigned());
        let (events, dice) = Document::Result.read(format, row.try_get("result")?)?;
        let replay = optional("replay")?.map(|text| Document::Replay { actor, step }.read(format, text)).transpose()?;
        let rows_before = optional("rows_before")?.map(|text| Document::Rows.read(format, text)).transpose()?;
        let report = Report { step, origin, actor, events, dice };
        Ok(Self { report, replay, rows_before: rows_before.unwrap_or_default() })
    }

    pub(super) fn read_game_before(row: &SqliteRow) -> Result<Game, StoreError> {
        Document::Game.read(row.try_get("format")?, row.try_get("game_before")?)
    }
}

/// Some of a game's rows, as they were or as they are to be. `None` is a row that is not there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rows {
    pub sites: BTreeMap<Id, Option<Site>>,
    pub journal: BTreeMap<Id, Option<JournalEntry>>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lore: BTreeMap<Id, Option<LoreEntry>>,
}

impl Rows {
    pub fn of(sites: Vec<Site>, journal: Vec<JournalEntry>) -> Self {
        Self {
            sites: sites.into_iter().map(|site| (site.id, Some(site))).collect(),
            journal: journal.into_iter().map(|entry| (entry.id, Some(entry))).collect(),
            lore: BTreeMap::new(),
        }
    }

    pub fn of_lore(lore: impl IntoIterator<Item = LoreEntry>) -> Self {
        Self { lore: lore.into_iter().map(|entry| (entry.id, Some(entry))).collect(), ..Self::default() }
    }

    pub fn overlaid(mut self, other: Self) -> Self {
        self.sites.extend(other.sites);
        self.journal.extend(other.journal);
        self.lore.extend(other.lore);
        self
    }

    /// One statement for each table, however many rows there are.
    pub(super) fn statements(&self, journal: JournalId) -> Result<Vec<Statement>, StoreError> {
        let mut statements = Vec::new();
        if !self.sites.is_empty() {
            statements.push(sql!(
                "DELETE FROM sites WHERE book = $1 AND id IN (SELECT CAST(key AS INTEGER) FROM json_each($3));
                 INSERT INTO sites (book, id, format, state)
                     SELECT $1, CAST(key AS INTEGER), $2, value FROM json_each($3) WHERE value IS NOT NULL",
                journal.0,
                FORMAT,
                to_json(&self.sites)?,
            ));
        }
        if !self.journal.is_empty() {
            statements.push(sql!(
                "DELETE FROM journal WHERE book = $1 AND id IN (SELECT CAST(key AS INTEGER) FROM json_each($3));
                 INSERT INTO journal (book, id, site, format, entry)
                     SELECT $1, CAST(key AS INTEGER), value ->> 'site', $2, value FROM json_each($3) WHERE value IS NOT NULL",
                journal.0,
                FORMAT,
                to_json(&self.journal)?,
            ));
        }
        if !self.lore.is_empty() {
            statements.push(sql!(
                "DELETE FROM lore WHERE book = $1 AND id IN (SELECT CAST(key AS INTEGER) FROM json_each($3));
                 INSERT INTO lore (book, id, format, entry)
                     SELECT $1, CAST(key AS INTEGER), $2, value FROM json_each($3) WHERE value IS NOT NULL",
                journal.0,
                FORMAT,
                to_json(&self.lore)?,
            ));
        }
        Ok(statements)
    }
}
