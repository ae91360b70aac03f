//! Take a Hiatus.

use super::stat::{Debility, Meter, Rating};
use super::{debility, meters};
use crate::rules::play::Play;
use crate::rules::refusal::Refusal;
use crate::rules::track::threat;
use crate::values::Id;

/// The party rests together, so that its threats advance only once.
pub fn take(play: &mut Play<'_>) -> Result<(), Refusal> {
    for player in play.game.party() {
        for condition in Debility::CONDITIONS {
            debility::clear(play, player, condition);
        }
        let sheet = play.game.sheet_mut(player)?;
        for gauge in sheet.assets.iter_mut().filter_map(|asset| asset.meter.as_mut()) {
            if gauge.is_health {
                gauge.value = gauge.max;
            }
        }
        let lacking = [
            (Meter::Health, Rating::MAX - sheet.health.get()),
            (Meter::Spirit, Rating::MAX - sheet.spirit.get()),
            (Meter::Momentum, sheet.reset() - sheet.momentum.get()),
        ];
        for (meter, points) in lacking {
            if points > 0 {
                meters::gain(play, player, meter, points)?;
            }
        }
    }
    meters::gain(play, play.actor, Meter::Supply, Rating::MAX - play.game.supply.get())?;
    let active: Vec<Id> = play.game.threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(&id, _)| id).collect();
    for id in active {
        threat::advance(play, id)?;
    }
    Ok(())
}
