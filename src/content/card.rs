use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::table::TableDice;
use super::{Row, Source, Table};
use crate::values::{Fingerprint, title_case};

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
    /// Its features and its dangers, as tables for `/oracle`. A pack fills this in.
    pub tables: Vec<Table>,
}

impl Card {
    pub(super) fn as_tables(&self) -> Vec<Table> {
        let lists =
            [("features", &self.features, self.kind.features()), ("dangers", &self.dangers, self.kind.dangers())];
        let table = |(list, rows, shape): (&str, &Vec<Row>, Shape)| {
            let key = format!("{}:{}/{list}", self.kind, self.key);
            Table {
                fingerprint: Fingerprint::of(&key),
                key,
                name: self.name.clone(),
                group: format!("{} {list}", title_case(self.kind.into())),
                dice: TableDice::between(shape.first, shape.ends.last().copied().unwrap_or(shape.first)),
                rows: rows.clone(),
                source: self.source.clone(),
            }
        };
        lists.map(table).into()
    }
}

/// The d100 ranges of one list on a card.
#[derive(Clone, Copy)]
pub struct Shape {
    pub first: i32,
    pub ends: &'static [i32],
}

impl CardKind {
    pub fn features(self) -> Shape {
        match self {
            Self::Theme => Shape { first: 1, ends: &[4, 8, 12, 16, 20] },
            Self::Domain => Shape { first: 21, ends: &[43, 56, 64, 68, 72, 76, 80, 84, 88, 98, 99, 100] },
        }
    }

    pub fn dangers(self) -> Shape {
        match self {
            Self::Theme => Shape { first: 1, ends: &[5, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30] },
            Self::Domain => Shape { first: 31, ends: &[33, 36, 39, 42, 45] },
        }
    }

    /// The game's own cards, each with the d100 at which its chance ends.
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

/// A feature that a site has shown before, with a detail that tells this area from that one.
pub fn more_of_the_same(feature: &str, detail: &str) -> String {
    format!("{}{AGAIN}{detail}", feature.trim_end_matches('.'))
}

/// A feature as its card has it, whether or not it is [`more_of_the_same`].
pub fn without_detail(feature: &str) -> &str {
    feature.split_once(AGAIN).map_or(feature, |(feature, _)| feature)
}

const AGAIN: &str = " (more of the same): ";
