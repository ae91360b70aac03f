//! The dice that a reroll can take.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// Which of a roll's dice are thrown again.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Rerolled {
    Action,
    First,
    Second,
    Challenge,
    ActionFirst,
    ActionSecond,
    All,
}

impl Rerolled {
    /// For the action die and each challenge die.
    pub fn dice(self) -> [bool; 3] {
        match self {
            Self::Action => [true, false, false],
            Self::First => [false, true, false],
            Self::Second => [false, false, true],
            Self::Challenge => [false, true, true],
            Self::ActionFirst => [true, true, false],
            Self::ActionSecond => [true, false, true],
            Self::All => [true, true, true],
        }
    }
}
