//! Discovering a site, leaving it, returning to it, and correcting it.

use std::collections::BTreeMap;

use super::state::{Area, Cards};
use super::{area, denizen};
use crate::content::{CardKind, Library, keys};
use crate::dice::D10;
use crate::rules::choice::offer;
use crate::rules::{
    CardPlan, CardRef, Game, Limit, Listing, Play, Progress, Question, Rank, Refusal, Site, SiteEvent, SitePlan,
    StaleReason, Ticks,
};
use crate::values::{Edit, Id, Key, Name, Passage, fold};

/// The name of a site that the game has already is a return to it.
pub fn discover(play: &mut Play<'_>, rank: Rank, mut plan: SitePlan) -> Result<(), Refusal> {
    play.game.site_is_free()?;
    play.game.loose_marks = None;
    if let Some(known) = plan.name.as_ref().and_then(|name| named(play, name)) {
        return_to(play, known.id)?;
        let site = play.game.site_mut()?;
        site.set_objective(plan.objective);
        return Ok(());
    }
    Limit::Sites.allow(all(play).count())?;
    let library = play.library;
    let wanted = plan.name.as_deref().map(fold);
    let ready = library.all(|pack| &pack.sites).into_iter().find(|(_, site)| Some(fold(&site.name)) == wanted);
    let mut denizens = BTreeMap::new();
    if let Some((_, ready)) = ready {
        plan.name = Some(Name::clipped(&ready.name));
        plan.themes = or_ready_made(plan.themes, library, CardKind::Theme, &ready.themes)?;
        plan.domains = or_ready_made(plan.domains, library, CardKind::Domain, &ready.domains)?;
        denizens.extend(ready.denizens.iter().map(|(roll, name)| (denizen::slot_of(*roll), Name::clipped(name))));
    }
    let theme = cards(play, CardKind::Theme, plan.themes, None)?;
    let domain = cards(play, CardKind::Domain, plan.domains, None)?;
    let name = plan.name.unwrap_or_else(|| roll_name(play, &domain.first));

    set_aside(play);
    let (id, ahead) = (play.ids.next(), Area { feature: Passage::clipped(""), roll: None, short: None });
    let (objective, progress) = (plan.objective, Progress::new(rank));
    play.game.site = Some(Site {
        id,
        name,
        objective,
        progress,
        theme,
        domain,
        ahead,
        here: None,
        here_short: None,
        danger: None,
        attempt: id,
        found: false,
        revisited: false,
        denizens,
        seen_features: Default::default(),
    });
    play.emit(SiteEvent::Discovered);
    if let Some((key, _)) = ready {
        play.emit(SiteEvent::ReadyMade(Key::clipped(key)));
    }
    area::roll_aside(play)
}

/// The lower of two challenge dice clears as many boxes.
pub fn return_to(play: &mut Play<'_>, id: Id) -> Result<(), Refusal> {
    play.game.site_is_free()?;
    if let Some(active) = play.game.site.as_ref().filter(|site| site.id == id) {
        return Err(Refusal::AlreadyThere(active.name.clone()));
    }
    let mut site = take_set_aside(play, id).ok_or(Refusal::Stale(StaleReason::Site))?;
    set_aside(play);
    let dice: [D10; 2] = [play.tray.die(), play.tray.die()];
    site.revisited = site.found;
    let before = site.progress;
    site.progress = before.eroded(dice[0].min(dice[1]).get());
    play.emit(SiteEvent::Returned { dice, before, after: site.progress });
    play.emit(SiteEvent::MovedOn);
    play.game.site = Some(site);
    Ok(())
}

/// Leaves with no roll.
pub fn leave(play: &mut Play<'_>) -> Result<(), Refusal> {
    play.game.site()?;
    play.game.site_is_free()?;
    set_aside(play);
    Ok(())
}

/// Sets the active site aside, if there is one.
pub fn set_aside(play: &mut Play<'_>) {
    if let Some(site) = vacate(&mut play.game) {
        play.emit(SiteEvent::SetAside(Box::new(site.clone())));
        play.game.unfinished_site = site.if_unfinished().or(play.game.unfinished_site.take());
        play.sites.put(site);
    }
}

fn take_set_aside(play: &mut Play<'_>, id: Id) -> Option<Site> {
    let site = play.sites.take(id)?;
    if play.game.unfinished_site.as_ref().is_some_and(|unfinished| unfinished.id == id) {
        play.game.unfinished_site = play.sites.iter().filter_map(Site::if_unfinished).max_by_key(|site| site.id);
    }
    Some(site)
}

