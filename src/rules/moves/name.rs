//! The moves, by name.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A move of Ironsworn or Delve. Its name in snake case is the key of its text.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Move {
    /// A roll that is no move.
    ActionRoll,

    FaceDanger,
    SecureAnAdvantage,
    AidYourAlly,
    GatherInformation,
    Heal,
    Resupply,
    MakeCamp,
    UndertakeAJourney,
    ReachYourDestination,

    EnterTheFray,
    Strike,
    Clash,
    TurnTheTide,
    EndTheFight,
    Battle,

    EndureHarm,
    EndureStress,
    FaceDeath,
    FaceDesolation,
    CompanionEndureHarm,
    OutOfSupply,
    FaceASetback,

    SwearAnIronVow,
    ReachAMilestone,
    FulfillYourVow,
    ForsakeYourVow,
    Advance,

    Compel,
    Sojourn,
    DrawTheCircle,
    ForgeABond,
    TestYourBond,
    WriteYourEpilogue,

    PayThePrice,
    AskTheOracle,

    DiscoverASite,
    DelveTheDepths,
    FindAnOpportunity,
    RevealADanger,
    RevealADangerAlt,
    CheckYourGear,
    LocateYourObjective,
    EscapeTheDepths,

    MarkYourFailure,
    LearnFromYourFailures,
    AdvanceAThreat,
    TakeAHiatus,
    WieldARarity,
    /// The second roll of a Sojourn, on one recovery.
    SojournFocus,
    /// Stands for every move that has no variant here: one that an asset gives, such as a ritual, or that a homebrew pack
    /// adds. The roll's `Scope` says which, in `asset` or `pack_move`.
    Own,
    /// The progress roll that closes a scene challenge.
    ResolveTheScene,
}

impl Move {
    /// The moves of the two books.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&move_id| {
            !matches!(move_id, Self::ActionRoll | Self::SojournFocus | Self::Own | Self::ResolveTheScene)
        })
    }

    /// ```
    /// assert_eq!(delvebot::rules::Move::UndertakeAJourney.key(), "undertake_a_journey");
    /// ```
    pub fn key(self) -> &'static str {
        self.into()
    }
}
