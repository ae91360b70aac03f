//! Hands a request to its handler, within a transaction, and words any refusal.

use super::upload::Parsed;
use super::{Context, Stop};
use crate::commands::{Homebrew, Intent};
use crate::rules::Refusal;
use crate::store::{Db, Saved, StoreError};
use crate::view::{self, Response};

impl Context {
    pub(super) async fn serve(self: Box<Self>, db: &mut Db<'_>) -> Result<Response, StoreError> {
        let mut saved = db.load(self.request.place.game, self.request.interaction).await?;
        if saved.repeated {
            return Ok(view::trouble::already_counted().into());
        }
        match self.dispatch(db, &mut saved).await {
            Ok(response) => Ok(response),
            Err(Stop::Store(error)) => Err(error),
            Err(Stop::Refused(refusal)) => {
                Ok(view::refusal::refused(&self.scene(&saved), &refusal, &self.request.call, self.request.channel))
            }
        }
    }

    async fn dispatch(&self, db: &mut Db<'_>, saved: &mut Saved) -> Result<Response, Stop> {
        self.order.guard.check(&saved.game, self.request.actor.id)?;
        // The rarer requests are boxed, so that every roll does not carry room for their state.
        Ok(match &self.order.intent {
            Intent::Act(action) => self.act(db, saved, action.clone()).await?.into(),
            Intent::Redo(redo) => Box::pin(self.redo(db, saved, *redo)).await?.into(),
            Intent::Bring(name) => Box::pin(self.bring(db, saved, name)).await?.into(),
            Intent::Undo => Box::pin(self.undo(db, saved)).await?.into(),
            Intent::Look(look) => Box::pin(self.look(db, saved, look)).await?,
            Intent::Homebrew(Homebrew::Remove(name)) => self.remove_pack(db, &saved.game, name).await?.into(),
            intent @ (Intent::Homebrew(Homebrew::Add(_)) | Intent::Import(_)) => match (&self.upload, intent) {
                (Some(Parsed::Pack(pack)), _) => self.add_pack(db, &saved.game, pack).await?.into(),
                (Some(Parsed::Game(whole)), Intent::Import(import)) => {
                    Box::pin(self.import(db, saved, import, whole)).await?.into()
                }
                _ => return Err(Refusal::Stale.into()),
            },
            Intent::ForgetMe => {
                view::record::forgot_player(Box::pin(db.erase_player(self.request.actor.id)).await?).into()
            }
            Intent::ForgetGame { serial } => {
                self.may_destroy(&saved.game)?;
                // What the player agreed to erase must be what is erased.
                if saved.serial.unwrap_or_default() != *serial {
                    return Ok(view::record::confirm_forget_game(&self.scene(saved), true).into());
                }
                db.erase_game(self.request.place.game).await?;
                view::record::forgot_game(&self.request.actor.name).into()
            }
        })
    }
}
