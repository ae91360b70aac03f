use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::written::Note;
use super::{
    AssetRules, AssetText, Card, CardKind, EntryKind, Foe, MoveText, QuickDelves, RarityText, ReadySite, Row, Source,
    Table, TruthTopic, fixed_tables,
};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::Name;

/// The content of one file, or of several merged by [`Pack::overlay`]. Each map is by the key of its entries.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// A homebrew pack's name: the one given in the file, or else the file's name.
    pub title: String,
    pub themes: BTreeMap<String, Card>,
    pub domains: BTreeMap<String, Card>,
    pub tables: BTreeMap<String, Table>,
    pub moves: BTreeMap<String, MoveText>,
    pub assets: BTreeMap<String, AssetText>,
    /// By the key of the asset that each is for.
    pub asset_rules: BTreeMap<String, AssetRules>,
    pub foes: BTreeMap<String, Foe>,
    pub sites: BTreeMap<String, ReadySite>,
    pub rarities: BTreeMap<String, RarityText>,
    /// Only the built-in text has any, so [`Pack::overlay`] leaves them as they are.
    pub quick_delves: QuickDelves,
    /// By the key of their topic. Homebrew has none.
    pub truths: BTreeMap<String, TruthTopic>,
    /// How many entries were left out for their licence.
    pub withheld: usize,
    /// The errors of the entries that could not be loaded. [`Pack::overlay`] drops them, so they are never cached.
    pub left_out: Vec<FileError>,
    /// How tables were read where the file left a choice, by their keys. [`Pack::overlay`] drops these too.
    pub notes: Vec<(String, Note)>,
    /// Maps the key of each replaced table to the key of its replacement.
    pub replaced_tables: BTreeMap<String, String>,
    pub replaced_moves: BTreeMap<String, String>,
    /// Maps `homebrew/TABLE`, by which other packs refer to a table, to its full key, `homebrew/PACK/TABLE`.
    pub aliases: BTreeMap<String, String>,
    /// The content that this is a translation of, whose names find its entries too.
    pub english: Option<Arc<Pack>>,
}

/// How many entries a pack has. It is displayed as `1 theme, 2 tables`.
#[derive(Clone, Debug)]
pub struct Summary {
    counts: [(EntryKind, usize); 8],
    withheld: usize,
    faulty: usize,
}

impl fmt::Display for Summary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.counts.iter().filter(|(_, count)| *count > 0);
        let counts: Vec<String> = counts.map(|&(kind, count)| t!(pack_count, kind, count)).collect();
        let (counts, Self { withheld, faulty, .. }) = (counts.join(", "), self);
        formatter.write_str(&t!(pack_summary, counts, withheld = *withheld, faulty = *faulty))
    }
}

impl Pack {
    /// Its tables, and its cards' lists.
    pub fn all_tables(&self) -> impl Iterator<Item = &Table> {
        let cards = self.themes.values().chain(self.domains.values());
        self.tables.values().chain(cards.flat_map(|card| &card.tables))
    }

    /// The keys of all the tables that it rolls on.
    pub fn references(&self) -> BTreeSet<&str> {
        let places = self.domains.values().filter_map(|card| card.places.as_deref());
        self.all_tables().flat_map(|table| &table.rows).flat_map(Row::references).chain(places).collect()
    }

    /// Each note as a sentence, after the name of its table.
    pub fn described_notes(&self) -> impl Iterator<Item = String> {
        let described =
            |(key, note): &(String, Note)| Some(FileError::at(self.tables.get(key)?.place(), note.to_string()));
        self.notes.iter().filter_map(described).map(|note| note.to_string())
    }

    pub fn cards(&self, kind: CardKind) -> &BTreeMap<String, Card> {
        match kind {
            CardKind::Theme => &self.themes,
            CardKind::Domain => &self.domains,
        }
    }

    fn cards_mut(&mut self, kind: CardKind) -> &mut BTreeMap<String, Card> {
        match kind {
            CardKind::Theme => &mut self.themes,
            CardKind::Domain => &mut self.domains,
        }
    }

    pub(super) fn add_card(&mut self, mut card: Card) -> Result<(), FileError> {
        if card.source != Source::BuiltIn {
            card.features.iter_mut().chain(&mut card.dangers).for_each(Row::detect_denizen);
        }
        if card.source.pack().is_some() {
            card.features.iter_mut().chain(&mut card.dangers).for_each(Row::apply_marks);
            card.name = Name::clipped(&card.name).to_string();
        }
        card.tables = card.as_tables();
        let duplicate = self.cards_mut(card.kind).insert(card.key.clone(), card);
        duplicate.map_or(Ok(()), |card| Err(FileError::at(card.place(), t!(pack_duplicate))))
    }

