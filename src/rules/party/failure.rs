//! The failure track, an optional rule.

use crate::rules::{Game, Optional, PartyEvent, PartyRefusal, Play, Refusal, Roll, RollKind, Ticks};
use crate::values::PlayerId;

/// Learn From Your Failures needs six full boxes.
const TICKS_TO_LEARN: i32 = 24;

/// The track goes with the character. For a sheet on paper, the player has it.
pub fn ticks(game: &Game, player: PlayerId) -> Ticks {
    let Some(player) = game.players.get(&player) else { return Ticks::default() };
    player.character.as_ref().map_or(player.failure, |sheet| sheet.failure)
}

pub fn may_learn(game: &Game, player: PlayerId) -> Result<(), Refusal> {
    game.uses(Optional::Failure)?;
    let ticks = ticks(game, player);
    if ticks.get() >= TICKS_TO_LEARN { Ok(()) } else { Err(PartyRefusal::TooFewFailures(ticks).into()) }
}

/// A tick for a miss, and two for a progress move's.
pub fn mark_miss(play: &mut Play<'_>, roller: PlayerId, roll: &Roll) -> Result<(), Refusal> {
    if roll.move_id.rule().roll == RollKind::Failure || play.game.uses(Optional::Failure).is_err() {
        return Ok(());
    }
    mark(play, roller, if roll.action().is_some() { 1 } else { 2 })
}

pub fn mark(play: &mut Play<'_>, player: PlayerId, ticks: i32) -> Result<(), Refusal> {
    let seat = play.game.player_mut(player)?;
    let track = seat.character.as_mut().map_or(&mut seat.failure, |sheet| &mut sheet.failure);
    let (before, after) = (*track, track.plus(ticks));
    *track = after;
    play.emit(PartyEvent::Failure { player, before, after });
    Ok(())
}
