//! Questions whose answer is a name, which the lore may supply.

use serde::{Deserialize, Serialize};

use super::Press;
use crate::rules::{LoreKind, TrackKind};

/// What a name is asked for. Buttons hold these, so variants are only ever added at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum NameFor {
    Bond,
    Foe,
    Destination,
    Town,
}

/// A request for a name.
#[derive(Clone, Debug)]
pub struct NameQuestion {
    pub subject: NameFor,
    /// What is done with the name.
    pub submit: Press,
}

impl NameFor {
    pub fn of_track(kind: TrackKind) -> Option<Self> {
        match kind {
            TrackKind::Fight => Some(Self::Foe),
            TrackKind::Journey => Some(Self::Destination),
            TrackKind::Vow | TrackKind::Scene => None,
        }
    }

    /// The kinds of lore that could answer.
    pub fn kinds(self) -> &'static [LoreKind] {
        match self {
            Self::Bond => &[LoreKind::Person, LoreKind::Place, LoreKind::Group],
            Self::Foe => &[LoreKind::Person, LoreKind::Group],
            Self::Destination | Self::Town => &[LoreKind::Place],
        }
    }
}

impl NameQuestion {
    /// Shows a page of the lore, or else the form.
    pub fn at(&self, page: Option<usize>) -> Press {
        Press::AskName { subject: self.subject, page, submit: Box::new(self.submit.clone()) }
    }
}
