//! The moves of Ironsworn. Outcomes go strong hit, weak hit, miss.

use super::Tracked::{Always, IfAny, Newest};
use super::{Move, RollKind, Rule};
use crate::rules::Approach::{Edge, Heart, Iron, Shadow, Wits};
use crate::rules::Effect::*;
use crate::rules::Meter::{Health, Momentum, Supply};
use crate::rules::TrackKind::{Fight, Journey, Vow};
use crate::rules::{self, Approach, Effect, Hurt, Menu};

pub const PRICE: Effect = Prompt(rules::Prompt::Move(Move::PAY_THE_PRICE));
const METERS: Effect = Prompt(rules::Prompt::Meters);
const MEND: Effect = ForAlly(&[Debility(rules::Debility::Wounded, false), Gain(Health, 2)]);

/// For a move whose effects turn on the story: the player applies them.
const BY_HAND: [&[Effect]; 3] = [&[METERS], &[METERS], &[METERS, PRICE]];
const BY_HAND_WITH_NO_PRICE: [&[Effect]; 3] = [&[METERS], &[METERS], &[METERS]];

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    Rule::action(Move::FACE_DANGER.0, &Approach::STATS, [&[Gain(Momentum, 1)], &[Offer(Menu::DangerCost)], &[PRICE]]),
    Rule::action("secure_an_advantage", &Approach::STATS, [&[Offer(Menu::Advantage)], &[Gain(Momentum, 1)], &[PRICE]]),
    Rule::action(Move::AID.0, &Approach::STATS,
        [&[ForAlly(&[Offer(Menu::Aid), ShareInitiative])], &[ForAlly(&[Gain(Momentum, 1)])], &[PRICE]]),
    Rule::action("gather_information", &[Wits], [&[Gain(Momentum, 2)], &[Gain(Momentum, 1)], &[PRICE]]),
    Rule::action(Move::HEAL.0, &[Wits, Iron], [&[MEND], &[MEND, Offer(Menu::HealCost)], &[PRICE]]),
    Rule::action(Move::RESUPPLY.0, &[Wits], [&[Gain(Supply, 2)], &[Offer(Menu::Forage)], &[PRICE]]),
    Rule::action("make_camp", &[Approach::Supply], [&[OfferAll(Menu::Camp, 2)], &[OfferAll(Menu::Camp, 1)], &[PRICE]]),
    Rule::action(Move::JOURNEY.0, &[Wits],
        [&[MarkTrack(Journey), Offer(Menu::Waypoint)], &[MarkTrack(Journey), Gain(Supply, -1)], &[PRICE]]).on(IfAny(Journey)),
    Rule::new(Move::REACH_DESTINATION.0, RollKind::Track,
        [&[EndTrack, Offer(Menu::Arrival)], &[EndTrack], &[Offer(Menu::Astray)]]).on(IfAny(Journey)),

    Rule::action(Move::ENTER_THE_FRAY.0, &[Heart, Shadow, Wits], [
        &[Gain(Momentum, 2), Initiative(true)],
        &[Initiative(false), Offer(Menu::Fray)],
        &[Initiative(false), PRICE],
    ]).on(Newest(Fight)),
    Rule::action(Move::STRIKE.0, &[Iron, Edge],
        [&[Inflict(1), Initiative(true)], &[Inflict(0), Initiative(false)], &[Initiative(false), PRICE]]).on(IfAny(Fight)),
    Rule::action(Move::CLASH.0, &[Iron, Edge], [
        &[Inflict(0), Initiative(true), Offer(Menu::Clash)],
        &[Inflict(0), Initiative(false), PRICE],
        &[Initiative(false), PRICE],
    ]).on(IfAny(Fight)),
    Rule::unrolled(Move::TURN_THE_TIDE.0, &[TurnTheTide, Initiative(true), Bonus(rules::Bonus::Tide)]).on(Newest(Fight)),
    Rule::new(Move::END_THE_FIGHT.0, RollKind::Track,
        [&[EndTrack], &[EndTrack, Offer(Menu::FightCost)], &[EndTrack, PRICE]]).on(IfAny(Fight)),
    Rule::action("battle", &Approach::STATS, [&[Gain(Momentum, 2)], &[PRICE], &[PRICE]]),

    Rule::new(Move::ENDURE_HARM.0, RollKind::Endure(Hurt::Harm, Iron),
        [&[Offer(Menu::HarmBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Harm)]]),
    Rule::new(Move::ENDURE_STRESS.0, RollKind::Endure(Hurt::Stress, Heart),
        [&[Offer(Menu::StressBorne)], &[], &[Gain(Momentum, -1), Brink(Hurt::Stress)]]),
    Rule::action(Move::FACE_DEATH.0, &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::action(Move::FACE_DESOLATION.0, &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::action("companion_endure_harm", &[Heart], BY_HAND_WITH_NO_PRICE),
    Rule::unrolled("out_of_supply", &[METERS]),
    Rule::unrolled("face_a_setback", &[METERS]),

    Rule::action(Move::SWEAR.0, &[Heart], [&[Gain(Momentum, 2)], &[Gain(Momentum, 1)], &[Offer(Menu::Obstacle)]]).on(Newest(Vow)),
    Rule::unrolled(Move::MILESTONE.0, &[MarkTrack(Vow)]).on(Always(Vow)),
    Rule::new(Move::FULFILL.0, RollKind::Track,
        [&[Experience(0), EndTrack], &[Experience(-1), EndTrack], &[Offer(Menu::VowUndone)]]).on(IfAny(Vow)),
    Rule::unrolled(Move::FORSAKE.0, &[Forsake]).on(IfAny(Vow)),
    Rule::unrolled("advance", &[METERS]),

    Rule::action("compel", &[Heart, Iron, Shadow], BY_HAND),
    Rule::action("sojourn", &[Heart], BY_HAND),
    Rule::action("draw_the_circle", &[Heart], BY_HAND),
    Rule::action("forge_a_bond", &[Heart], [&[Bond, METERS], &[METERS], &[METERS, PRICE]]),
    Rule::action("test_your_bond", &[Heart], BY_HAND),
    Rule::new("write_your_epilogue", RollKind::Bonds, [&[], &[], &[]]),

    Rule::unrolled(Move::PAY_THE_PRICE.0, &[Price]),
    Rule::unrolled("ask_the_oracle", &[]),
];
