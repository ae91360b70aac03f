//! Anything that bears on a roll besides its dice and its stat.

use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use super::outcome::ByOutcome;
use crate::rules::moves::effect::Effect;
use crate::rules::party::stat::Meter;
use crate::values::Bounded;

pub type Adds = Bounded<-10, 10>;

/// One thing that bears on a roll: where it is from, what it adds, and what follows from each outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub source: ModifierSource,
    pub add: Adds,
    #[serde(default)]
    pub then: ByOutcome<Vec<Effect>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModifierSource {
    /// The player's own word, in the `adds` option.
    Adds,
    Bonus(Bonus),
}

impl Modifier {
    /// An add with nothing to follow.
    pub fn plain(source: ModifierSource, add: i32) -> Self {
        Self { source, add: Adds::clamped(add), then: ByOutcome::default() }
    }
}

impl From<Bonus> for Modifier {
    fn from(bonus: Bonus) -> Self {
        let momentum = || vec![Effect::Gain(Meter::Momentum, 1)];
        let then = match bonus {
            Bonus::Opportunity => ByOutcome { strong: momentum(), weak: momentum(), miss: Vec::new() },
            Bonus::Tide => ByOutcome { strong: momentum(), weak: momentum(), miss: vec![Effect::PAY_THE_PRICE] },
            _ => ByOutcome::default(),
        };
        Self { then, ..Self::plain(ModifierSource::Bonus(bonus), 1) }
    }
}
