//! A +1 that has been earned and not yet used.

use serde::{Deserialize, Serialize};

use crate::rules::moves::name::Move;
use crate::rules::party::stat::Debility;
use crate::values::PlayerId;

/// A +1 that waits for its player's next action roll, where it becomes a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    /// Offered, not forced: the move must make use of the opportunity.
    Opportunity,
    Objective,
    Advantage,
    Aid(PlayerId),
    /// Waits for Undertake a Journey.
    Camp,
    Tide,
    /// For a Gather Information that follows Compel at once.
    Compelled,
    /// These wait for Swear an Iron Vow: a community's quest, and setting right a vow that was only half kept.
    Quest,
    Amends,
    /// A reroll on Swear an Iron Vow.
    Oath,
    /// The vow that buys a life back, and the debility that comes with it.
    LastChance(Debility),
    /// A reroll on Forge a Bond, for whoever has just kept a vow.
    Favour,
}

impl Bonus {
    /// The move that it waits for. `None` is any action roll.
    pub fn waits_for(self) -> Option<Move> {
        match self {
            Self::Camp => Some(Move::UndertakeAJourney),
            Self::Compelled => Some(Move::GatherInformation),
            Self::Quest | Self::Amends | Self::Oath | Self::LastChance(_) => Some(Move::SwearAnIronVow),
            Self::Favour => Some(Move::ForgeABond),
            Self::Opportunity | Self::Objective | Self::Advantage | Self::Aid(_) | Self::Tide => None,
        }
    }

    /// Whether this other move leaves its moment behind.
    pub fn is_lost_by(self, made: Move) -> bool {
        let sets_out = matches!(made, Move::DelveTheDepths | Move::UndertakeAJourney);
        self == Self::Compelled || (sets_out && matches!(self, Self::Quest | Self::Amends | Self::Oath | Self::Favour))
    }
}
