//! Finds what a move is about: its track, its threat, its ally.

use super::request::{Ally, RollRequest};
use super::scope::Scope;
use crate::rules::game::Game;
use crate::rules::moves::name::Move;
use crate::rules::moves::rule::Tracked;
use crate::rules::party::aid;
use crate::rules::play::Play;
use crate::rules::refusal::{PartyRefusal, Refusal};
use crate::rules::site::leader;
use crate::rules::track::{threat, tracking};
use crate::values::{Id, PlayerId};

/// Resolves all that the request leaves open, and does what the move does before any die is rolled.
pub fn find(play: &mut Play<'_>, request: &RollRequest) -> Result<Scope, Refusal> {
    let mut scope = Scope { track: track(&play.game, request)?, harm: request.amount, ..Scope::default() };
    if let Some(id) = scope.track {
        tracking::turn_to(play, id);
    }
    match request.made {
        Move::DelveTheDepths => {
            if !request.take_lead {
                play.game.is_led_by(play.actor)?;
            }
            leader::set_out(play);
        }
        Move::AdvanceAThreat => scope.threat = Some(threat::find(&play.game, request.threat)?),
        Move::AidYourAlly => {
            let ally = ally(&mut play.game, request)?.or(play.game.leader).ok_or(PartyRefusal::NobodyToAid)?;
            aid::begin(play, ally)?;
            scope.ally = Some(ally);
        }
        Move::Heal => scope.ally = ally(&mut play.game, request)?,
        _ => {}
    }
    Ok(scope)
}

/// `None` where the move has no track, or the players keep it on paper.
fn track(game: &Game, request: &RollRequest) -> Result<Option<Id>, Refusal> {
    let tracked = request.made.rule().track;
    let Some(kind) = tracked.kind() else { return Ok(None) };
    let newest = game.newest(kind).map(|(id, _)| id);
    match (tracked, request.track) {
        (Tracked::Newest(_), None) => Ok(newest),
        (Tracked::IfAny(_), None) if newest.is_none() || request.progress.is_some() => Ok(None),
        (_, named) => Ok(Some(game.track(Some(kind), named)?.0)),
    }
}

fn ally(game: &mut Game, request: &RollRequest) -> Result<Option<PlayerId>, Refusal> {
    match &request.ally {
        None => Ok(None),
        Some(Ally::Seated(id)) => game.player_mut(*id).map(|_| Some(*id)),
        Some(Ally::Named(person)) => game.seat(person).map(|_| Some(person.id)),
    }
}
