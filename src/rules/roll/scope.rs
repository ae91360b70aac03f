//! What a roll was about.

use serde::{Deserialize, Serialize};

use crate::dice::D6;
use crate::rules::{Approach, Pick, Rank};
use crate::values::{Bounded, Id, Key, Name, PlayerId};

/// An amount of harm or stress.
pub type Harm = Bounded<0, 10>;

/// What a roll was about, for its effects and for the choices that it leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub approach: Option<Approach>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub track: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub threat: Option<Id>,
    /// The scene challenge that the roll counts toward.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene: Option<Id>,
    /// The other party to an aid or a healing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harm: Option<Harm>,
    /// The companion that is hurt or healed, or the asset whose own move is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asset: Option<Id>,
    /// The key of a move that a homebrew pack adds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_move: Option<Key>,
    /// Whom a bond is with, or the name of that asset or move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// A bond was claimed on the roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bonded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub die: Option<D6>,
    /// The rank of a vow that has just ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    /// How many picks are still to be made, where there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Bounded<1, 99>>,
    /// The party has left the place of a Sojourn, so its remaining picks allow no focus.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left_town: bool,
    /// Picks that may not be made again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<Pick>,
}

impl Scope {
    pub fn picks(count: i32) -> Self {
        Self { count: Some(Bounded::clamped(count)), ..Self::default() }
    }

    pub fn picks_left(&self) -> i32 {
        self.count.map_or(1, Bounded::get)
    }
}
