//! A +1 that has been earned and not yet used.

use serde::{Deserialize, Serialize};

use crate::rules::moves::name::Move;
use crate::values::PlayerId;

/// A +1 that waits for its player's next action roll, where it becomes a modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bonus {
    /// Offered, not forced: the move must make use of the opportunity.
    Opportunity,
    Objective,
    Advantage,
    Aid(PlayerId),
    /// Waits for Undertake a Journey.
    Camp,
    Tide,
}

impl Bonus {
    pub fn is_due_on(self, made: Move) -> bool {
        self != Self::Camp || made == Move::UndertakeAJourney
    }
}
