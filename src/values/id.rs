use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::i18n::t;

/// Names a step, site, choice or track within one game. Each game counts upwards, and undo never reuses one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Id(i64);

impl Id {
    /// The largest integer that every JSON parser reads exactly.
    pub const LAST: Self = Self((1 << 53) - 1);

    /// Increments this counter and returns its new value.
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
        if (0..=Self::LAST.0).contains(&value) { Ok(Self(value)) } else { Err(t!(value_not_an_id, value)) }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A Discord user id, or a small number for a player at the terminal.
/// In JSON it is a string, because some parsers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u64);

impl PlayerId {
    /// Replaces the id of an erased player in the undo history. Nobody plays under this id.
    pub const ERASED: Self = Self(0);

    /// Whether this is a player at the terminal. No Discord id is this small.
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
        digits.parse().map(Self).map_err(|_| serde::de::Error::custom(t!(value_not_a_player_id)))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A short hash of a key, for places such as a button's id where the key might not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint([u8; 8]);

impl Fingerprint {
    /// The first bytes of the key's SHA-256. Posted buttons hold these, so the method must not change.
    pub fn of(key: &str) -> Self {
        use sha2::Digest;
        Self(sha2::Sha256::digest(key).first_chunk().copied().unwrap_or_default())
    }
}