    pub(super) fn add_table(&mut self, mut table: Table) -> Result<(), FileError> {
        if self.tables.contains_key(&table.key) {
            return Err(FileError::at(table.place(), t!(pack_duplicate_table)));
        }
        if table.source.pack().is_some() {
            table.rows.iter_mut().for_each(Row::detect_rerolls);
            table.rows.iter_mut().for_each(Row::apply_marks);
        }
        if table.name.chars().count() > Name::MAX {
            table.name = Name::clipped(&table.name).to_string();
            self.notes.push((table.key.clone(), Note::Shortened));
        }
        if table.source != Source::BuiltIn {
            table.rows.iter_mut().for_each(Row::detect_denizen);
        }
        let key = table.key.clone();
        fixed_tables::set_rerolls(&key, &mut table);
        self.tables.insert(key, table);
        Ok(())
    }

    /// Makes the table `own` replace `original`, unless that would change ranges that the rules depend on.
    pub(super) fn replace_table(&mut self, original: String, own: &str) {
        let Some(table) = self.tables.get_mut(own) else { return };

        match fixed_tables::check(&original, table) {
            Err(cause) => self.left_out.push(FileError::at(table.place(), t!(pack_replaces_ignored, cause))),
            Ok(()) => {
                fixed_tables::set_rerolls(&original, table);
                self.replaced_tables.insert(original, own.to_owned());
            }
        }
    }

    /// Merges in `other`, whose entries replace those with the same key.
    pub fn overlay(&mut self, other: Self) {
        for mut card in other.themes.into_values().chain(other.domains.into_values()) {
            let cards = self.cards_mut(card.kind);
            if let (true, Some(beneath)) = (card.denizens.is_empty(), cards.remove(&card.key)) {
                card.denizens = beneath.denizens;
            }
            cards.insert(card.key.clone(), card);
        }
        self.tables.extend(other.tables);
        self.moves.extend(other.moves);
        self.assets.extend(other.assets);
        self.asset_rules.extend(other.asset_rules);
        self.foes.extend(other.foes);
        self.sites.extend(other.sites);
        self.rarities.extend(other.rarities);
        self.truths.extend(other.truths);
        self.withheld += other.withheld;
        self.replaced_tables.extend(other.replaced_tables);
        self.replaced_moves.extend(other.replaced_moves);
        self.aliases.extend(other.aliases);
    }

    /// The keys of its entries, grouped by kind.
    pub(super) fn keys_by_kind(&self) -> [(EntryKind, Vec<&String>); 8] {
        [
            (EntryKind::Theme, self.themes.keys().collect()),
            (EntryKind::Domain, self.domains.keys().collect()),
            (EntryKind::Table, self.tables.keys().collect()),
            (EntryKind::Move, self.moves.keys().collect()),
            (EntryKind::Asset, self.assets.keys().collect()),
            (EntryKind::Foe, self.foes.keys().collect()),
            (EntryKind::Site, self.sites.keys().collect()),
            (EntryKind::Rarity, self.rarities.keys().collect()),
        ]
    }

    /// The kind and key of every entry.
    pub fn entries(&self) -> impl Iterator<Item = (EntryKind, String)> {
        self.keys_by_kind().into_iter().flat_map(|(kind, keys)| keys.into_iter().map(move |key| (kind, key.clone())))
    }

    pub fn summary(&self) -> Summary {
        let counts = self.keys_by_kind().map(|(kind, keys)| (kind, keys.len()));
        Summary { counts, withheld: self.withheld, faulty: self.left_out.len() }
    }
}

/// Deserializes a parsed JSON or TOML file, ignoring the case of its keys.
pub(super) fn deserialize_any_case<T: DeserializeOwned>(mut value: Value) -> Result<T, FileError> {
    normalise(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, cause) = (error.path().to_string(), t!(file_unexpected_value, detail = error.inner().to_string()));
        if path == "." { cause.into() } else { FileError::at(path, cause) }
    })
}

/// Lowercases keys and turns `5.0` into `5`. The recursion is bounded, because both parsers limit a file's depth.
fn normalise(value: &mut Value) {
    crate::text_file::whole_number(value);
    match value {
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Object(map) => {
            *map = std::mem::take(map).into_iter().map(|(key, item)| (key.trim().to_lowercase(), item)).collect();
            map.values_mut().for_each(normalise);
        }
        _ => {}
    }
}
