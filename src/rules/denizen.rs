//! A site's matrix of denizens.

use super::{Event, Question, Rank, Refusal, StoryEvent, TrackKind, Turn};
use crate::content::CardKind;
use crate::dice::D100;
use crate::values::{Bounded, Name, fold};

pub type Slot = Bounded<1, 12>;

/// Where each slot's chance ends on a d100.
pub const SLOT_ENDS: [i32; 12] = [27, 41, 55, 69, 75, 81, 87, 93, 95, 97, 99, 100];
/// The name of a fight with nobody in particular.
pub(super) const UNNAMED: &str = "Denizen";
pub(super) const SUGGESTIONS: usize = 3;

pub(super) fn slot_of(roll: i32) -> Slot {
    SLOT_ENDS.iter().filter(|&&end| end < roll).fold(Slot::clamped(1), |slot, _| slot.plus(1))
}

impl Turn<'_> {
    /// Names who is met and offers the fight. A blank slot offers names as well.
    pub(super) fn roll_denizen(&mut self) -> Result<(), Refusal> {
        // Whether a danger means a denizen depends on the text in use, and the last typed die is always the area's.
        let roll: D100 =
            if self.moved_on && self.tray.waiting() == 1 { self.tray.aside().die() } else { self.tray.die() };
        let slot = slot_of(roll.get());
        let name = self.game.site()?.denizens.get(&slot).cloned();
        self.tell(Event::Story(StoryEvent::Denizen { roll, slot, name: name.clone() }));
        let is_asked = |question: &Question| matches!(question, Question::Name { slot: asked, .. } if *asked == slot);
        if name.is_none() {
            self.withdraw(|_, choice| is_asked(&choice.question));
            let suggestions = self.suggest_denizens()?;
            self.offer(self.actor, Question::Name { slot, suggestions })?;
        }
        self.offer_fight(name)
    }

    pub(super) fn offer_fight(&mut self, foe: Option<Name>) -> Result<(), Refusal> {
        let entry = foe.as_ref().and_then(|name| self.library.foe_named(name));
        let question = Question::Encounter { foe, rank: entry.map(|(_, foe)| Rank::from_level(foe.rank)) };
        self.withdraw(|_, choice| choice.question == question);
        self.offer(self.actor, question)
    }

    /// One from each of the site's cards in turn, leaving out those that it has already.
    fn suggest_denizens(&mut self) -> Result<Vec<Name>, Refusal> {
        let (site, library) = (self.game.site()?, self.library);
        let cards = site.cards_in(library);
        let mut lists: Vec<&[String]> = cards.map(|card| &card.denizens[..]).filter(|list| !list.is_empty()).collect();
        if lists.is_empty() {
            lists = library.cards(CardKind::Theme).into_iter().map(|card| &card.denizens[..]).collect();
        }
        let mut suggestions: Vec<Name> = Vec::new();
        for list in lists.iter().cycle().take(SUGGESTIONS) {
            let is_free = |name: &Name| site.denizens.values().chain(&suggestions).all(|used| fold(used) != fold(name));
            let free: Vec<Name> = list.iter().take(100).map(|name| Name::clipped(name)).filter(is_free).collect();
            let face = self.tray.aside().roll(i32::try_from(free.len().max(1)).unwrap_or(1));
            suggestions.extend((1..).zip(free).find(|(number, _)| *number == face).map(|(_, name)| name));
        }
        Ok(suggestions)
    }

    /// `None` blanks the slot.
    pub(super) fn set_denizen(&mut self, slot: Slot, name: Option<Name>) -> Result<(), Refusal> {
        let denizens = &mut self.game.site_mut()?.denizens;
        let before = match name.clone() {
            Some(name) => denizens.insert(slot, name),
            None => denizens.remove(&slot),
        };
        self.withdraw(|_, choice| matches!(choice.question, Question::Name { slot: asked, .. } if asked == slot));
        self.tell(Event::Story(StoryEvent::DenizenSet { slot, before, after: name }));
        Ok(())
    }

    /// The answer to a blank slot, which is also who the party has just met.
    pub(super) fn name_denizen(&mut self, slot: Slot, name: Name) -> Result<(), Refusal> {
        self.set_denizen(slot, Some(name.clone()))?;
        self.tell(Event::Story(StoryEvent::Met(Some(name.clone()))));
        let is_unnamed = |question: &Question| matches!(question, Question::Encounter { foe: None, .. });
        let begun = self
            .game
            .tracks_of(TrackKind::Fight)
            .rfind(|(id, fight)| *id > self.origin && fight.name.starts_with(UNNAMED));
        if let Some((id, _)) = begun {
            let name = super::sites::unique(&name, |name| self.game.has_track_named(name));
            self.change_track(id, |fight| fight.name = name);
            return Ok(());
        }
        self.withdraw(|_, choice| is_unnamed(&choice.question));
        self.offer_fight(Some(name))
    }
}
