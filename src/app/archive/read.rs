//! Reads an exported game, with limits on the memory and time that a file can take.

use std::collections::BTreeSet;
use std::io::Read;
use std::time::SystemTime;

use serde::de::{DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{File, MAX_UNPACKED_BYTES, NAME, VERSION};
use crate::i18n::t;
use crate::json_size::{self, Limits};
use crate::rules::campaign;
use crate::rules::{Campaign, Impossible, JournalEntry, Limit};
use crate::store::upgrade::Document;
use crate::text_file::{self, FileError, UPLOAD_LIMIT};
use crate::values::{Id, PlayerId, mention};

/// Lists have at most 250 members, because a button refers to a member by a one-byte index.
const GAME: Limits =
    Limits { bytes: 2 << 20, text: usize::MAX, values: 50_000, members: 250, allows_duplicate_keys: false };
const SITE: Limits = Limits { bytes: 128 << 10, values: 2000, ..GAME };
const ENTRY: Limits = Limits { bytes: 64 << 10, values: 2000, ..GAME };
/// The most bytes in all the sites set aside. A command that names one of them loads them all.
const MAX_SITES_BYTES: usize = 4 << 20;
const MAX_ENTRIES: usize = 500_000;
/// The most players that a game and its journal may name.
const MAX_PLAYERS: usize = 10_000;

/// A file that has passed every check.
pub struct CheckedGame {
    /// The game, its sites and its lore. Its `journal` is empty.
    pub campaign: Campaign,
    pub entries: usize,
    /// New ids must come after this one.
    pub highest_id: Id,
    /// Every player who has a seat, appears in the journal or is mentioned in any text.
    pub people: BTreeSet<PlayerId>,
}

/// Reads a whole file into memory, with its journal.
pub fn read(bytes: &[u8]) -> Result<Campaign, FileError> {
    let mut journal = Vec::new();
    let CheckedGame { campaign, .. } = open(bytes, |entry| journal.push(entry))?;
    Ok(Campaign { journal, ..campaign })
}

pub fn is_gzipped(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Checks a file, and passes each entry of its journal to `keep`, oldest first.
pub fn open(bytes: &[u8], keep: impl FnMut(JournalEntry)) -> Result<CheckedGame, FileError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(t!(file_too_large).into());
    }
    let text = if is_gzipped(bytes) { unpack(bytes)? } else { text_file::decode(bytes)? };
    parse(text_file::unfenced(&text), keep)
}

fn unpack(bytes: &[u8]) -> Result<String, FileError> {
    let mut unpacked = Vec::with_capacity(MAX_UNPACKED_BYTES + 1);
    match flate2::read::GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut unpacked) {
        Ok(..=UPLOAD_LIMIT) => text_file::decode(&unpacked),
        // `decode` would copy it several times. A file this large was written by the bot, so it is plain UTF-8.
        Ok(..=MAX_UNPACKED_BYTES) => String::from_utf8(unpacked).map_err(|_| t!(import_bad_gzip).into()),
        _ => Err(t!(import_bad_gzip).into()),
    }
}

pub(super) fn parse(text: &str, mut keep: impl FnMut(JournalEntry)) -> Result<CheckedGame, FileError> {
    let raw = RawFile::of(text)?;
    let (game, _) = raw.record(Document::Game, raw.file.game, GAME, || "game".to_owned())?;
    let (mut sites, mut bytes) = (Vec::new(), 0);
    for (index, record) in raw.file.sites.0.iter().enumerate() {
        if index == Limit::Sites.most() {
            return Err(impossible(Impossible::TooMany(Limit::Sites)));
        }
        let (site, size) = raw.record(Document::Site, record, SITE, || format!("sites[{index}]"))?;
        bytes += size;
        if bytes > MAX_SITES_BYTES {
            return Err(t!(import_sites_too_large, mib = MAX_SITES_BYTES >> 20).into());
        }
        sites.push(site);
    }
    if raw.file.lore.0.len() > Limit::Lore.most() {
        return Err(impossible(Impossible::TooMany(Limit::Lore)));
    }
    let mut lore = Vec::new();
    for (index, record) in raw.file.lore.0.iter().enumerate() {
        lore.push(raw.record(Document::Lore, record, ENTRY, || format!("lore[{index}]"))?.0);
    }
    let campaign = Campaign { game, sites, lore, journal: Vec::new() };
    campaign.check().map_err(impossible)?;

    let (mut entries, mut last, mut highest_id) = (0, None, campaign.highest_id());
    let mut people: BTreeSet<PlayerId> = campaign.game.players.keys().copied().collect();
    people.extend(mentioned(&(&campaign.game, &campaign.sites, &campaign.lore)).into_iter().take(MAX_PLAYERS));
    for record in &raw.file.journal.0 {
        if entries == MAX_ENTRIES {
            return Err(t!(import_too_many_entries, limit = MAX_ENTRIES).into());
        }
        let (entry, _) = raw.record(Document::Entry, record, ENTRY, || format!("journal[{entries}]"))?;
        highest_id = highest_id.max(campaign::check_entry(&entry, last).map_err(impossible)?);
        (entries, last) = (entries + 1, Some(entry.id));
        people.extend(entry.people().chain(mentioned(&entry)));
        if people.len() > MAX_PLAYERS {
            return Err(t!(import_too_many_players, limit = MAX_PLAYERS).into());
        }
        keep(entry);
    }
    if highest_id.get() > id_ceiling() {
        return Err(impossible(campaign::Inconsistency::IdTooLarge.into()));
    }
    Ok(CheckedGame { campaign, entries, highest_id, people })
}

