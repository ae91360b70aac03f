use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Names a step, site, choice or track within one game. Each game counts upwards, and undo never reuses one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Id(i64);

impl Id {
    /// Exact in any JSON reader.
    pub const LAST: Self = Self((1 << 53) - 1);

    /// Moves this counter on and returns its new value.
    pub fn advance(&mut self) -> Self {
        self.0 = self.0.saturating_add(1);
        *self
    }

    pub fn next(mut self) -> Self {
        self.advance()
    }

    pub const fn get(self) -> i64 {
        self.0
    }
}

impl From<u32> for Id {
    fn from(value: u32) -> Self {
        Self(value.into())
    }
}

impl TryFrom<i64> for Id {
    type Error = String;

    fn try_from(value: i64) -> Result<Self, String> {
        if (0..=Self::LAST.0).contains(&value) { Ok(Self(value)) } else { Err(format!("{value} is not an id")) }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A Discord user id, or a small number for a player at the terminal. Text in JSON, where it could lose digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// Stands in the undo history for a player who has been erased. Nobody plays under this id.
    pub const ERASED: Self = Self(0);

    /// Made at the terminal. No Discord id is this small.
    pub fn is_local(self) -> bool {
        self.0 <= u32::MAX.into()
    }
}

impl Serialize for PlayerId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { serializer.serialize_u64(self.0) }
    }
}

impl<'de> Deserialize<'de> for PlayerId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return u64::deserialize(deserializer).map(Self);
        }
        let digits = String::deserialize(deserializer)?;
        digits.parse().map(Self).map_err(|_| serde::de::Error::custom("a player's id is a whole number"))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
