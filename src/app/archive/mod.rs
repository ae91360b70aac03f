//! The JSON file that holds a whole game. docs/export-format.md describes it.
//!
//! A long journal is many times larger once parsed, so its entries are read and written one at a time.

mod read;
mod write;

use serde::{Deserialize, Serialize};

pub use self::read::{CheckedGame, is_gzipped, open, read};
pub use self::write::{ExportError, ExportFile, Writer};
use crate::rules::{Game, JournalEntry, LoreEntry, Site};
use crate::store::FORMAT;

const NAME: &str = "delvebot";
const VERSION: u64 = FORMAT.cast_unsigned();
/// The most bytes in a gzipped file after decompression.
const MAX_UNPACKED_BYTES: usize = 48 << 20;

/// The top level of the file. While it is being read, the type parameters are unparsed JSON, so that each record can be
/// measured before it is parsed.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Live = Game, Sites = Vec<Site>, Lore = Vec<LoreEntry>, Journal = Vec<JournalEntry>> {
    format: String,
    version: u64,
    credit: Option<String>,
    game: Live,
    sites: Sites,
    #[serde(default)]
    lore: Lore,
    journal: Journal,
}
