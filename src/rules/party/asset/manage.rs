//! Putting assets on a sheet, changing them, and taking them off.

use super::card::{AssetMeter, AssetRef};
use crate::content::{CountsAsDebility, Library};
use crate::i18n::t;
use crate::rules::ability::matching;
use crate::rules::choice::offer;
use crate::rules::party::meters;
use crate::rules::{
    AbilityNumber, Asset, AssetEdit, AssetEffect, Character, Debility, Effect, Event, Level, Limit, Listing, Meter,
    NewAsset, Once, Optional, PartyEvent, PartyRefusal, Play, Prompt, Question, Rank, Refusal, Scope, StaleReason,
    Switch, TrackKind,
};
use crate::values::{Bounded, Id, Name, PlayerId, fold};

pub fn add(play: &mut Play<'_>, new: NewAsset, edit: AssetEdit) -> Result<(), Refusal> {
    Limit::Assets.allow(play.game.sheet(play.actor)?.assets.len())?;
    let id = play.ids.next();
    let mut asset = match new {
        NewAsset::Blank(name) => Asset::blank(id, name),
        NewAsset::Doubtful(name, near) => return Err(PartyRefusal::MisspeltAsset(name, near).into()),
        NewAsset::Card(key) => {
            let card = play.library.get(&key, |pack| &pack.assets).ok_or(Refusal::Stale(StaleReason::Text))?;
            Asset::from_card(id, key, card)
        }
    };
    if let Some(asset_rules) = asset.asset_rules(play.library) {
        asset.burden = asset_rules.burden.filter(|_| play.game.uses(Optional::Assets).is_ok());
        asset.meter = asset_rules.meter.as_ref().map(AssetMeter::from).or(asset.meter);
    }
    let maximum = card_maximum(play.library, play.actor, &asset);
    revise(&mut asset, edit)?;
    follow_card(play.library, play.actor, &mut asset, maximum);
    let sheet = play.game.sheet_mut(play.actor)?;
    check_name(sheet, &asset)?;
    sheet.assets.push(asset.clone());
    play.emit(PartyEvent::Asset { before: None, after: Some(Box::new(asset)) });
    meters::cap_momentum(play, play.actor);
    Ok(())
}

pub fn edit(play: &mut Play<'_>, id: Id, edit: AssetEdit) -> Result<(), Refusal> {
    let sheet = play.game.sheet_mut(play.actor)?;
    let asset = sheet.asset_mut(id).ok_or(Refusal::Stale(StaleReason::Asset))?;
    let before = Box::new(asset.clone());
    revise(asset, edit)?;
    follow_card(play.library, play.actor, asset, card_maximum(play.library, play.actor, &before));
    let after = Box::new(asset.clone());
    check_name(sheet, &after)?;
    let (shed, taken) = (debility_of(&before, play.library), debility_of(&after, play.library));
    play.emit(PartyEvent::Asset { before: Some(before), after: Some(after) });
    if shed != taken {
        shed.into_iter().for_each(|shed| meters::clear_debility(play, play.actor, shed));
        taken.into_iter().for_each(|taken| meters::mark_debility(play, play.actor, taken));
    }
    meters::cap_momentum(play, play.actor);
    Ok(())
}

/// The highest maximum that its marked abilities give its meter, as Awakening's do.
fn card_maximum(library: Library<'_>, holder: PlayerId, asset: &Asset) -> Option<i32> {
    let effects =
        matching::clauses(library, holder, asset, holder).into_iter().flat_map(|own| own.modifier.then.strong);
    let maximum = |effect| if let Effect::Asset(_, AssetEffect::GaugeFull(max)) = effect { Some(max) } else { None };
    effects.filter_map(maximum).max()
}

/// Resizes the meter if marking an ability has changed that maximum. Harm is kept, and an empty meter stays empty.
fn follow_card(library: Library<'_>, holder: PlayerId, asset: &mut Asset, before: Option<i32>) {
    let after = card_maximum(library, holder, asset).filter(|&after| Some(after) != before);
    if let (Some(max), Some(gauge)) = (after.map(Level::clamped), &mut asset.meter) {
        let gained = if gauge.value.get() > 0 { (max.get() - gauge.max.get()).max(0) } else { 0 };
        (gauge.value, gauge.max) = (gauge.value.plus(gained).min(max), max);
    }
}

/// The debility that comes with an asset's mode, as with heavy armour while it is worn.
fn debility_of(asset: &Asset, library: Library<'_>) -> Option<Debility> {
    let mode = asset.asset_rules(library)?.modes.get(usize::from(asset.mode.filter(|_| !asset.unready)?))?;
    mode.marks.as_ref()?.parse().ok()
}

/// Moves an asset's meter as far as it will go, and says how far that was.
pub fn shift_meter(play: &mut Play<'_>, held: AssetRef, change: i32) -> i32 {
    let Some(asset) = play.game.character_mut(held.holder).and_then(|sheet| sheet.asset_mut(held.asset)) else {
        return 0;
    };
    let Some(gauge) = &mut asset.meter else { return 0 };
    let (before, after) = (gauge.value, gauge.value.plus(change).min(gauge.max));
    gauge.value = after;
    let event = PartyEvent::Gauge { held, name: asset.name.clone(), meter: gauge.name.clone(), before, after };
    play.emit(event);
    meters::cap_momentum(play, held.holder);
    after.get() - before.get()
}

