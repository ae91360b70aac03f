//! Scene challenges: a progress track that races a countdown of four boxes.

use super::tracking;
use crate::rules::{Game, Move, Outcome, Play, Refusal, Roll, RollRequest, Track, TrackDetails, TrackKind};
use crate::values::Id;

/// The scene challenge that is under way, or else the newest.
pub fn current(game: &Game) -> Option<(Id, &Track)> {
    let underway = game.tracks_of(TrackKind::Scene).find(|(id, _)| game.underway == Some(*id));
    underway.or(game.newest(TrackKind::Scene))
}

/// Whether the move is one of those with which a scene challenge is played.
pub fn is_played_with(move_id: Move) -> bool {
    matches!(move_id, Move::FaceDanger | Move::SecureAnAdvantage | Move::AidYourAlly)
}

/// Finds the scene challenge that a roll counts toward, and makes it the one under way unless a fight is.
///
/// `fight` is the roll's own track. A fight that began before the challenge is not inside it.
pub fn enter(game: &mut Game, request: &RollRequest, fight: Option<Id>) -> Result<Option<Id>, Refusal> {
    let scene = match request.move_id {
        _ if request.outside_scene => None,
        Move::EndTheFight | Move::Battle => current(game).filter(|(id, _)| fight.is_none_or(|fight| fight > *id)),
        move_id if !is_played_with(move_id) => None,
        _ if request.track.is_some() => Some(game.track(None, request.track)?),
        _ => current(game),
    };
    let id = scene.filter(|(_, track)| track.is_counting_down()).map(|(id, _)| id);
    let is_fighting = game.tracks_of(TrackKind::Fight).any(|(fight, _)| game.underway == Some(fight));
    if id.is_some() && !is_fighting {
        game.underway = id;
    }
    Ok(id)
}

/// In a scene challenge, a hit on Face Danger gives none of its usual momentum or cost.
pub fn replaces_outcome(game: &Game, roll: &Roll, outcome: Outcome) -> bool {
    roll.move_id == Move::FaceDanger && outcome.is_hit() && counted(game, roll).is_some()
}

/// Marks the progress and the countdown that a roll's outcome brings.
pub fn advance(play: &mut Play<'_>, roll: &Roll, outcome: Outcome) {
    let Some(id) = counted(&play.game, roll) else { return };
    let (marks, boxes) = match (roll.move_id, outcome) {
        (_, Outcome::Miss) => (0, 1),
        (Move::SecureAnAdvantage | Move::AidYourAlly, _) => return,
        (Move::FaceDanger, Outcome::Weak) => (1, 1),
        _ => (1, 0),
    };
    tracking::change(play, id, |track| {
        track.progress = track.progress.marked(marks);
        if let TrackDetails::Scene(countdown) = &mut track.details {
            *countdown = countdown.plus(boxes);
        }
    });
}

/// The challenge may have ended, or run out of time, while the roll waited for a burn.
fn counted(game: &Game, roll: &Roll) -> Option<Id> {
    roll.scope.scene.filter(|id| game.tracks.get(id).is_some_and(Track::is_counting_down))
}
