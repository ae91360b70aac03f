//! Every move as data: what it rolls, and the effects of each outcome.

mod delve;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Approach, Effect, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollKind {
    /// An action roll with the player's pick of these.
    Action(&'static [Approach]),
    /// A progress roll on the active site.
    Site,
}

#[derive(Debug)]
struct Rule {
    key: &'static str,
    roll: RollKind,
    strong: &'static [Effect],
    weak: &'static [Effect],
    miss: &'static [Effect],
}

#[derive(Clone, Copy, Debug)]
pub struct Move(&'static Rule);

impl Move {
    pub const DELVE: Self = Self(&delve::DELVE);
    pub const LOCATE: Self = Self(&delve::LOCATE);
    pub const ESCAPE: Self = Self(&delve::ESCAPE);

    pub fn all() -> impl Iterator<Item = Self> {
        [Self::DELVE, Self::LOCATE, Self::ESCAPE].into_iter()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|known| known.key() == key)
    }

    /// Also the key of its text.
    pub fn key(self) -> &'static str {
        self.0.key
    }

    pub fn roll(self) -> RollKind {
        self.0.roll
    }

    /// What the player may choose to roll.
    pub fn approaches(self) -> &'static [Approach] {
        match self.roll() {
            RollKind::Action(approaches) => approaches,
            _ => &[],
        }
    }

    pub fn effects(self, outcome: Outcome) -> &'static [Effect] {
        match outcome {
            Outcome::Strong => self.0.strong,
            Outcome::Weak => self.0.weak,
            Outcome::Miss => self.0.miss,
        }
    }

    /// It needs an active site, and waits on the site's choices.
    pub fn in_site(self) -> bool {
        [Self::DELVE, Self::LOCATE, Self::ESCAPE].contains(&self)
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Move {}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::from_key(&key).ok_or_else(|| serde::de::Error::custom(format!("unknown move `{key}`")))
    }
}
