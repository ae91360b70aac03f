//! Fights: harm, initiative and Turn the Tide.

use super::tracking;
use crate::rules::{
    Effect, Game, Harm, Initiative, Outcome, Pick, Play, Refusal, Roll, TrackEvent, TrackKind, TrackRefusal,
};
use crate::values::{Id, PlayerId};

/// The fight that takes the harm: the roll's own, or else the one under way, or else the newest.
pub fn meant(game: &Game, track: Option<Id>) -> Option<Id> {
    let is_fight = |id: &Id| game.tracks.get(id).is_some_and(|track| track.kind() == TrackKind::Fight);
    track.filter(is_fight).or(game.underway.filter(is_fight)).or(game.newest(TrackKind::Fight).map(|(id, _)| id))
}

/// Whoever has boasted that they will hold no iron deals 1 harm.
pub fn boasted_weapon(game: &Game, player: PlayerId) -> Option<Harm> {
    game.players.get(&player)?.boasts.contains(&Pick::HoldNoIron).then(|| Harm::clamped(1))
}

/// What the foe deals to this player, which is 1 more if they have bared themselves.
pub fn foes_harm(game: &Game, player: PlayerId) -> Option<i32> {
    let foe = game.tracks.get(&meant(game, None)?)?;
    let is_bare = game.players.get(&player).is_some_and(|player| player.boasts.contains(&Pick::BareYourself));
    Some(foe.progress.rank.level() + i32::from(is_bare))
}

/// Each point of harm is a mark on the foe's track.
pub fn inflict(play: &mut Play<'_>, fight: Option<Id>, harm: i32) {
    play.emit(TrackEvent::Inflicted(harm));
    match fight {
        Some(id) => tracking::mark(play, id, harm),
        None => tracking::mark_on_paper(play, TrackKind::Fight, harm),
    }
}

/// Refuses a player's second Turn the Tide in one fight.
pub fn turn_the_tide(play: &mut Play<'_>, player: PlayerId, fight: Option<Id>) -> Result<(), Refusal> {
    if let Some(fight) = fight.and_then(|id| play.game.tracks.get_mut(&id)?.fight_mut())
        && !fight.tide_turned.insert(player)
    {
        return Err(TrackRefusal::TideTurned.into());
    }
    Ok(())
}

/// In a fight, an action roll that says nothing of initiative wins it on a strong hit and loses it otherwise.
pub fn follow_initiative(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, outcome: Outcome) -> Result<(), Refusal> {
    let Some(before) = play.game.initiative(roller) else { return Ok(()) };
    let after = if outcome == Outcome::Strong { Initiative::Held } else { Initiative::Lost };
    let says = roll.move_id.effects(outcome).iter().any(|effect| matches!(effect, Effect::Initiative(_)));
    if says || before == after || roll.action().is_none() || roll.move_id.in_site() {
        return Ok(());
    }
    tracking::set_initiative(play, roller, after)
}
