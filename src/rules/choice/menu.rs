//! The fixed choices that the rules offer.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::rules::{Bonus, Debility, Effect, Hurt, Initiative, Move, Prompt, Urgency};

/// A "choose one" of the rules, with a fixed list of picks.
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

/// One option of a menu.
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
    fn rule(self) -> (Urgency, &'static [Pick]) {
        use Pick::*;
        match self {
            Self::WeakHit => (Urgency::BlocksSite, &[Mark, Opportunity]),
            Self::LostObjective => (Urgency::BlocksSite, &[PressOn, GiveUp]),
            Self::EscapePrice => {
                (Urgency::BlocksSite, &[OutHarmed, OutShaken, OutLate, OutWithout, OutInTrouble, OutHunted])
            }
            Self::WayOut => (Urgency::BlocksSite, &[Out, StayInside]),

            Self::DangerCost => (Urgency::BlocksOwner, &[LoseMomentum, OneHarm, OneStress, LoseSupply]),
            Self::HealCost => (Urgency::BlocksOwner, &[LoseMomentum, LoseSupply]),
            Self::Astray => (Urgency::BlocksOwner, &[Recommit, Abandon]),
            Self::FightCost => (Urgency::BlocksOwner, &[Harm, Stress, NewThreat, Collateral, LostGoal, Vengeance]),
            Self::Obstacle => (Urgency::BlocksOwner, &[Overcome, Forsake]),
            Self::VowUndone => (Urgency::BlocksOwner, &[Recommit, Forsake]),
            Self::NoHealth => (Urgency::BlocksOwner, &[Wounded, Maimed, HarmTable]),
            Self::NoSpirit => (Urgency::BlocksOwner, &[Shaken, Corrupted, StressTable]),
            Self::Setback => (Urgency::BlocksOwner, &[LoseHealth, LoseSpirit, LoseSupply]),
            Self::SupplyLoss => (Urgency::BlocksOwner, &[LoseHealth, LoseSpirit, LoseMomentum]),

            Self::Aid => (Urgency::UntilRoll, &[AidBonus, TwoMomentum]),
            Self::Advantage => (Urgency::UntilRoll, &[AdvantageBonus, TwoMomentum]),

            Self::Lesson => (Urgency::UntilSettled, &[ThreeMomentum, Oath, Discard]),
            Self::Looming => (Urgency::UntilSettled, &[Prevented, Menace]),

            Self::Opportunity => (Urgency::UntilDelve, &[Momentum, ActNow]),
            Self::Objective => (Urgency::UntilDelve, &[Momentum, ObjectiveBonus]),
            Self::Forage => (Urgency::UntilDelve, &[OneSupply, TwoSupply, Nothing]),
            Self::Camp => (Urgency::UntilDelve, &[Recuperate, Partake, Relax, Focus, Prepare]),
            Self::Waypoint => (Urgency::UntilDelve, &[Hurry, Nothing]),
            Self::Arrival => (Urgency::UntilDelve, &[Momentum, AdvantageBonus]),
            Self::Fray => (Urgency::UntilDelve, &[TwoMomentum, Initiative]),
            Self::Clash => (Urgency::UntilDelve, &[Momentum, ExtraHarm]),
            Self::HarmBorne => (Urgency::UntilDelve, &[Momentum, RegainHealth]),
            Self::StressBorne => (Urgency::UntilDelve, &[Momentum, RegainSpirit]),
            Self::Sojourn => {
                (Urgency::UntilDelve, &[RecuperateInTown, Consort, Provision, Plan, Mend, Hearten, Equip, Quest])
            }
            Self::Boast => {
                (Urgency::UntilDelve, &[FirstStrike, BareYourself, HoldNoIron, BloodyYourself, ToTheDeath, Nothing])
            }
            Self::BondForged | Self::BondHeld => (Urgency::UntilDelve, &[Spirit, TwoMomentum]),
            Self::BondAsked => (Urgency::UntilSettled, &[MarkBond, RefuseBond]),
            Self::BondDoubted => (Urgency::UntilSettled, &[KeepBond, BreakBond]),
            Self::Death => (Urgency::BlocksOwner, &[Cursed, Sacrifice]),
            Self::Desolation => (Urgency::BlocksOwner, &[Tormented, Sacrifice]),
            Self::Waste => (Urgency::UntilDelve, &[LoseSupply]),
        }
    }

    pub fn urgency(self) -> Urgency {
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

const SWEAR: Effect = Effect::Prompt(Prompt::Move(Move::SwearAnIronVow));

impl Pick {
    pub fn effects(self) -> &'static [Effect] {
        use crate::rules::party::stat::Meter::{Health, Momentum, Spirit, Supply};
        use Effect::{Gain, LeaveSite};
        match self {
            Self::Burn | Self::Keep | Self::Accept | Self::StayInside | Self::Nothing => &[],
            Self::NewThreat | Self::Collateral | Self::LostGoal | Self::Vengeance => &[],
            Self::KeepBond => &[],
            Self::Prevented => &[Effect::Thwart],
            Self::Mend => &[Effect::Clear(Debility::Wounded), Gain(Health, 1)],
            Self::Hearten => &[Effect::Clear(Debility::Shaken), Gain(Spirit, 1)],
            Self::Equip => &[Effect::Clear(Debility::Unprepared), Gain(Supply, 1)],
            Self::RecuperateInTown => &[Gain(Health, 2), Effect::MendCompanions(2)],
            Self::Consort => &[Gain(Spirit, 2)],
            Self::Provision => &[Gain(Supply, 2)],
            Self::Plan => &[Gain(Momentum, 2)],
            Self::Quest => &[Effect::Bonus(Bonus::Quest), SWEAR],
            Self::FirstStrike => &[Gain(Momentum, 1), Effect::Initiative(Initiative::Lost)],
            Self::BareYourself => &[Gain(Momentum, 1), Effect::Boast(Self::BareYourself)],
            Self::HoldNoIron => &[Gain(Momentum, 1), Effect::Boast(Self::HoldNoIron)],
            Self::ToTheDeath => &[Gain(Momentum, 1), Effect::Boast(Self::ToTheDeath)],
            Self::BloodyYourself => &[Gain(Momentum, 1), Effect::Suffer(Hurt::Harm, 1)],
            Self::Spirit => &[Gain(Spirit, 1)],
            Self::MarkBond => &[Effect::Bond],
            Self::RefuseBond => &[Effect::PAY_THE_PRICE],
            Self::BreakBond => &[Effect::Unbond, Effect::PAY_THE_PRICE],
            Self::Sacrifice => &[Effect::Perish],
            Self::Cursed => &[Effect::Bonus(Bonus::LastChance(Debility::Cursed)), SWEAR],
            Self::Tormented => &[Effect::Bonus(Bonus::LastChance(Debility::Tormented)), SWEAR],
            Self::Menace => &[Effect::Menace],
            Self::ThreeMomentum => &[Gain(Momentum, 3)],
            Self::Oath => &[Effect::Bonus(Bonus::Oath), SWEAR],
            Self::Discard => &[Effect::Discard],
            Self::Mark => &[Effect::MarkSite(1)],
            Self::Opportunity => &[Effect::Opportunity],
            Self::Momentum | Self::Focus => &[Gain(Momentum, 1)],
            Self::TwoMomentum => &[Gain(Momentum, 2)],
            Self::ActNow => &[Effect::ActNow],
            Self::ObjectiveBonus => &[Effect::Bonus(Bonus::Objective)],
            Self::AidBonus => &[Effect::Aided],
            Self::AdvantageBonus => &[Effect::Bonus(Bonus::Advantage)],
            Self::PressOn => &[Effect::PressOn],
            Self::OutHarmed => &[LeaveSite, Effect::Prompt(Prompt::Suffer(Hurt::Harm, None))],
            Self::OutShaken => &[LeaveSite, Effect::Prompt(Prompt::Suffer(Hurt::Stress, None))],
            Self::GiveUp | Self::OutLate | Self::OutWithout | Self::OutInTrouble | Self::OutHunted | Self::Out => {
                &[LeaveSite]
            }
            Self::LoseMomentum => &[Gain(Momentum, -1)],
            Self::LoseHealth => &[Gain(Health, -1)],
            Self::LoseSpirit => &[Gain(Spirit, -1)],
            Self::LoseSupply => &[Gain(Supply, -1)],
            Self::OneHarm => &[Effect::Suffer(Hurt::Harm, 1)],
            Self::OneStress => &[Effect::Suffer(Hurt::Stress, 1)],
            Self::Harm => &[Effect::Prompt(Prompt::Suffer(Hurt::Harm, None))],
            Self::Stress => &[Effect::Prompt(Prompt::Suffer(Hurt::Stress, None))],
            Self::OneSupply => &[Gain(Supply, 1), Gain(Momentum, -1)],
            Self::TwoSupply => &[Gain(Supply, 2), Gain(Momentum, -2)],
            Self::Recuperate => &[Gain(Health, 1), Effect::MendCompanions(1)],
            Self::Partake => &[Gain(Supply, -1), Gain(Health, 1), Effect::MendCompanions(1)],
            Self::Relax => &[Gain(Spirit, 1)],
            Self::Prepare => &[Effect::Bonus(Bonus::Camp)],
            Self::Hurry => &[Gain(Momentum, 1), Gain(Supply, -1)],
            Self::Recommit => &[Effect::Recommit],
            Self::Abandon => &[Effect::EndTrack],
            Self::Overcome => &[Gain(Momentum, -2)],
            Self::Forsake => &[Effect::Forsake],
            Self::Initiative => &[Effect::Initiative(Initiative::Held)],
            Self::ExtraHarm => &[Effect::Harm(1)],
            Self::RegainHealth => &[Gain(Momentum, -1), Gain(Health, 1)],
            Self::RegainSpirit => &[Gain(Momentum, -1), Gain(Spirit, 1)],
            Self::Wounded => &[Effect::Mark(Debility::Wounded)],
            Self::Maimed => &[Effect::Mark(Debility::Maimed)],
            Self::Shaken => &[Effect::Mark(Debility::Shaken)],
            Self::Corrupted => &[Effect::Mark(Debility::Corrupted)],
            Self::HarmTable => &[Effect::BrinkTable(Hurt::Harm)],
            Self::StressTable => &[Effect::BrinkTable(Hurt::Stress)],
        }
    }
}
