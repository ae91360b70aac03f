//! Fights: harm, initiative and Turn the Tide.

use std::collections::BTreeSet;

use super::tracking;
use crate::rules::{
    Effect, Game, Harm, Initiative, Outcome, Pick, Play, Refusal, Roll, Track, TrackDetails, TrackEvent, TrackKind,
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

/// Whether a foe has a track, or someone has won or lost the initiative against one who has none.
pub fn is_under_way(game: &Game) -> bool {
    game.newest(TrackKind::Fight).is_some() || game.players.values().any(|player| player.early_initiative.is_some())
}

/// The players who have made Turn the Tide in this fight, however many foes it has.
pub fn tide_turned(game: &Game) -> BTreeSet<PlayerId> {
    let mut turned: BTreeSet<PlayerId> =
        game.players.iter().filter(|(_, player)| player.early_tide).map(|(&id, _)| id).collect();
    for track in game.tracks.values() {
        if let TrackDetails::Fight(fight) = &track.details {
            turned.extend(&fight.tide_turned);
        }
    }
    turned
}

/// Every foe's track records it, so that it is known until the last of them has ended.
pub fn turn_the_tide(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    play.game.player_mut(player)?.early_tide = play.game.newest(TrackKind::Fight).is_none();
    for fight in play.game.tracks.values_mut().filter_map(Track::fight_mut) {
        fight.tide_turned.insert(player);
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
