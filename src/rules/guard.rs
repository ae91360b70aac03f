//! What keeps an old button, or another player's, from acting.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::refusal::{Gone, Refusal};
use crate::values::{Id, PlayerId};

/// What must still be true for a button to act. A typed command has none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guard {
    /// The button belongs to this attempt at the area ahead.
    pub attempt: Option<Id>,
    /// The presser must have made no move since this id was given out, so that a double tap rolls once.
    pub since: Option<Id>,
    pub owner: Option<PlayerId>,
}

impl Guard {
    pub fn check(self, game: &Game, presser: PlayerId) -> Result<(), Refusal> {
        if let Some(owner) = self.owner.filter(|&owner| owner != presser) {
            return Err(Refusal::NotYourButton(owner));
        }
        if self.attempt.is_some() && self.attempt != game.site.as_ref().map(|site| site.attempt) {
            return Err(Refusal::Stale(Gone::Attempt));
        }
        match (self.since, game.players.get(&presser)) {
            (Some(since), Some(player)) if player.last_move > since => Err(Refusal::Stale(Gone::Moment)),
            _ => Ok(()),
        }
    }
}
