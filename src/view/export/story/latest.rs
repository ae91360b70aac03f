//! A journal entry keeps the names that things had at the time. The story uses their latest.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::{Campaign, Game, JournalEntry, JournalEvent, Person, Site};
use crate::values::{Id, Name, PlayerId, Text};

pub fn apply(Campaign { game, sites, journal, .. }: &mut Campaign) {
    update_sites(journal, game.site.iter().chain(&*sites).map(|site| (site.id, site)).collect());
    update_tracks(journal);
    update_characters(journal, game);
}

/// A site's other details are updated too, unless it was play that changed them.
fn update_sites(journal: &mut [JournalEntry], sites: BTreeMap<Id, &Site>) {
    let (mut changed, mut returned, mut reopened) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for entry in journal.iter_mut().rev() {
        let here = entry.site.and_then(|id| sites.get(&id));
        for event in entry.deeds.iter_mut().rev() {
            match (event, here) {
                (JournalEvent::Left { site, name }, _) => {
                    if let Some(site) = sites.get(site) {
                        name.clone_from(&site.name);
                    }
                }
                (JournalEvent::Transition { .. } | JournalEvent::Deepened(_), Some(site)) => {
                    _ = changed.insert(site.id)
                }
                (JournalEvent::Found, Some(site)) if returned.contains(&site.id) => _ = reopened.insert(site.id),
                (JournalEvent::Returned { name, .. }, Some(site)) => {
                    name.clone_from(&site.name);
                    returned.insert(site.id);
                }
                (JournalEvent::Discovered { name, nature, rank, objective }, Some(site)) => {
                    name.clone_from(&site.name);
                    if !changed.contains(&site.id) {
                        (*nature, *rank) = (Text::clipped(&site.nature()), site.progress.rank);
                    }
                    if !reopened.contains(&site.id) {
                        objective.clone_from(&site.objective);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Reads backwards, so that a name which was used again for another track is not mistaken for the same.
fn update_tracks(journal: &mut [JournalEntry]) {
    let mut latest: BTreeMap<Name, Name> = BTreeMap::new();
    for event in journal.iter_mut().rev().flat_map(|entry| entry.deeds.iter_mut().rev()) {
        match event {
            JournalEvent::TrackRenamed { from, to } => {
                let name = latest.remove(to).unwrap_or_else(|| to.clone());
                latest.insert(from.clone(), name);
            }
            JournalEvent::TrackBegun { name, .. } => *name = latest.remove(name).unwrap_or_else(|| name.clone()),
            JournalEvent::Move { move_id, .. } if move_id.rule().track.kind().is_none() => {}
            JournalEvent::Move { about: Some(name), .. }
            | JournalEvent::TrackMarked { name, .. }
            | JournalEvent::Countdown { name, .. }
            | JournalEvent::Pack { name, .. } => *name = latest.get(name).unwrap_or(name).clone(),
            _ => {}
        }
    }
}

/// A character's name reaches back to the entry in which they joined, and no further.
fn update_characters(journal: &mut [JournalEntry], game: &Game) {
    let joined: BTreeSet<PlayerId> = journal.iter().filter_map(joiner).collect();
    let players = game.players.iter().filter(|(id, player)| player.character.is_some() == joined.contains(id));
    let mut latest: BTreeMap<PlayerId, Name> = players.map(|(&id, player)| (id, player.known_as().clone())).collect();
    for entry in journal.iter_mut().rev() {
        for event in &entry.deeds {
            if let JournalEvent::Perished(Person { id, name }) = event {
                latest.insert(*id, name.clone());
            }
        }
        let named = entry.deeds.iter_mut().filter_map(|event| match event {
            JournalEvent::Earned { who, .. } | JournalEvent::Debility { who, .. } => Some(who),
            JournalEvent::Led(who) | JournalEvent::Aided(who) | JournalEvent::Told { by: who, .. } => Some(who),
            _ => None,
        });
        for person in entry.by.iter_mut().chain(named) {
            if let Some(name) = latest.get(&person.id) {
                person.name.clone_from(name);
            }
        }
        if let Some(player) = joiner(entry) {
            latest.remove(&player);
        }
    }
}

fn joiner(entry: &JournalEntry) -> Option<PlayerId> {
    entry.by.as_ref().filter(|_| entry.deeds.contains(&JournalEvent::Joined)).map(|by| by.id)
}