/// An asset that has left the sheet meanwhile is left alone.
pub fn affect(play: &mut Play<'_>, held: AssetRef, effect: &AssetEffect, scope: &Scope) -> Result<(), Refusal> {
    let is_fighting = play.game.newest(TrackKind::Fight).is_some();
    let Some(asset) = play.game.character_mut(held.holder).and_then(|sheet| sheet.asset_mut(held.asset)) else {
        return Ok(());
    };
    let (name, level, marks) = (asset.name.clone(), asset.level().get(), asset.marks());
    let changed = match effect {
        AssetEffect::Boon(tag) => asset.boons.insert(tag.clone()),
        AssetEffect::Soon(tag) => asset.fleeting.insert(tag.clone()),
        AssetEffect::Lose(lost) => {
            asset.boons.extract_if(.., |tag| lost.as_ref().is_none_or(|lost| lost == tag)).count() > 0
        }
        // A fight on paper has no end that the bot could know of.
        AssetEffect::Spend(_, Once::Fight) if !is_fighting => false,
        AssetEffect::Spend(number, once) => asset.spent.insert(*number, *once).is_some(),
        AssetEffect::Burden => asset.burden.replace(CountsAsDebility::Always).is_none(),
        AssetEffect::Unburden => asset.burden.take().is_some(),
        AssetEffect::GaugeFull(max) => {
            asset.meter.iter_mut().for_each(|gauge| gauge.max = Level::clamped(*max));
            false
        }
        _ => false,
    };
    if changed {
        play.emit(PartyEvent::AssetAffected(name, effect.clone()));
        meters::cap_momentum(play, held.holder);
    }
    match *effect {
        AssetEffect::GaugeBy(change) => _ = shift_meter(play, held, change),
        AssetEffect::GaugeByDie => _ = shift_meter(play, held, scope.die.map_or(0, Bounded::get)),
        AssetEffect::GaugeByRank => _ = shift_meter(play, held, scope.rank.map_or(0, Rank::level)),
        AssetEffect::GaugeTo(value) | AssetEffect::GaugeFull(value) => {
            _ = shift_meter(play, held, value.saturating_sub(level))
        }
        AssetEffect::Discard => remove(play, held.holder, held.asset)?,
        AssetEffect::CashIn => {
            remove(play, held.holder, held.asset)?;
            meters::gain(play, held.holder, Meter::Xp, 2 * marks)?;
        }
        _ => {}
    }
    Ok(())
}

pub fn offer_to_discard(play: &mut Play<'_>, player: PlayerId) -> Result<(), Refusal> {
    if play.game.character(player).is_some() {
        return offer::ask(play, player, Question::Discard);
    }
    play.emit(Event::Prompted(player, Prompt::Meters));
    Ok(())
}

/// Tells a game of format 1, once, that asset abilities can be turned on.
pub fn offer_abilities(play: &mut Play<'_>) {
    let has_a_card = |sheet: &Character| sheet.assets.iter().any(|asset| asset.asset_rules(play.library).is_some());
    if !play.game.knows_of_abilities && play.game.character(play.actor).is_some_and(has_a_card) {
        play.game.knows_of_abilities = true;
        play.emit(PartyEvent::AbilitiesOffered);
    }
}

pub fn remove(play: &mut Play<'_>, player: PlayerId, id: Id) -> Result<(), Refusal> {
    let assets = &mut play.game.sheet_mut(player)?.assets;
    let removed = assets.extract_if(.., |asset| asset.id == id).next().ok_or(Refusal::Stale(StaleReason::Asset))?;
    let shed = debility_of(&removed, play.library);
    play.emit(PartyEvent::Asset { before: Some(Box::new(removed)), after: None });
    shed.into_iter().for_each(|shed| meters::clear_debility(play, player, shed));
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
    asset.unready = edit.ready.map_or(asset.unready, |ready| ready == Switch::Off);
    asset.mode = edit.mode.or(asset.mode);
    asset.rarity = edit.rarity.applied(asset.rarity.take());
    for (number, marked) in (1..).map(AbilityNumber::clamped).zip(&mut asset.marked) {
        *marked = (*marked || edit.mark == Some(number)) && edit.unmark != Some(number);
    }
    let is_the_cards = asset.key.is_some() && asset.meter.is_some();
    if asset.meter.is_none() && (edit.meter.is_some() || edit.max.is_some() || edit.value.is_some()) {
        let max = edit.max.unwrap_or(Level::clamped(5).max(edit.value.unwrap_or_default()));
        asset.meter = Some(AssetMeter::new(Name::clipped(&t!(rules_unnamed_meter)), max, max));
    }
    let Some(gauge) = asset.meter.take() else { return Ok(()) };
    let max = edit.max.unwrap_or(gauge.max);
    if edit.value.is_some_and(|value| value > max) {
        return Err(PartyRefusal::AboveMaximum(max.get()).into());
    }
    let value = edit.value.unwrap_or(gauge.value).plus(edit.change);
    let revised = match edit.meter {
        // The card decides whether its meter is health, whatever the player renames it to.
        Some(name) if is_the_cards => AssetMeter { name, value: value.min(max), max, ..gauge },
        Some(name) => AssetMeter::new(name, value, max),
        None => AssetMeter { value: value.min(max), max, ..gauge },
    };
    asset.meter = (max.get() > 0).then_some(revised);
    Ok(())
}
