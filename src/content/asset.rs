//! What an asset does, as unparsed clauses. The rules parse them, and docs/assets.md describes their syntax.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Ability, AssetText, MeterText, Source, Words, is_named_health};
use crate::i18n::{message, t};
use crate::text_file::FileError;
use crate::values::{slug, tidy, title_case};

/// A clause is named by a letter from a to f.
const MAX_CLAUSES: usize = 6;
const MAX_CLAUSE_LENGTH: usize = 240;
const MAX_WHEN_LENGTH: usize = 160;
/// As many as fit in one row of buttons.
const MAX_MODES: usize = 5;

/// How one asset is played. It is kept apart from the card's text, so that the official text can replace that alone.
#[derive(Clone, Debug)]
pub struct AssetRules {
    /// `companion`, `path`, `combat_talent`, `ritual`, or a kind of a pack's own.
    pub kind: String,
    /// The ways in which it can be held, of which its owner picks one.
    pub modes: Vec<Mode>,
    pub burden: Option<CountsAsDebility>,
    /// Overrides the meter in the card's text, so that a pack which replaces that text cannot change the meter.
    pub meter: Option<MeterText>,
    /// Nothing heals it, although its meter is health.
    pub lifeless: bool,
    /// What players call each boon, by the word that clauses use for it.
    pub boons: BTreeMap<String, String>,
    pub abilities: Vec<AbilityRules>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub name: String,
    /// The stat that clauses mean by `mode`.
    pub stat: Option<String>,
    /// The debility that comes with it.
    pub marks: Option<String>,
}

/// When an asset counts as a debility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CountsAsDebility {
    Always,
    WhenEmpty,
}

/// What an ability depends on, and a duel's boast can give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    Weapon,
    /// Armor or a shield.
    #[serde(alias = "armour")]
    Armor,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AbilityRules {
    /// In a few words, what must be true in the story.
    pub when: String,
    /// The ability's text, if the file gives one.
    pub text: Option<String>,
    pub does: Vec<String>,
    /// What a button says of each clause of `does`, where its add and its cost do not say enough.
    pub labels: Vec<String>,
    /// Clauses for the rolls of its holder's allies.
    pub for_allies: Vec<String>,
    pub gear: Option<Gear>,
    /// Some or all of it is left to the player, who is reminded of it on these moves.
    pub reminds: Option<Vec<String>>,
    /// What a strong hit, a weak hit and a miss mean on its own move.
    pub outcomes: Option<[String; 3]>,
}

impl AbilityRules {
    pub fn label(&self, clause: Option<u8>) -> Option<&str> {
        self.labels.get(usize::from(clause?)).map(String::as_str).filter(|label| !label.is_empty())
    }

    fn check_size(&self) -> Result<(), String> {
        for clauses in [&self.does, &self.for_allies] {
            if clauses.len() > MAX_CLAUSES {
                return Err(t!(pack_too_many_clauses, count = clauses.len(), limit = MAX_CLAUSES));
            }
            if clauses.iter().any(|clause| clause.chars().count() > MAX_CLAUSE_LENGTH) {
                return Err(t!(pack_clause_too_long, limit = MAX_CLAUSE_LENGTH));
            }
        }
        if self.when.chars().count() > MAX_WHEN_LENGTH {
            return Err(t!(pack_when_too_long, limit = MAX_WHEN_LENGTH));
        }
        Ok(())
    }
}

/// An `[[asset]]` of a TOML pack.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawAsset {
    pub key: Option<String>,
    pub name: String,
    pub kind: String,
    requires: Option<String>,
    /// For each ability that names none of its own.
    gear: Option<Gear>,
    meter: Option<RawMeter>,
    /// The ability that it starts with. Without one, its owner picks.
    starts: Option<usize>,
    #[serde(default)]
    modes: Vec<Mode>,
    burden: Option<CountsAsDebility>,
    /// Nothing heals it, although its meter is health.
    #[serde(default)]
    lifeless: bool,
    #[serde(default)]
    boons: BTreeMap<String, String>,
    #[serde(alias = "ability")]
    abilities: Vec<AbilityRules>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMeter {
    name: String,
    max: u8,
    value: Option<u8>,
    /// Whether it is a companion's health. Homebrew may leave this to the meter's name.
    health: Option<bool>,
}

impl RawAsset {
    /// Checks the asset, and separates its text from its rules.
    pub(super) fn split(mut self, source: Source) -> Result<(AssetText, AssetRules), FileError> {
        if !(1..=3).contains(&self.abilities.len()) {
            return Err(t!(pack_ability_count, count = self.abilities.len()).into());
        }
        if self.modes.len() > MAX_MODES {
            return Err(t!(pack_too_many_modes, count = self.modes.len(), limit = MAX_MODES).into());
        }
        if let Some(starts) = self.starts.filter(|starts| !(1..=self.abilities.len()).contains(starts)) {
            return Err(t!(pack_unknown_starting_ability, number = starts).into());
        }
        for (number, rules) in (1_usize..).zip(&self.abilities) {
            rules.check_size().map_err(|cause| FileError::at(t!(pack_place_ability, number), cause))?;
        }
        for rules in &mut self.abilities {
            rules.gear = rules.gear.or(self.gear);
        }
        let ability = |(number, rules): (usize, &AbilityRules)| Ability {
            name: None,
            text: rules.text.clone().unwrap_or_default(),
            marked: self.starts == Some(number),
            moves: rules.reminds.clone().unwrap_or_default(),
        };
        let meter = self.meter.map(|RawMeter { name, max, value, health }| MeterText {
            is_health: !self.lifeless && health.unwrap_or(source != Source::BuiltIn && is_named_health(&name)),
            name: tidy(&name),
            value: value.unwrap_or(max).into(),
            most: max.into(),
        });
        let (kind, abilities) = (slug(&self.kind), (1..).zip(&self.abilities).map(ability).collect());
        let category = match kind.as_str() {
            "companion" => Words::FromCatalogue(message!(content_asset_companion)),
            "path" => Words::FromCatalogue(message!(content_asset_path)),
            "combat_talent" => Words::FromCatalogue(message!(content_asset_combat_talent)),
            "ritual" => Words::FromCatalogue(message!(content_asset_ritual)),
            other => Words::FromFile(title_case(other)),
        };
        let (name, requirement) = (tidy(&self.name), self.requires);
        let text = AssetText { name, category, requirement, abilities, meter: meter.clone(), source };
        let RawAsset { modes, burden, lifeless, boons, abilities, .. } = self;
        Ok((text, AssetRules { kind, meter, lifeless, modes, burden, boons, abilities }))
    }
}
