//! Companions: their harm, their healing and their death.

use super::asset::card::AssetRef;
use super::asset::manage;
use super::{debt, meters};
use crate::rules::{
    Asset, Game, Harm, Hurt, Meter, Move, Needed, PartyEvent, PartyRefusal, Play, Prompt, Refusal, RollRequest, Scope,
    StaleReason,
};
use crate::values::{Id, PlayerId};

/// Why a companion is being looked up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Harm,
    Healing,
}

/// The companion that was named, or else the only one. `None` where the player keeps theirs on paper.
pub fn find(game: &Game, owner: PlayerId, named: Option<Id>, purpose: Purpose) -> Result<Option<Id>, Refusal> {
    let assets = game.character(owner).map_or(&[][..], |sheet| &sheet.assets);
    if let Some(id) = named {
        let asset = assets.iter().find(|asset| asset.id == id).ok_or(Refusal::Stale(StaleReason::Asset))?;
        let is_fit = asset.is_companion() || (purpose == Purpose::Harm && asset.meter.is_some());
        return if is_fit { Ok(Some(id)) } else { Err(PartyRefusal::NoCompanion(asset.name.clone()).into()) };
    }
    let mut companions = assets.iter().filter(|asset| asset.is_companion());
    match (companions.next(), companions.next()) {
        (only, None) => Ok(only.map(|asset| asset.id)),
        _ => Err(PartyRefusal::WhichCompanion.into()),
    }
}

/// A card says whether it is a companion, and a simulacrum is not. An asset that was typed in is taken to be one.
fn counts_as_companion(asset: &Asset) -> bool {
    asset.is_companion() || asset.key.is_none()
}

/// What a companion's health cannot take comes off its owner's momentum.
pub fn take_harm(play: &mut Play<'_>, companion: Option<Id>, request: &RollRequest) -> Result<(), Refusal> {
    let Some(asset) = companion else { return take_harm_on_paper(play, request) };
    let harm = request.amount.ok_or(Refusal::Needs(Needed::Amount(Hurt::Harm)))?.get();
    let unpaid = harm + manage::shift_meter(play, AssetRef { holder: play.actor, asset }, -harm);
    let is_companion =
        play.game.character(play.actor).and_then(|sheet| sheet.asset(asset)).is_some_and(counts_as_companion);
    if unpaid > 0 && is_companion { meters::gain(play, play.actor, Meter::Momentum, -unpaid) } else { Ok(()) }
}

/// Only its player knows what health it has left, and so what to roll.
fn take_harm_on_paper(play: &mut Play<'_>, request: &RollRequest) -> Result<(), Refusal> {
    if request.stat.is_none() && play.game.character(play.actor).is_none() {
        return Err(Refusal::Needs(Needed::CompanionEndurance));
    }
    if let Some(harm) = request.amount {
        play.emit(PartyEvent::CompanionOnPaper(-harm.get()));
    }
    Ok(())
}

/// Rolls Companion Endure Harm at once if the actor has exactly one companion. Otherwise the move is owed.
pub fn call_for_harm(play: &mut Play<'_>, owner: PlayerId, harm: i32) {
    if owner == play.actor && matches!(find(&play.game, owner, None, Purpose::Harm), Ok(Some(_))) {
        play.called_for.push_back(RollRequest {
            amount: Some(Harm::clamped(harm)),
            ..RollRequest::new(Move::CompanionEndureHarm)
        });
    } else {
        debt::owe(play, owner, Prompt::CompanionHarm(Harm::clamped(harm)));
    }
}

pub fn mend(play: &mut Play<'_>, holder: PlayerId, companion: Option<Id>, health: i32) {
    let found = companion.and_then(|id| play.game.character(holder)?.asset(id)).filter(|asset| asset.is_companion());
    match found.map(|asset| asset.id) {
        Some(asset) => _ = manage::shift_meter(play, AssetRef { holder, asset }, health),
        None if companion.is_none() => play.emit(PartyEvent::CompanionOnPaper(health)),
        None => {}
    }
}

pub fn mend_all(play: &mut Play<'_>, owner: PlayerId, health: i32) {
    let assets = play.game.character(owner).map_or(&[][..], |sheet| &sheet.assets);
    for id in assets.iter().filter(|asset| asset.is_hurt_companion()).map(|asset| asset.id).collect::<Vec<Id>>() {
        mend(play, owner, Some(id), health);
    }
}

/// After a miss at 0 health. With a 1 on the action die it is dead, and each marked ability is 1 experience.
pub fn fall(play: &mut Play<'_>, owner: PlayerId, scope: &Scope) -> Result<(), Refusal> {
    let fallen =
        scope.asset.and_then(|id| play.game.character(owner)?.asset(id)).filter(|asset| asset.level().get() == 0);
    let Some(asset) = fallen.filter(|asset| counts_as_companion(asset)).cloned() else { return Ok(()) };
    if scope.die.is_none_or(|die| die.get() != 1) {
        play.emit(PartyEvent::CompanionDown(asset.name));
        return Ok(());
    }
    play.emit(PartyEvent::CompanionDead(asset.name.clone()));
    manage::remove(play, owner, asset.id)?;
    meters::gain(play, owner, Meter::Xp, asset.marks())
}