fn impossible(why: Impossible) -> FileError {
    t!(import_impossible, why = crate::view::refusal::failure::impossible(&why)).into()
}

/// The players who are mentioned in any text of a record.
fn mentioned(record: &impl Serialize) -> Vec<PlayerId> {
    mention::all(&serde_json::to_string(record).unwrap_or_default()).collect()
}

/// The highest id that a file may hold. It rises by one each microsecond, faster than any game counts: under a fixed
/// ceiling, a game that was imported just below it would pass it with its next action, and could not be exported.
fn id_ceiling() -> i64 {
    let risen = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    (1_i64 << 52).saturating_add(risen.try_into().unwrap_or(i64::MAX))
}

/// The fields that identify an exported game. They are read first, because a newer version may have unknown fields.
#[derive(Deserialize)]
struct Header<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
}

/// A file with a valid header, whose records have not been parsed yet.
struct RawFile<'a> {
    text: &'a str,
    format: i64,
    file: File<&'a RawValue, Records<'a>, Records<'a>, Records<'a>>,
}

impl<'a> RawFile<'a> {
    fn of(text: &'a str) -> Result<Self, FileError> {
        match text.trim_start().chars().next() {
            None => return Err(t!(file_empty).into()),
            Some('{') => {}
            Some(_) => return Err(t!(import_foreign).into()),
        }
        let header: Header<'_> = serde_json::from_str(text)?;
        if header.format.is_none_or(|format| format.get().trim_matches('"') != NAME) {
            return Err(t!(import_foreign).into());
        }
        let format = match header.version.and_then(|version| version.get().parse::<u64>().ok()) {
            Some(version) if version > VERSION => return Err(t!(import_newer, version, newest = VERSION).into()),
            Some(version @ 1..) => version.cast_signed(),
            _ => return Err(t!(import_bad_version).into()),
        };
        Ok(Self { text, format, file: serde_json::from_str(text)? })
    }

    /// Measures a record, upgrades it as the database would if it is of an older format, and parses it. Also returns its size.
    fn record<T: DeserializeOwned>(
        &self,
        document: Document,
        record: &RawValue,
        limits: Limits,
        place: impl Fn() -> String,
    ) -> Result<(T, usize), FileError> {
        let (record, faulty) = (record.get(), |error| FileError::at(place(), text_file::json_cause(&error)));
        let size =
            json_size::measure(record, limits).map_err(faulty)?.map_err(|excess| FileError::at(place(), excess))?;
        let current = document.upgrade(self.format, record.as_bytes()).map_err(faulty)?;
        let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&current));
        let read = read.map_err(|error| {
            let before = &self.text[..record.as_ptr().addr() - self.text.as_ptr().addr()];
            let line = before.matches('\n').count() + error.inner().line().max(1);
            let path = format!("{}.{}", place(), error.path());
            FileError::at(
                t!(file_path_and_line, path = path.trim_end_matches('.'), line),
                text_file::json_cause(error.inner()),
            )
        })?;
        Ok((read, size))
    }
}

/// The unparsed members of an array. At most `MAX_ENTRIES + 1` are kept, which is enough to tell that there are too many.
#[derive(Default)]
struct Records<'a>(Vec<&'a RawValue>);

impl<'de> Deserialize<'de> for Records<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Records<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(record) = list.next_element()? {
            if self.0.len() <= MAX_ENTRIES {
                self.0.push(record);
            }
        }
        Ok(self)
    }
}
