//! Threats and their menace, an optional rule.

use super::state::Menace;
use crate::content::keys;
use crate::rules::choice::offer;
use crate::rules::party::debt;
use crate::rules::{
    Game, Limit, Listing, Menu, Optional, Play, Prompt, Question, Refusal, Scope, StaleReason, Threat, TrackEvent,
    TrackKind, TrackRefusal, oracle,
};
use crate::values::{Id, Name, fold};

/// Refuses unless a threat is active.
pub fn any(game: &Game) -> Result<(), Refusal> {
    game.uses(Optional::Threats)?;
    if game.threats.is_empty() { Err(TrackRefusal::NoThreat.into()) } else { Ok(()) }
}

/// The threat that was named, or else the only one.
pub fn find(game: &Game, named: Option<Id>) -> Result<Id, Refusal> {
    any(game)?;
    let mut ids = game.threats.keys().copied();
    match named {
        Some(wanted) => ids.find(|&id| id == wanted).ok_or(Refusal::Stale(StaleReason::Threat)),
        None => ids.next().filter(|_| game.threats.len() == 1).ok_or(TrackRefusal::WhichThreat.into()),
    }
}

pub fn create(play: &mut Play<'_>, name: Name, vow: Option<Id>) -> Result<(), Refusal> {
    play.game.uses(Optional::Threats)?;
    if play.game.threats.values().any(|threat| fold(&threat.name) == fold(&name)) {
        return Err(Refusal::NameTaken(Listing::Threat, name));
    }
    Limit::Threats.allow(play.game.threats.len())?;
    let on_paper = vow.is_none() && play.game.newest(TrackKind::Vow).is_none();
    let vow = if on_paper { None } else { Some(play.game.track(Some(TrackKind::Vow), vow)?.0) };
    let threat = Threat { name, vow, menace: Menace::default() };
    play.emit(TrackEvent::ThreatBegun(threat.clone()));
    play.game.threats.insert(play.ids.next(), threat);
    Ok(())
}

pub fn end(play: &mut Play<'_>, id: Id) {
    let Some(threat) = play.game.threats.remove(&id) else { return };
    offer::withdraw(
        &mut play.game,
        |question| matches!(question, Question::Menu(_, scope) if scope.threat == Some(id)),
    );
    play.emit(TrackEvent::ThreatEnded(threat));
}

/// 1 to 30 is a chance to prevent it, 31 to 70 one menace, and the rest two.
pub fn advance(play: &mut Play<'_>, id: Id) -> Result<(), Refusal> {
    if let Some(threat) = play.game.threats.get(&id).filter(|threat| threat.has_won()) {
        return Err(TrackRefusal::ThreatHasWon(threat.name.clone()).into());
    }
    let roll = play.roll_table(keys::THREAT).first().copied().unwrap_or(1);
    if oracle::is_match(roll) {
        play.emit(TrackEvent::ThreatSurprises);
    }
    mark_menace(play, id, i32::from(roll > 30) + i32::from(roll > 70));
    if roll > 30 {
        return Ok(());
    }
    offer::ask(play, play.actor, Question::Menu(Menu::Looming, Scope { threat: Some(id), ..Scope::default() }))
}

/// The last box forces Forsake Your Vow.
pub fn mark_menace(play: &mut Play<'_>, id: Id, boxes: i32) {
    let Some(threat) = play.game.threats.get_mut(&id) else { return };
    let before = threat.clone();
    threat.menace = threat.menace.plus(boxes);
    let after = threat.clone();
    let lost = after.has_won().then_some(after.vow);
    play.emit(TrackEvent::Menace { before, after });
    if let Some(vow) = lost {
        debt::owe(play, play.actor, Prompt::Forsake(vow));
    }
}
