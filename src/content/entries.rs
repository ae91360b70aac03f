//! Moves, assets, foes, sites and rarities. Their descriptions are Markdown, and their names are plain text.

use super::{Source, Words};
use crate::i18n::t;
use crate::values::fold;

pub(super) const STATS: [&str; 5] = ["edge", "heart", "iron", "shadow", "wits"];
pub(super) const METERS: [&str; 3] = ["health", "spirit", "supply"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum EntryKind {
    Theme,
    Domain,
    Table,
    Move,
    Asset,
    Foe,
    Site,
    Rarity,
}

#[derive(Clone, Debug)]
pub struct MoveText {
    pub name: String,
    pub text: String,
    /// Where in `text` the outcomes begin, if it has them.
    pub(super) outcomes_start: Option<usize>,
    /// `text` is the whole move, with its outcomes and tables, as in Datasworn.
    pub includes_outcomes: bool,
    /// What a pack's own move is rolled with. Empty if it makes no action roll.
    pub stats: Vec<&'static str>,
    pub strong: Option<String>,
    pub weak: Option<String>,
    pub miss: Option<String>,
    pub source: Source,
}

impl MoveText {
    /// The part of the text that says when the move applies and what is rolled.
    pub fn opening(&self) -> &str {
        self.outcomes_start.and_then(|start| self.text.get(..start)).unwrap_or(&self.text)
    }

    /// Sets `outcomes_start` and `includes_outcomes` by the conventions of Datasworn's English text.
    pub(super) fn detect_outcomes(&mut self) {
        let start = |marker: &str| {
            if self.text.starts_with(marker) { Some(0) } else { self.text.find(&format!("\n\n{marker}")) }
        };
        self.outcomes_start = ["On a ", "{{"].into_iter().filter_map(start).min();
        self.includes_outcomes = self.source == Source::Official || self.text.contains("__strong hit__");
    }

    /// The stats and meters in `named` that Ironsworn has, or all five stats if there are none.
    pub(super) fn known_stats<'a>(named: impl IntoIterator<Item = &'a str>) -> Vec<&'static str> {
        let named: Vec<String> = named.into_iter().map(fold).collect();
        let known: Vec<&str> =
            STATS.into_iter().chain(METERS).filter(|stat| named.iter().any(|name| name == stat)).collect();
        if known.is_empty() { STATS.to_vec() } else { known }
    }
}

#[derive(Clone, Debug)]
pub struct AssetText {
    pub name: String,
    pub category: Words,
    pub requirement: Option<String>,
    pub abilities: Vec<Ability>,
    pub meter: Option<MeterText>,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub struct Ability {
    pub name: Option<String>,
    pub text: String,
    /// It is marked when the asset is first taken.
    pub marked: bool,
    /// The keys of the moves that it affects.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct MeterText {
    pub name: String,
    pub value: i32,
    pub most: i32,
    /// It is a companion's health, which rest restores.
    pub is_health: bool,
}

/// Whether a meter from a Datasworn file, a homebrew file or a player is a companion's health, judging by its name.
pub fn is_named_health(name: &str) -> bool {
    let name = fold(name);
    name.contains("health") || name.contains(&fold(&t!(meter_word, meter = "health")))
}

#[derive(Clone, Debug)]
pub struct Foe {
    pub name: String,
    /// 1 is troublesome and 5 is epic.
    pub rank: usize,
    pub features: Vec<String>,
    pub drives: Vec<String>,
    pub tactics: Vec<String>,
    pub description: String,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub struct ReadySite {
    pub name: String,
    /// 1 is troublesome and 5 is epic.
    pub rank: usize,
    pub description: String,
    pub themes: Vec<String>,
    pub domains: Vec<String>,
    /// The denizen in each filled slot of the matrix, with a d100 result that falls in that slot.
    pub denizens: Vec<(i32, String)>,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub struct RarityText {
    pub name: String,
    /// The key of the asset that it augments.
    pub asset: String,
    pub cost: i32,
    pub description: String,
    pub source: Source,
}
