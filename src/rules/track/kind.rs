//! The kinds of track, and who has the initiative in a fight.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::rules::moves::name::Move;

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
