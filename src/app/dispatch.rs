//! Hands a request that may change a game to its handler.

use super::context::Context;
use super::error::HandlerError;
use super::upload::Parsed;
use crate::commands::{Homebrew, Intent, Query};
use crate::rules::{Action, ChoiceAnswer, Refusal, Revision, RollRef, StaleReason};
use crate::store::Draft;
use crate::view::Response;

impl Context<'_> {
    pub(super) async fn dispatch(
        &self,
        draft: &mut Draft,
        upload: Option<&Parsed<'_>>,
    ) -> Result<Response, HandlerError> {
        self.input.guard.check(&draft.saved().game, self.request.actor.id)?;
        self.refuse_repeat(&draft.saved()).await?;
        // The rarer requests are boxed, so that every roll does not carry room for their state.
        let reply = match (&self.input.intent, upload) {
            (Intent::Act(action), _) => return self.act(draft, action.clone(), self.input.dice.clone(), None).await,
            (Intent::Resume { held, given, written }, _) => {
                return Box::pin(self.resume(draft, *held, *given, written.clone())).await;
            }
            (Intent::Bring(name), _) => return Box::pin(self.bring(draft, name)).await,
            (&Intent::Amend(roll, change), _) => {
                Box::pin(self.revise(draft, Some(roll), Revision::Amend(change))).await?
            }
            (&Intent::Reroll { which, nth }, _) => {
                if let Some(choice) = self.waiting_reroll(draft) {
                    let action = Action::Settle { choice, answer: ChoiceAnswer::Reroll(which) };
                    return Box::pin(self.act(draft, action, self.input.dice.clone(), None)).await;
                }
                let last = draft.saved().game.players.get(&self.request.actor.id).map(|player| player.last_roll);
                let named = last.map(|step| RollRef { step, nth });
                Box::pin(self.revise(draft, named, Revision::Reroll(which, self.input.dice.clone()))).await?
            }
            (&Intent::Undo { result }, _) => Box::pin(self.undo(draft, result)).await?,
            (&Intent::Show(Query::Oracle(table)), _) => {
                self.consult(&self.render_context(&draft.saved()), table, Some(draft))?
            }
            (Intent::Ask { odds, question }, _) => self.ask_oracle(draft, *odds, question.as_ref())?,
            (Intent::Redo, _) => Box::pin(self.redo(draft)).await?,
            (Intent::Homebrew(Homebrew::Remove(name)), _) => Box::pin(self.remove_pack(draft, name)).await?,
            (Intent::Homebrew(Homebrew::Add(_)), Some(Parsed::Pack(pack))) => {
                Box::pin(self.add_pack(draft, pack)).await?
            }
            (Intent::Import(import), Some(Parsed::Game { file, journal, .. })) => {
                Box::pin(self.import(draft, import, file, journal)).await?
            }
            (Intent::ForgetGame { serial }, _) => Box::pin(self.forget_game(draft, *serial)).await?,
            // A staged file that is gone; and what changes no one game, which does not come this way.
            _ => return Err(Refusal::Stale(StaleReason::File).into()),
        };
        Ok(reply.into())
    }
}
