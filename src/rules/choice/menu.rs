//! The fixed choices that the rules offer.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::hold::Hold;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Menu {
    WeakHit,
    Opportunity,
    Objective,
    LostObjective,
    EscapePrice,
    WayOut,
    Aid,
    Advantage,
    DangerCost,
    HealCost,
    Forage,
    Camp,
    Waypoint,
    Arrival,
    Astray,
    Fray,
    Clash,
    FightCost,
    Obstacle,
    VowUndone,
    HarmBorne,
    StressBorne,
    NoHealth,
    NoSpirit,
    Setback,
    SupplyLoss,
    Waste,
    Lesson,
    Looming,
    Sojourn,
    Boast,
    BondForged,
    BondAsked,
    BondHeld,
    BondDoubted,
    Death,
    Desolation,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pick {
    Burn,
    Keep,
    Accept,
    Mark,
    Opportunity,
    Momentum,
    TwoMomentum,
    ActNow,
    ObjectiveBonus,
    AidBonus,
    AdvantageBonus,
    PressOn,
    GiveUp,
    OutHarmed,
    OutShaken,
    OutLate,
    OutWithout,
    OutInTrouble,
    OutHunted,
    Out,
    StayInside,
    LoseMomentum,
    LoseHealth,
    LoseSpirit,
    LoseSupply,
    OneHarm,
    OneStress,
    Harm,
    Stress,
    Nothing,
    OneSupply,
    TwoSupply,
    Recuperate,
    Partake,
    Relax,
    Focus,
    Prepare,
    Hurry,
    Recommit,
    Abandon,
    Overcome,
    Forsake,
    Initiative,
    ExtraHarm,
    NewThreat,
    Collateral,
    LostGoal,
    Vengeance,
    RegainHealth,
    RegainSpirit,
    Wounded,
    Maimed,
    HarmTable,
    Shaken,
    Corrupted,
    StressTable,
    ThreeMomentum,
    Oath,
    Discard,
    Prevented,
    Menace,
    Mend,
    Hearten,
    Equip,
    RecuperateInTown,
    Consort,
    Provision,
    Plan,
    Quest,
    FirstStrike,
    BareYourself,
    HoldNoIron,
    BloodyYourself,
    ToTheDeath,
    Spirit,
    MarkBond,
    RefuseBond,
    KeepBond,
    BreakBond,
    Sacrifice,
    Cursed,
    Tormented,
}

impl Menu {
    fn rule(self) -> (Hold, &'static [Pick]) {
        use Pick::*;
        match self {
            Self::WeakHit => (Hold::Site, &[Mark, Opportunity]),
            Self::LostObjective => (Hold::Site, &[PressOn, GiveUp]),
            Self::EscapePrice => (Hold::Site, &[OutHarmed, OutShaken, OutLate, OutWithout, OutInTrouble, OutHunted]),
            Self::WayOut => (Hold::Site, &[Out, StayInside]),

            Self::DangerCost => (Hold::Owner, &[LoseMomentum, OneHarm, OneStress, LoseSupply]),
            Self::HealCost => (Hold::Owner, &[LoseMomentum, LoseSupply]),
            Self::Astray => (Hold::Owner, &[Recommit, Abandon]),
            Self::FightCost => (Hold::Owner, &[Harm, Stress, NewThreat, Collateral, LostGoal, Vengeance]),
            Self::Obstacle => (Hold::Owner, &[Overcome, Forsake]),
            Self::VowUndone => (Hold::Owner, &[Recommit, Forsake]),
            Self::NoHealth => (Hold::Owner, &[Wounded, Maimed, HarmTable]),
            Self::NoSpirit => (Hold::Owner, &[Shaken, Corrupted, StressTable]),
            Self::Setback => (Hold::Owner, &[LoseHealth, LoseSpirit, LoseSupply]),
            Self::SupplyLoss => (Hold::Owner, &[LoseHealth, LoseSpirit, LoseMomentum]),

            Self::Aid => (Hold::UntilRoll, &[AidBonus, TwoMomentum]),
            Self::Advantage => (Hold::UntilRoll, &[AdvantageBonus, TwoMomentum]),

            Self::Lesson => (Hold::UntilSettled, &[ThreeMomentum, Oath, Discard]),
            Self::Looming => (Hold::UntilSettled, &[Prevented, Menace]),

            Self::Opportunity => (Hold::UntilDelve, &[Momentum, ActNow]),
            Self::Objective => (Hold::UntilDelve, &[Momentum, ObjectiveBonus]),
            Self::Forage => (Hold::UntilDelve, &[OneSupply, TwoSupply, Nothing]),
            Self::Camp => (Hold::UntilDelve, &[Recuperate, Partake, Relax, Focus, Prepare]),
            Self::Waypoint => (Hold::UntilDelve, &[Hurry, Nothing]),
            Self::Arrival => (Hold::UntilDelve, &[Momentum, AdvantageBonus]),
            Self::Fray => (Hold::UntilDelve, &[TwoMomentum, Initiative]),
            Self::Clash => (Hold::UntilDelve, &[Momentum, ExtraHarm]),
            Self::HarmBorne => (Hold::UntilDelve, &[Momentum, RegainHealth]),
            Self::StressBorne => (Hold::UntilDelve, &[Momentum, RegainSpirit]),
            Self::Sojourn => {
                (Hold::UntilDelve, &[RecuperateInTown, Consort, Provision, Plan, Mend, Hearten, Equip, Quest])
            }
            Self::Boast => {
                (Hold::UntilDelve, &[FirstStrike, BareYourself, HoldNoIron, BloodyYourself, ToTheDeath, Nothing])
            }
            Self::BondForged | Self::BondHeld => (Hold::UntilDelve, &[Spirit, TwoMomentum]),
            Self::BondAsked => (Hold::UntilSettled, &[MarkBond, RefuseBond]),
            Self::BondDoubted => (Hold::UntilSettled, &[KeepBond, BreakBond]),
            Self::Death => (Hold::Owner, &[Cursed, Sacrifice]),
            Self::Desolation => (Hold::Owner, &[Tormented, Sacrifice]),
            Self::Waste => (Hold::UntilDelve, &[LoseSupply]),
        }
    }

    pub fn hold(self) -> Hold {
        self.rule().0
    }

    /// Whether its several picks must differ.
    pub fn takes_each_once(self) -> bool {
        matches!(self, Self::Camp | Self::Sojourn | Self::Boast)
    }

    /// Every pick, whether or not a given player could make it.
    pub fn picks(self) -> &'static [Pick] {
        self.rule().1
    }
}
