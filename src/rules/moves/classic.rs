//! The moves of Ironsworn. Outcomes go strong hit, weak hit, miss.

use super::effect::Effect::*;
use super::effect::{self, Effect};
use super::name::Move;
use super::rule::Tracked::{Always, IfAny, Newest};
use super::rule::{RollKind, Rule};
use crate::rules::choice::menu::Menu;
use crate::rules::party::stat::Approach::{Edge, Heart, Iron, Shadow, Wits};
use crate::rules::party::stat::Meter::{Momentum, Supply};
use crate::rules::party::stat::{Approach, Hurt};
use crate::rules::roll::bonus;
use crate::rules::roll::outcome::Outcome;
use crate::rules::track::state::Initiative::{Held, Lost};
use crate::rules::track::state::TrackKind::{Fight, Journey, Vow};

const PRICE: Effect = Effect::PAY_THE_PRICE;

const METERS: Effect = Prompt(effect::Prompt::Meters);

/// For a move whose effects turn on the story: the player applies them.
const BY_HAND: [&[Effect]; 3] = [&[METERS], &[METERS], &[METERS, PRICE]];
const BY_HAND_WITH_NO_PRICE: [&[Effect]; 3] = [&[METERS], &[METERS], &[METERS]];

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::action(Move::FaceDanger, &Approach::STATS, [&[Gain(Momentum, 1)], &[Offer(Menu::DangerCost)], &[PRICE]]),
    Rule::action(Move::SecureAnAdvantage, &Approach::STATS, [&[Offer(Menu::Advantage)], &[Gain(Momentum, 1)], &[PRICE]]),
    Rule::action(Move::AidYourAlly, &Approach::STATS,
        [&[Aid(Outcome::Strong)], &[Aid(Outcome::Weak)], &[PRICE]]),
    Rule::action(Move::GatherInformation, &[Wits], [&[Gain(Momentum, 2)], &[Gain(Momentum, 1)], &[PRICE]]),
    Rule::action(Move::Heal, &[Wits, Iron], [&[Mend(2)], &[Mend(2), Offer(Menu::HealCost)], &[PRICE]]),
    Rule::action(Move::Resupply, &[Wits], [&[Gain(Supply, 2)], &[Offer(Menu::Forage)], &[PRICE]]),
    Rule::action(Move::MakeCamp, &[Approach::Supply], [&[OfferAll(Menu::Camp, 2)], &[OfferAll(Menu::Camp, 1)], &[PRICE]]),
    Rule::action(Move::UndertakeAJourney, &[Wits],
        [&[MarkTrack(Journey), Offer(Menu::Waypoint)], &[MarkTrack(Journey), Gain(Supply, -1)], &[PRICE]]).on(IfAny(Journey)),
    Rule::new(Move::ReachYourDestination, RollKind::Track,
        [&[EndTrack, Offer(Menu::Arrival)], &[EndTrack], &[Offer(Menu::Astray)]]).on(IfAny(Journey)),

    Rule::action(Move::EnterTheFray, &[Heart, Shadow, Wits], [
        &[Gain(Momentum, 2), Initiative(Held)],
        &[Initiative(Lost), Offer(Menu::Fray)],
        &[Initiative(Lost), PRICE],
    ]).on(Newest(Fight)),
    Rule::action(Move::Strike, &[Iron, Edge],
        [&[Inflict(1), Initiative(Held)], &[Inflict(0), Initiative(Lost)], &[Initiative(Lost), PRICE]]).on(IfAny(Fight)),
    Rule::action(Move::Clash, &[Iron, Edge], [
        &[Inflict(0), Initiative(Held), Offer(Menu::Clash)],
        &[Inflict(0), Initiative(Lost), PRICE],
        &[Initiative(Lost), PRICE],
    ]).on(IfAny(Fight)),
    Rule::unrolled(Move::TurnTheTide, &[TurnTheTide, Initiative(Held), Bonus(bonus::Bonus::Tide)]).on(Newest(Fight)),
    Rule::new(Move::EndTheFight, RollKind::Track,
        [&[EndTrack], &[EndTrack, Offer(Menu::FightCost)], &[EndTrack, PRICE]]).on(IfAny(Fight)),
    Rule::action(Move::Battle, &Approach::STATS, [&[Gain(Momentum, 2)], &[PRICE], &[PRICE]]),

    Rule::new(Move::EndureHarm, RollKind::Endure(Hurt::Harm),
        [&[Offer(Menu::HarmBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Harm)]]),
    Rule::new(Move::EndureStress, RollKind::Endure(Hurt::Stress),
        [&[Offer(Menu::StressBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Stress)]]),
    Rule::action(Move::FaceDeath, &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::action(Move::FaceDesolation, &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::action(Move::CompanionEndureHarm, &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::unrolled(Move::OutOfSupply, &[METERS]),
    Rule::unrolled(Move::FaceASetback, &[METERS]),

    Rule::action(Move::SwearAnIronVow, &[Heart], [&[Gain(Momentum, 2)], &[Gain(Momentum, 1)], &[Offer(Menu::Obstacle)]]).on(Newest(Vow)),
    Rule::unrolled(Move::ReachAMilestone, &[MarkTrack(Vow)]).on(Always(Vow)),
    Rule::new(Move::FulfillYourVow, RollKind::Track,
        [&[Experience(0), EndTrack], &[Experience(-1), EndTrack], &[Offer(Menu::VowUndone)]]).on(IfAny(Vow)),
    Rule::unrolled(Move::ForsakeYourVow, &[Forsake]).on(IfAny(Vow)),
    Rule::unrolled(Move::Advance, &[METERS]),

    Rule::action(Move::Compel, &[Heart, Iron, Shadow], BY_HAND),
    Rule::action(Move::Sojourn, &[Heart], BY_HAND),
    Rule::action(Move::DrawTheCircle, &[Heart], BY_HAND),
    Rule::action(Move::ForgeABond, &[Heart], [&[Bond, METERS], &[METERS], &[METERS, PRICE]]),
    Rule::action(Move::TestYourBond, &[Heart], BY_HAND),
    Rule::new(Move::WriteYourEpilogue, RollKind::Bonds, [&[], &[], &[]]),

    Rule::unrolled(Move::PayThePrice, &[Price]),
    Rule::unrolled(Move::AskTheOracle, &[]),
];
