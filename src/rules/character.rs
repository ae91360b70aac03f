//! A character sheet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Approach, Asset, Meter, Momentum, Rating, Ticks};
use crate::values::{Bounded, Name, keyed};

pub type Experience = Bounded<0, 999>;
/// Before debilities. An asset may raise it a little past the usual 10.
pub type MomentumMax = Bounded<0, 12>;
pub type MomentumReset = Bounded<0, 10>;

keyed! {
    pub enum Debility {
        Wounded = "wounded", Shaken = "shaken", Unprepared = "unprepared", Encumbered = "encumbered",
        Maimed = "maimed", Corrupted = "corrupted", Cursed = "cursed", Tormented = "tormented",
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub edge: Rating,
    pub heart: Rating,
    pub iron: Rating,
    pub shadow: Rating,
    pub wits: Rating,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    pub stats: Stats,
    pub momentum: Momentum,
    pub momentum_max: MomentumMax,
    pub momentum_reset: MomentumReset,
    pub health: Rating,
    pub spirit: Rating,
    pub xp: Experience,
    pub bonds: Ticks,
    pub failure: Ticks,
    pub debilities: BTreeSet<Debility>,
    pub assets: Vec<Asset>,
}

impl Character {
    pub fn new(name: Name, stats: Stats) -> Self {
        Self {
            name,
            stats,
            momentum: Momentum::clamped(2),
            momentum_max: MomentumMax::clamped(10),
            momentum_reset: MomentumReset::clamped(2),
            health: Rating::clamped(5),
            spirit: Rating::clamped(5),
            xp: Experience::default(),
            bonds: Ticks::default(),
            failure: Ticks::default(),
            debilities: BTreeSet::new(),
            assets: Vec::new(),
        }
    }

    /// `None` for supply, which is the party's.
    pub fn rating(&self, approach: Approach) -> Option<Rating> {
        Some(match approach {
            Approach::Edge => self.stats.edge,
            Approach::Heart => self.stats.heart,
            Approach::Iron => self.stats.iron,
            Approach::Shadow => self.stats.shadow,
            Approach::Wits => self.stats.wits,
            Approach::Health => self.health,
            Approach::Spirit => self.spirit,
            Approach::Supply => return None,
        })
    }

    pub fn highest_momentum(&self) -> i32 {
        self.less_debilities(self.momentum_max.get())
    }

    pub fn reset(&self) -> i32 {
        self.less_debilities(self.momentum_reset.get()).min(self.highest_momentum())
    }

    fn less_debilities(&self, base: i32) -> i32 {
        self.debilities.iter().fold(base, |value, _| value - 1).max(0)
    }

    pub fn blocks(&self, meter: Meter) -> Option<Debility> {
        meter.blocked_by().filter(|debility| self.debilities.contains(debility))
    }

    /// Moves one of the character's own meters as far as it will go. Gives its value before and after.
    pub(super) fn shift(&mut self, meter: Meter, change: i32) -> (i32, i32) {
        fn shift<const MIN: i32, const MAX: i32>(value: &mut Bounded<MIN, MAX>, change: i32) -> (i32, i32) {
            (std::mem::replace(value, value.plus(change)).get(), value.get())
        }
        match meter {
            Meter::Momentum => {
                let room = self.highest_momentum() - self.momentum.get();
                shift(&mut self.momentum, change.min(room))
            }
            Meter::Health => shift(&mut self.health, change),
            Meter::Spirit => shift(&mut self.spirit, change),
            Meter::Xp => shift(&mut self.xp, change),
            Meter::Supply => (0, 0),
        }
    }
}
