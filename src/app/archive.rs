//! The JSON file that holds a whole game. docs/export-format.md describes it.

use std::io::{Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::rules::{Campaign, Game, Impossible, JournalEntry, Site};
use crate::store::FORMAT;
use crate::store::upgrade::Document;
use crate::text_file::{self, UPLOAD_LIMIT};
use crate::view::cards::help::CREDIT;

const NAME: &str = "delvebot";
const VERSION: u64 = FORMAT.cast_unsigned();
/// Of a file that was compressed to fit the upload limit.
const LARGEST_UNPACKED: usize = 48 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    #[serde(default)]
    credit: String,
    game: Game,
    sites: Vec<Site>,
    journal: Vec<JournalEntry>,
}

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: Value,
    #[serde(default)]
    version: Value,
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

pub struct Written {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
}

/// Indented if that fits `limit`, else compact, else compressed. `None` if no form could be imported again.
pub fn write(campaign: Campaign, limit: usize) -> Option<Written> {
    let (Campaign { game, sites, journal }, limit) = (campaign, limit.min(UPLOAD_LIMIT));
    let file = File {
        format: NAME.to_owned(),
        version: VERSION,
        credit: CREDIT.replace(['<', '>'], ""),
        game,
        sites,
        journal,
    };
    let compact = serde_json::to_vec(&file).ok().filter(|bytes| bytes.len() <= LARGEST_UNPACKED)?;
    if compact.len() <= limit {
        // It leaves room for an editor to save it again as UTF-16.
        let indented = (compact.len() <= limit / 6)
            .then(|| serde_json::to_vec_pretty(&file).ok())
            .flatten()
            .filter(|bytes| bytes.len() <= limit);
        return Some(Written { bytes: indented.unwrap_or(compact), extension: "json" });
    }
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&compact).ok()?;
    Some(Written { bytes: packer.finish().ok().filter(|bytes| bytes.len() <= limit)?, extension: "json.gz" })
}

pub fn read(bytes: &[u8]) -> Result<Campaign, ArchiveError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(ArchiveError::TooLarge);
    }
    let text =
        if bytes.starts_with(&[0x1f, 0x8b]) { text_file::decode(&unpack(bytes)?)? } else { text_file::decode(bytes)? };
    let text = text_file::unfenced(&text);
    match text.trim_start().chars().next() {
        None => return Err(ArchiveError::Empty),
        Some('{') => {}
        Some(_) => return Err(ArchiveError::Foreign),
    }
    let header: Header = serde_json::from_str(text).map_err(|error| malformed(&error, None))?;
    let version = match header.version.as_u64() {
        _ if header.format != NAME => return Err(ArchiveError::Foreign),
        Some(version) if version > VERSION => return Err(ArchiveError::Newer(version)),
        Some(version @ 1..) => version,
        _ => {
            return Err(ArchiveError::Malformed {
                place: "version".to_owned(),
                cause: "it must be a whole number from 1".to_owned(),
            });
        }
    };
    let File { game, sites, journal, .. } = if version == VERSION {
        let parsed = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
        parsed.map_err(|error| malformed(error.inner(), Some(error.path())))?
    } else {
        upgraded(text, version.cast_signed())?
    };
    let campaign = Campaign { game, sites, journal };
    campaign.check().map_err(ArchiveError::Impossible)?;
    Ok(campaign)
}

/// Reads a file of an older version, by the same path as the database's older records.
fn upgraded(text: &str, format: i64) -> Result<File, ArchiveError> {
    let mut file: Value = serde_json::from_str(text).map_err(|error| malformed(&error, None))?;
    if let Some(game) = file.get_mut("game") {
        *game = Document::Game.upgrade(format, game.take());
    }
    for (field, document) in [("sites", Document::Site), ("journal", Document::Entry)] {
        let Some(Value::Array(items)) = file.get_mut(field) else { continue };
        for item in items {
            *item = document.upgrade(format, item.take());
        }
    }
    serde_path_to_error::deserialize(file)
        .map_err(|error| ArchiveError::Malformed { place: error.path().to_string(), cause: error.inner().to_string() })
}

fn malformed(error: &serde_json::Error, path: Option<&serde_path_to_error::Path>) -> ArchiveError {
    let (place, cause) = text_file::json_fault(error);
    ArchiveError::Malformed { place: path.map_or_else(|| place.clone(), |path| format!("{path} ({place})")), cause }
}

fn unpack(bytes: &[u8]) -> Result<Vec<u8>, ArchiveError> {
    let mut unpacked = Vec::new();
    let read = flate2::read::GzDecoder::new(bytes).take(LARGEST_UNPACKED as u64 + 1).read_to_end(&mut unpacked);
    read.ok().filter(|&length| length <= LARGEST_UNPACKED).map(|_| unpacked).ok_or(ArchiveError::BadPacking)
}
