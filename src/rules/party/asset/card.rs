//! The stored state of an asset on a sheet.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{AssetRules, AssetText, CountsAsDebility, Library, MeterText, is_named_health};
use crate::values::{Bounded, Id, Key, Name, Passage, PlayerId, Text};

/// The value of an asset's meter.
pub type Level = Bounded<0, 20>;
/// An ability's position on its card.
pub type AbilityNumber = Bounded<1, 3>;

/// An asset on a character sheet.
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
    pub meter: Option<AssetMeter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarity: Option<Name>,
    /// The asset cannot be used for now, as when a weapon is lost.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unready: bool,
    /// Which of its rules' modes it is held in, counting from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub burden: Option<CountsAsDebility>,
    /// Tags that its abilities have set, which later rolls can test.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub boons: BTreeSet<Tag>,
    /// Boons that last only until its holder's next action roll.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub fleeting: BTreeSet<Tag>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub spent: BTreeMap<AbilityNumber, Once>,
}

/// The name of a boon.
pub type Tag = Text<24>;

/// How often an ability can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Once {
    Fight,
    Ever,
}

/// An asset on somebody's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AssetRef {
    pub holder: PlayerId,
    pub asset: Id,
}

/// An ability, or one clause of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AbilityRef {
    pub asset: Id,
    pub number: AbilityNumber,
    /// Counting from 0.
    pub clause: Option<u8>,
}

impl AbilityRef {
    pub fn is_same_ability(self, other: Self) -> bool {
        (self.asset, self.number) == (other.asset, other.number)
    }
}

/// What an ability does to its own asset.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AssetEffect {
    GaugeBy(i32),
    GaugeByDie,
    /// By the rank of a vow.
    GaugeByRank,
    GaugeTo(i32),
    /// Sets its maximum too.
    GaugeFull(i32),
    Boon(Tag),
    Soon(Tag),
    /// `None` is every boon.
    Lose(Option<Tag>),
    Spend(AbilityNumber, Once),
    Burden,
    Unburden,
    Discard,
    /// Discards it, for 2 experience to each marked ability.
    CashIn,
}

impl AssetEffect {
    pub fn is_gain(&self) -> bool {
        !matches!(self, Self::GaugeBy(..=0) | Self::Lose(_) | Self::Spend(..) | Self::Burden)
    }
}

/// An asset's own meter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssetMeter {
    pub name: Name,
    pub value: Level,
    pub max: Level,
    /// It is a companion's health, which rest restores.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_health: bool,
}

impl AssetMeter {
    /// A meter that a player has typed in. They mark a companion by calling its meter health.
    pub fn new(name: Name, value: Level, max: Level) -> Self {
        Self { is_health: is_named_health(&name), name, value: value.min(max), max }
    }
}

impl From<&MeterText> for AssetMeter {
    fn from(meter: &MeterText) -> Self {
        let (value, max) = (Level::clamped(meter.value.min(meter.most)), Level::clamped(meter.most));
        Self { name: Name::clipped(&meter.name), value, max, is_health: meter.is_health }
    }
}

impl Asset {
    pub fn blank(id: Id, name: Name) -> Self {
        Self {
            id,
            name,
            key: None,
            text: None,
            marked: [true, false, false],
            meter: None,
            rarity: None,
            unready: false,
            mode: None,
            burden: None,
            boons: BTreeSet::new(),
            fleeting: BTreeSet::new(),
            spent: BTreeMap::new(),
        }
    }

    pub fn from_card(id: Id, key: Key, card: &AssetText) -> Self {
        let marked = [0, 1, 2].map(|index| card.abilities.get(index).is_some_and(|ability| ability.marked));
        let meter = card.meter.as_ref().map(AssetMeter::from);
        Self { key: Some(key), marked, meter, ..Self::blank(id, Name::clipped(&card.name)) }
    }

    pub fn has(&self, number: AbilityNumber) -> bool {
        (1..).zip(self.marked).any(|(own, marked)| marked && own == number.get())
    }

    /// How many of its abilities are marked.
    pub fn marks(&self) -> i32 {
        self.marked.iter().map(|&marked| i32::from(marked)).sum()
    }

    /// Its meter's value, or 0.
    pub fn level(&self) -> Level {
        self.meter.as_ref().map(|gauge| gauge.value).unwrap_or_default()
    }

    pub fn is_companion(&self) -> bool {
        self.meter.as_ref().is_some_and(|gauge| gauge.is_health)
    }

    pub fn is_hurt_companion(&self) -> bool {
        self.is_companion() && self.meter.as_ref().is_some_and(|gauge| gauge.value < gauge.max)
    }

    /// Whether its abilities can apply. A companion at 0 health gives nothing.
    pub fn is_able(&self) -> bool {
        !self.unready && (!self.is_companion() || self.level().get() > 0)
    }

    /// Whether it counts as a debility.
    pub fn is_burden(&self) -> bool {
        self.burden.is_some_and(|burden| burden == CountsAsDebility::Always || self.level().get() == 0)
    }

    pub fn asset_rules<'a>(&self, library: Library<'a>) -> Option<&'a AssetRules> {
        library.get(self.key.as_ref()?, |pack| &pack.asset_rules)
    }

    pub fn card<'a>(&self, library: Library<'a>) -> Option<&'a AssetText> {
        library.get(self.key.as_ref()?, |pack| &pack.assets)
    }
}
