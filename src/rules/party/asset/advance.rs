//! Advance: spending experience on an asset, an ability or a rarity.

use super::manage;
use crate::content::{AssetRules, Library, RarityText};
use crate::rules::ability::matching;
use crate::rules::party::meters;
use crate::rules::{
    AbilityNumber, Asset, AssetEdit, Character, Event, Game, Meter, Move, NewAsset, Optional, PartyRefusal, Play,
    Refusal, StaleReason, Switch,
};
use crate::values::{Edit, Id, Name, PlayerId, fold};

pub const NEW_ASSET: i32 = 3;
pub const ABILITY: i32 = 2;

pub fn buy(play: &mut Play<'_>, new: NewAsset, mark: Option<AbilityNumber>) -> Result<(), Refusal> {
    let asset_rules = match &new {
        NewAsset::Card(key) => play.library.get(key, |pack| &pack.asset_rules),
        _ => None,
    };
    let starts_marked = match &new {
        NewAsset::Card(key) => play
            .library
            .get(key, |pack| &pack.assets)
            .is_some_and(|card| card.abilities.iter().any(|ability| ability.marked)),
        _ => true,
    };
    pay(play, NEW_ASSET, asset_rules)?;
    // A card's first ability comes with it, and no second.
    manage::add(play, new, AssetEdit { mark: mark.filter(|_| !starts_marked), ..AssetEdit::default() })
}

/// `None` is the only ability that is left.
pub fn upgrade(play: &mut Play<'_>, id: Id, mark: Option<AbilityNumber>) -> Result<(), Refusal> {
    let asset = play.game.sheet(play.actor)?.asset(id).ok_or(Refusal::Stale(StaleReason::Asset))?;
    let open: Vec<AbilityNumber> = (1..=3).map(AbilityNumber::clamped).filter(|&number| !asset.has(number)).collect();
    let mark = match (mark, &open[..]) {
        (Some(mark), _) if open.contains(&mark) => mark,
        (None, &[only]) => only,
        (None, [_, ..]) => return Err(PartyRefusal::WhichAbility(id).into()),
        _ => return Err(PartyRefusal::NothingToLearn(asset.name.clone()).into()),
    };
    // The ability that an asset starts with was paid for with the asset.
    if asset.marks() > 0 {
        pay(play, ABILITY, asset.asset_rules(play.library))?;
    }
    manage::edit(play, id, AssetEdit { mark: Some(mark), ..AssetEdit::default() })
}

/// The asset on this sheet that a rarity would augment.
pub fn augmented<'a>(
    sheet: &'a Character,
    rarity: &RarityText,
    library: Library<'_>,
) -> Result<&'a Asset, PartyRefusal> {
    let name = Name::clipped(library.get(&rarity.asset, |pack| &pack.assets).map_or(&rarity.asset, |card| &card.name));
    let is_meant = |asset: &&Asset| asset.key.as_deref() == Some(&rarity.asset) || fold(&asset.name) == fold(&name);
    let Some(asset) = sheet.assets.iter().find(is_meant) else {
        return Err(PartyRefusal::LacksAugmentedAsset(Name::clipped(&rarity.name), name));
    };
    match &asset.rarity {
        Some(held) => Err(PartyRefusal::HasRarity(asset.name.clone(), held.clone())),
        None => Ok(asset),
    }
}

/// Buying a rarity also turns the optional rule on, since it could not be wielded otherwise.
pub fn buy_rarity(play: &mut Play<'_>, key: &str) -> Result<(), Refusal> {
    let rarity = play.library.get(key, |pack| &pack.rarities).ok_or(Refusal::Stale(StaleReason::Text))?;
    let id = augmented(play.game.sheet(play.actor)?, rarity, play.library)?.id;
    pay(play, rarity.cost.max(0), None)?;
    manage::edit(play, id, AssetEdit { rarity: Edit::Set(Name::clipped(&rarity.name)), ..AssetEdit::default() })?;
    if play.game.options.insert(Optional::Rarities) {
        play.emit(Event::Setting(Optional::Rarities, Switch::On));
    }
    Ok(())
}

fn pay(play: &mut Play<'_>, usual: i32, bought: Option<&AssetRules>) -> Result<(), Refusal> {
    play.game.sheet(play.actor)?;
    play.emit(Event::Made(Move::Advance));
    meters::adjust(play, Meter::Xp, -price(&play.game, play.library, play.actor, usual, bought))
}

/// The usual price, less the discount that one of the buyer's abilities may give on that kind of asset.
pub fn price(game: &Game, library: Library<'_>, buyer: PlayerId, usual: i32, bought: Option<&AssetRules>) -> i32 {
    let able = game.character(buyer).into_iter().flat_map(|sheet| &sheet.assets).filter(|asset| asset.is_able());
    let mut kinds =
        able.flat_map(|asset| matching::clauses(library, buyer, asset, buyer)).filter_map(|own| own.discount);
    let is_cheaper = bought.is_some_and(|asset_rules| kinds.any(|kind| kind == asset_rules.kind));
    usual - i32::from(is_cheaper && game.uses(Optional::Assets).is_ok())
}
