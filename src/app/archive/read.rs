//! Opening a file, within limits on what it may cost.

use std::collections::BTreeSet;
use std::io::Read;
use std::time::SystemTime;

use serde::de::{DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{ArchiveError, File, LARGEST_UNPACKED, NAME, VERSION, malformed};
use crate::json_size::{self, Room};
use crate::rules::campaign;
use crate::rules::{Campaign, Impossible, JournalEntry, Limit};
use crate::store::upgrade::Document;
use crate::text_file::{self, UPLOAD_LIMIT};
use crate::values::{Id, PlayerId, mention};

/// A choice names one member of a list in a byte.
const GAME: Room = Room { bytes: 2 << 20, text: usize::MAX, values: 50_000, members: 250, repeats: false };
const SITE: Room = Room { bytes: 128 << 10, values: 2000, ..GAME };
const ENTRY: Room = Room { bytes: 64 << 10, values: 2000, ..GAME };
/// The bytes of the sites set aside, which a command that names one reads together.
const ALL_SITES: usize = 4 << 20;
const ENTRIES: usize = 500_000;
/// The players that a game and its journal name, over all its life.
const PEOPLE: usize = 10_000;

/// A file that has passed every check.
pub struct Opened {
    /// Without its journal.
    pub campaign: Campaign,
    pub entries: usize,
    /// New ids must come after this one.
    pub highest_id: Id,
    /// Everyone whom it names, with a seat, in the journal or by a mention.
    pub people: BTreeSet<PlayerId>,
}

/// The whole of a file at once.
pub fn read(bytes: &[u8]) -> Result<Campaign, ArchiveError> {
    let mut journal = Vec::new();
    let Opened { campaign, .. } = open(bytes, |entry| journal.push(entry))?;
    Ok(Campaign { journal, ..campaign })
}

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// Hands each entry of the journal to `keep`, oldest first.
pub fn open(bytes: &[u8], keep: impl FnMut(JournalEntry)) -> Result<Opened, ArchiveError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(ArchiveError::TooLarge);
    }
    let text = if is_packed(bytes) { unpack(bytes)? } else { text_file::decode(bytes)? };
    parse(text_file::unfenced(&text), keep)
}

fn unpack(bytes: &[u8]) -> Result<String, ArchiveError> {
    let mut unpacked = Vec::with_capacity(LARGEST_UNPACKED + 1);
    match flate2::read::GzDecoder::new(bytes).take(LARGEST_UNPACKED as u64 + 1).read_to_end(&mut unpacked) {
        Ok(..=UPLOAD_LIMIT) => Ok(text_file::decode(&unpacked)?),
        // Decoding makes copies. A file of this size is as the bot wrote it.
        Ok(..=LARGEST_UNPACKED) => String::from_utf8(unpacked).map_err(|_| ArchiveError::BadPacking),
        _ => Err(ArchiveError::BadPacking),
    }
}

pub(super) fn parse(text: &str, mut keep: impl FnMut(JournalEntry)) -> Result<Opened, ArchiveError> {
    let parts = Parts::of(text)?;
    let (game, _) = parts.record(Document::Game, parts.file.game, GAME, || "game".to_owned())?;
    let (mut sites, mut bytes) = (Vec::new(), 0);
    for (index, record) in parts.file.sites.0.iter().enumerate() {
        if index == Limit::Sites.most() {
            return Err(ArchiveError::Impossible(Impossible::TooMany(Limit::Sites)));
        }
        let (site, size) = parts.record(Document::Site, record, SITE, || format!("sites[{index}]"))?;
        bytes += size;
        if bytes > ALL_SITES {
            return Err(malformed("sites", format!("they are larger than the limit of {} MiB", ALL_SITES >> 20)));
        }
        sites.push(site);
    }
    let campaign = Campaign { game, sites, journal: Vec::new() };
    campaign.check().map_err(ArchiveError::Impossible)?;

    let (mut entries, mut last, mut highest_id) = (0, None, campaign.highest_id());
    let mut people: BTreeSet<PlayerId> = campaign.game.players.keys().copied().collect();
    people.extend(mentioned(&(&campaign.game, &campaign.sites)).into_iter().take(PEOPLE));
    for record in &parts.file.journal.0 {
        if entries == ENTRIES {
            return Err(malformed("journal", format!("it has more than the limit of {ENTRIES} entries")));
        }
        let (entry, _) = parts.record(Document::Entry, record, ENTRY, || format!("journal[{entries}]"))?;
        highest_id = highest_id.max(campaign::check_entry(&entry, last).map_err(ArchiveError::Impossible)?);
        (entries, last) = (entries + 1, Some(entry.id));
        people.extend(entry.people().chain(mentioned(&entry)));
        if people.len() > PEOPLE {
            return Err(malformed("journal", format!("it names more than the limit of {PEOPLE} players")));
        }
        keep(entry);
    }
    if highest_id.get() > id_ceiling() {
        return Err(ArchiveError::Impossible(campaign::Inconsistency::IdTooLarge.into()));
    }
    Ok(Opened { campaign, entries, highest_id, people })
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

/// What marks a file as a saved game. A newer version may have other fields, and is known by these all the same.
#[derive(Deserialize)]
struct Header<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    #[serde(borrow)]
    version: Option<&'a RawValue>,
}

/// A file with a good header, whose records are still text.
struct Parts<'a> {
    text: &'a str,
    format: i64,
    file: File<&'a RawValue, Records<'a>, Records<'a>>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, ArchiveError> {
        match text.trim_start().chars().next() {
            None => return Err(ArchiveError::Empty),
            Some('{') => {}
            Some(_) => return Err(ArchiveError::Foreign),
        }
        let header: Header<'_> = serde_json::from_str(text)?;
        if header.format.is_none_or(|format| format.get().trim_matches('"') != NAME) {
            return Err(ArchiveError::Foreign);
        }
        let format = match header.version.and_then(|version| version.get().parse::<u64>().ok()) {
            Some(version) if version > VERSION => return Err(ArchiveError::Newer(version)),
            Some(version @ 1..) => version.cast_signed(),
            _ => return Err(malformed("version", "it must be a whole number from 1")),
        };
        Ok(Self { text, format, file: serde_json::from_str(text)? })
    }

    /// Measures a record and then reads it, an older one by the same path as the database's. Gives its size too.
    fn record<T: DeserializeOwned>(
        &self,
        document: Document,
        record: &RawValue,
        room: Room,
        place: impl Fn() -> String,
    ) -> Result<(T, usize), ArchiveError> {
        let (record, faulty) = (record.get(), |error| malformed(place(), text_file::json_fault(&error).1));
        let size = json_size::measure(record, room).map_err(faulty)?.map_err(|excess| malformed(place(), excess))?;
        let current = document.upgrade(self.format, record.as_bytes()).map_err(faulty)?;
        let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&current));
        let read = read.map_err(|error| {
            let before = &self.text[..record.as_ptr().addr() - self.text.as_ptr().addr()];
            let line = before.matches('\n').count() + error.inner().line().max(1);
            let path = format!("{}.{}", place(), error.path());
            malformed(format!("{} (line {line})", path.trim_end_matches('.')), text_file::json_fault(error.inner()).1)
        })?;
        Ok((read, size))
    }
}

/// A list's members, still as text. Of a list that is longer than any may be, it keeps enough to show that.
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
            if self.0.len() <= ENTRIES {
                self.0.push(record);
            }
        }
        Ok(self)
    }
}
