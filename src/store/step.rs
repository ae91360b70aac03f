//! One action in a game's undo history.

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::error::StoreError;
use super::rows::Rows;
use super::statement::stored_id;
use super::upgrade::Document;
use crate::rules::{Game, Past, Record, Report};
use crate::values::PlayerId;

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
        Ok(Self {
            report: Report { step, origin, actor, events, dice },
            replay,
            rows_before: rows_before.unwrap_or_default(),
        })
    }

    pub(super) fn read_game_before(row: &SqliteRow) -> Result<Game, StoreError> {
        Document::Game.read(row.try_get("format")?, row.try_get("game_before")?)
    }
}
