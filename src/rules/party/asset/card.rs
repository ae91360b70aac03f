//! An asset as it stands on a sheet.

use serde::{Deserialize, Serialize};

use crate::content::{AssetText, Library};
use crate::values::{Bounded, Id, Key, Name, Passage, fold};

pub type Level = Bounded<0, 20>;
pub type AbilityNumber = Bounded<1, 3>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asset {
    pub id: Id,
    pub name: Name,
    /// The card that it was taken from, if it was not typed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Key>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Passage>,
    pub marked: [bool; 3],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meter: Option<Gauge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarity: Option<Name>,
}

/// An asset's own meter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub name: Name,
    pub value: Level,
    pub max: Level,
    /// It is a companion's health, which rest restores.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_health: bool,
}

impl Gauge {
    /// Cards and players alike mark a companion's meter only by calling it health.
    pub fn new(name: Name, value: Level, max: Level) -> Self {
        Self { is_health: fold(&name).contains("health"), name, value: value.min(max), max }
    }
}

impl Asset {
    pub fn blank(id: Id, name: Name) -> Self {
        Self { id, name, key: None, text: None, marked: [true, false, false], meter: None, rarity: None }
    }

    pub fn from_card(id: Id, key: Key, card: &AssetText) -> Self {
        let marked = [0, 1, 2].map(|index| card.abilities.get(index).is_some_and(|ability| ability.marked));
        let meter = card.meter.as_ref().map(|meter| {
            Gauge::new(Name::clipped(&meter.name), Level::clamped(meter.value), Level::clamped(meter.most))
        });
        Self { key: Some(key), marked, meter, ..Self::blank(id, Name::clipped(&card.name)) }
    }

    pub fn card<'a>(&self, library: Library<'a>) -> Option<&'a AssetText> {
        library.get(self.key.as_ref()?, |pack| &pack.assets)
    }
}
