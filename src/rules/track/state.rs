//! A vow, a fight, a journey or a threat, as it stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::progress::Progress;
use crate::rules::moves::effect::{Effect, VowMoment};
use crate::rules::moves::name::Move;
use crate::values::{Bounded, Id, Name, PlayerId};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TrackKind {
    Vow,
    Fight,
    Journey,
}

impl TrackKind {
    /// The move that can make a track of this kind.
    pub fn begun_by(self) -> Move {
        match self {
            Self::Vow => Move::SwearAnIronVow,
            Self::Fight => Move::EnterTheFray,
            Self::Journey => Move::UndertakeAJourney,
        }
    }

    /// The progress roll that ends a track of this kind.
    pub fn resolved_by(self) -> Move {
        match self {
            Self::Vow => Move::FulfillYourVow,
            Self::Fight => Move::EndTheFight,
            Self::Journey => Move::ReachYourDestination,
        }
    }
}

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

/// Who is in control of a fight, as one player sees it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Initiative {
    Held,
    Lost,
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
