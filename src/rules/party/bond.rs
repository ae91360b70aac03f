//! Bonds.

use crate::rules::event::PartyEvent;
use crate::rules::play::Play;
use crate::values::PlayerId;

pub fn mark(play: &mut Play<'_>, player: PlayerId) {
    let before = play.game.character(player).map(|sheet| sheet.bonds);
    if let Some(sheet) = play.game.character_mut(player) {
        sheet.bonds = sheet.bonds.plus(1);
    }
    play.tell(PartyEvent::Bond(before));
}
