//! A move as a player asks for it, and the changes that they may ask for afterwards.

use serde::{Deserialize, Serialize};

use crate::rules::{
    AbilityRef, Adds, Approach, Boxes, Harm, Modifier, Momentum, Move, PackSize, Person, Pick, Rank, Rating,
};
use crate::values::{Fingerprint, Id, Key, Name, PlayerId, Prose};

/// A move as a player asked for it. What they left out is filled in from the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollRequest {
    #[serde(rename = "move")]
    pub move_id: Move,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub approach: Option<Approach>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stat: Option<Rating>,
    #[serde(default)]
    pub adds: Adds,
    /// The momentum of a sheet that is kept on paper.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub momentum: Option<Momentum>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<Ally>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threat: Option<Id>,
    /// The harm or stress that is suffered, or the harm that is dealt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<Harm>,
    /// The full boxes of a track that is kept on paper.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<Boxes>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub take_lead: bool,
    /// Claims the +1 of an opportunity.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seize: bool,
    /// The action die is a rarity's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rarity: bool,
    /// What the character does, in its player's words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Prose>,
    /// The abilities that the player has named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<AbilityRef>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bond: Option<BondClaim>,
    /// The companion that is hurt or healed, or the asset whose own move it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asset: Option<Id>,
    /// The key of a move that a homebrew pack adds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_move: Option<Key>,
    /// Of the vow, fight or journey that the move begins, or of the bond that it forges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// The fight that the move begins is with a pack, each of whose foes has the `rank`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<PackSize>,
    /// The roll counts toward no scene challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outside_scene: bool,
    /// What a Sojourn's focus is on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery: Option<Pick>,
    /// Its player has given no dice, stat or ability, so whatever could be decided before the dice has yet to be offered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undecided: bool,
}

/// A player's statement that a bond applies to their roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BondClaim {
    Unnamed,
    With(Name),
    /// One of the sheet's bonds, picked by a button, which has no room for its name.
    Picked(Fingerprint),
}

impl BondClaim {
    pub fn name(&self) -> Option<Name> {
        match self {
            Self::Unnamed | Self::Picked(_) => None,
            Self::With(name) => Some(name.clone()),
        }
    }
}

impl RollRequest {
    pub fn new(move_id: Move) -> Self {
        Self {
            move_id,
            approach: None,
            stat: None,
            adds: Adds::default(),
            momentum: None,
            ally: None,
            track: None,
            threat: None,
            amount: None,
            progress: None,
            take_lead: false,
            seize: false,
            rarity: false,
            story: None,
            uses: Vec::new(),
            bond: None,
            asset: None,
            pack_move: None,
            name: None,
            rank: None,
            pack: None,
            outside_scene: false,
            recovery: None,
            undecided: false,
        }
    }

    /// Whether the player named this modifier's ability.
    pub fn names(&self, modifier: &Modifier) -> bool {
        modifier
            .ability()
            .is_some_and(|ability_use| self.uses.iter().any(|named| named.is_same_ability(ability_use.ability)))
    }

    pub fn amend(&mut self, change: RollChange) {
        match change {
            RollChange::Rescore { adds, momentum } => (self.adds, self.momentum) = (adds, momentum),
            RollChange::Seize => self.seize = true,
            RollChange::Wield => self.rarity = true,
            RollChange::OutsideScene => self.outside_scene = true,
            RollChange::Use(ability) => self.uses.push(ability),
        }
    }
}

/// Whom a move is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ally {
    Seated(PlayerId),
    /// Someone who may be new to the game.
    Named(Person),
    /// Whoever leads, if that is another player.
    Leader,
}

/// A change to how a roll is scored, which keeps its dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollChange {
    Rescore {
        adds: Adds,
        momentum: Option<Momentum>,
    },
    /// With the +1 of an opportunity.
    Seize,
    /// The action die was a rarity's.
    Wield,
    /// It does not count toward the scene challenge.
    OutsideScene,
    /// With an ability for any move.
    Use(AbilityRef),
}

impl RollChange {
    /// Whether it takes the place of an earlier change to the same roll.
    pub fn replaces(self, earlier: Self) -> bool {
        self == earlier || matches!((self, earlier), (Self::Rescore { .. }, Self::Rescore { .. }))
    }
}

/// A change to one of an action's rolls, which count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub nth: usize,
    pub change: RollChange,
}
