//! What the rules work on while an action is under way.

use std::collections::VecDeque;

use super::roll::request::Amendment;
use super::{Event, Game, Lore, Refusal, RollRequest, SetAside, SiteEvent};
use crate::content::Library;
use crate::dice::Tray;
use crate::values::{Id, PlayerId};

/// The working state of one action. It has its own copy of the game, so a refusal at any point changes nothing.
pub struct Play<'a> {
    pub game: Game,
    pub sites: SetAside,
    pub lore: Lore,
    pub library: Library<'a>,
    pub tray: Tray<'a>,
    pub ids: Ids,
    pub actor: PlayerId,
    /// This action's own id.
    pub step: Id,
    /// The step that raised the choice which this one settles, or else `step` itself.
    pub origin: Id,
    pub events: Vec<Event>,
    /// Rolls that the actor must make before the action is over, such as Endure Harm.
    pub called_for: VecDeque<RollRequest>,
    /// Changes to this action's rolls, when it is played again.
    pub amendments: &'a [Amendment],
    /// For each roll made so far, the place of its first die among the action's dice.
    pub throws: Vec<usize>,
}

impl Play<'_> {
    pub fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Makes the move buttons that were posted so far stop working for the actor.
    pub fn expire_move_buttons(&mut self) -> Result<(), Refusal> {
        self.game.player_mut(self.actor)?.last_move = self.ids.next();
        Ok(())
    }

    /// Whether the party has left the area that it faced.
    pub fn has_moved_on(&self) -> bool {
        self.events.contains(&Event::Site(SiteEvent::MovedOn))
    }

    /// Rolls a move's own table. Gives the rolls of the rows that apply.
    pub fn roll_table(&mut self, key: &str) -> Vec<i32> {
        let Some(reading) = self.library.roll(key, &mut self.tray) else { return Vec::new() };
        let rolls = reading.results().iter().map(|result| result.roll).collect();
        self.emit(Event::Table(reading));
        rolls
    }
}

/// Gives out ids. An action that is played again gets its old ones first, so that posted buttons still fit.
pub struct Ids {
    reserved: VecDeque<Id>,
    /// The last new id of the game.
    pub serial: Id,
    pub given: Vec<Id>,
}

impl Ids {
    pub fn new(reserved: &[Id], serial: Id) -> Self {
        Self { reserved: reserved.iter().copied().collect(), serial, given: Vec::new() }
    }

    #[expect(clippy::should_implement_trait, reason = "it never ends, so it is no iterator")]
    pub fn next(&mut self) -> Id {
        let id = self.reserved.pop_front().unwrap_or_else(|| self.serial.advance());
        self.given.push(id);
        id
    }
}
