//! The moves of Delve. Outcomes go strong hit, weak hit, miss.

use super::classic::PRICE;
use super::{Move, RollKind, Rule};
use crate::rules::Approach::{Edge, Shadow, Wits};
use crate::rules::Effect::*;
use crate::rules::Meter::{Momentum, Supply};
use crate::rules::{Approach, Menu};

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::unrolled("discover_a_site", &[]),
    Rule::unrolled("mark_your_failure", &[]),
    Rule::unrolled("learn_from_your_failures", &[]),
    Rule::unrolled("advance_a_threat", &[]),
    Rule::unrolled("take_a_hiatus", &[]),
    Rule::unrolled("wield_a_rarity", &[]),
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
];
