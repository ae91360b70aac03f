//! Converts records of older formats, from the database or an export, one format at a time.
//!
//! A record is upgraded when it is read, and stays as it was stored until something replaces it.

mod from_1;

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::handle::StoreError;
use crate::rules::Person;
use crate::values::{Id, Name, PlayerId};

/// The format of the records that this build writes, and the version of its exports.
pub const FORMAT: i64 = 3;

/// Converts a document to the next format.
type UpgradeStep = fn(Document, Value) -> Value;

/// The steps from format 1 to 2, and from 2 to 3. A step is `None` if every old document is valid in the new format.
const STEPS: [Option<UpgradeStep>; FORMAT as usize - 1] = [Some(Document::format_1_to_2), None];

/// A kind of stored document.
#[derive(Clone, Copy, Debug)]
pub enum Document {
    Game,
    Site,
    Entry,
    Lore,
    /// How a step can be played again. Format 1 left its player and its id to the step's own columns.
    Replay {
        actor: PlayerId,
        step: Id,
    },
    /// A typed command that waits for an answer.
    HeldAction,
    /// What a step told its players.
    Result,
    /// Sites, lore and journal entries by their ids.
    Rows,
}

impl Document {
    /// Converts a document from `format` to [`FORMAT`]. One of the wrong shape is left for its reader to refuse.
    pub fn upgrade(self, format: i64, text: &[u8]) -> Result<Cow<'_, [u8]>, serde_json::Error> {
        let mut steps = (1..).zip(STEPS).filter(|&(from, _)| from >= format).filter_map(|(_, step)| step).peekable();
        if steps.peek().is_none() {
            return Ok(Cow::Borrowed(text));
        }
        let upgraded = steps.fold(serde_json::from_slice(text)?, |value, step| step(self, value));
        serde_json::to_vec(&upgraded).map(Cow::Owned)
    }

    fn format_1_to_2(self, value: Value) -> Value {
        match self {
            Self::Game => from_1::game(value),
            Self::Site => from_1::site(value),
            Self::Entry => from_1::entry(value),
            Self::Replay { actor, step } => {
                json!({ "played": from_1::record(value, &Person { id: actor, name: Name::clipped("") }, step) })
            }
            Self::Result => json!([from_1::result(value), {}]),
            Self::Rows => from_1::rows(value),
            Self::HeldAction | Self::Lore => value,
        }
    }

    pub(super) fn read<T: DeserializeOwned>(self, format: i64, text: &[u8]) -> Result<T, StoreError> {
        if format > FORMAT {
            return Err(StoreError::Newer(format));
        }
        let read = self.upgrade(format, text).and_then(|text| serde_json::from_slice(&text));
        read.map_err(StoreError::from)
    }
}
