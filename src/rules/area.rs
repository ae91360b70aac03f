//! The area ahead, and the changes of theme or domain that it can bring.

use super::{Area, CardRef, Event, Question, Refusal, Turn};
use crate::content::{CardKind, Library, keys};
use crate::dice::{D100, Tray};
use crate::values::Passage;

/// After this many unwanted cards in a row, the first wanted one is taken.
const DRAWS: usize = 8;

impl Turn<'_> {
    pub(super) fn roll_area(&mut self) -> Result<(), Refusal> {
        let site = self.game.site()?;
        let roll: D100 = self.tray.die();
        let kind = if roll.get() <= 20 { CardKind::Theme } else { CardKind::Domain };
        let card = self.library.card(kind, &site.cards(kind).read_by(roll).key);
        let read = card.and_then(|card| self.library.read(&card.features, roll.get(), &mut self.tray));
        let feature = match (read, roll.get()) {
            (Some(read), 89..=98) => format!("{}: {}", read.words(), self.aspect_and_focus()),
            (Some(read), _) => read.words(),
            // The card has been removed, and the site must stay playable.
            (None, _) => self.aspect_and_focus(),
        };
        self.face(Area { feature: Passage::clipped(&feature), roll: Some(roll) })?;
        match roll.get() {
            99 => self.offer_transition(CardKind::Theme),
            100 => self.offer_transition(CardKind::Domain),
            _ => Ok(()),
        }
    }

    fn aspect_and_focus(&mut self) -> String {
        let words =
            [keys::ASPECT, keys::FOCUS].map(|key| self.library.roll(key, &mut self.tray).map(|read| read.words()));
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn face(&mut self, area: Area) -> Result<(), Refusal> {
        self.withdraw(|_, choice| matches!(choice.question, Question::Transition { .. }));
        self.new_attempt()?;
        self.game.site_mut()?.ahead = area.clone();
        self.tell(Event::Ahead(area));
        Ok(())
    }

    pub(super) fn new_attempt(&mut self) -> Result<(), Refusal> {
        self.game.site_mut()?.attempt = self.fresh_id();
        Ok(())
    }

    fn offer_transition(&mut self, kind: CardKind) -> Result<(), Refusal> {
        let current = self.game.site()?.cards(kind);
        let card = draw(self.library, kind, &mut self.tray, |key| current.iter().all(|card| *card.key != *key))?;
        self.offer(self.actor, Question::Transition { kind, card })
    }

    pub(super) fn transition(&mut self, kind: CardKind, to: CardRef) -> Result<(), Refusal> {
        let cards = self.game.site_mut()?.cards_mut(kind);
        let from = std::mem::replace(&mut cards.first, to.clone());
        cards.second.take_if(|second| second.key == to.key);
        cards.former = Some(from.name.clone());
        self.tell(Event::Transition { kind, from, to });
        Ok(())
    }
}

/// Rolls one of the game's own cards.
pub(super) fn draw(
    library: Library<'_>,
    kind: CardKind,
    tray: &mut Tray<'_>,
    wanted: impl Fn(&str) -> bool,
) -> Result<CardRef, Refusal> {
    let cards = kind.standard();
    let rolled = std::iter::repeat_with(|| tray.roll(100)).take(DRAWS);
    let mut drawn = rolled.filter_map(|roll| cards.iter().find(|(_, end)| roll <= *end)).chain(cards);
    let key = drawn.find(|(key, _)| wanted(key)).map_or("", |(key, _)| key);
    library.card(kind, key).map(CardRef::from).ok_or_else(|| Refusal::UnknownCard(kind, key.to_owned()))
}
