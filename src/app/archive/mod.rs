//! The JSON file that holds a whole game. docs/export-format.md describes it.
//!
//! A long journal is many times larger once parsed, so its entries are read and written one at a time.

mod read;
mod write;

use serde::{Deserialize, Serialize};

pub use self::read::{Opened, is_packed, open, read};
pub use self::write::{ExportFile, Unwritten, Writer};
use crate::rules::{Game, Impossible, JournalEntry, Site};
use crate::store::FORMAT;
use crate::text_file;

const NAME: &str = "delvebot";
const VERSION: u64 = FORMAT.cast_unsigned();
/// Of a file that was compressed to fit the upload limit.
const LARGEST_UNPACKED: usize = 48 << 20;

/// Its records are typed, or else still text while they wait to be measured.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Live = Game, Sites = Vec<Site>, Journal = Vec<JournalEntry>> {
    format: String,
    version: u64,
    credit: Option<String>,
    game: Live,
    sites: Sites,
    journal: Journal,
}

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error("it is empty")]
    Empty,
    #[error("it is larger than the limit of 8 MiB")]
    TooLarge,
    #[error("it unpacks to more than the limit of 48 MiB, or is damaged")]
    BadPacking,
    #[error(transparent)]
    NotText(#[from] text_file::NotText),
    #[error("it is not a game that delvebot exported; use `/export format:json`")]
    Foreign,
    #[error("it is of format version {0}, and this bot reads up to version {VERSION}; a newer delvebot made it")]
    Newer(u64),
    #[error("at {place}: {cause}")]
    Malformed { place: String, cause: String },
    #[error("it holds an impossible game: {}", crate::view::refusal::trouble::impossible(.0))]
    Impossible(Impossible),
}

fn malformed(place: impl ToString, cause: impl ToString) -> ArchiveError {
    ArchiveError::Malformed { place: place.to_string(), cause: cause.to_string() }
}

impl From<serde_json::Error> for ArchiveError {
    fn from(error: serde_json::Error) -> Self {
        let (place, cause) = text_file::json_fault(&error);
        Self::Malformed { place, cause }
    }
}
