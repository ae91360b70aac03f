use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{Printable, t};

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Bounded<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Bounded<MIN, MAX> {
    pub const MIN: i32 = MIN;
    pub const MAX: i32 = MAX;

    /// The nearest legal value.
    pub fn clamped(value: i32) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    pub fn get(self) -> i32 {
        self.0
    }

    /// Adds `change`, stopping at `MIN` or `MAX`.
    pub fn plus(self, change: i32) -> Self {
        Self::clamped(self.0.saturating_add(change))
    }
}

impl<const MIN: i32, const MAX: i32> Default for Bounded<MIN, MAX> {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl<const MIN: i32, const MAX: i32> TryFrom<i64> for Bounded<MIN, MAX> {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        let legal = i32::try_from(value).ok().filter(|value| (MIN..=MAX).contains(value));
        legal.map(Self).ok_or_else(|| t!(value_out_of_range, value, min = MIN, max = MAX))
    }
}

impl<const MIN: i32, const MAX: i32> Printable for Bounded<MIN, MAX> {
    fn value(&self) -> fluent_bundle::FluentValue<'_> {
        self.0.value()
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
