//! Where the story is, as far as the journal's entries tell.

use crate::rules::{Deed, JournalEntry, Move, TrackKind};
use crate::values::{Id, Name};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    /// Before the first venture, or between two.
    #[default]
    Between,
    Site(Option<Id>),
    Town(Option<Name>),
    Journey(Option<Name>),
}

impl Place {
    /// Where this entry takes the party, if it says.
    pub fn of(entry: &JournalEntry) -> Option<Self> {
        entry.deeds.iter().find_map(|deed| match deed {
            Deed::Move { made: Move::Sojourn, about, .. } => Some(Self::Town(about.clone())),
            Deed::Move { made: Move::UndertakeAJourney | Move::ReachYourDestination, about, .. } => {
                Some(Self::Journey(about.clone()))
            }
            Deed::TrackBegun { kind: TrackKind::Journey, name, .. } => Some(Self::Journey(Some(name.clone()))),
            Deed::Move { made: Move::LocateYourObjective | Move::EscapeTheDepths, .. }
            | Deed::Discovered { .. }
            | Deed::Returned { .. }
            | Deed::Delved { .. }
            | Deed::Progress { .. }
            | Deed::Danger { .. }
            | Deed::Opportunity(_) => Some(Self::Site(entry.site)),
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

    /// Whether the party has left this place by the end of the entry.
    pub fn is_left_by(&self, entry: &JournalEntry) -> bool {
        entry.deeds.iter().any(|deed| match (self, deed) {
            (Self::Site(here), Deed::Left { site, .. }) => *here == Some(*site),
            (Self::Journey(_), Deed::TrackEnded { kind: TrackKind::Journey, .. }) => true,
            _ => false,
        })
    }
}
