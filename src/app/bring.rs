//! `/character bring`: lists a player's characters from other games, and copies one into this game.

use super::{App, Context, HandlerError};
use crate::rules::{Action, Listing, PartyAction, Refusal};
use crate::search;
use crate::store::{CharacterInOtherGame, Draft, SavedGame, StoreError};
use crate::values::{Name, PlayerId, fold};
use crate::view::Response;
use crate::view::cards::sheet;

/// A character that the player can bring.
pub(super) struct Candidate {
    /// What autocomplete sends for it.
    pub value: String,
    /// Its name and the game that it comes from.
    pub label: String,
    name: Name,
    action: PartyAction,
}

impl App {
    /// First those that came from a terminal with an imported game, and then the player's own in other games.
    pub(super) async fn bringable(&self, saved: &SavedGame, player: PlayerId) -> Result<Vec<Candidate>, StoreError> {
        let mut candidates = Vec::new();
        for (owner, sheet) in saved.game.sheets().filter(|(owner, _)| owner.is_local() && !player.is_local()) {
            let (value, label) = (format!("#{owner}"), sheet::unclaimed_label(sheet));
            candidates.push(Candidate { value, label, name: sheet.name.clone(), action: PartyAction::Claim(owner) });
        }
        for CharacterInOtherGame { game, channel, site, sheet } in
            self.store.reader().await?.characters(player, saved.id).await?
        {
            let (value, label) = (game.to_string(), sheet::label(&sheet, channel.as_deref(), site.as_deref()));
            let name = sheet.name.clone();
            candidates.push(Candidate { value, label, name, action: PartyAction::Join(Box::new(sheet)) });
        }
        Ok(candidates)
    }
}

impl Context<'_> {
    pub(super) async fn bring(&self, draft: &mut Draft, typed: &str) -> Result<Response, HandlerError> {
        let candidates = self.app.bringable(&draft.saved(), self.request.actor.id).await?;
        let is_meant = |one: &&Candidate| {
            let is_here = matches!(one.action, PartyAction::Claim(_));
            one.value == typed || one.label == typed || (is_here && fold(&one.name) == fold(typed))
        };
        let found = candidates.iter().find(is_meant).or_else(|| search::named(typed, &candidates, |one| &one.name));
        let found = found.ok_or_else(|| Refusal::Unlisted(Listing::Character, typed.to_owned()))?;
        self.act(draft, Action::Party(found.action.clone()), Vec::new(), None).await
    }
}
