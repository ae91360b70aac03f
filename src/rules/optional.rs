//! The switches for Delve's optional rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A rule that each game turns on or off for itself.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Optional {
    Failure,
    Threats,
    Rarities,
    CardFree,
    /// Asset abilities apply, and bonds are offered.
    Assets,
    /// New public threads of the game's channel play it too.
    Threads,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    On,
    Off,
}
