//! The stored state of the active site and of those set aside.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::seen::SeenFeatures;
use crate::content::{Card, CardKind, Library};
use crate::dice::D100;
use crate::i18n::t;
use crate::rules::loaded::{Loaded, Row};
use crate::rules::{Progress, Slot};
use crate::values::{Id, Key, Name, Passage, Phrase, Text};

/// A site: its theme and domain, its progress, and the area ahead.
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
    /// The area that the party last delved, and where it still is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub here: Option<Passage>,
    /// The [`Area::short`] of `here`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub here_short: Option<Passage>,
    /// What threatens there, until someone faces it or the party delves on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub danger: Option<Passage>,
    /// Changes with each roll and each new area, so that older buttons stop working.
    pub attempt: Id,
    /// The objective has been located.
    pub found: bool,
    /// The party has come back to it since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub revisited: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub denizens: BTreeMap<Slot, Name>,
    #[serde(rename = "met", default, skip_serializing_if = "SeenFeatures::is_empty")]
    pub seen_features: SeenFeatures,
}

/// A site that is stored elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteRef {
    pub id: Id,
    pub name: Name,
}

impl Site {
    /// `None` once its objective is found.
    pub fn if_unfinished(&self) -> Option<SiteRef> {
        (!self.found).then(|| SiteRef { id: self.id, name: self.name.clone() })
    }

    /// Moves the party into the area ahead.
    pub fn enter_area(&mut self) {
        (self.here, self.here_short) = (Some(self.ahead.feature.clone()), self.ahead.short.clone());
    }

    /// The short form of the area that the party is in, if it has entered one.
    pub fn here_in_short(&self) -> Option<&Passage> {
        self.here_short.as_ref().or(self.here.as_ref())
    }

    /// A completed site that is returned to may be given a new objective, which can be located in its turn.
    pub fn set_objective(&mut self, objective: Option<Phrase>) {
        if objective.is_some() && self.revisited {
            (self.found, self.revisited) = (false, false);
        }
        self.objective = objective.or(self.objective.take());
    }

    /// `Ancient Barrow`, or `Ancient/Haunted Barrow`.
    pub fn nature(&self) -> String {
        let names = |cards: &Cards| cards.iter().map(|card| &*card.name).collect::<Vec<&str>>().join("/");
        t!(rules_site_cards, themes = names(&self.theme), domains = names(&self.domain))
    }
    /// The text of its themes and then its domains, without any card that is missing.
    pub fn cards_in<'a>(&self, library: Library<'a>) -> impl Iterator<Item = &'a Card> {
        CardKind::VARIANTS
            .iter()
            .flat_map(move |&kind| self.cards(kind).iter().filter_map(move |card| library.card(kind, &card.key)))
    }

    pub fn cards(&self, kind: CardKind) -> &Cards {
        match kind {
            CardKind::Theme => &self.theme,
            CardKind::Domain => &self.domain,
        }
    }

    pub fn cards_mut(&mut self, kind: CardKind) -> &mut Cards {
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second: Option<CardRef>,
    /// The card that the last transition replaced. The journal has them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub former: Option<Name>,
}

impl Cards {
    /// The card on which a d100 is read.
    pub fn read_by(&self, roll: D100) -> &CardRef {
        self.second.as_ref().filter(|_| roll.get() % 2 == 0).unwrap_or(&self.first)
    }

    pub fn iter(&self) -> impl Iterator<Item = &CardRef> {
        std::iter::once(&self.first).chain(&self.second)
    }
}

/// A card by its key. The name is kept too, so that a site can say which card has gone missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardRef {
    pub key: Key,
    pub name: Name,
}

impl From<&Card> for CardRef {
    fn from(card: &Card) -> Self {
        Self { key: Text::clipped(&card.key), name: Name::clipped(&card.name) }
    }
}

/// The area that the party faces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub feature: Passage,
    /// `None` for a player's own words.
    pub roll: Option<D100>,
    /// For a feature that is repeated with an added detail: the feature without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub short: Option<Passage>,
}

/// The sites set aside, as far as an action has loaded them.
pub type SetAside = Loaded<Site>;

impl Row for Site {
    fn id(&self) -> Id {
        self.id
    }
}

impl Area {
    /// What the journal and the map call it: a repeated feature without the prompt that was added to it.
    pub fn name(&self) -> &Passage {
        self.short.as_ref().unwrap_or(&self.feature)
    }
}
