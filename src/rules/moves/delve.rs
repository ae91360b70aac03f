//! The moves of Delve. Outcomes go strong hit, weak hit, miss.

use super::effect::Effect::*;
use super::rule::Exception::*;
use super::rule::{Requirement, Rule, Setup};
use crate::rules::party::stat::Approach::{Edge, Shadow, Wits};
use crate::rules::party::stat::Meter::{Momentum, Supply, Xp};
use crate::rules::{Approach, Effect, Menu, Move, RollKind};

const PRICE: Effect = Effect::PAY_THE_PRICE;

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::unrolled(Move::DiscoverASite, &[]),
    Rule::action(Move::DelveTheDepths, &[Edge, Shadow, Wits],
        [&[MarkSite(1), Opportunity, OtherOpportunity], &[WeakTable], &[Danger]])
        .setup(Setup::TakeLead).except(&[InSite, Travels]),
    Rule::unrolled(Move::FindAnOpportunity, &[Opportunity]),
    Rule::unrolled(Move::RevealADanger, &[Danger]),
    Rule::unrolled(Move::RevealADangerAlt, &[DangerWithoutCards]),
    Rule::action(Move::CheckYourGear, &[Approach::Supply],
        [&[Gain(Momentum, 1)], &[Gain(Momentum, 1), Gain(Supply, -1)], &[PRICE]]).requires(Requirement::SomeSupply),
    Rule::new(Move::LocateYourObjective, RollKind::Site, [
        &[FindObjective, Offer(Menu::Objective), Milestone],
        &[FindObjective, Milestone],
        &[Offer(Menu::LostObjective)],
    ]).requires(Requirement::ObjectiveNotFound).except(&[InSite]),
    Rule::action(Move::EscapeTheDepths, &Approach::STATS,
        [&[Gain(Momentum, 1), LeaveSite], &[Offer(Menu::EscapePrice)], &[Danger, Offer(Menu::WayOut)]])
        .except(&[InSite, ReportsAreaLeft]),

    Rule::unrolled(Move::MarkYourFailure, &[Failure(1)]).requires(Requirement::FailureTrackOn),
    Rule::new(Move::LearnFromYourFailures, RollKind::Failure, [
        &[Gain(Xp, 3), Failure(-40), Offer(Menu::Lesson)],
        &[Gain(Xp, 2), Failure(-40)],
        &[Gain(Xp, 1), Failure(-40)],
    ]).requires(Requirement::SixFailureBoxes),
    Rule::unrolled(Move::AdvanceAThreat, &[AdvanceThreat]).setup(Setup::FindThreat),
    Rule::unrolled(Move::TakeAHiatus, &[Hiatus]).requires(Requirement::SomeThreat).except(&[Journaled]),
    Rule::unrolled(Move::WieldARarity, &[]),
];
