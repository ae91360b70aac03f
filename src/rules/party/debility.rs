//! Marking and clearing debilities. Neither does anything to a sheet on paper.

use super::stat::{Debility, Meter};
use crate::rules::event::PartyEvent;
use crate::rules::play::Play;
use crate::rules::refusal::{PartyRefusal, Refusal};
use crate::values::PlayerId;

pub fn mark(play: &mut Play<'_>, player: PlayerId, debility: Debility) {
    if play.game.character_mut(player).is_some_and(|sheet| sheet.debilities.insert(debility)) {
        play.tell(PartyEvent::Marked(player, debility));
        cap_momentum(play, player);
    }
}

pub fn clear(play: &mut Play<'_>, player: PlayerId, debility: Debility) {
    if play.game.character_mut(player).is_some_and(|sheet| sheet.debilities.remove(&debility)) {
        play.tell(PartyEvent::Cleared(player, debility));
    }
}

/// Lowers momentum to a maximum that has just fallen.
pub fn cap_momentum(play: &mut Play<'_>, player: PlayerId) {
    let Some(sheet) = play.game.character_mut(player) else { return };
    let (before, after) = sheet.shift(Meter::Momentum, 0);
    if before != after {
        play.tell(PartyEvent::Meter { player, meter: Meter::Momentum, before, after, asked: after - before });
    }
}

pub fn mark_by_hand(play: &mut Play<'_>, debility: Debility) -> Result<(), Refusal> {
    if play.game.sheet(play.actor)?.debilities.contains(&debility) {
        return Err(PartyRefusal::AlreadyMarked(debility).into());
    }
    mark(play, play.actor, debility);
    Ok(())
}

pub fn clear_by_hand(play: &mut Play<'_>, debility: Debility) -> Result<(), Refusal> {
    if !play.game.sheet(play.actor)?.debilities.contains(&debility) {
        return Err(PartyRefusal::NotMarked(debility).into());
    }
    clear(play, play.actor, debility);
    Ok(())
}
