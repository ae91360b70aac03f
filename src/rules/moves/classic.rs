//! The moves of Ironsworn. Outcomes go strong hit, weak hit, miss.

use super::effect;
use super::effect::Effect::*;
use super::rule::Exception::*;
use super::rule::Tracked::{Always, IfAny, NamedVow, WholeFight};
use super::rule::{BondBonus, Requirement, Rule, Setup};
use crate::rules::party::stat::Approach::{Edge, Heart, Iron, Shadow, Wits};
use crate::rules::party::stat::Meter::{Momentum, Supply};
use crate::rules::roll::modifier;
use crate::rules::track::state::Initiative::{Held, Lost};
use crate::rules::track::state::TrackKind::{Fight, Journey, Scene, Vow};
use crate::rules::{Approach, Effect, Hurt, Menu, Move, Outcome, RollKind};

const PRICE: Effect = Effect::PAY_THE_PRICE;
const COMPELLED: &[Effect] = &[Gain(Momentum, 1), Bonus(modifier::Bonus::Compelled)];

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::action(Move::FaceDanger, &Approach::STATS, [&[Gain(Momentum, 1)], &[Offer(Menu::DangerCost)], &[PRICE]])
        .except(&[ClearsDanger]),
    Rule::action(Move::SecureAnAdvantage, &Approach::STATS, [&[Offer(Menu::Advantage)], &[Gain(Momentum, 1)], &[PRICE]]),
    Rule::action(Move::AidYourAlly, &Approach::STATS,
        [&[Aid(Outcome::Strong)], &[Aid(Outcome::Weak)], &[Aid(Outcome::Miss), PRICE]]).setup(Setup::AidAlly),
    Rule::action(Move::GatherInformation, &[Wits], [&[Gain(Momentum, 2)], &[Gain(Momentum, 1)], &[PRICE]])
        .bond(BondBonus::Always),
    Rule::action(Move::Heal, &[Wits, Iron], [&[Mend(2)], &[Mend(2), Offer(Menu::HealCost)], &[PRICE]])
        .setup(Setup::FindPatient).except(&[RollsLowestStat]),
    Rule::action(Move::Resupply, &[Wits], [&[Gain(Supply, 2)], &[Offer(Menu::Forage)], &[PRICE]])
        .requires(Requirement::SupplyCanRise),
    Rule::action(Move::MakeCamp, &[Approach::Supply], [&[OfferAll(Menu::Camp, 2)], &[OfferAll(Menu::Camp, 1)], &[PRICE]]),
    Rule::action(Move::UndertakeAJourney, &[Wits],
        [&[MarkTrack(Journey), Offer(Menu::Waypoint)], &[MarkTrack(Journey), Gain(Supply, -1)], &[PRICE]]).on(IfAny(Journey))
        .setup(Setup::LeaveWaypoint).bond(BondBonus::AtTheStart).except(&[Travels]),
    Rule::new(Move::ReachYourDestination, RollKind::Track,
        [&[EndTrack, Offer(Menu::Arrival)], &[EndTrack], &[Offer(Menu::Astray)]]).on(IfAny(Journey)),

    Rule::action(Move::EnterTheFray, &[Heart, Shadow, Wits], [
        &[Gain(Momentum, 2), Initiative(Held)],
        &[Initiative(Lost), Offer(Menu::Fray)],
        &[Initiative(Lost), PRICE],
    ]).on(IfAny(Fight)).except(&[StartsFight]),
    Rule::action(Move::Strike, &[Iron, Edge],
        [&[Inflict(1), Initiative(Held)], &[Inflict(0), Initiative(Lost)], &[Initiative(Lost), PRICE]]).on(IfAny(Fight))
        .requires(Requirement::InitiativeNotLost).setup(Setup::FindWeapon),
    Rule::action(Move::Clash, &[Iron, Edge], [
        &[Inflict(0), Initiative(Held), Offer(Menu::Clash)],
        &[Inflict(0), Initiative(Lost), PRICE],
        &[Initiative(Lost), PRICE],
    ]).on(IfAny(Fight)).setup(Setup::FindWeapon),
    Rule::unrolled(Move::TurnTheTide, &[TurnTheTide, Initiative(Held), Bonus(modifier::Bonus::Tide)]).on(WholeFight)
        .requires(Requirement::TideNotTurned).except(&[Journaled]),
    Rule::new(Move::EndTheFight, RollKind::Track,
        [&[EndTrack], &[EndTrack, Offer(Menu::FightCost)], &[EndTrack, PRICE]]).on(IfAny(Fight))
        .setup(Setup::CheckLastOutcome).except(&[EndsFight]),
    Rule::action(Move::Battle, &Approach::STATS, [&[Gain(Momentum, 2)], &[PRICE], &[PRICE]]).on(IfAny(Fight))
        .except(&[StartsFight]),

    Rule::new(Move::EndureHarm, RollKind::Endure(Hurt::Harm),
        [&[Offer(Menu::HarmBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Harm)]]).except(&[Suffers]),
    Rule::new(Move::EndureStress, RollKind::Endure(Hurt::Stress),
        [&[Offer(Menu::StressBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Stress)]]).except(&[Suffers]),
    Rule::action(Move::FaceDeath, &[Heart], [&[], &[Offer(Menu::Death)], &[Perish]]).except(&[Suffers, AlwaysOffersAbilities]),
    Rule::action(Move::FaceDesolation, &[Heart], [&[], &[Offer(Menu::Desolation)], &[Perish]])
        .except(&[Suffers, AlwaysOffersAbilities]),
    Rule::new(Move::CompanionEndureHarm, RollKind::Companion, [&[Rally], &[], &[Gain(Momentum, -1), CompanionFalls]])
        .setup(Setup::FindCompanion).except(&[Suffers]),
    Rule::unrolled(Move::OutOfSupply, &[Effect::OutOfSupply]).except(&[Suffers]),
    Rule::unrolled(Move::FaceASetback, &[Setback]).except(&[Suffers]),

    Rule::action(Move::SwearAnIronVow, &[Heart], [&[Swear, Gain(Momentum, 2)], &[Swear, Gain(Momentum, 1)], &[Swear, Offer(Menu::Obstacle)]]).on(NamedVow)
        .bond(BondBonus::TestedIfForsaken),
    Rule::unrolled(Move::ReachAMilestone, &[MarkTrack(Vow)]).on(Always(Vow)).except(&[Journaled]),
    Rule::new(Move::FulfillYourVow, RollKind::Track, [
        &[Experience(0), EndTrack, Bonus(modifier::Bonus::Favour)],
        &[Experience(-1), EndTrack, Bonus(modifier::Bonus::Favour), Bonus(modifier::Bonus::Amends)],
        &[Offer(Menu::VowUndone)],
    ]).on(IfAny(Vow)),
    Rule::unrolled(Move::ForsakeYourVow, &[Forsake]).on(IfAny(Vow)).except(&[IgnoresBlockedTrack, Journaled]),
    Rule::unrolled(Move::Advance, &[Prompt(effect::Prompt::Advance)]),

    Rule::action(Move::Compel, &[Heart, Iron, Shadow], [COMPELLED, COMPELLED, &[PRICE]]).bond(BondBonus::WithHeart),
    Rule::action(Move::Sojourn, &[Heart], [&[OfferAll(Menu::Sojourn, 2)], &[OfferAll(Menu::Sojourn, 1)], &[PRICE]])
        .setup(Setup::NameTown).bond(BondBonus::WithExtraPick).except(&[DropsLooseMarks]),
    Rule::action(Move::SojournFocus, &[Heart], [&[], &[], &[]]),
    Rule::action(Move::DrawTheCircle, &[Heart], [
        &[Gain(Momentum, 1), Initiative(Held), OfferSome(Menu::Boast, 2)],
        &[Initiative(Held), OfferSome(Menu::Boast, 1)],
        &[Initiative(Lost), PRICE],
    ]).on(IfAny(Fight)).setup(Setup::BeginFight).bond(BondBonus::Always).except(&[StartsFight]),
    Rule::action(Move::ForgeABond, &[Heart], [&[Bond, Offer(Menu::BondForged)], &[Offer(Menu::BondAsked)], &[PRICE]])
        .setup(Setup::NameBond),
    Rule::action(Move::TestYourBond, &[Heart], [&[Offer(Menu::BondHeld)], &[Offer(Menu::BondDoubted)], &[Unbond, PRICE]])
        .setup(Setup::FindBond),
    Rule::action(Move::Own, &[], [&[], &[], &[PRICE]]).setup(Setup::FindDefinition),
    Rule::new(Move::ResolveTheScene, RollKind::Track, [&[EndTrack], &[EndTrack, PRICE], &[EndTrack, PRICE]]).on(IfAny(Scene)),
    Rule::new(Move::WriteYourEpilogue, RollKind::Bonds, [&[], &[], &[]]),

    Rule::unrolled(Move::PayThePrice, &[Price]).except(&[Journaled]),
    Rule::unrolled(Move::AskTheOracle, &[]),
];
