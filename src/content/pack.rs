use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::playbook::Playbook;
use super::table::{Nested, Repeats};
use super::{AssetText, Card, CardKind, Foe, MoveText, RarityText, ReadySite, Row, Table, keys};

/// A body of text from one file, or several laid over each other.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// The name that the file gives itself.
    pub title: Option<String>,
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

impl Pack {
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
        // No source can say "roll again, and make it worse" as data.
        if let (keys::PRICE, Some(row)) = (table.key.as_str(), table.rows.first_mut()) {
            row.rolls = vec![Nested { table: None, dice: None, times: 1, repeats: Repeats::Worsen }];
        }
        table.rows.iter_mut().for_each(Row::flag_denizen);
        let twin = self.tables.insert(table.key.clone(), table);
        twin.map_or(Ok(()), |table| Err(PackError::new(format!("table \"{}\"", table.name), "it stands twice")))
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
    }

    /// The keys of each kind of entry, under the kind's name for one and for many.
    fn kinds(&self) -> [(&'static str, &'static str, Vec<&String>); 8] {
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
        match self.withheld {
            0 => counts.join(", "),
            withheld => format!("{} ({withheld} more left out for a non-commercial licence)", counts.join(", ")),
        }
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
