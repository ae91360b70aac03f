//! Ranks, and the ten boxes that every track has.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::values::Bounded;

/// Progress in ticks, four to a box.
pub type Ticks = Bounded<0, 40>;

/// A number of full progress boxes.
pub type Boxes = Bounded<0, 10>;

pub const TICKS_PER_BOX: i32 = 4;

/// Only full boxes count in a progress roll.
pub fn full_boxes(ticks: Ticks) -> Boxes {
    Boxes::clamped(ticks.get() / TICKS_PER_BOX)
}

/// The rank of a challenge, which sets how many ticks each mark of progress is worth.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rank {
    Troublesome,
    Dangerous,
    Formidable,
    Extreme,
    Epic,
}

impl Rank {
    pub fn ticks_per_mark(self) -> i32 {
        match self {
            Self::Troublesome => 12,
            Self::Dangerous => 8,
            Self::Formidable => 4,
            Self::Extreme => 2,
            Self::Epic => 1,
        }
    }

    /// 1 is troublesome and 5 is epic.
    pub fn from_level(level: usize) -> Self {
        (1..level.min(5)).fold(Self::Troublesome, |rank, _| rank.raised())
    }

    /// A foe's harm, a vow's experience, and the stress of forsaking it.
    pub fn level(self) -> i32 {
        self as i32 + 1
    }

    pub(super) fn raised(self) -> Self {
        match self {
            Self::Troublesome => Self::Dangerous,
            Self::Dangerous => Self::Formidable,
            Self::Formidable => Self::Extreme,
            Self::Extreme | Self::Epic => Self::Epic,
        }
    }
}

/// How deep into a site the party is, which suggests the rank of its foes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Risk {
    Low,
    Medium,
    High,
}

impl Risk {
    pub fn foes(self) -> [Rank; 2] {
        let lower = Rank::from_level(self as usize + 1);
        [lower, lower.raised()]
    }
}

/// A progress track: a site's, a vow's, a fight's or a journey's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub rank: Rank,
    pub ticks: Ticks,
}

impl Progress {
    pub fn new(rank: Rank) -> Self {
        Self { rank, ticks: Ticks::default() }
    }

    pub fn boxes(self) -> i32 {
        full_boxes(self.ticks).get()
    }

    /// Whether a progress roll is now likely enough to hit that it should be suggested.
    pub fn is_worth_rolling(self) -> bool {
        self.boxes() >= 6
    }

    /// With whatever of its rank and ticks a player has given.
    pub fn corrected(self, rank: Option<Rank>, ticks: Option<Ticks>) -> Self {
        Self { rank: rank.unwrap_or(self.rank), ticks: ticks.unwrap_or(self.ticks) }
    }

    pub fn risk(self) -> Risk {
        match self.boxes() {
            ..=3 => Risk::Low,
            4..=7 => Risk::Medium,
            _ => Risk::High,
        }
    }

    /// A negative number clears marks.
    pub fn marked(self, times: i32) -> Self {
        Self { ticks: self.ticks.plus(times.saturating_mul(self.rank.ticks_per_mark())), ..self }
    }

    /// After a return to a site. A partly filled box counts as one, and goes first.
    ///
    /// ```
    /// # use delvebot::rules::{Progress, Rank};
    /// assert_eq!(Progress::new(Rank::Epic).marked(9).eroded(1).ticks.get(), 8);
    /// ```
    pub fn eroded(self, boxes: i32) -> Self {
        let begun = (self.ticks.get() + TICKS_PER_BOX - 1) / TICKS_PER_BOX;
        Self { ticks: Ticks::clamped((begun - boxes) * TICKS_PER_BOX), ..self }
    }

    /// Going on after a missed progress roll: one box at most, at the next rank.
    ///
    /// ```
    /// # use delvebot::rules::{Progress, Rank};
    /// assert_eq!(Progress::new(Rank::Dangerous).marked(3).recommitted(), Progress::new(Rank::Formidable).marked(1));
    /// ```
    pub fn recommitted(self) -> Self {
        Self { rank: self.rank.raised(), ticks: Ticks::clamped(self.boxes().min(1) * TICKS_PER_BOX) }
    }
}
