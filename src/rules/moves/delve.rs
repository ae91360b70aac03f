//! The moves of Delve. Outcomes go strong hit, weak hit, miss.

use super::classic::PRICE;
use super::{Move, RollKind, Rule};
use crate::rules::Approach::{Edge, Shadow, Wits};
use crate::rules::Effect::*;
use crate::rules::Meter::{Momentum, Supply, Xp};
use crate::rules::{Approach, Menu};

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::unrolled("discover_a_site", &[]),
    
    Rule::action(Move::DELVE.0, &[Edge, Shadow, Wits],
        [&[MarkSite(1), Opportunity, OtherOpportunity], &[WeakTable], &[Danger]]),
    Rule::unrolled(Move::FIND_OPPORTUNITY.0, &[Opportunity]),
    Rule::unrolled(Move::REVEAL_DANGER.0, &[Danger]),
    Rule::unrolled("reveal_a_danger_alt", &[DangerWithoutCards]),
    Rule::action(Move::CHECK_GEAR.0, &[Approach::Supply],
        [&[Gain(Momentum, 1)], &[Gain(Momentum, 1), Gain(Supply, -1)], &[PRICE]]),
    Rule::new(Move::LOCATE.0, RollKind::Site, [
        &[FindObjective, Offer(Menu::Objective), Milestone],
        &[FindObjective, Milestone],
        &[Offer(Menu::LostObjective)],
    ]),
    Rule::action(Move::ESCAPE.0, &Approach::STATS,
        [&[Gain(Momentum, 1), LeaveSite], &[Offer(Menu::EscapePrice)], &[Danger, Offer(Menu::WayOut)]]),

    Rule::unrolled(Move::MARK_FAILURE.0, &[Failure(1)]),
    Rule::new(Move::LEARN.0, RollKind::Failure, [
        &[Gain(Xp, 3), Failure(-40), Offer(Menu::Lesson)],
        &[Gain(Xp, 2), Failure(-40)],
        &[Gain(Xp, 1), Failure(-40)],
    ]),
    Rule::unrolled(Move::ADVANCE_THREAT.0, &[AdvanceThreat]),
    Rule::unrolled(Move::HIATUS.0, &[Hiatus]),
    Rule::unrolled("wield_a_rarity", &[]),
];
