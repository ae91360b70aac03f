//! A roll's dice, score and outcome.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::dice::{D6, D10};
use crate::rules::{Adds, Approach, Boxes, Harm, Level, Modifier, ModifierSource, Momentum, Move, Scope};
use crate::values::Name;

const BEST_SCORE: i32 = 10;
/// The harm of a deadly weapon, which is what most characters fight with.
const USUAL_HARM: i32 = 2;

/// A move's dice with all their inputs resolved. Nothing that happens later changes what it comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    #[serde(rename = "move")]
    pub move_id: Move,
    pub score: Score,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<Modifier>,
    /// What its player may still claim for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub offered: Vec<Modifier>,
    /// The abilities for any move that its player may claim. The roll does not wait for these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub late: Vec<Modifier>,
    pub challenge: [D10; 2],
    /// The faces that it had before each reroll.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<(Option<D6>, [D10; 2])>,
    /// A player typed one of the dice.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub typed: bool,
    /// The roller's momentum at the throw, where it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub momentum: Option<Momentum>,
    pub scope: Scope,
}

/// What is compared with the challenge dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Action(ActionScore),
    Progress(Boxes),
}

/// The action die and the stat of an action roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionScore {
    pub die: D6,
    /// `None` where the player gave only a number.
    pub approach: Option<Approach>,
    pub stat: Level,
    /// The name of the asset's meter that was rolled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meter: Option<Name>,
    /// The roller had an opportunity's +1 on offer, and may still claim it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub passed_up: bool,
    /// The die is a rarity's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rarity: bool,
}

/// Whether a roll keeps its outcome, still waits for its player, or was changed by burning momentum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Stands,
    /// No effect has been applied yet. The roller may still burn momentum or use an ability.
    Pending,
    Burned(Momentum, Outcome),
}

impl Verdict {
    pub fn outcome(self, roll: &Roll) -> Outcome {
        match self {
            Self::Burned(_, outcome) => outcome,
            Self::Stands | Self::Pending => roll.outcome(),
        }
    }
}

impl Roll {
    pub fn action(&self) -> Option<&ActionScore> {
        match &self.score {
            Score::Action(score) => Some(score),
            Score::Progress(_) => None,
        }
    }

    /// Negative momentum cancels an action die of its own size.
    pub fn is_cancelled(&self) -> bool {
        self.action().zip(self.momentum).is_some_and(|(score, momentum)| momentum.get() == -score.die.get())
    }

    /// The score before its cap.
    pub fn sum(&self) -> i32 {
        match &self.score {
            Score::Progress(boxes) => boxes.get(),
            Score::Action(score) => {
                let die = if self.is_cancelled() { 0 } else { score.die.get() };
                die + score.stat.get() + self.modifiers.iter().map(|modifier| modifier.add.get()).sum::<i32>()
            }
        }
    }

    pub fn total(&self) -> i32 {
        self.sum().min(BEST_SCORE)
    }

    pub fn outcome(&self) -> Outcome {
        self.shifted(if self.rarity_die() == Some(6) {
            Outcome::Strong
        } else {
            Outcome::of(self.total(), self.challenge)
        })
    }

    fn shifted(&self, outcome: Outcome) -> Outcome {
        self.modifiers.iter().filter_map(|modifier| modifier.shift).fold(outcome, |outcome, shift| shift.of(outcome))
    }

    pub fn could_be_better(&self) -> bool {
        self.shifted(Outcome::Strong) > self.outcome()
    }

    /// The same dice, with these modifiers as well.
    pub fn with<'a>(&self, more: impl IntoIterator<Item = &'a Modifier>) -> Self {
        let mut roll = self.clone();
        roll.modifiers.extend(more.into_iter().cloned().flat_map(Modifier::unpacked));
        roll
    }

    /// The harm that its roller deals with a plain blow.
    pub fn weapon(&self) -> Harm {
        self.modifiers
            .iter()
            .find_map(|modifier| modifier.weapon)
            .or(self.scope.harm)
            .unwrap_or(Harm::clamped(USUAL_HARM))
    }

    pub fn rarity_die(&self) -> Option<i32> {
        self.action().filter(|score| score.rarity).map(|score| score.die.get())
    }

    /// The outcome after burning this much momentum, if that is any better.
    pub fn burned(&self, momentum: Momentum) -> Option<Outcome> {
        self.action()?;
        Some(self.shifted(Outcome::of(momentum.get(), self.challenge))).filter(|&outcome| outcome > self.outcome())
    }

    pub fn is_match(&self) -> bool {
        self.challenge[0] == self.challenge[1]
    }

    /// The number that the player gave in `adds`.
    pub fn adds(&self) -> Option<Adds> {
        self.modifiers.iter().find(|modifier| modifier.source == ModifierSource::Adds).map(|modifier| modifier.add)
    }
}

/// A miss, a weak hit or a strong hit, ordered from worst to best.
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
