//! A character sheet.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::{Approach, Asset, ByStat, Debility, Hurt, Meter, Momentum, Rating, Ticks};
use crate::values::{Bounded, Id, Name, Passage, fold};

/// A character's unspent experience.
pub type Experience = Bounded<0, 999>;
/// The highest momentum, before debilities. An asset may raise it past the usual 10.
pub type MomentumMax = Bounded<0, 12>;
/// The value to which momentum resets after a burn, before debilities.
pub type MomentumReset = Bounded<0, 10>;

/// A character sheet that the bot keeps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub name: Name,
    /// Who they are and how they look. Like `gear`, it is free text that no rule reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<Passage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gear: Option<Passage>,
    pub stats: ByStat<Rating>,
    pub momentum: Momentum,
    pub momentum_max: MomentumMax,
    pub momentum_reset: MomentumReset,
    pub health: Rating,
    pub spirit: Rating,
    pub xp: Experience,
    pub bonds: Ticks,
    /// The names of those bonds that have one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bond_names: Vec<Name>,
    pub failure: Ticks,
    pub debilities: BTreeSet<Debility>,
    pub assets: Vec<Asset>,
}

impl Character {
    pub fn new(name: Name, stats: ByStat<Rating>) -> Self {
        Self {
            name,
            description: None,
            gear: None,
            stats,
            momentum: Momentum::clamped(2),
            momentum_max: MomentumMax::clamped(10),
            momentum_reset: MomentumReset::clamped(2),
            health: Rating::clamped(5),
            spirit: Rating::clamped(5),
            xp: Experience::default(),
            bonds: Ticks::default(),
            bond_names: Vec::new(),
            failure: Ticks::default(),
            debilities: BTreeSet::new(),
            assets: Vec::new(),
        }
    }

    /// `None` for supply, which is the party's.
    pub fn rating(&self, approach: Approach) -> Option<Rating> {
        match approach {
            Approach::Health => Some(self.health),
            Approach::Spirit => Some(self.spirit),
            stat => self.stats.get(stat),
        }
    }

    pub fn asset(&self, id: Id) -> Option<&Asset> {
        self.assets.iter().find(|asset| asset.id == id)
    }

    pub fn asset_mut(&mut self, id: Id) -> Option<&mut Asset> {
        self.assets.iter_mut().find(|asset| asset.id == id)
    }

    pub fn has_bond(&self, name: &str) -> bool {
        self.bond_names.iter().any(|held| fold(held) == fold(name))
    }

    pub fn unnamed_bonds(&self) -> i32 {
        self.bond_names.iter().fold(self.bonds.get(), |ticks, _| ticks - 1).max(0)
    }

    /// Health or spirit.
    pub fn left_to_lose(&self, hurt: Hurt) -> Rating {
        match hurt {
            Hurt::Harm => self.health,
            Hurt::Stress => self.spirit,
        }
    }

    pub fn highest_momentum(&self) -> i32 {
        self.less_debilities(self.momentum_max.get())
    }

    pub fn reset(&self) -> i32 {
        self.less_debilities(self.momentum_reset.get()).min(self.highest_momentum())
    }

    fn less_debilities(&self, base: i32) -> i32 {
        let count = self.debilities.len() + self.assets.iter().filter(|asset| asset.is_burden()).count();
        (0..count).fold(base, |value, _| value - 1).max(0)
    }

    pub fn blocks(&self, meter: Meter) -> Option<Debility> {
        meter.blocked_by().filter(|debility| self.debilities.contains(debility))
    }

    /// Moves one of the character's own meters as far as it will go. Gives its value before and after.
    pub fn shift(&mut self, meter: Meter, change: i32) -> (i32, i32) {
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
