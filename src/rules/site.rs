use serde::{Deserialize, Serialize};

use super::Progress;
use crate::content::{Card, CardKind};
use crate::dice::D100;
use crate::values::{Id, Name, Passage, Phrase, Text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    pub id: Id,
    pub name: Name,
    pub objective: Option<Phrase>,
    pub progress: Progress,
    pub theme: Cards,
    pub domain: Cards,
    pub ahead: Area,
    /// Changes with each roll and each new area, which retires the buttons posted before.
    pub attempt: Id,
    /// The objective has been located.
    pub found: bool,
}

impl Site {
    pub fn cards(&self, kind: CardKind) -> &Cards {
        match kind {
            CardKind::Theme => &self.theme,
            CardKind::Domain => &self.domain,
        }
    }

    pub(super) fn cards_mut(&mut self, kind: CardKind) -> &mut Cards {
        match kind {
            CardKind::Theme => &mut self.theme,
            CardKind::Domain => &mut self.domain,
        }
    }
}

/// A site's theme, or its domain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pub first: CardRef,
}

impl Cards {
    pub(super) fn one(first: CardRef) -> Self {
        Self { first }
    }

    /// The card on which a d100 is read.
    pub(super) fn read_by(&self, _roll: D100) -> &CardRef {
        &self.first
    }

    pub fn iter(&self) -> impl Iterator<Item = &CardRef> {
        std::iter::once(&self.first)
    }
}

/// Keeps the name too, so that a site can say which card has gone missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardRef {
    pub key: Text<400>,
    pub name: Name,
}

impl From<&Card> for CardRef {
    fn from(card: &Card) -> Self {
        Self { key: Text::clipped(&card.key), name: Name::clipped(&card.name) }
    }
}

/// The area that the party faces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub feature: Passage,
    /// `None` for a player's own words.
    pub roll: Option<D100>,
}
