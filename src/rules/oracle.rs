//! Ask the Oracle.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::dice::{D100, Tray};

/// How likely a yes is, for Ask the Oracle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Odds {
    AlmostCertain,
    Likely,
    Even,
    Unlikely,
    SmallChance,
}

/// The result of Ask the Oracle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OracleAnswer {
    pub roll: D100,
    pub yes: bool,
    pub is_match: bool,
}

impl Odds {
    pub fn yes_from(self) -> i32 {
        match self {
            Self::AlmostCertain => 11,
            Self::Likely => 26,
            Self::Even => 51,
            Self::Unlikely => 76,
            Self::SmallChance => 91,
        }
    }

    pub fn ask(self, tray: &mut Tray<'_>) -> OracleAnswer {
        let roll: D100 = tray.die();
        OracleAnswer { roll, yes: roll.get() >= self.yes_from(), is_match: is_match(roll.get()) }
    }
}

/// Whether both dice of a d100 show the same face.
///
/// ```
/// # use delvebot::rules::oracle::is_match;
/// assert!(is_match(11) && is_match(100) && !is_match(10));
/// ```
pub fn is_match(roll: i32) -> bool {
    roll % 11 == 0 || roll == 100
}
