//! The fixed choices that the rules offer, and what each pick does.

use super::{Bonus, Debility, Effect, Game, Hold, Hurt, Meter, Prompt};
use crate::values::{PlayerId, keyed};

keyed! {
    pub enum Menu {
        WeakHit = "weak_hit", Opportunity = "opportunity", Objective = "objective", LostObjective = "lost_objective",
        EscapePrice = "escape_price", WayOut = "way_out",
        Aid = "aid", Advantage = "advantage", DangerCost = "danger_cost", HealCost = "heal_cost", Forage = "forage", Camp = "camp",
        Waypoint = "waypoint", Arrival = "arrival", Astray = "astray",
        Fray = "fray", Clash = "clash", FightCost = "fight_cost",
        Obstacle = "obstacle", VowUndone = "vow_undone",
        HarmBorne = "harm_borne", StressBorne = "stress_borne", NoHealth = "no_health", NoSpirit = "no_spirit",
        Setback = "setback", SupplyLoss = "supply_loss", Waste = "waste", Lesson = "lesson", Looming = "looming",
    }
}

keyed! {
    pub enum Pick {
        Burn = "burn", Keep = "keep", Accept = "accept",
        Mark = "mark", Opportunity = "opportunity",
        Momentum = "momentum", TwoMomentum = "two_momentum",
        ActNow = "act_now", ObjectiveBonus = "objective_bonus", AidBonus = "aid_bonus", AdvantageBonus = "advantage_bonus",
        PressOn = "press_on", GiveUp = "give_up",
        OutHarmed = "out_harmed", OutShaken = "out_shaken", OutLate = "out_late", OutWithout = "out_without",
        OutInTrouble = "out_in_trouble", OutHunted = "out_hunted", Out = "out", StayInside = "stay_inside",
        LoseMomentum = "lose_momentum", LoseHealth = "lose_health", LoseSpirit = "lose_spirit", LoseSupply = "lose_supply",
        OneHarm = "one_harm", OneStress = "one_stress", Harm = "harm", Stress = "stress", Nothing = "nothing",
        OneSupply = "one_supply", TwoSupply = "two_supply",
        Recuperate = "recuperate", Partake = "partake", Relax = "relax", Focus = "focus", Prepare = "prepare",
        Hurry = "hurry", Recommit = "recommit", Abandon = "abandon", Overcome = "overcome", Forsake = "forsake",
        Initiative = "initiative", ExtraHarm = "extra_harm",
        NewThreat = "new_threat", Collateral = "collateral", LostGoal = "lost_goal", Vengeance = "vengeance",
        RegainHealth = "regain_health", RegainSpirit = "regain_spirit",
        Wounded = "wounded", Maimed = "maimed", HarmTable = "harm_table",
        Shaken = "shaken", Corrupted = "corrupted", StressTable = "stress_table", ThreeMomentum = "three_momentum", Oath = "oath", Discard = "discard", Prevented = "prevented", Menace = "menace",
    }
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

            Self::Lesson => (Hold::Open, &[ThreeMomentum, Oath, Discard]),
            Self::Looming => (Hold::Open, &[Prevented, Menace]),

            Self::Opportunity => (Hold::Nobody, &[Momentum, ActNow]),
            Self::Objective => (Hold::Nobody, &[Momentum, ObjectiveBonus]),
            Self::Forage => (Hold::Nobody, &[OneSupply, TwoSupply, Nothing]),
            Self::Camp => (Hold::Nobody, &[Recuperate, Partake, Relax, Focus, Prepare]),
            Self::Waypoint => (Hold::Nobody, &[Hurry, Nothing]),
            Self::Arrival => (Hold::Nobody, &[Momentum, AdvantageBonus]),
            Self::Fray => (Hold::Nobody, &[TwoMomentum, Initiative]),
            Self::Clash => (Hold::Nobody, &[Momentum, ExtraHarm]),
            Self::HarmBorne => (Hold::Nobody, &[Momentum, RegainHealth]),
            Self::StressBorne => (Hold::Nobody, &[Momentum, RegainSpirit]),
            Self::Waste => (Hold::Nobody, &[LoseSupply]),
        }
    }

    pub fn hold(self) -> Hold {
        self.rule().0
    }

    /// Every pick, whether or not a given player could make it.
    pub fn picks(self) -> &'static [Pick] {
        self.rule().1
    }

    /// Whether this player's sheet allows the pick. A sheet on paper allows all.
    pub fn allows(self, pick: Pick, game: &Game, player: PlayerId) -> bool {
        let sheet = game.character(player);
        let has = |meter| match meter {
            Meter::Health => sheet.is_none_or(|sheet| sheet.health.get() > 0),
            Meter::Spirit => sheet.is_none_or(|sheet| sheet.spirit.get() > 0),
            Meter::Supply => game.supply.get() > 0,
            Meter::Momentum | Meter::Xp => true,
        };
        // A cost may run a meter dry and spill over. A payment or a trade must be covered.
        let covered = matches!(self, Self::Setback | Self::SupplyLoss | Self::Camp);
        pick.effects().iter().all(|effect| match *effect {
            Effect::Gain(meter, ..0) => !covered || has(meter),
            Effect::Gain(meter, _) => {
                game.may_gain(player, meter).is_ok()
                    && (!matches!(self, Self::HarmBorne | Self::StressBorne) || has(meter))
            }
            Effect::Debility(debility, _) => sheet.is_none_or(|sheet| !sheet.debilities.contains(&debility)),
            _ => true,
        })
    }
}

