//! Companions: their harm, their healing and their death.

use super::asset::card::AssetRef;
use super::asset::manage;
use super::{debt, meters};
use crate::content::is_named_health;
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

/// The asset of a Companion Endure Harm, if its card says that it is no companion, as a simulacrum's does.
pub fn lifeless(game: &Game, holder: PlayerId, move_id: Move, scope: &Scope) -> Option<AssetRef> {
    let asset = game.character(holder)?.asset(scope.asset.filter(|_| move_id == Move::CompanionEndureHarm)?)?;
    (asset.key.is_some() && !asset.is_companion()).then_some(AssetRef { holder, asset: asset.id })
}

/// Nothing is rolled for it. At 0 health it is dead, and its asset stays on the sheet.
pub fn harm_lifeless(play: &mut Play<'_>, held: AssetRef, request: &RollRequest) -> Result<(), Refusal> {
    let harm = request.amount.ok_or(Refusal::Needs(Needed::Amount(Hurt::Harm)))?.get();
    play.expire_move_buttons()?;
    manage::shift_meter(play, held, -harm);
    let library = play.library;
    let is_dead = |asset: &&mut Asset| {
        let is_lifeless = asset.asset_rules(library).is_some_and(|asset_rules| asset_rules.lifeless);
        asset
            .meter
            .as_ref()
            .is_some_and(|meter| (is_lifeless || is_named_health(&meter.name)) && meter.value.get() == 0)
    };
    if let Some(asset) = play.game.sheet_mut(held.holder)?.asset_mut(held.asset).filter(is_dead) {
        asset.boons.clear();
        let dead = PartyEvent::CompanionDead(asset.name.clone());
        play.emit(dead);
    }
    Ok(())
}

/// What a companion's health cannot take comes off its owner's momentum.
pub fn take_harm(play: &mut Play<'_>, companion: Option<Id>, request: &RollRequest) -> Result<(), Refusal> {
    let Some(asset) = companion else { return take_harm_on_paper(play, request) };
    let harm = request.amount.ok_or(Refusal::Needs(Needed::Amount(Hurt::Harm)))?.get();
    let unpaid = harm + manage::shift_meter(play, AssetRef { holder: play.actor, asset }, -harm);
    if unpaid > 0 { meters::gain(play, play.actor, Meter::Momentum, -unpaid) } else { Ok(()) }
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
    let Some(asset) = fallen.cloned() else { return Ok(()) };
    if scope.die.is_none_or(|die| die.get() != 1) {
        play.emit(PartyEvent::CompanionDown(asset.name));
        return Ok(());
    }
    play.emit(PartyEvent::CompanionDead(asset.name.clone()));
    manage::remove(play, owner, asset.id)?;
    meters::gain(play, owner, Meter::Xp, asset.marks())
}
