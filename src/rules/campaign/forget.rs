//! Taking a player out of a game.

use crate::rules::choice::question::Question;
use crate::rules::game::Game;
use crate::rules::roll::bonus::Bonus;
use crate::rules::roll::modifier::{Modifier, ModifierSource};
use crate::values::PlayerId;

impl Game {
    /// Leaves no trace of the player. An aid that they gave still counts, as a plain advantage.
    pub fn forget(&mut self, player: PlayerId) {
        self.players.remove(&player);
        self.leader.take_if(|leader| *leader == player);
        for track in self.tracks.values_mut() {
            track.tide_turned.remove(&player);
            track.sworn_by.remove(&player);
            track.stakes.retain(|stake| stake.player != player);
        }
        for other in self.players.values_mut() {
            other.aided_by.remove(&player);
            for bonus in other.bonuses.iter_mut().filter(|bonus| **bonus == Bonus::Aid(player)) {
                *bonus = Bonus::Advantage;
            }
            other.choices.retain(|_, choice| forget_in(&mut choice.question, player));
        }
    }
}

/// Says whether the question still stands without the player.
fn forget_in(question: &mut Question, player: PlayerId) -> bool {
    match question {
        Question::Menu(_, scope) => {
            scope.ally.take_if(|ally| *ally == player);
            true
        }
        Question::Burn(roll) => {
            for modifier in &mut roll.modifiers {
                if modifier.source == ModifierSource::Bonus(Bonus::Aid(player)) {
                    modifier.source = ModifierSource::Bonus(Bonus::Advantage);
                }
            }
            let is_theirs = |modifier: &Modifier| modifier.ability().is_some_and(|wielded| wielded.holder == player);
            roll.modifiers.retain(|modifier| !is_theirs(modifier));
            roll.offered.retain(|modifier| !is_theirs(modifier));
            roll.scope.ally != Some(player)
        }
        Question::Claim(claim) => {
            claim.scope.ally != Some(player) && claim.modifier.ability().is_none_or(|wielded| wielded.holder != player)
        }
        Question::Choose(_, scope) => scope.ally != Some(player),
        _ => true,
    }
}