pub fn delete(play: &mut Play<'_>, id: Id) -> Result<(), Refusal> {
    let is_active = play.game.site.as_ref().is_some_and(|site| site.id == id);
    let site = if is_active { vacate(&mut play.game) } else { take_set_aside(play, id) };
    play.emit(SiteEvent::Deleted(site.ok_or(Refusal::Stale(StaleReason::Site))?.name));
    Ok(())
}

pub fn edit(play: &mut Play<'_>, plan: SitePlan, rank: Option<Rank>, ticks: Option<Ticks>) -> Result<(), Refusal> {
    let before = play.game.site()?.clone();
    if let Some(other) = plan.name.as_ref().and_then(|name| named(play, name)).filter(|other| other.id != before.id) {
        return Err(Refusal::NameTaken(Listing::Site, other.name.clone()));
    }
    let mut site = before.clone();
    site.name = plan.name.unwrap_or(site.name);
    site.set_objective(plan.objective);
    site.progress = site.progress.corrected(rank, ticks);
    site.theme = cards(play, CardKind::Theme, plan.themes, Some(&before.theme))?;
    site.domain = cards(play, CardKind::Domain, plan.domains, Some(&before.domain))?;
    play.game.site = Some(site);
    play.emit(SiteEvent::Edited(Box::new(before)));
    Ok(())
}

/// As [`edit`], if this site is still the active one. Until the party has set out, new cards give a new first area.
pub fn change(play: &mut Play<'_>, id: Id, plan: SitePlan) -> Result<(), Refusal> {
    let site = play.game.site.as_ref().filter(|site| site.id == id).ok_or(Refusal::Stale(StaleReason::Site))?;
    let is_untouched = site.here.is_none() && site.progress.ticks.get() == 0 && site.ahead.roll.is_some();
    let has_new_card = plan.themes.first.is_some() || plan.domains.first.is_some();
    edit(play, plan, None, None)?;
    if is_untouched && has_new_card && play.game.site_is_free().is_ok() { area::roll_aside(play) } else { Ok(()) }
}

fn vacate(game: &mut Game) -> Option<Site> {
    offer::withdraw(game, Question::belongs_to_site);
    offer::expire_bonuses(game, None);
    game.underway = None;
    game.site.take().map(|site| Site { here: None, here_short: None, danger: None, ..site })
}

fn all<'a>(play: &'a Play<'_>) -> impl Iterator<Item = &'a Site> {
    play.game.site.iter().chain(play.sites.iter())
}

fn named<'a>(play: &'a Play<'_>, name: &str) -> Option<&'a Site> {
    let name = fold(name);
    all(play).find(|site| fold(&site.name) == name)
}

/// A ready-made site's own cards, unless the player has named any.
fn or_ready_made(plan: CardPlan, library: Library<'_>, kind: CardKind, keys: &[String]) -> Result<CardPlan, Refusal> {
    if plan != CardPlan::default() {
        return Ok(plan);
    }
    let card = |key: &String| library.card(kind, key).map(CardRef::from).ok_or(Refusal::UnknownCard(kind, key.clone()));
    let second = keys.get(1).map(card).transpose()?.map_or(Edit::Keep, Edit::Set);
    Ok(CardPlan { first: keys.first().map(card).transpose()?, second })
}

/// What was not named stays as it `was`, or is rolled for a new site.
fn cards(play: &mut Play<'_>, kind: CardKind, plan: CardPlan, was: Option<&Cards>) -> Result<Cards, Refusal> {
    let second = plan.second.applied(was.and_then(|cards| cards.second.clone()));
    let differs = |key: &str| second.as_ref().is_none_or(|card| *card.key != *key);
    let first = match plan.first.or(was.map(|cards| cards.first.clone())) {
        Some(card) => card,
        None => play.tray.aside(|tray| area::draw(play.library, kind, tray, differs))?,
    };
    if !differs(&first.key) {
        return Err(Refusal::SameCardTwice(first.name));
    }
    Ok(Cards { first, second, former: was.and_then(|cards| cards.former.clone()) })
}

/// A site's name takes its place word from its own domain.
fn roll_name(play: &mut Play<'_>, domain: &CardRef) -> Name {
    let library = play.library;
    let places = library.card(CardKind::Domain, &domain.key).and_then(|card| card.places.as_deref());
    let rolled = play.tray.aside(|tray| library.roll_in(keys::SITE_NAME, places, tray));
    Name::unique(rolled.as_ref().map_or(&domain.name, |name| &name.text), |name| named(play, name).is_some())
}