impl Pick {
    pub fn effects(self) -> &'static [Effect] {
        use Effect::{Gain, LeaveSite};
        use Meter::{Health, Momentum, Spirit, Supply};
        match self {
            Self::Burn | Self::Keep | Self::Accept | Self::StayInside | Self::Nothing => &[],
            Self::NewThreat | Self::Collateral | Self::LostGoal | Self::Vengeance => &[],
            Self::Prevented => &[],
            Self::Menace => &[Effect::Menace],
            Self::ThreeMomentum => &[Gain(Momentum, 3)],
            Self::Oath => &[Effect::Prompt(Prompt::Move(super::Move::SWEAR))],
            Self::Discard => &[Effect::Prompt(Prompt::Meters)],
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
            Self::Recuperate => &[Gain(Health, 1)],
            Self::Partake => &[Gain(Supply, -1), Gain(Health, 1)],
            Self::Relax => &[Gain(Spirit, 1)],
            Self::Prepare => &[Effect::Bonus(Bonus::Camp)],
            Self::Hurry => &[Gain(Momentum, 1), Gain(Supply, -1)],
            Self::Recommit => &[Effect::Recommit],
            Self::Abandon => &[Effect::EndTrack],
            Self::Overcome => &[Gain(Momentum, -2)],
            Self::Forsake => &[Effect::Forsake],
            Self::Initiative => &[Effect::Initiative(true)],
            Self::ExtraHarm => &[Effect::ExtraHarm],
            Self::RegainHealth => &[Gain(Momentum, -1), Gain(Health, 1)],
            Self::RegainSpirit => &[Gain(Momentum, -1), Gain(Spirit, 1)],
            Self::Wounded => &[Effect::Debility(Debility::Wounded, true)],
            Self::Maimed => &[Effect::Debility(Debility::Maimed, true)],
            Self::Shaken => &[Effect::Debility(Debility::Shaken, true)],
            Self::Corrupted => &[Effect::Debility(Debility::Corrupted, true)],
            Self::HarmTable => &[Effect::BrinkTable(Hurt::Harm)],
            Self::StressTable => &[Effect::BrinkTable(Hurt::Stress)],
        }
    }

    pub(super) fn rolls_dice(self) -> bool {
        self.effects().iter().any(|effect| {
            matches!(
                effect,
                Effect::MarkSite(_)
                    | Effect::Opportunity
                    | Effect::Suffer(..)
                    | Effect::Forsake
                    | Effect::BrinkTable(_)
            )
        })
    }
}
