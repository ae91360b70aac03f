//! Hands a request that may change a game to its handler.

use super::context::Context;
use super::halt::Halt;
use super::upload::Parsed;
use crate::commands::{Homebrew, Intent};
use crate::rules::Refusal;
use crate::store::Draft;
use crate::view::Response;

impl Context<'_> {
    pub(super) async fn dispatch(&self, draft: &mut Draft, upload: Option<&Parsed>) -> Result<Response, Halt> {
        self.order.guard.check(&draft.saved().game, self.request.actor.id)?;
        // The rarer requests are boxed, so that every roll does not carry room for their state.
        let reply = match (&self.order.intent, upload) {
            (Intent::Act(action), _) => self.act(draft, action.clone()).await?,
            (Intent::Redo(redo), _) => Box::pin(self.redo(draft, *redo)).await?,
            (Intent::Bring(name), _) => Box::pin(self.bring(draft, name)).await?,
            (Intent::Undo, _) => Box::pin(self.undo(draft)).await?,
            (Intent::PutBack, _) => Box::pin(self.put_back(draft)).await?,
            (Intent::Homebrew(Homebrew::Remove(name)), _) => self.remove_pack(draft, name)?,
            (Intent::Homebrew(Homebrew::Add(_)), Some(Parsed::Pack(pack))) => {
                Box::pin(self.add_pack(draft, pack)).await?
            }
            (Intent::Import(import), Some(Parsed::Game(whole))) => Box::pin(self.import(draft, import, whole)).await?,
            (Intent::ForgetGame { serial }, _) => self.forget_game(draft, *serial)?,
            // A staged file that is gone; and what changes no one game, which does not come this way.
            (Intent::Homebrew(Homebrew::Add(_)) | Intent::Import(_) | Intent::Look(_) | Intent::ForgetMe, _) => {
                return Err(Refusal::Stale.into());
            }
        };
        Ok(reply.into())
    }
}
