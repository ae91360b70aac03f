//! Burning momentum.

use super::outcome::Outcome;
use super::score::Roll;
use crate::rules::event::PartyEvent;
use crate::rules::game::Game;
use crate::rules::party::meters;
use crate::rules::party::stat::{Meter, Momentum};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::values::PlayerId;

/// What a burn would spend, and the outcome that it would give. Momentum that has been spent since the throw is gone.
pub fn on_offer(game: &Game, roller: PlayerId, roll: &Roll) -> Option<(Momentum, Outcome)> {
    let at_the_throw = roll.momentum?;
    let momentum = game.character(roller).map_or(at_the_throw, |sheet| sheet.momentum.min(at_the_throw));
    Some((momentum, roll.burned(momentum)?))
}

/// Resets the momentum that was burned, before the outcome's own gains.
pub fn spend(play: &mut Play<'_>, roller: PlayerId) -> Result<(), Refusal> {
    let Some(sheet) = play.game.character(roller) else {
        play.tell(PartyEvent::ResetOnPaper(roller));
        return Ok(());
    };
    meters::gain(play, roller, Meter::Momentum, sheet.reset() - sheet.momentum.get())
}
