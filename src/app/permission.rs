//! Who may do what. docs/permissions.md has the table.

use super::{Context, HandlerError};
use crate::rules::{Action, Event, Game, PartyAction, Refusal, Report, SiteAction};
use crate::store::StoreReader;
use crate::values::PlayerId;

impl Context<'_> {
    pub(super) fn may_manage(&self) -> Result<(), Refusal> {
        if self.request.may_manage { Ok(()) } else { Err(Refusal::NeedsManageMessages) }
    }

    /// Allows a manager, or the only player that the game has or has ever had in this channel.
    pub(super) async fn may_destroy(&self, reader: &mut StoreReader, game: &Game) -> Result<(), HandlerError> {
        let (place, actor) = (self.request.place, self.request.actor.id);
        // A group DM has no manager who could free a guest's seat.
        let mut players = game.players.iter().filter(|(_, seat)| !seat.guest || place.server.is_some());
        if players.any(|(&player, _)| player != actor) || reader.has_other_players(place.game, actor).await? {
            self.may_manage()?;
        }
        Ok(())
    }

    pub(super) async fn may_take(&self, action: &Action, game: &Game) -> Result<(), HandlerError> {
        match action {
            Action::Site(SiteAction::Delete(_)) => self.may_destroy(&mut self.app.store.reader().await?, game).await,
            Action::Party(PartyAction::Remove(_)) => Ok(self.may_manage()?),
            _ => Ok(()),
        }
    }

    /// Not even a manager may put words in another player's mouth.
    pub(super) fn may_edit_words(&self, owner: PlayerId) -> Result<(), Refusal> {
        if owner == self.request.actor.id { Ok(()) } else { Err(Refusal::EditsWords(owner)) }
    }

    pub(super) fn may_remove_words(&self, owner: PlayerId) -> Result<(), Refusal> {
        if owner == self.request.actor.id || self.request.may_manage {
            Ok(())
        } else {
            Err(Refusal::RemovesWords(owner))
        }
    }

    /// A server's homebrew belongs to all its games. Anywhere else it belongs to the one.
    pub(super) async fn may_change_homebrew(&self, game: &Game) -> Result<(), HandlerError> {
        match self.request.place.server {
            Some(_) => Ok(self.may_manage()?),
            None => self.may_destroy(&mut self.app.store.reader().await?, game).await,
        }
    }

    /// Undoing or redoing an action that destroyed something needs the same permission as the action did.
    /// `before` is the game as it was before the action.
    pub(super) async fn may_reverse(
        &self,
        reader: &mut StoreReader,
        action: &Report,
        before: &Game,
    ) -> Result<(), HandlerError> {
        if !action.events.iter().any(Event::destroys) {
            Ok(())
        } else if action.actor == self.request.actor.id {
            self.may_destroy(reader, before).await
        } else {
            Ok(self.may_manage()?)
        }
    }

    /// Refuses an undo or a redo of another player's action, if `restored` lacks a sheet that is not the actor's.
    pub(super) fn may_restore(&self, action: &Report, current: &Game, restored: &Game) -> Result<(), Refusal> {
        let actor = self.request.actor.id;
        let lost = current.party().into_iter().find(|&owner| owner != actor && restored.character(owner).is_none());
        match lost {
            Some(owner) if !self.request.may_manage && action.actor != actor => Err(Refusal::RemovesSheet(owner)),
            _ => Ok(()),
        }
    }
}
