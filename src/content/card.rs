use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::table_dice::TableDice;
use super::{Row, Source, Table, Words};
use crate::i18n::{Message, message, t};
use crate::search::DETAIL;
use crate::values::Fingerprint;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CardKind {
    Theme,
    Domain,
}

/// A theme or a domain.
#[derive(Clone, Debug)]
pub struct Card {
    pub kind: CardKind,
    pub key: String,
    pub name: String,
    pub summary: String,
    pub features: Vec<Row>,
    pub dangers: Vec<Row>,
    /// The table of place words for this domain's site names.
    pub places: Option<String>,
    /// Suggestions for a blank denizen slot.
    pub denizens: Vec<String>,
    pub source: Source,
    /// Its features and its dangers, as tables for `/oracle`. Filled in when the card is added to a pack.
    pub tables: Vec<Table>,
}

impl Card {
    pub fn label(&self) -> String {
        self.source.tag(&self.name).map_or_else(|| self.name.clone(), |tag| format!("{}{DETAIL}{tag}", self.name))
    }

    /// How an error message names this card.
    pub(super) fn place(&self) -> String {
        t!(pack_place, kind = self.kind, name = self.name)
    }

    /// Its features and its dangers, as two tables.
    pub(super) fn as_tables(&self) -> Vec<Table> {
        let (features, dangers) = match self.kind {
            CardKind::Theme => (message!(content_theme_features), message!(content_theme_dangers)),
            CardKind::Domain => (message!(content_domain_features), message!(content_domain_dangers)),
        };
        let lists = [
            ("features", features, &self.features, self.kind.features()),
            ("dangers", dangers, &self.dangers, self.kind.dangers()),
        ];
        let table = |(list, group, rows, ranges): (&str, Message, &Vec<Row>, RowRanges)| {
            let key = format!("{}:{}/{list}", self.kind, self.key);
            Table {
                fingerprint: Fingerprint::of(&key),
                key,
                name: self.name.clone(),
                group: Words::FromCatalogue(group),
                dice: TableDice::between(ranges.first, ranges.ends.last().copied().unwrap_or(ranges.first)),
                rows: rows.clone(),
                source: self.source.clone(),
            }
        };
        lists.map(table).into()
    }
}

/// The d100 ranges of one list on a card.
#[derive(Clone, Copy)]
pub struct RowRanges {
    pub first: i32,
    pub ends: &'static [i32],
}

impl CardKind {
    pub fn features(self) -> RowRanges {
        match self {
            Self::Theme => RowRanges { first: 1, ends: &[4, 8, 12, 16, 20] },
            Self::Domain => RowRanges { first: 21, ends: &[43, 56, 64, 68, 72, 76, 80, 84, 88, 98, 99, 100] },
        }
    }

    pub fn dangers(self) -> RowRanges {
        match self {
            Self::Theme => RowRanges { first: 1, ends: &[5, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30] },
            Self::Domain => RowRanges { first: 31, ends: &[33, 36, 39, 42, 45] },
        }
    }

    /// The keys of the rulebook's cards, each with the highest d100 result that picks it at random.
    pub fn standard(self) -> &'static [(&'static str, i32)] {
        match self {
            Self::Theme => &THEMES,
            Self::Domain => &DOMAINS,
        }
    }
}

pub const THEMES: [(&str, i32); 8] = [
    ("ancient", 11),
    ("corrupted", 23),
    ("fortified", 35),
    ("hallowed", 48),
    ("haunted", 61),
    ("infested", 74),
    ("ravaged", 87),
    ("wild", 100),
];

pub const DOMAINS: [(&str, i32); 12] = [
    ("barrow", 6),
    ("cavern", 18),
    ("frozen_cavern", 28),
    ("icereach", 32),
    ("mine", 38),
    ("pass", 48),
    ("ruin", 58),
    ("sea_cave", 68),
    ("shadowfen", 78),
    ("stronghold", 83),
    ("tanglewood", 95),
    ("underkeep", 100),
];
