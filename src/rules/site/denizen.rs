//! Who lives in a site: rolling on its matrix, naming them, and fighting them.

use crate::content::{CardKind, Hook, Library};
use crate::dice::{D100, Tray};
use crate::i18n::t;
use crate::rules::choice::offer;
use crate::rules::track::tracking;
use crate::rules::{Game, Play, Question, Rank, Refusal, Site, SiteEvent, StaleReason, Track, TrackKind};
use crate::values::{Bounded, Name, fold};

/// How many names a blank slot offers.
pub const SUGGESTIONS: usize = 3;

/// Names who is met and offers the fight. A blank slot offers names as well.
pub fn roll(play: &mut Play<'_>) -> Result<(), Refusal> {
    // Whether a danger means a denizen depends on the text in use, and the last typed die is always the area's.
    let is_the_areas = play.has_moved_on() && play.tray.waiting() == 1;
    let roll: D100 = if is_the_areas { play.tray.aside(|tray| tray.die()) } else { play.tray.die() };
    let slot = slot_of(roll.get());
    let name = play.game.site()?.denizens.get(&slot).cloned();
    play.emit(SiteEvent::Denizen { roll, slot, name: name.clone() });
    if name.is_none() {
        stop_asking(&mut play.game, slot);
        let site = play.game.site()?;
        let suggestions = play.tray.aside(|tray| suggest(site, play.library, tray));
        offer::ask(play, play.actor, Question::Name { slot, suggestions })?;
    }
    offer_fight(play, name)
}

/// The rank of the loaded foe, or the denizen of a hook, that has this name.
pub fn known_rank(library: Library<'_>, name: &str) -> Option<Rank> {
    let mut denizens = library.hooks().iter().flat_map(Hook::denizens);
    let of_hook = || denizens.find(|(known, _)| ***known == *name).map(|(_, rank)| rank);
    library.foe_named(name).map(|(_, foe)| foe.rank).or_else(of_hook).map(Rank::from_level)
}

pub fn offer_fight(play: &mut Play<'_>, foe: Option<Name>) -> Result<(), Refusal> {
    let rank = foe.as_ref().and_then(|name| known_rank(play.library, name));
    let question = Question::Encounter { foe, rank, far_fetched: false };
    offer::withdraw(&mut play.game, |other| *other == question);
    offer::ask(play, play.actor, question)
}

pub fn fight(play: &mut Play<'_>, foe: Option<Name>, rank: Rank) -> Result<(), Refusal> {
    let id = tracking::open(play, TrackKind::Fight, rank, foe.as_deref().unwrap_or(&t!(rules_unnamed_foe)))?;
    if let Some(fight) = play.game.tracks.get_mut(&id).and_then(Track::fight_mut) {
        fight.unnamed = foe.is_none();
    }
    play.game.site_mut()?.danger = None;
    Ok(())
}

/// Begins a fight with the denizen in a slot. If that denizen has just been met, this answers the encounter.
pub fn fight_named(play: &mut Play<'_>, slot: Slot, rank: Rank) -> Result<(), Refusal> {
    let name = play.game.site()?.denizens.get(&slot).cloned().ok_or(Refusal::Stale(StaleReason::Site))?;
    let is_met = |question: &Question| matches!(question, Question::Encounter { foe: Some(foe), .. } if *foe == name);
    if play.game.choices().any(|(.., choice)| is_met(&choice.question)) {
        offer::withdraw(&mut play.game, is_met);
        play.game.site_mut()?.danger = None;
    }
    play.expire_move_buttons()?;
    tracking::take_up(play, TrackKind::Fight, rank, tracking::free_name(&play.game, &name))
}

/// If exactly one denizen is waiting, a fight that a move begins is with that denizen, and clears the danger.
pub fn claim_waiting_encounter(game: &mut Game) {
    let waits = |question: &Question| matches!(question, Question::Encounter { far_fetched: false, .. });
    if game.choices().filter(|(.., choice)| waits(&choice.question)).count() == 1 {
        offer::withdraw(game, waits);
        game.site.iter_mut().for_each(|site| site.danger = None);
    }
}

/// One name from each of the site's cards in turn, leaving out those that it has already.
fn suggest(site: &Site, library: Library<'_>, tray: &mut Tray<'_>) -> Vec<Name> {
    let mut lists: Vec<&[String]> = site.cards_in(library).map(|card| &card.denizens[..]).collect();
    lists.retain(|list| !list.is_empty());
    if lists.is_empty() {
        lists = library.cards(CardKind::Theme).into_iter().map(|card| &card.denizens[..]).collect();
    }
    let mut suggestions: Vec<Name> = Vec::new();
    for list in lists.iter().cycle().take(SUGGESTIONS) {
        let is_free = |name: &Name| site.denizens.values().chain(&suggestions).all(|used| fold(used) != fold(name));
        let free: Vec<Name> = list.iter().take(100).map(|name| Name::clipped(name)).filter(is_free).collect();
        let face = tray.roll(i32::try_from(free.len().max(1)).unwrap_or(1));
        suggestions.extend((1..).zip(free).find(|(number, _)| *number == face).map(|(_, name)| name));
    }
    suggestions
}

/// `None` blanks the slot.
pub fn set(play: &mut Play<'_>, slot: Slot, name: Option<Name>) -> Result<(), Refusal> {
    let denizens = &mut play.game.site_mut()?.denizens;
    let before = match name.clone() {
        Some(name) => denizens.insert(slot, name),
        None => denizens.remove(&slot),
    };
    stop_asking(&mut play.game, slot);
    play.emit(SiteEvent::DenizenSet { slot, before, after: name });
    Ok(())
}

/// The answer to a blank slot, which is also who the party has just met.
pub fn name(play: &mut Play<'_>, slot: Slot, name: Name) -> Result<(), Refusal> {
    set(play, slot, Some(name.clone()))?;
    play.emit(SiteEvent::Met(name.clone()));
    let begun = play.game.tracks_of(TrackKind::Fight).rfind(|(id, fight)| fight.is_unnamed_foe() && *id > play.origin);
    if let Some((id, _)) = begun {
        let name = tracking::free_name(&play.game, &name);
        tracking::change(play, id, |fight| fight.rename(name));
        return Ok(());
    }
    offer::withdraw(&mut play.game, |question| matches!(question, Question::Encounter { foe: None, .. }));
    offer_fight(play, Some(name))
}

fn stop_asking(game: &mut Game, slot: Slot) {
    offer::withdraw(game, |question| matches!(question, Question::Name { slot: asked, .. } if *asked == slot));
}

/// One of the twelve slots of a site's denizen matrix.
pub type Slot = Bounded<1, 12>;

/// Where each slot's chance ends on a d100.
pub const SLOT_ENDS: [i32; 12] = [27, 41, 55, 69, 75, 81, 87, 93, 95, 97, 99, 100];

/// ```
/// # use delvebot::rules::site::denizen;
/// assert_eq!([27, 28, 100].map(|roll| denizen::slot_of(roll).get()), [1, 2, 12]);
/// ```
pub fn slot_of(roll: i32) -> Slot {
    SLOT_ENDS.iter().filter(|&&end| end < roll).fold(Slot::clamped(1), |slot, _| slot.plus(1))
}
