//! What an asset does, as its file words it. The rules read the clauses; docs/assets.md has their vocabulary.

use serde::{Deserialize, Serialize};

use super::entries::{Ability, AssetText, MeterText};
use super::source::Source;
use crate::values::{slug, tidy, title_case};

/// A clause is named by a letter from a to f.
const MOST_CLAUSES: usize = 6;
const LONGEST_CLAUSE: usize = 240;
const LONGEST_WHEN: usize = 160;
/// A row of buttons.
const MOST_MODES: usize = 5;

/// How one asset is played. It is kept apart from the card's text, so that the official text can replace that alone.
#[derive(Clone, Debug)]
pub struct Playbook {
    /// `companion`, `path`, `combat_talent`, `ritual`, or a kind of a pack's own.
    pub kind: String,
    /// The ways in which it can be held, of which its owner picks one.
    pub modes: Vec<Mode>,
    pub burden: Option<Burden>,
    /// It counts before the meter of the card's text, which any pack may replace.
    pub meter: Option<MeterText>,
    /// Its meter is health that nothing restores.
    pub lifeless: bool,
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
pub enum Burden {
    Always,
    WhenEmpty,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AbilityRules {
    /// In a few words, what must be true in the story.
    pub when: String,
    /// The card's own words, for a card that has no others.
    pub text: Option<String>,
    pub does: Vec<String>,
    /// Clauses for the rolls of its holder's allies.
    pub for_allies: Vec<String>,
    /// Some or all of it is left to the player, who is reminded of it on these moves.
    pub reminds: Option<Vec<String>>,
    /// What a Datasworn card says of its own move's strong hit, weak hit and miss.
    #[serde(skip)]
    pub outcomes: Option<[String; 3]>,
}

impl AbilityRules {
    fn check_size(&self) -> Result<(), String> {
        for clauses in [&self.does, &self.for_allies] {
            if clauses.len() > MOST_CLAUSES {
                return Err(format!("has {} clauses in one list, and the limit is {MOST_CLAUSES}", clauses.len()));
            }
            if clauses.iter().any(|clause| clause.chars().count() > LONGEST_CLAUSE) {
                return Err(format!("has a clause longer than {LONGEST_CLAUSE} characters"));
            }
        }
        if self.when.chars().count() > LONGEST_WHEN {
            return Err(format!("has a `when` longer than {LONGEST_WHEN} characters"));
        }
        Ok(())
    }
}

/// An `[[asset]]` of the short format.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShortAsset {
    pub name: String,
    pub kind: String,
    requires: Option<String>,
    meter: Option<ShortMeter>,
    /// The ability that it starts with. Without one, its owner picks.
    starts: Option<usize>,
    #[serde(default)]
    modes: Vec<Mode>,
    burden: Option<Burden>,
    #[serde(default)]
    lifeless: bool,
    #[serde(alias = "ability")]
    abilities: Vec<AbilityRules>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShortMeter {
    name: String,
    max: u8,
    value: Option<u8>,
}

impl ShortAsset {
    pub(super) fn split(self, source: Source) -> Result<(AssetText, Playbook), String> {
        if !(1..=3).contains(&self.abilities.len()) {
            return Err(format!("it has {} abilities and needs 1 to 3", self.abilities.len()));
        }
        if self.modes.len() > MOST_MODES {
            return Err(format!("it has {} modes, and the limit is {MOST_MODES}", self.modes.len()));
        }
        if let Some(starts) = self.starts.filter(|starts| !(1..=self.abilities.len()).contains(starts)) {
            return Err(format!("it starts with ability {starts}, which it does not have"));
        }
        for (number, rules) in (1..).zip(&self.abilities) {
            rules.check_size().map_err(|cause| format!("ability {number} {cause}"))?;
        }
        let ability = |(number, rules): (usize, &AbilityRules)| Ability {
            name: None,
            text: rules.text.clone().unwrap_or_default(),
            marked: self.starts == Some(number),
            moves: rules.reminds.clone().unwrap_or_default(),
        };
        let meter = self.meter.map(|meter| MeterText {
            name: tidy(&meter.name),
            value: meter.value.unwrap_or(meter.max).into(),
            most: meter.max.into(),
        });
        let (kind, abilities) = (slug(&self.kind), (1..).zip(&self.abilities).map(ability).collect());
        let text = AssetText {
            name: tidy(&self.name),
            category: title_case(&kind),
            requirement: self.requires,
            abilities,
            meter,
            source,
        };
        let meter = text.meter.clone();
        Ok((
            text,
            Playbook {
                kind,
                meter,
                modes: self.modes,
                burden: self.burden,
                lifeless: self.lifeless,
                abilities: self.abilities,
            },
        ))
    }
}
