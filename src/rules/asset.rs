//! Assets on a sheet. They remind; they do not act.

use serde::{Deserialize, Serialize};

use super::{Event, Limit, Listing, PartyEvent, PartyRefusal, Refusal, Turn};
use crate::content::{Article, AssetText};
use crate::search;
use crate::values::{Bounded, Name, Passage, Text, fold};

pub type Level = Bounded<0, 20>;
pub type AbilityNumber = Bounded<1, 3>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asset {
    pub name: Name,
    /// The card that it was taken from, if it was not typed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Text<400>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Passage>,
    pub marked: [bool; 3],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meter: Option<Gauge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rarity: Option<Name>,
}

/// An asset's own meter, such as a companion's health.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub name: Name,
    pub value: Level,
    pub max: Level,
}

#[derive(Clone, Debug)]
pub enum AssetAction {
    Add(String, AssetEdit),
    Edit(String, AssetEdit),
    Remove(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetEdit {
    pub name: Option<Name>,
    pub text: Option<Passage>,
    pub mark: Option<AbilityNumber>,
    pub unmark: Option<AbilityNumber>,
    pub meter: Option<Name>,
    pub max: Option<Level>,
    pub value: Option<Level>,
    pub change: i32,
    /// `none` takes it away.
    pub rarity: Option<Name>,
}

impl Asset {
    fn from_card(key: &str, card: &AssetText) -> Self {
        let marked = [0, 1, 2].map(|index| card.abilities.get(index).is_some_and(|ability| ability.marked));
        let gauge = |meter: &crate::content::MeterText| Gauge {
            name: Name::clipped(&meter.name),
            value: Level::clamped(meter.value.min(meter.most)),
            max: Level::clamped(meter.most),
        };
        Self { key: Some(Text::clipped(key)), marked, meter: card.meter.as_ref().map(gauge), ..Self::typed(&card.name) }
    }

    fn typed(name: &str) -> Self {
        Self {
            name: Name::clipped(name),
            key: None,
            text: None,
            marked: [true, false, false],
            meter: None,
            rarity: None,
        }
    }

    fn edit(&mut self, edit: AssetEdit) -> Result<(), Refusal> {
        self.name = edit.name.unwrap_or_else(|| self.name.clone());
        self.text = edit.text.or(self.text.take());
        self.rarity = edit.rarity.or(self.rarity.take()).filter(|rarity| fold(rarity) != "none");
        for (number, marked) in (1..).zip(&mut self.marked) {
            let is = |given: Option<AbilityNumber>| given.is_some_and(|given| given.get() == number);
            *marked = (*marked || is(edit.mark)) && !is(edit.unmark);
        }
        if edit.meter.is_some() || edit.max.is_some() || edit.value.is_some() {
            let max = edit.max.unwrap_or(Level::clamped(5).max(edit.value.unwrap_or_default()));
            self.meter.get_or_insert(Gauge { name: Name::clipped("meter"), value: max, max });
        }
        if let Some(gauge) = &mut self.meter {
            gauge.name = edit.meter.unwrap_or_else(|| gauge.name.clone());
            gauge.max = edit.max.unwrap_or(gauge.max);
            if edit.value.is_some_and(|value| value > gauge.max) {
                return Err(PartyRefusal::AboveMaximum(gauge.max.get()).into());
            }
            gauge.value = edit.value.unwrap_or(gauge.value).plus(edit.change).min(gauge.max);
        }
        self.meter.take_if(|gauge| gauge.max.get() == 0);
        Ok(())
    }
}

/// The place of the asset that `typed` names.
pub fn find_asset(assets: &[Asset], typed: &str) -> Result<usize, Refusal> {
    let found = search::named(typed, assets.iter().enumerate(), |(_, asset)| &asset.name);
    found.map(|(index, _)| index).ok_or_else(|| Refusal::Unlisted(Listing::Asset, typed.to_owned()))
}

impl Turn<'_> {
    pub(super) fn asset_action(&mut self, action: AssetAction) -> Result<(), Refusal> {
        let mut assets = self.game.sheet(self.actor)?.assets.clone();
        let (index, before, mut asset, edit) = match action {
            AssetAction::Add(typed, edit) => {
                Limit::Assets.allow(assets.len())?;
                (assets.len(), None, self.new_asset(&typed)?, Some(edit))
            }
            AssetAction::Edit(typed, edit) => {
                let index = find_asset(&assets, &typed)?;
                (index, Some(assets[index].clone()), assets.remove(index), Some(edit))
            }
            AssetAction::Remove(typed) => {
                let index = find_asset(&assets, &typed)?;
                (index, Some(assets[index].clone()), assets.remove(index), None)
            }
        };
        let after = edit.map(|edit| asset.edit(edit).map(|()| asset)).transpose()?;
        if let Some(asset) = &after {
            if assets.iter().any(|other| fold(&other.name) == fold(&asset.name)) {
                return Err(Refusal::NameTaken(Listing::Asset, asset.name.clone()));
            }
            assets.insert(index, asset.clone());
        }
        self.game.sheet_mut(self.actor)?.assets = assets;
        self.tell(Event::Party(PartyEvent::Asset { before: before.map(Box::new), after: after.map(Box::new) }));
        Ok(())
    }

    /// Only an exact name takes a card, since anything else may be an asset of the player's own.
    fn new_asset(&self, typed: &str) -> Result<Asset, Refusal> {
        let is_it = |(key, card): &(&str, &AssetText)| {
            [key, card.name.as_str(), &Article::Asset(card).label()].iter().any(|name| fold(name) == fold(typed))
        };
        match self.library.all(|pack| &pack.assets).into_iter().find(is_it) {
            Some((key, card)) => Ok(Asset::from_card(key, card)),
            None if typed.chars().count() > Name::MAX => Err(PartyRefusal::LongName.into()),
            None => Ok(Asset::typed(typed)),
        }
    }
}
