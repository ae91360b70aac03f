//! A seat at the table.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::character::Character;
use super::stat::{Approach, Rating};
use crate::rules::choice::question::Choice;
use crate::rules::moves::effect::Prompt;
use crate::rules::roll::bonus::Bonus;
use crate::rules::track::progress::Ticks;
use crate::rules::track::state::Initiative;
use crate::values::{Id, Name, PlayerId};

/// Someone as a front end knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
}

/// What a game keeps for one person, with or without a sheet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: Name,
    /// The stats of a sheet that is kept on paper.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<Approach, Rating>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bonuses: Vec<Bonus>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub choices: BTreeMap<Id, Choice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Box<Character>>,
    /// `None` outside a fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub initiative: Option<Initiative>,
    /// What they owe, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub debts: Vec<Prompt>,
    /// Who has already aided the coming roll.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub aided_by: BTreeSet<PlayerId>,
    /// The step that `/reroll` would make again.
    pub last_roll: Id,
    /// When they last made a move, with or without a roll. It retires the move buttons that were posted before it.
    pub last_move: Id,
    /// Where their journal opens.
    pub last_entry: Id,
    /// The failure track of a sheet that is kept on paper.
    pub failure: Ticks,
}

impl Player {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            stats: BTreeMap::new(),
            bonuses: Vec::new(),
            choices: BTreeMap::new(),
            character: None,
            initiative: None,
            debts: Vec::new(),
            aided_by: BTreeSet::new(),
            last_roll: Id::default(),
            last_move: Id::default(),
            last_entry: Id::default(),
            failure: Ticks::default(),
        }
    }

    /// Their character's name, or else their own.
    pub fn known_as(&self) -> &Name {
        self.character.as_ref().map_or(&self.name, |sheet| &sheet.name)
    }
}
