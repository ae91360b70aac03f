//! Vows: who has sworn them, their reward, and the cost of forsaking one.

use strum::VariantArray;

use super::state::DeferredEffects;
use super::tracking;
use crate::rules::choice::offer;
use crate::rules::party::{debt, harm, meters};
use crate::rules::{
    Bonus, Debility, Effect, Game, Hurt, Limit, Meter, PartyEvent, Play, Prompt, Question, Rank, Refusal, StaleReason,
    Track, TrackEvent, TrackKind, TrackRefusal, VowMoment,
};
use crate::values::{Id, PlayerId};

/// Whether the player's new vow is the quest of Face Death or Face Desolation: about to be sworn, or sworn with no track.
pub fn is_last_chance(game: &Game, player: PlayerId) -> bool {
    let lifts_burden = |effect: &Effect| matches!(effect, Effect::Clear(Debility::Cursed | Debility::Tormented));
    game.players.get(&player).is_some_and(|player| {
        player.bonuses.iter().any(|bonus| matches!(bonus, Bonus::LastChance(_)))
            || player.unwritten_vow.iter().flatten().flat_map(|deferred| &deferred.effects).any(lifts_burden)
    })
}

/// The ranks that the player's new vow may have.
pub fn ranks(game: &Game, player: PlayerId) -> &'static [Rank] {
    if is_last_chance(game, player) { &[Rank::Formidable, Rank::Extreme] } else { Rank::VARIANTS }
}

pub fn check_rank(game: &Game, player: PlayerId, rank: Rank) -> Result<(), Refusal> {
    if ranks(game, player).contains(&rank) { Ok(()) } else { Err(TrackRefusal::QuestRank.into()) }
}

/// The open vows that the player has yet to roll for, and could. The newest comes first.
pub fn swearable(game: &Game, player: PlayerId) -> Vec<Id> {
    let is_open = |vow: &Track| !(vow.is_sworn() && vow.sworn_by().contains(&player));
    let fits = |vow: &Track| ranks(game, player).contains(&vow.progress.rank);
    game.tracks_of(TrackKind::Vow).rev().filter(|(_, vow)| is_open(vow) && fits(vow)).map(|(id, _)| id).collect()
}

/// A vow with no track is offered one.
pub fn swear(play: &mut Play<'_>, player: PlayerId, vow: Option<Id>) -> Result<(), Refusal> {
    let Some(vow) = vow.and_then(|id| play.game.tracks.get_mut(&id)?.vow_mut()) else {
        play.game.player_mut(player)?.unwritten_vow.get_or_insert_default();
        play.emit(TrackEvent::Untracked(TrackKind::Vow));
        return Ok(());
    };
    vow.sworn = true;
    if !vow.sworn_by.is_empty() {
        vow.sworn_by.insert(player);
    }
    Ok(())
}

pub fn join(play: &mut Play<'_>, id: Id) -> Result<(), Refusal> {
    let track = play.game.tracks.get_mut(&id).ok_or(Refusal::Stale(StaleReason::Track))?;
    let vow = track.vow_mut().ok_or(Refusal::Stale(StaleReason::Track))?;
    if vow.sworn_by.is_empty() || !vow.sworn_by.insert(play.actor) {
        return Err(TrackRefusal::SharedAlready.into());
    }
    let name = track.name.clone();
    play.emit(TrackEvent::Joined(name));
    play.emit(TrackEvent::Concerns(id));
    Ok(())
}

pub fn defer(
    play: &mut Play<'_>,
    player: PlayerId,
    vow: Option<Id>,
    moment: VowMoment,
    effects: &[Effect],
) -> Result<(), Refusal> {
    let stakes = match vow.and_then(|id| play.game.tracks.get_mut(&id)?.vow_mut()) {
        Some(vow) => &mut vow.deferred,
        None => play.game.player_mut(player)?.unwritten_vow.get_or_insert_default(),
    };
    let deferred = DeferredEffects { player, moment, effects: effects.to_vec() };
    if !stakes.contains(&deferred) || moment == VowMoment::Fulfilled && stakes.len() < Limit::Assets.most() {
        stakes.push(deferred);
    } else if moment == VowMoment::Fulfilled {
        play.emit(PartyEvent::VowRewardsFull);
    }
    Ok(())
}

pub fn offer_milestone(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    if play.game.newest(TrackKind::Vow).is_none() {
        return Ok(());
    }
    offer::ask(play, player, Question::Milestone)
}

/// Everyone who shares the vow, whoever has rolled.
fn sharers(game: &Game, vow: &Track, roller: PlayerId) -> Vec<PlayerId> {
    if vow.sworn_by().is_empty() {
        return game.party_with(roller);
    }
    vow.sworn_by().iter().copied().filter(|player| game.players.contains_key(player)).collect()
}

/// Experience by the vow's rank, and `more`. `None` is a vow on paper.
pub fn reward(play: &mut Play<'_>, roller: PlayerId, vow: Option<Id>, more: i32) -> Result<(), Refusal> {
    let Some(vow) = vow.and_then(|id| play.game.tracks.get(&id)).cloned() else {
        debt::owe(play, roller, Prompt::Meters);
        return Ok(());
    };
    for player in sharers(&play.game, &vow, roller) {
        meters::gain(play, player, Meter::Xp, vow.progress.rank.level() + more)?;
    }
    Ok(())
}

/// Ends the vow. Everyone who shares it suffers stress equal to its rank.
pub fn forsake(play: &mut Play<'_>, player: PlayerId, vow: Option<Id>) {
    let Some((id, vow)) = vow.and_then(|id| Some((id, play.game.tracks.get(&id)?.clone()))) else {
        if let Some(seat) = play.game.players.get_mut(&player) {
            seat.unwritten_vow = None;
        }
        return debt::owe(play, player, Prompt::Suffer(Hurt::Stress, None));
    };
    tracking::end(play, id);
    for sharer in sharers(&play.game, &vow, player) {
        harm::suffer(play, sharer, Hurt::Stress, vow.progress.rank.level());
    }
}
