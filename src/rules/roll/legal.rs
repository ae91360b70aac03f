//! Whether a move would be accepted now, so that one which would not is never offered.

use super::prepare;
use crate::rules::moves::rule::{Exception, Tracked};
use crate::rules::{Game, Move, RollKind};
use crate::values::{Id, PlayerId};

/// Whether `player` could make this move, on `track` if one is named, once they had answered its questions.
pub fn may_make(game: &Game, player: PlayerId, made: Move, track: Option<Id>) -> bool {
    prepare::check_allowed(game, made, player).is_ok()
        && has_subject(game, player, made)
        && has_track(game, made, track)
}

fn has_subject(game: &Game, player: PlayerId, made: Move) -> bool {
    match made {
        Move::DiscoverASite => game.site_is_free().is_ok(),
        Move::FindAnOpportunity | Move::RevealADanger | Move::RevealADangerAlt => game.site.is_some(),
        Move::AidYourAlly => game.players.iter().any(|(&id, ally)| id != player && !ally.aided_by.contains(&player)),
        Move::AdvanceAThreat => game.threats.values().any(|threat| !threat.has_won()),
        _ => true,
    }
}

fn has_track(game: &Game, made: Move, named: Option<Id>) -> bool {
    let is_free = |id: Id| made.has(Exception::IgnoresBlockedTrack) || game.track_is_free(id).is_ok();
    match (named, made.rule().track) {
        (Some(id), _) => is_free(id),
        // A progress roll on paper needs its boxes, which only a typed command gives.
        (None, Tracked::IfAny(kind)) if game.newest(kind).is_none() => made.rule().roll != RollKind::Track,
        (None, Tracked::IfAny(kind) | Tracked::Always(kind)) => game.tracks_of(kind).any(|(id, _)| is_free(id)),
        (None, Tracked::No | Tracked::WholeFight | Tracked::NamedVow) => true,
    }
}
