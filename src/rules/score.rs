//! What the dice of a roll come to.

use serde::{Deserialize, Serialize};

use super::Bonus;
use crate::dice::{D6, D10};
use crate::values::{Bounded, keyed};

/// A stat, or the health, spirit or supply rolled in its place.
pub type Rating = Bounded<0, 5>;
pub type Adds = Bounded<-10, 10>;
/// A sheet's own maximum is usually 10.
pub type Momentum = Bounded<-6, 12>;

const BEST_SCORE: i32 = 10;

keyed! {
    /// What is added to the action die.
    pub enum Approach {
        Edge = "edge", Heart = "heart", Iron = "iron", Shadow = "shadow", Wits = "wits",
        Health = "health", Spirit = "spirit", Supply = "supply",
    }
}

impl Approach {
    pub const STATS: [Self; 5] = [Self::Edge, Self::Heart, Self::Iron, Self::Shadow, Self::Wits];
}

keyed! {
    pub enum Meter { Momentum = "momentum", Health = "health", Spirit = "spirit", Supply = "supply", Xp = "xp" }
}

keyed! {
    /// Ordered from worst to best.
    pub enum Outcome { Miss = "miss", Weak = "weak", Strong = "strong" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub score: Score,
    pub challenge: [D10; 2],
    pub typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Action(ActionScore),
    /// Full boxes.
    Progress(Bounded<0, 10>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionScore {
    pub die: D6,
    /// Negative momentum of the same size cancelled the die.
    pub cancelled: bool,
    pub approach: Option<Approach>,
    pub stat: Rating,
    pub adds: Adds,
    /// Each adds 1.
    pub bonuses: Vec<Bonus>,
    /// The roller had an opportunity's +1 on offer, and may still claim it.
    pub passed_up: bool,
    /// The die is a rarity's.
    pub rarity: bool,
}

impl ActionScore {
    /// Before the cap.
    pub fn sum(&self) -> i32 {
        let die = if self.cancelled { 0 } else { self.die.get() };
        self.bonuses.iter().fold(die + self.stat.get() + self.adds.get(), |sum, _| sum + 1)
    }
}

impl Throw {
    pub fn action(&self) -> Option<&ActionScore> {
        match &self.score {
            Score::Action(score) => Some(score),
            Score::Progress(_) => None,
        }
    }

    pub fn total(&self) -> i32 {
        match &self.score {
            Score::Action(score) => score.sum().min(BEST_SCORE),
            Score::Progress(boxes) => boxes.get(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        if self.rarity_die() == Some(6) { Outcome::Strong } else { self.outcome_of(self.total()) }
    }

    pub(super) fn rarity_die(&self) -> Option<i32> {
        self.action().filter(|score| score.rarity).map(|score| score.die.get())
    }

    /// The outcome after burning this much momentum, if that is any better.
    pub fn burned(&self, momentum: Momentum) -> Option<Outcome> {
        self.action()?;
        Some(self.outcome_of(momentum.get())).filter(|&outcome| outcome > self.outcome())
    }

    pub fn is_match(&self) -> bool {
        self.challenge[0] == self.challenge[1]
    }

    fn outcome_of(&self, score: i32) -> Outcome {
        match self.challenge.iter().filter(|die| score > die.get()).count() {
            0 => Outcome::Miss,
            1 => Outcome::Weak,
            _ => Outcome::Strong,
        }
    }
}

impl Outcome {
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
