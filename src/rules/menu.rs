//! The fixed choices that the rules offer, and what each pick does.

use super::{Bonus, Effect, Hold, Meter, Prompt};
use crate::values::keyed;

keyed! {
    pub enum Menu {
        WeakHit = "weak_hit",
        Opportunity = "opportunity",
        Objective = "objective",
        LostObjective = "lost_objective",
        EscapePrice = "escape_price",
        WayOut = "way_out",
    }
}

keyed! {
    pub enum Pick {
        Burn = "burn", Keep = "keep", Accept = "accept",
        Mark = "mark", Opportunity = "opportunity",
        Momentum = "momentum", ActNow = "act_now", ObjectiveBonus = "objective_bonus",
        PressOn = "press_on", GiveUp = "give_up",
        OutHarmed = "out_harmed", OutShaken = "out_shaken", OutLate = "out_late", OutWithout = "out_without",
        OutInTrouble = "out_in_trouble", OutHunted = "out_hunted", Out = "out", StayInside = "stay_inside",
    }
}

impl Menu {
    pub fn picks(self) -> &'static [Pick] {
        use Pick::*;
        match self {
            Self::WeakHit => &[Mark, Opportunity],
            Self::Opportunity => &[Momentum, ActNow],
            Self::Objective => &[Momentum, ObjectiveBonus],
            Self::LostObjective => &[PressOn, GiveUp],
            Self::EscapePrice => &[OutHarmed, OutShaken, OutLate, OutWithout, OutInTrouble, OutHunted],
            Self::WayOut => &[Out, StayInside],
        }
    }

    pub fn hold(self) -> Hold {
        match self {
            Self::WeakHit | Self::LostObjective | Self::EscapePrice | Self::WayOut => Hold::Site,
            Self::Opportunity | Self::Objective => Hold::Nobody,
        }
    }
}

impl Pick {
    pub fn effects(self) -> &'static [Effect] {
        use Effect::{Gain, LeaveSite};
        match self {
            Self::Burn | Self::Keep | Self::Accept | Self::StayInside => &[],
            Self::Mark => &[Effect::MarkSite(1)],
            Self::Opportunity => &[Effect::Opportunity],
            Self::Momentum => &[Gain(Meter::Momentum, 1)],
            Self::ActNow => &[Effect::ActNow],
            Self::ObjectiveBonus => &[Effect::Bonus(Bonus::Objective)],
            Self::PressOn => &[Effect::PressOn],
            Self::OutHarmed => &[LeaveSite, Effect::Prompt(Prompt::Harm(None))],
            Self::OutShaken => &[LeaveSite, Effect::Prompt(Prompt::Stress(None))],
            Self::GiveUp | Self::OutLate | Self::OutWithout | Self::OutInTrouble | Self::OutHunted | Self::Out => {
                &[LeaveSite]
            }
        }
    }
}
