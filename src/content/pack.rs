use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::table::{Nested, Repeats};
use super::{Card, CardKind, Table, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn,
    Official,
    Homebrew,
}

/// A body of text from one file, or several laid over each other.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// The name that the file gives itself.
    pub title: Option<String>,
    pub themes: BTreeMap<String, Card>,
    pub domains: BTreeMap<String, Card>,
    pub tables: BTreeMap<String, Table>,
    pub moves: BTreeMap<String, MoveText>,
}

/// A move's wording, in the Markdown of its source.
#[derive(Clone, Debug)]
pub struct MoveText {
    pub name: String,
    pub text: String,
    pub strong: Option<String>,
    pub weak: Option<String>,
    pub miss: Option<String>,
    pub source: Source,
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

    pub(super) fn add_card(&mut self, card: Card) -> Result<(), PackError> {
        let twin = self.cards_mut(card.kind).insert(card.key.clone(), card);
        twin.map_or(Ok(()), |card| Err(PackError::new(format!("{} \"{}\"", card.kind, card.name), "it stands twice")))
    }

    pub(super) fn add_table(&mut self, mut table: Table) -> Result<(), PackError> {
        // No source can say "roll again, and make it worse" as data.
        if let (keys::PRICE, Some(row)) = (table.key.as_str(), table.rows.first_mut()) {
            row.rolls = vec![Nested { table: None, times: 1, repeats: Repeats::Worsen }];
        }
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
    }
}

/// Reads a parsed file into its shape, whatever the case of its keys.
pub(super) fn shaped<T: DeserializeOwned>(mut value: Value) -> Result<T, PackError> {
    lower_keys(&mut value);
    serde_path_to_error::deserialize(value).map_err(|error| match error.path().to_string().as_str() {
        "." => PackError::new("the top of the file", error.inner()),
        path => PackError::new(path, error.inner()),
    })
}

/// Both parsers bound a file's depth, and so this recursion.
fn lower_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(lower_keys),
        Value::Object(map) => {
            *map = std::mem::take(map).into_iter().map(|(key, item)| (key.trim().to_lowercase(), item)).collect();
            map.values_mut().for_each(lower_keys);
        }
        _ => {}
    }
}
