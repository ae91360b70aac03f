//! A move as a player asks for it, and the changes that they may ask for afterwards.

use serde::{Deserialize, Serialize};

use super::modifier::Adds;
use super::scope::Harm;
use crate::rules::moves::name::Move;
use crate::rules::party::player::Person;
use crate::rules::party::stat::{Approach, Momentum, Rating};
use crate::rules::track::progress::Boxes;
use crate::values::{Id, PlayerId};

/// A move as a player asked for it. What they left out is filled in from the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollRequest {
    #[serde(rename = "move")]
    pub made: Move,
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
}

impl RollRequest {
    pub fn new(made: Move) -> Self {
        Self {
            made,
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
        }
    }

    pub fn amend(&mut self, change: Change) {
        match change {
            Change::Rescore { adds, momentum } => (self.adds, self.momentum) = (adds, momentum),
            Change::Seize => self.seize = true,
            Change::Wield => self.rarity = true,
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
}

/// Another way to score the same dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Rescore {
        adds: Adds,
        momentum: Option<Momentum>,
    },
    /// With the +1 of an opportunity.
    Seize,
    /// The action die was a rarity's.
    Wield,
}

/// A change to one of an action's rolls, which count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    pub nth: usize,
    pub change: Change,
}
