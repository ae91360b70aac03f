//! Putting assets on a sheet, correcting them, and taking them off.

use super::card::{AbilityNumber, Asset, Gauge, Level};
use crate::rules::action::{AssetEdit, NewAsset};
use crate::rules::event::PartyEvent;
use crate::rules::party::character::Character;
use crate::rules::play::Play;
use crate::rules::refusal::{Gone, Limit, Listing, PartyRefusal, Refusal};
use crate::values::{Id, Name, PlayerId, fold};

pub fn add(play: &mut Play<'_>, new: NewAsset, edit: AssetEdit) -> Result<(), Refusal> {
    Limit::Assets.allow(play.game.sheet(play.actor)?.assets.len())?;
    let id = play.ids.next();
    let mut asset = match new {
        NewAsset::Blank(name) => Asset::blank(id, name),
        NewAsset::Card(key) => {
            let card = play.library.get(&key, |pack| &pack.assets).ok_or(Refusal::Stale(Gone::Text))?;
            Asset::from_card(id, key, card)
        }
    };
    revise(&mut asset, edit)?;
    let sheet = play.game.sheet_mut(play.actor)?;
    check_name(sheet, &asset)?;
    sheet.assets.push(asset.clone());
    play.tell(PartyEvent::Asset { before: None, after: Some(Box::new(asset)) });
    Ok(())
}

pub fn edit(play: &mut Play<'_>, id: Id, edit: AssetEdit) -> Result<(), Refusal> {
    let sheet = play.game.sheet_mut(play.actor)?;
    let asset = sheet.asset_mut(id).ok_or(Refusal::Stale(Gone::Asset))?;
    let before = Box::new(asset.clone());
    revise(asset, edit)?;
    let after = Box::new(asset.clone());
    check_name(sheet, &after)?;
    play.tell(PartyEvent::Asset { before: Some(before), after: Some(after) });
    Ok(())
}

pub fn remove(play: &mut Play<'_>, player: PlayerId, id: Id) -> Result<(), Refusal> {
    let assets = &mut play.game.sheet_mut(player)?.assets;
    let removed = assets.extract_if(.., |asset| asset.id == id).next().ok_or(Refusal::Stale(Gone::Asset))?;
    play.tell(PartyEvent::Asset { before: Some(Box::new(removed)), after: None });
    Ok(())
}

fn check_name(sheet: &Character, asset: &Asset) -> Result<(), Refusal> {
    if sheet.assets.iter().any(|other| other.id != asset.id && fold(&other.name) == fold(&asset.name)) {
        return Err(Refusal::NameTaken(Listing::Asset, asset.name.clone()));
    }
    Ok(())
}

fn revise(asset: &mut Asset, edit: AssetEdit) -> Result<(), Refusal> {
    asset.name = edit.name.unwrap_or_else(|| asset.name.clone());
    asset.text = edit.text.or(asset.text.take());
    asset.rarity = edit.rarity.applied(asset.rarity.take());
    for (number, marked) in (1..).map(AbilityNumber::clamped).zip(&mut asset.marked) {
        *marked = (*marked || edit.mark == Some(number)) && edit.unmark != Some(number);
    }
    if asset.meter.is_none() && (edit.meter.is_some() || edit.max.is_some() || edit.value.is_some()) {
        let max = edit.max.unwrap_or(Level::clamped(5).max(edit.value.unwrap_or_default()));
        asset.meter = Some(Gauge::new(Name::clipped("meter"), max, max));
    }
    let Some(gauge) = asset.meter.take() else { return Ok(()) };
    let max = edit.max.unwrap_or(gauge.max);
    if edit.value.is_some_and(|value| value > max) {
        return Err(PartyRefusal::AboveMaximum(max.get()).into());
    }
    let value = edit.value.unwrap_or(gauge.value).plus(edit.change);
    asset.meter = (max.get() > 0).then(|| Gauge::new(edit.meter.unwrap_or(gauge.name), value, max));
    Ok(())
}
