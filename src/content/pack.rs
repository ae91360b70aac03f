use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::playbook::Playbook;

use super::{AssetText, Card, CardKind, Foe, MoveText, RarityText, ReadySite, Row, Table, ruled};

/// A body of text from one file, or several laid over each other.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// Of homebrew: the name that the file gives itself, or else the file's.
    pub title: String,
    pub themes: BTreeMap<String, Card>,
    pub domains: BTreeMap<String, Card>,
    pub tables: BTreeMap<String, Table>,
    pub moves: BTreeMap<String, MoveText>,
    pub assets: BTreeMap<String, AssetText>,
    /// By the key of the asset that each is for.
    pub playbooks: BTreeMap<String, Playbook>,
    pub foes: BTreeMap<String, Foe>,
    pub sites: BTreeMap<String, ReadySite>,
    pub rarities: BTreeMap<String, RarityText>,
    /// How many entries were left out for their licence.
    pub withheld: usize,
    /// What was left out for a fault.
    pub left_out: Vec<PackError>,
    pub stand_ins: StandIns,
    /// The key of a table by one that lacks its pack's name, which is how other packs refer to it.
    pub aliases: BTreeMap<String, String>,
}

/// The key of each entry that replaces another, under the key of that other.
#[derive(Clone, Debug, Default)]
pub struct StandIns {
    pub tables: BTreeMap<String, String>,
    pub moves: BTreeMap<String, String>,
}

/// Why a file cannot be used, and where in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct PackError {
    pub place: String,
    pub cause: String,
}

impl PackError {
    pub fn new(place: impl ToString, cause: impl ToString) -> Self {
        Self { place: place.to_string(), cause: cause.to_string() }
    }
}

impl From<serde_json::Error> for PackError {
    fn from(error: serde_json::Error) -> Self {
        let (place, cause) = crate::text_file::json_fault(&error);
        Self { place, cause }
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

    pub(super) fn add_card(&mut self, mut card: Card) -> Result<(), PackError> {
        card.features.iter_mut().chain(&mut card.dangers).for_each(Row::flag_denizen);
        card.tables = card.as_tables();
        let twin = self.cards_mut(card.kind).insert(card.key.clone(), card);
        twin.map_or(Ok(()), |card| Err(PackError::new(format!("{} \"{}\"", card.kind, card.name), "it stands twice")))
    }

    pub(super) fn add_table(&mut self, mut table: Table) -> Result<(), PackError> {
        if self.tables.contains_key(&table.key) {
            return Err(PackError::new(table.place(), "it stands twice, and only the first is kept"));
        }
        if table.source.pack().is_some() {
            table.rows.iter_mut().for_each(Row::follow_its_words);
        }
        table.rows.iter_mut().for_each(Row::flag_denizen);
        let key = table.key.clone();
        ruled::set_rerolls(&key, &mut table);
        self.tables.insert(key, table);
        Ok(())
    }

    /// Has the table `own` rolled in place of `original`, if the rules allow it.
    pub(super) fn stand_in(&mut self, original: String, own: &str) {
        let Some(table) = self.tables.get_mut(own) else { return };

        match ruled::check(&original, table) {
            Err(cause) => self.left_out.push(PackError::new(table.place(), format!("only its `replaces`: {cause}"))),
            Ok(()) => {
                ruled::set_rerolls(&original, table);
                self.stand_ins.tables.insert(original, own.to_owned());
            }
        }
    }

    /// Takes in `other`, whose entries replace those with the same key.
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
        self.playbooks.extend(other.playbooks);
        self.foes.extend(other.foes);
        self.sites.extend(other.sites);
        self.rarities.extend(other.rarities);
        self.withheld += other.withheld;
        self.stand_ins.tables.extend(other.stand_ins.tables);
        self.stand_ins.moves.extend(other.stand_ins.moves);
        self.aliases.extend(other.aliases);
    }

    /// The keys of each kind of entry, under the kind's name for one and for many.
    pub(super) fn kinds(&self) -> [(&'static str, &'static str, Vec<&String>); 8] {
        [
            ("theme", "themes", self.themes.keys().collect()),
            ("domain", "domains", self.domains.keys().collect()),
            ("table", "tables", self.tables.keys().collect()),
            ("move", "moves", self.moves.keys().collect()),
            ("asset", "assets", self.assets.keys().collect()),
            ("foe", "foes", self.foes.keys().collect()),
            ("site", "sites", self.sites.keys().collect()),
            ("rarity", "rarities", self.rarities.keys().collect()),
        ]
    }

    /// Names every entry in a way that no other entry shares: `theme "homebrew/drowned"`.
    pub fn entries(&self) -> impl Iterator<Item = String> {
        self.kinds()
            .into_iter()
            .flat_map(|(kind, _, keys)| keys.into_iter().map(move |key| format!("{kind} \"{key}\"")))
    }

    /// `1 theme, 2 tables`
    pub fn summary(&self) -> String {
        let counts = self.kinds().into_iter().filter(|(.., keys)| !keys.is_empty());
        let counts: Vec<String> = counts
            .map(|(one, many, keys)| format!("{} {}", keys.len(), if keys.len() == 1 { one } else { many }))
            .collect();
        let mut summary = counts.join(", ");
        if self.withheld > 0 {
            summary += &format!(" ({} more left out for a non-commercial licence)", self.withheld);
        }
        if !self.left_out.is_empty() {
            summary += &format!(" ({} left out for a fault)", self.left_out.len());
        }
        summary
    }
}

/// Reads a parsed file into its shape, whatever the case of its keys.
pub(super) fn shaped<T: DeserializeOwned>(mut value: Value) -> Result<T, PackError> {
    normalise(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| match error.path().to_string().as_str() {
        "." => PackError::new("the top of the file", error.inner()),
        path => PackError::new(path, error.inner()),
    })
}

/// Both parsers bound a file's depth, and so this recursion.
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
