//! Text that is read and not rolled. Prose is in the Markdown of its source; names are plain.

use super::Source;

pub(super) const STATS: [&str; 5] = ["edge", "heart", "iron", "shadow", "wits"];
pub(super) const METERS: [&str; 3] = ["health", "spirit", "supply"];

#[derive(Clone, Debug)]
pub struct MoveText {
    pub name: String,
    pub text: String,
    /// What a pack's own move is rolled with. Empty if it makes no action roll.
    pub stats: Vec<&'static str>,
    pub strong: Option<String>,
    pub weak: Option<String>,
    pub miss: Option<String>,
    pub source: Source,
}

impl MoveText {
    /// Those of `named` that a sheet has, or any stat if it has none of them.
    pub(super) fn known_stats<'a>(named: impl IntoIterator<Item = &'a str>) -> Vec<&'static str> {
        let named: Vec<String> = named.into_iter().map(crate::values::fold).collect();
        let known: Vec<&str> =
            STATS.into_iter().chain(METERS).filter(|stat| named.iter().any(|name| name == stat)).collect();
        if known.is_empty() { STATS.to_vec() } else { known }
    }
}

#[derive(Clone, Debug)]
pub struct AssetText {
    pub name: String,
    pub category: String,
    pub requirement: Option<String>,
    pub abilities: Vec<Ability>,
    pub meter: Option<MeterText>,
    pub source: Source,
}

#[derive(Clone, Debug)]
pub struct Ability {
    pub name: Option<String>,
    pub text: String,
    /// It comes with the asset.
    pub marked: bool,
    /// The keys of the moves that it bears on.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct MeterText {
    pub name: String,
    pub value: i32,
    pub most: i32,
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
    /// Each filled slot, by a d100 that falls in it.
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
