//! Reads the party's route out of the journal.

use crate::i18n::t;
use crate::rules::{Game, JournalEntry, JournalEvent, Site, TrackKind};
use crate::values::Phrase;
use crate::view::journal::Location;
use crate::view::journal::sentence;
use crate::view::words::Words;

/// An event changes no stop further back than this, so that a long route takes no longer for each stop.
const RECENT_STOPS: usize = 100;

pub enum Stop {
    Area(Area),
    Marker(Marker, String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Door,
    Change,
    Objective,
}

#[derive(Default)]
pub struct Area {
    pub number: usize,
    pub feature: String,
    /// Who made the last attempt, and how.
    pub leader: Option<String>,
    pub attempts: usize,
    pub dangers: Vec<String>,
    pub opportunity: Option<String>,
    /// The foes that were fought there.
    pub fights: Vec<String>,
    pub notes: Vec<String>,
    pub passed: bool,
    /// It is the area that the party will attempt next.
    pub ahead: bool,
}

#[derive(Default)]
struct Route {
    stops: Vec<Stop>,
    areas: usize,
    inside: bool,
    /// The indexes, among the last area's dangers, of the denizens that have yet to be named.
    unnamed: Vec<usize>,
}

pub fn retrace<'a>(game: &Game, site: &Site, journal: impl IntoIterator<Item = &'a JournalEntry>) -> Vec<Stop> {
    let mut route = Route { inside: true, ..Route::default() };
    route.mark(Marker::Door, t!(map_entrance));
    let mut is_elsewhere = false;
    for entry in journal {
        is_elsewhere = Location::of(entry).map_or(is_elsewhere, |location| !matches!(location, Location::Site(_)));
        for event in entry.deeds.iter().filter(|event| !is_elsewhere || matches!(event, JournalEvent::Left { .. })) {
            route.follow(game, site, entry, event);
        }
    }
    if game.site.as_ref().is_none_or(|active| active.id != site.id) {
        route.leave();
    } else if !matches!(route.stops.last(), Some(Stop::Marker(Marker::Objective, _)))
        && let Some(area) = route.area(Some(site.ahead.name()))
    {
        area.ahead = true;
    }
    route.stops
}

impl Route {
    fn follow(&mut self, game: &Game, site: &Site, entry: &JournalEntry, event: &JournalEvent) -> Option<()> {
        let here = entry.area.as_deref();
        match event {
            JournalEvent::Delved { approach, .. } => {
                let area = self.area(here)?;
                area.attempts += 1;
                area.leader = Some(t!(map_leader, who = sentence::author(entry), approach));
            }

            JournalEvent::Progress { before, after } if after >= before => self.area(here)?.passed = true,
            JournalEvent::Danger { text, denizen } => {
                let dangers = &mut self.area_of(entry)?.dangers;
                let place = dangers.len();
                dangers.push(text.to_string());
                self.unnamed.retain(|&earlier| earlier < place);
                self.unnamed.extend(denizen.then_some(place));
            }
            JournalEvent::Opportunity(text) => self.area_of(entry)?.opportunity = Some(text.to_string()),
            JournalEvent::OtherOpportunity(text) => {
                self.areas().rfind(|area| area.opportunity.is_some())?.opportunity = Some(text.to_string())
            }
            JournalEvent::Denizen(name) => {
                let place = self.unnamed.pop()?;
                let danger = self.areas().rfind(|area| !area.dangers.is_empty())?.dangers.get_mut(place)?;
                *danger = t!(control_with_detail, label = name.to_string(), detail = danger.to_string());
            }
            JournalEvent::TrackBegun { kind: TrackKind::Fight, name, .. } if self.areas == 0 => {
                self.mark(Marker::Change, t!(map_fight, name));
            }
            JournalEvent::TrackBegun { kind: TrackKind::Fight, name, .. } => {
                self.areas().next_back()?.fights.push(name.to_string())
            }
            JournalEvent::TrackRenamed { from, to } => {
                *self.areas().next_back()?.fights.iter_mut().rfind(|foe| **foe == **from)? = to.to_string();
            }
            JournalEvent::Note(words) | JournalEvent::Post(words) | JournalEvent::ProxiedPost { text: words, .. } => {
                self.add_note(here, &Words::parse(words, game))?
            }
            JournalEvent::Left { site: left, .. } if *left == site.id => self.leave(),
            JournalEvent::Returned { before, after, .. } => {
                self.leave();
                self.inside = true;
                self.mark(Marker::Door, t!(map_returned, ticks = before.get() - after.get()));
            }
            JournalEvent::Transition { kind, to } => {
                self.mark(Marker::Change, t!(map_transition, card_kind = kind, name = to))
            }
            JournalEvent::Deepened(rank) => self.mark(Marker::Change, t!(map_deepened, rank)),
            JournalEvent::Found => {
                let text = site.objective.as_ref().map(|objective| t!(map_found, objective));
                self.mark(Marker::Objective, text.unwrap_or_else(|| t!(map_found_unnamed)));
            }
            _ => {}
        }
        Some(())
    }

    fn add_note(&mut self, area: Option<&str>, words: &Words) -> Option<()> {
        let area = if area.is_some() { self.area(area)? } else { self.areas().next_back()? };
        area.notes.push(Phrase::clipped(&words.to_plain()).to_string());
        Some(())
    }

    fn areas(&mut self) -> impl DoubleEndedIterator<Item = &mut Area> {
        let recent = self.stops.len().saturating_sub(RECENT_STOPS);
        self.stops[recent..].iter_mut().filter_map(|stop| if let Stop::Area(area) = stop { Some(area) } else { None })
    }

    /// The area that the party is still in, or else a new one.
    fn area(&mut self, feature: Option<&str>) -> Option<&mut Area> {
        let feature = feature?;
        if !matches!(self.stops.last(), Some(Stop::Area(area)) if !area.passed && area.feature == feature) {
            self.areas += 1;
            self.stops.push(Stop::Area(Area { number: self.areas, feature: feature.to_owned(), ..Area::default() }));
        }
        self.areas().next_back()
    }

    /// What comes with progress belongs to the area that was passed, and not to the next.
    fn area_of(&mut self, entry: &JournalEntry) -> Option<&mut Area> {
        if entry.deeds.iter().any(|event| matches!(event, JournalEvent::Progress { .. })) {
            self.areas().next_back()
        } else {
            self.area(entry.area.as_deref())
        }
    }

    fn mark(&mut self, marker: Marker, text: String) {
        self.stops.push(Stop::Marker(marker, text));
    }

    fn leave(&mut self) {
        if std::mem::take(&mut self.inside) {
            self.mark(Marker::Door, t!(map_left));
        }
    }
}
