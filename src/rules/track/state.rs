//! A vow, a fight, a journey or a threat, as it stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::kind::TrackKind;
use super::progress::Progress;
use crate::rules::moves::effect::{Effect, VowMoment};
use crate::values::{Bounded, Id, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub kind: TrackKind,
    pub name: Name,
    pub progress: Progress,
    /// Who has Turned the Tide, which each may do once in a fight.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub tide_turned: BTreeSet<PlayerId>,
    /// The foe is a denizen whom nobody has named yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unnamed: bool,
    /// Whose vow it is. One with no owner is everyone's.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub sworn_by: BTreeSet<PlayerId>,
    /// Swear an Iron Vow has been rolled for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sworn: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stakes: Vec<Stake>,
}

/// What a player stands to gain or lose by a vow, beyond its experience.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stake {
    pub player: PlayerId,
    pub moment: VowMoment,
    pub effects: Vec<Effect>,
}

impl Stake {
    /// Follows a character from one player to another.
    pub fn pass_on(&mut self, from: PlayerId, to: PlayerId) {
        if self.player == from {
            self.player = to;
        }
        self.effects.iter_mut().for_each(|effect| effect.pass_on(from, to));
    }
}

pub type Menace = Bounded<0, 10>;

/// Something that works against a vow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threat {
    pub name: Name,
    /// `None` where the vow is kept on paper.
    pub vow: Option<Id>,
    pub menace: Menace,
}

impl Threat {
    pub fn has_won(&self) -> bool {
        self.menace.get() == Menace::MAX
    }
}
