//! What each pick does.

use super::menu::Pick;
use crate::rules::moves::effect::{Effect, Prompt};
use crate::rules::moves::name::Move;
use crate::rules::party::stat::{Debility, Hurt};
use crate::rules::roll::bonus::Bonus;
use crate::rules::track::kind::Initiative;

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
