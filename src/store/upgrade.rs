//! The one path by which a record of an older format becomes current, whether it comes from the database or an export.
//!
//! A record is upgraded when it is read, and stays as it was stored until something replaces it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::error::StoreError;

/// The format of the records that this build writes, and the version of its exports.
pub const FORMAT: i64 = 2;

/// A kind of stored document.
#[derive(Clone, Copy, Debug)]
pub enum Document {
    Game,
    Site,
    Entry,
    /// A step's roll.
    Replay,
    /// What a step told its players.
    Result,
    /// Sites and entries by their ids.
    Rows,
}

impl Document {
    /// Brings a document of `format` up to [`FORMAT`]. One of the wrong shape is left for its reader to refuse.
    pub fn upgrade(self, format: i64, value: Value) -> Value {
        if format >= FORMAT {
            return value;
        }
        match self {
            Self::Game => game_from_1(value),
            Self::Site => site_from_1(value),
            Self::Entry => entry_from_1(value),
            Self::Replay => replay_from_1(value),
            Self::Result => result_from_1(value),
            Self::Rows => rows_from_1(value),
        }
    }

    pub(super) fn read<T: DeserializeOwned>(self, format: i64, text: &[u8]) -> Result<T, StoreError> {
        if format > FORMAT {
            return Err(StoreError::Newer(format));
        }
        let read = if format == FORMAT {
            serde_json::from_slice(text)
        } else {
            serde_json::from_slice(text).and_then(|value| serde_json::from_value(self.upgrade(format, value)))
        };
        read.map_err(|error| StoreError::unreadable(&error))
    }
}

fn game_from_1(game: Value) -> Value {
    game
}

fn site_from_1(site: Value) -> Value {
    site
}

fn entry_from_1(entry: Value) -> Value {
    entry
}

fn replay_from_1(replay: Value) -> Value {
    replay
}

fn result_from_1(result: Value) -> Value {
    result
}

fn rows_from_1(mut rows: Value) -> Value {
    for (field, document) in [("sites", Document::Site), ("journal", Document::Entry)] {
        let Some(Value::Object(by_id)) = rows.get_mut(field) else { continue };
        for row in by_id.values_mut().filter(|row| !row.is_null()) {
            *row = document.upgrade(1, row.take());
        }
    }
    rows
}
