//! Who may do what. docs/permissions.md has the table.

use super::context::Context;
use crate::rules::{Action, Event, Game, PartyAction, Refusal, Report, SiteAction};

impl Context<'_> {
    pub(super) fn may_manage(&self) -> Result<(), Refusal> {
        if self.request.may_manage { Ok(()) } else { Err(Refusal::NeedsManageMessages) }
    }

    /// For what takes something away from the game's other players.
    pub(super) fn may_destroy(&self, game: &Game) -> Result<(), Refusal> {
        // A group DM has no manager who could free a guest's seat.
        let mut players = game.players.iter().filter(|(_, seat)| !seat.guest || self.request.place.server.is_some());
        if players.all(|(&player, _)| player == self.request.actor.id) { Ok(()) } else { self.may_manage() }
    }

    pub(super) fn may_take(&self, action: &Action, game: &Game) -> Result<(), Refusal> {
        match action {
            Action::Site(SiteAction::Delete(_)) => self.may_destroy(game),
            Action::Party(PartyAction::Remove(_)) => self.may_manage(),
            _ => Ok(()),
        }
    }

    /// A server's homebrew belongs to all its games. Anywhere else it belongs to the one.
    pub(super) fn may_change_homebrew(&self, game: &Game) -> Result<(), Refusal> {
        match self.request.place.server {
            Some(_) => self.may_manage(),
            None => self.may_destroy(game),
        }
    }

    /// Undoing or redoing what destroyed something takes what doing it took. `before` is the game that it was done to.
    pub(super) fn may_reverse(&self, action: &Report, before: &Game) -> Result<(), Refusal> {
        if !action.events.iter().any(Event::destroys) {
            Ok(())
        } else if action.actor == self.request.actor.id {
            self.may_destroy(before)
        } else {
            self.may_manage()
        }
    }

    /// For an action that later ones have long stood on.
    pub(super) fn may_unsettle(&self, action: &Report) -> Result<(), Refusal> {
        if self.request.may_manage || action.actor == self.request.actor.id {
            Ok(())
        } else {
            Err(Refusal::Settled(action.actor))
        }
    }
}
