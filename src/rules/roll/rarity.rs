//! Wield a Rarity, an optional rule.

use super::outcome::Outcome;
use super::score::Roll;
use crate::rules::event::{PartyEvent, RarityShows};
use crate::rules::game::Game;
use crate::rules::optional::Optional;
use crate::rules::party::meters;
use crate::rules::party::stat::Meter;
use crate::rules::play::Play;
use crate::rules::refusal::{PartyRefusal, Refusal};
use crate::values::PlayerId;

/// A player on paper is taken at their word.
pub fn may_wield(game: &Game, player: PlayerId) -> Result<(), Refusal> {
    game.uses(Optional::Rarities)?;
    match game.character(player) {
        Some(sheet) if sheet.assets.iter().all(|asset| asset.rarity.is_none()) => Err(PartyRefusal::NoRarity.into()),
        _ => Ok(()),
    }
}

/// What the rarity's die adds to an outcome.
pub fn land(play: &mut Play<'_>, roller: PlayerId, roll: &Roll, outcome: Outcome) -> Result<(), Refusal> {
    let shows = match (roll.rarity_die(), outcome) {
        (Some(6), _) => RarityShows::Plainly,
        (Some(5), Outcome::Strong | Outcome::Weak) => RarityShows::Subtly,
        (Some(1), Outcome::Miss) => RarityShows::Backfires,
        _ => return Ok(()),
    };
    play.tell(PartyEvent::Rarity(shows));
    if shows == RarityShows::Backfires { Ok(()) } else { meters::gain(play, roller, Meter::Momentum, 1) }
}
