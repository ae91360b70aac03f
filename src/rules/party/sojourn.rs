//! Sojourn: the picks that a bond adds, and the second roll on one recovery.

use super::player::Recovery;
use crate::rules::choice::offer;
use crate::rules::moves::rule::Exception;
use crate::rules::{
    AbilityRef, AssetEffect, ByOutcome, Character, Clause, Effect, Event, Game, Menu, Meter, Modifier, ModifierSource,
    Move, PartyEvent, Pick, Play, Question, Refusal, Scope, SiteEvent, StaleReason, Timing, TrackEvent, TrackKind,
};
use crate::values::{Bounded, Id, Name, PlayerId};

/// Records what a recovery gave, from the events since `first_event`, so that a missed focus can reverse it.
pub fn note_recovery(
    play: &mut Play<'_>,
    player: PlayerId,
    pick: Pick,
    scope: &Scope,
    first_event: usize,
) -> Result<(), Refusal> {
    if scope.left_town || more_of(pick, 1).is_empty() {
        return Ok(());
    }
    let mut undo: Vec<Effect> = Vec::new();
    for event in play.events.iter().skip(first_event) {
        undo.push(match *event {
            Event::Party(PartyEvent::Meter { meter, before, after, .. }) => Effect::Gain(meter, before - after),
            Event::Party(PartyEvent::WriteDown { meter, change, .. }) => Effect::Gain(meter, -change),
            Event::Party(PartyEvent::Gauge { held, before, after, .. }) => {
                Effect::Asset(held, AssetEffect::GaugeBy(before.get() - after.get()))
            }
            _ => continue,
        });
    }
    play.game.player_mut(player)?.recoveries.push(Recovery { pick, undo, bonded: scope.bonded });
    Ok(())
}

/// Records the abilities that the roller chose before a Sojourn's dice, which hold for their focus too.
pub fn note_declared(play: &mut Play<'_>, named: &[Clause]) {
    let declared = named.iter().filter(|clause| clause.timing == Timing::Declared).filter_map(Clause::ability);
    let mut declared: Vec<AbilityRef> = declared.map(|used| used.ability).collect();
    for (&id, player) in &mut play.game.players {
        player.sojourn_abilities = if id == play.actor { std::mem::take(&mut declared) } else { Vec::new() };
    }
}

/// Nothing for a pick that is no recovery.
fn more_of(pick: Pick, more: i32) -> Vec<Effect> {
    match pick {
        Pick::RecuperateInTown => vec![Effect::Gain(Meter::Health, more), Effect::MendCompanions(more)],
        Pick::Consort => vec![Effect::Gain(Meter::Spirit, more)],
        Pick::Provision => vec![Effect::Gain(Meter::Supply, more)],
        Pick::Plan => vec![Effect::Gain(Meter::Momentum, more)],
        _ => Vec::new(),
    }
}

/// The modifiers of a focus roll. Each player makes one, once their picks are made.
pub fn focus(play: &mut Play<'_>, pick: Pick) -> Result<Vec<Modifier>, Refusal> {
    let player = play.game.player_mut(play.actor)?;
    let recovery = std::mem::take(&mut player.recoveries).into_iter().find(|recovery| recovery.pick == pick);
    let Recovery { undo, bonded, .. } =
        recovery.filter(|_| !player.is_picking(Menu::Sojourn)).ok_or(Refusal::Stale(StaleReason::Choice))?;
    let then = ByOutcome { strong: more_of(pick, 2), weak: more_of(pick, 1), miss: undo };
    let deferred = Modifier { then, ..Modifier::plain(ModifierSource::Recovery, 0) };
    Ok([deferred].into_iter().chain(bonded.then(|| Modifier::plain(ModifierSource::Bond(None), 1))).collect())
}

/// Ends every player's chance of a focus if the action delved, journeyed, fought or entered a site. Picks that are still
/// open can be made later, with no focus.
pub fn end_on_leaving(play: &mut Play<'_>) {
    let leaves =
        |move_id: Move| move_id.has(Exception::Travels) || move_id.rule().track.kind() == Some(TrackKind::Fight);
    let has_left = play.events.iter().any(|event| match event {
        Event::Site(SiteEvent::Discovered | SiteEvent::Returned { .. }) => true,
        Event::Track(TrackEvent::Opened(_, track)) => track.kind() == TrackKind::Fight,
        Event::Rolled { roll, .. } => leaves(roll.move_id),
        Event::Made(move_id) => leaves(*move_id),
        _ => false,
    });
    if !has_left {
        return;
    }
    for player in play.game.players.values_mut() {
        player.recoveries.clear();
        for choice in player.choices.values_mut() {
            if let Question::Menu(Menu::Sojourn, scope) = &mut choice.question {
                scope.left_town = true;
            }
        }
    }
}

/// One more pick for each of these players, of the camp or the sojourn that this result gave.
pub fn more_picks(play: &mut Play<'_>, players: &[PlayerId]) {
    for scope in scopes(&mut play.game, play.origin, players) {
        scope.count = Some(Bounded::clamped(scope.picks_left() + 1));
    }
}

/// One more pick for the roller, and for each ally who has a bond of the same name.
pub fn bond_pick(play: &mut Play<'_>, roller: PlayerId, name: Option<&Name>) -> Result<(), Refusal> {
    let shares =
        |(player, sheet): &(PlayerId, &Character)| *player != roller && name.is_some_and(|name| sheet.has_bond(name));
    let bonded: Vec<PlayerId> = play.game.sheets().filter(shares).map(|(player, _)| player).chain([roller]).collect();
    more_picks(play, &bonded);
    for &player in &bonded {
        let seat = play.game.player_mut(player)?;
        seat.recoveries.iter_mut().for_each(|recovery| recovery.bonded = true);
        // The bond was claimed after their last pick.
        if !seat.is_picking(Menu::Sojourn) {
            let taken = seat.recoveries.iter().map(|recovery| recovery.pick).collect();
            offer::ask(play, player, Question::Menu(Menu::Sojourn, Scope { taken, ..Scope::picks(1) }))?;
        }
    }
    for scope in scopes(&mut play.game, play.origin, &bonded) {
        scope.bonded = true;
    }
    Ok(())
}

fn scopes<'a>(game: &'a mut Game, origin: Id, players: &'a [PlayerId]) -> impl Iterator<Item = &'a mut Scope> {
    let choices = game
        .players
        .iter_mut()
        .filter(|(id, _)| players.contains(id))
        .flat_map(|(_, player)| player.choices.values_mut());
    choices.filter(move |choice| choice.origin == origin).filter_map(|choice| match &mut choice.question {
        Question::Menu(Menu::Camp | Menu::Sojourn, scope) => Some(scope),
        _ => None,
    })
}
