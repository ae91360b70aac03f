//! Bonds: each is a tick, and may have a name.

use crate::rules::choice::offer;
use crate::rules::moves::rule::BondBonus;
use crate::rules::{
    Approach, BondClaim, ByOutcome, Effect, Listing, Modifier, ModifierSource, Move, Optional, PartyEvent,
    PartyRefusal, Play, Prompt, Question, Refusal, Roll, RollRequest, Ticks, VowMoment,
};
use crate::values::{Name, PlayerId, fold};

/// A bond that has its name already is marked once. On a full track, its name goes to a tick that has none.
pub fn mark(play: &mut Play<'_>, player: PlayerId, name: Option<Name>) {
    let before = play.game.character(player).map(|sheet| sheet.bonds);
    let mut overflow = None;
    if let Some(sheet) = play.game.character_mut(player)
        && name.as_ref().is_none_or(|name| !sheet.has_bond(name))
    {
        let was_full = sheet.bonds.get() == Ticks::MAX;
        sheet.bonds = sheet.bonds.plus(1);
        let (kept, dropped) = if sheet.unnamed_bonds() > 0 { (name.clone(), None) } else { (None, name.clone()) };
        sheet.bond_names.extend(kept);
        overflow = was_full.then_some(PartyEvent::BondsFull(dropped));
    }
    let after = play.game.character(player).map(|sheet| sheet.bonds);
    play.emit(PartyEvent::Bond { name, ticks: before.zip(after), change: 1 });
    if let Some(overflow) = overflow {
        play.emit(overflow);
    }
}

/// `None` clears a tick that has no name.
pub fn clear(play: &mut Play<'_>, player: PlayerId, name: Option<Name>) {
    let before = play.game.character(player).map(|sheet| sheet.bonds);
    if let Some(sheet) = play.game.character_mut(player) {
        sheet.bond_names.retain(|held| name.as_ref().is_none_or(|name| fold(held) != fold(name)));
        if sheet.unnamed_bonds() > 0 {
            sheet.bonds = sheet.bonds.plus(-1);
        }
    }
    let after = play.game.character(player).map(|sheet| sheet.bonds);
    play.emit(PartyEvent::Bond { name, ticks: before.zip(after), change: -1 });
}

/// Clears the bond that was tested, asking which if the roll did not say.
pub fn lose(play: &mut Play<'_>, player: PlayerId, name: Option<Name>) -> Result<(), Refusal> {
    let (names, unnamed) =
        play.game.character(player).map(|sheet| (sheet.bond_names.clone(), sheet.unnamed_bonds())).unwrap_or_default();
    match (name, &names[..]) {
        (None, [only]) if unnamed == 0 => clear(play, player, Some(only.clone())),
        (None, [_, ..]) => offer::ask(play, player, Question::BrokenBond(names))?,
        (name, _) => clear(play, player, name),
    }
    Ok(())
}

pub fn add(play: &mut Play<'_>, name: Name) -> Result<(), Refusal> {
    let sheet = play.game.sheet(play.actor)?;
    if sheet.has_bond(&name) {
        return Err(Refusal::NameTaken(Listing::Bond, name));
    }
    if sheet.bonds.get() == Ticks::MAX {
        return Err(PartyRefusal::AboveMaximum(Ticks::MAX).into());
    }
    mark(play, play.actor, Some(name));
    Ok(())
}

/// Gives a name to a tick that is marked already, or else marks one.
pub fn name(play: &mut Play<'_>, name: Name) -> Result<(), Refusal> {
    let sheet = play.game.sheet_mut(play.actor)?;
    if sheet.unnamed_bonds() == 0 || sheet.has_bond(&name) {
        return add(play, name);
    }
    sheet.bond_names.push(name.clone());
    let ticks = Some((sheet.bonds, sheet.bonds));
    play.emit(PartyEvent::Bond { name: Some(name), ticks, change: 1 });
    Ok(())
}

pub fn remove(play: &mut Play<'_>, name: Name) -> Result<(), Refusal> {
    if !play.game.sheet(play.actor)?.has_bond(&name) {
        return Err(Refusal::Unlisted(Listing::Bond, name.to_string()));
    }
    clear(play, play.actor, Some(name));
    Ok(())
}

/// The +1 for sharing a bond, where it was claimed or could be. The story decides, so it is never assumed.
pub fn modifier(play: &Play<'_>, request: &RollRequest, roll: &Roll) -> Option<Modifier> {
    let begun =
        roll.scope.track.and_then(|id| play.game.tracks.get(&id)).is_some_and(|track| track.progress.ticks.get() > 0);
    let bonus = roll.move_id.rule().bond?;
    let could_count = match bonus {
        BondBonus::WithHeart => roll.scope.approach == Some(Approach::Heart),
        BondBonus::AtTheStart => !begun,
        _ => true,
    };
    let has_one = play.game.uses(Optional::Assets).is_ok()
        && play.game.character(play.actor).is_some_and(|sheet| sheet.bonds.get() > 0);
    if request.bond.is_none() && !(could_count && has_one) {
        return None;
    }
    let name = request.bond.as_ref().and_then(BondClaim::name);
    let mut modifier = Modifier::plain(ModifierSource::Bond(name.clone()), 1);
    if bonus == BondBonus::WithExtraPick {
        modifier.then = ByOutcome {
            strong: vec![Effect::BondPick(name.clone())],
            weak: vec![Effect::BondPick(name)],
            miss: Vec::new(),
        };
    } else if bonus == BondBonus::TestedIfForsaken {
        let test = Effect::Prompt(Prompt::Move(Move::TestYourBond));
        modifier.cost = vec![Effect::OnVow(VowMoment::Forsaken, vec![test])];
    }
    Some(modifier)
}
