//! The journal in words: its sentences, its pages, and the recap for whoever returns.

pub mod entry;
pub mod page;
pub mod recap;
pub mod sentence;

use crate::rules::{JournalEntry, JournalEvent, Move, TrackKind};
use crate::values::{Id, Name};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Location {
    /// Not in a site or a town, and not on a journey.
    #[default]
    Between,
    Site(Option<Id>),
    Town(Option<Name>),
    Journey(Option<Name>),
}

impl Location {
    /// Where this entry takes the party, if it says.
    pub fn of(entry: &JournalEntry) -> Option<Self> {
        entry.deeds.iter().find_map(|event| match event {
            JournalEvent::Move { move_id: Move::Sojourn, about, .. } => Some(Self::Town(about.clone())),
            JournalEvent::Move { move_id: Move::UndertakeAJourney | Move::ReachYourDestination, about, .. } => {
                Some(Self::Journey(about.clone()))
            }
            JournalEvent::TrackBegun { kind: TrackKind::Journey, name, .. } => Some(Self::Journey(Some(name.clone()))),
            JournalEvent::Move { move_id: Move::LocateYourObjective | Move::EscapeTheDepths, .. }
            | JournalEvent::Discovered { .. }
            | JournalEvent::Returned { .. }
            | JournalEvent::Delved { .. }
            | JournalEvent::Progress { .. }
            | JournalEvent::Danger { .. }
            | JournalEvent::Opportunity(_) => Some(Self::Site(entry.site)),
            _ => None,
        })
    }

    /// Whether `next` is somewhere else. One with no name is taken for the same as the last of its kind.
    pub fn differs_from(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Town(_), Self::Town(None)) | (Self::Journey(_), Self::Journey(None)) => false,
            _ => self != next,
        }
    }

    /// Whether the party has left this location by the end of the entry.
    pub fn is_left_by(&self, entry: &JournalEntry) -> bool {
        entry.deeds.iter().any(|event| match (self, event) {
            (Self::Site(here), JournalEvent::Left { site, .. }) => *here == Some(*site),
            (Self::Journey(_), JournalEvent::TrackEnded { kind: TrackKind::Journey, .. }) => true,
            _ => false,
        })
    }
}
