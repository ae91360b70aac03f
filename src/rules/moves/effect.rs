//! What outcomes, picks and modifiers do, as data. [`apply`](super::apply) carries it out.

use serde::{Deserialize, Serialize};

use super::name::Move;
use crate::rules::choice::menu::Menu;
use crate::rules::party::stat::{Debility, Hurt, Meter};
use crate::rules::roll::bonus::Bonus;
use crate::rules::roll::outcome::Outcome;
use crate::rules::track::state::{Initiative, TrackKind};
use crate::values::Id;

/// One change to the game. It falls on the player whose result it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// A loss, if negative.
    Gain(Meter, i32),
    Mark(Debility),
    Clear(Debility),
    Bond,
    Bonus(Bonus),
    /// The +1 of the ally who gave aid.
    Aided,
    /// Offers every player the opportunity's +1.
    ActNow,
    Offer(Menu),
    /// Offers each of the party this many different picks.
    OfferAll(Menu, i32),
    Prompt(Prompt),
    /// The ally who was aided takes the benefit of this outcome.
    Aid(Outcome),
    /// Heals the ally whom the roll was for, or else the roller.
    Mend(i32),

    Suffer(Hurt, i32),
    /// At 0 health or spirit, a debility or a roll on the table.
    Brink(Hurt),
    BrinkTable(Hurt),
    Price,

    MarkTrack(TrackKind),
    /// The roller's harm and this much more.
    Inflict(i32),
    /// This much harm, apart from any weapon.
    Harm(i32),
    Initiative(Initiative),
    TurnTheTide,
    /// The vow's rank and this much more.
    Experience(i32),
    Recommit,
    Forsake,
    EndTrack,
    /// Offers a milestone on a vow.
    Milestone,

    /// Ticks on the failure track.
    Failure(i32),
    AdvanceThreat,
    Menace,
    Hiatus,

    MarkSite(i32),
    WeakTable,
    Danger,
    DangerWithoutCards,
    Opportunity,
    /// Lets the player swap the opportunity that was rolled for another.
    OtherOpportunity,
    FindObjective,
    PressOn,
    LeaveSite,
}

impl Effect {
    pub const PAY_THE_PRICE: Self = Self::Prompt(Prompt::Move(Move::PayThePrice));

    /// Whether typed dice should be kept for it.
    pub fn rolls_dice(self) -> bool {
        matches!(self, Self::MarkSite(_) | Self::Opportunity | Self::Suffer(..) | Self::Forsake | Self::BrinkTable(_))
    }
}

/// Something that a result calls for. It waits on nobody, because the story decides whether and when it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    Move(Move),
    /// A threat has won, over this vow or one on paper.
    Forsake(Option<Id>),
    /// With no amount, the player says how much.
    Suffer(Hurt, Option<i32>),
    /// A sheet on paper may be at 0, and then owes a debility or a roll on the table.
    Brink(Hurt),
    /// The move's effects are the player's to apply.
    Meters,
}

impl Prompt {
    /// The move that settles it. `None` for one that is only a suggestion.
    pub fn paid_by(self) -> Option<Move> {
        match self {
            Self::Move(Move::Heal) | Self::Brink(_) | Self::Meters => None,
            Self::Move(made) => Some(made),
            Self::Forsake(_) => Some(Move::ForsakeYourVow),
            Self::Suffer(hurt, _) => Some(hurt.endured_by()),
        }
    }
}
