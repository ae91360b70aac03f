//! Strong hit, weak hit or miss.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::dice::D10;

/// Ordered from worst to best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Miss,
    Weak,
    Strong,
}

impl Outcome {
    /// A score beats a challenge die only when it is higher.
    ///
    /// ```
    /// # use delvebot::{dice::D10, rules::Outcome};
    /// assert_eq!(Outcome::of(6, [6, 3].map(D10::clamped)), Outcome::Weak);
    /// ```
    pub fn of(score: i32, challenge: [D10; 2]) -> Self {
        match challenge.iter().filter(|die| score > die.get()).count() {
            0 => Self::Miss,
            1 => Self::Weak,
            _ => Self::Strong,
        }
    }

    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    /// The chance, in percent, of this outcome for a fixed score.
    pub fn chance(self, score: i32) -> i32 {
        let beaten = (score - 1).clamp(0, 10);
        match self {
            Self::Strong => beaten * beaten,
            Self::Weak => 2 * beaten * (10 - beaten),
            Self::Miss => (10 - beaten) * (10 - beaten),
        }
    }
}

/// One value for each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByOutcome<T> {
    pub strong: T,
    pub weak: T,
    pub miss: T,
}

impl<T> ByOutcome<T> {
    pub fn get(&self, outcome: Outcome) -> &T {
        match outcome {
            Outcome::Strong => &self.strong,
            Outcome::Weak => &self.weak,
            Outcome::Miss => &self.miss,
        }
    }
}
