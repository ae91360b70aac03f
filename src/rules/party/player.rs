//! What a game stores for each player.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::rules::ability::late::LateOffer;
use crate::rules::track::state::DeferredEffects;
use crate::rules::{
    AbilityRef, Approach, Bonus, Character, Choice, Effect, Guide, Initiative, Menu, Outcome, Pick, Prompt, Question,
    Rating, Ticks,
};
use crate::values::{Id, Name, PlayerId};

/// A user's id and display name.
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
    /// Another player or an imported file has named them, and they have yet to act.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    /// The stats of a sheet that is kept on paper.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<Approach, Rating>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bonuses: Vec<Bonus>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub choices: BTreeMap<Id, Choice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<Box<Character>>,
    /// The question that they have reached in setting up a campaign or a character.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guide: Option<Box<Guide>>,
    /// `None` outside a fight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub initiative: Option<Initiative>,
    /// Won or lost before the fight had a track, and kept for when it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_initiative: Option<Initiative>,
    /// They have made Turn the Tide in a fight that has no track yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub early_tide: bool,
    /// Made in Draw the Circle, and kept until the fight ends.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub boasts: BTreeSet<Pick>,
    /// The deferred effects of a vow that was sworn before it had a track.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unwritten_vow: Option<Vec<DeferredEffects>>,
    /// What they took from a Sojourn, one of which they may focus on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recoveries: Vec<Recovery>,
    /// The abilities that they chose before the dice of that Sojourn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sojourn_abilities: Vec<AbilityRef>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_outcome: Option<Outcome>,
    /// What they owe, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub debts: Vec<Prompt>,
    /// Who has already aided the coming roll.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub aided_by: BTreeSet<PlayerId>,
    /// The step that `/reroll` would make again.
    pub last_roll: Id,
    /// That was a progress roll, which has nothing to adjust.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rolled_progress: bool,
    /// The abilities for any move that they may still use on that roll.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub late_offers: Vec<LateOffer>,
    /// An id from their last move. Move buttons that were posted before it no longer work for them.
    pub last_move: Id,
    /// Where their journal opens.
    pub last_entry: Id,
    /// The failure track of a sheet that is kept on paper.
    pub failure: Ticks,
}

/// A recovery that was picked in a Sojourn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    pub pick: Pick,
    /// The effects that reverse it.
    pub undo: Vec<Effect>,
    pub bonded: bool,
}

impl Player {
    pub fn new(name: Name) -> Self {
        Self {
            name,
            guest: false,
            stats: BTreeMap::new(),
            bonuses: Vec::new(),
            choices: BTreeMap::new(),
            character: None,
            guide: None,
            initiative: None,
            early_initiative: None,
            early_tide: false,
            boasts: BTreeSet::new(),
            unwritten_vow: None,
            recoveries: Vec::new(),
            sojourn_abilities: Vec::new(),
            last_outcome: None,
            debts: Vec::new(),
            aided_by: BTreeSet::new(),
            last_roll: Id::default(),
            rolled_progress: false,
            late_offers: Vec::new(),
            last_move: Id::default(),
            last_entry: Id::default(),
            failure: Ticks::default(),
        }
    }

    pub fn is_picking(&self, menu: Menu) -> bool {
        self.choices.values().any(|choice| matches!(choice.question, Question::Menu(open, _) if open == menu))
    }

    /// Their character's name, or else their own.
    pub fn known_as(&self) -> &Name {
        self.character.as_ref().map_or(&self.name, |sheet| &sheet.name)
    }
}
