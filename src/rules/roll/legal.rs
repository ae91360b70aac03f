//! Whether a move would be accepted now, so that one which would not is never offered.

use super::prepare;
use crate::rules::moves::rule::{Exception, Tracked};
use crate::rules::{Game, Move, TrackDetails};
use crate::values::{Id, PlayerId};

/// Whether `player` could make this move, on `track` if one is named, once they had answered its questions.
pub fn may_make(game: &Game, player: PlayerId, made: Move, track: Option<Id>) -> bool {
    prepare::check_allowed(game, made, player).is_ok()
        && has_subject(game, player, made)
        && has_track(game, player, made, track)
}

fn has_subject(game: &Game, player: PlayerId, made: Move) -> bool {
    match made {
        Move::DiscoverASite => game.site_is_free().is_ok(),
        Move::FindAnOpportunity | Move::RevealADanger => game.site.is_some(),
        Move::AidYourAlly => game.players.iter().any(|(&id, ally)| id != player && !ally.aided_by.contains(&player)),
        Move::AdvanceAThreat => game.threats.values().any(|threat| !threat.has_won()),
        _ => true,
    }
}

fn has_track(game: &Game, player: PlayerId, made: Move, named: Option<Id>) -> bool {
    let tracked = made.rule().track;
    let Some(kind) = tracked.kind() else { return true };
    let newest = game.newest(kind).map(|(id, _)| id);
    let accepts = |id: Id| {
        let has_turned = |details: &TrackDetails| matches!(details, TrackDetails::Fight(fight) if fight.tide_turned.contains(&player));
        let is_spent =
            made == Move::TurnTheTide && game.tracks.get(&id).is_some_and(|track| has_turned(&track.details));
        !is_spent && (made.has(Exception::IgnoresBlockedTrack) || game.track_is_free(id).is_ok())
    };
    match (named, tracked) {
        (Some(id), _) => accepts(id),
        (None, Tracked::Newest(_)) => newest.is_none_or(accepts),
        (None, Tracked::IfAny(_)) if newest.is_none() => true,
        (None, Tracked::IfAny(_) | Tracked::Always(_)) => game.tracks_of(kind).any(|(id, _)| accepts(id)),
        (None, _) => true,
    }
}
