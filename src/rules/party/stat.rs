//! The numbers on a sheet.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::content::keys;
use crate::rules::Move;
use crate::values::Bounded;

/// A stat, or the health, spirit or supply rolled in its place.
pub type Rating = Bounded<0, 5>;
/// A character's momentum. Each sheet has its own maximum, usually 10.
pub type Momentum = Bounded<-6, 12>;

/// What is added to the action die.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Approach {
    Edge,
    Heart,
    Iron,
    Shadow,
    Wits,
    Health,
    Spirit,
    Supply,
    /// An asset's own.
    Meter,
}

impl Approach {
    pub const OF_A_SHEET: [Self; 8] =
        [Self::Edge, Self::Heart, Self::Iron, Self::Shadow, Self::Wits, Self::Health, Self::Spirit, Self::Supply];
    pub const STATS: [Self; 5] = [Self::Edge, Self::Heart, Self::Iron, Self::Shadow, Self::Wits];
}

/// A value that rises and falls in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Meter {
    Momentum,
    Health,
    Spirit,
    Supply,
    Xp,
}

impl Meter {
    /// The debility that keeps this meter from rising.
    pub fn blocked_by(self) -> Option<Debility> {
        match self {
            Self::Health => Some(Debility::Wounded),
            Self::Spirit => Some(Debility::Shaken),
            Self::Supply => Some(Debility::Unprepared),
            Self::Momentum | Self::Xp => None,
        }
    }
}

/// A condition, bane or burden. Each lowers momentum's maximum and its reset.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Debility {
    Wounded,
    Shaken,
    Unprepared,
    Encumbered,
    Maimed,
    Corrupted,
    Cursed,
    Tormented,
}

impl Debility {
    /// Those that rest can mend.
    pub const CONDITIONS: [Self; 4] = [Self::Wounded, Self::Shaken, Self::Unprepared, Self::Encumbered];
}

/// What is endured: harm to health, or stress to spirit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hurt {
    Harm,
    Stress,
}

impl Hurt {
    pub fn meter(self) -> Meter {
        match self {
            Self::Harm => Meter::Health,
            Self::Stress => Meter::Spirit,
        }
    }

    pub fn endured_by(self) -> Move {
        match self {
            Self::Harm => Move::EndureHarm,
            Self::Stress => Move::EndureStress,
        }
    }

    /// The key of the table that is rolled when there is nothing left to lose.
    pub fn table(self) -> &'static str {
        match self {
            Self::Harm => keys::HARM,
            Self::Stress => keys::STRESS,
        }
    }
}

/// One value for each of the five stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByStat<T> {
    pub edge: T,
    pub heart: T,
    pub iron: T,
    pub shadow: T,
    pub wits: T,
}

impl<T: Copy> ByStat<T> {
    /// `None` for a meter.
    pub fn get(mut self, approach: Approach) -> Option<T> {
        self.get_mut(approach).copied()
    }

    pub fn get_mut(&mut self, approach: Approach) -> Option<&mut T> {
        match approach {
            Approach::Edge => Some(&mut self.edge),
            Approach::Heart => Some(&mut self.heart),
            Approach::Iron => Some(&mut self.iron),
            Approach::Shadow => Some(&mut self.shadow),
            Approach::Wits => Some(&mut self.wits),
            Approach::Health | Approach::Spirit | Approach::Supply | Approach::Meter => None,
        }
    }
}
