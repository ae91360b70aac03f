//! `/undo` and `/redo`.

use super::context::Context;
use super::error::HandlerError;
use crate::rules::{Refusal, StaleReason};
use crate::store::{Draft, Undone};
use crate::values::Id;
use crate::view::{self, Reply};

impl Context<'_> {
    pub(super) async fn undo(&self, draft: &mut Draft, result: Option<Id>) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        if result.is_some() && result != saved.head.map(|head| head.origin) {
            return Err(Refusal::Stale(StaleReason::LastAction).into());
        }
        let mut reader = self.app.store.reader().await?;
        let only_words_of = (!self.request.may_manage).then_some(self.request.actor.id);
        let undone = draft.undo(&mut reader, only_words_of).await?.ok_or(Refusal::NothingToUndo)?;
        let Undone { step, game, is_settled, keeps_words } = undone;
        // A button undoes the result that it is under, and never passes over that to an earlier one.
        if let Some(last) = reader.last_step(&saved).await?.filter(|_| result.is_some() && keeps_words)
            && last.report.is_only_words()
        {
            return Err(Refusal::RemovesWords(last.report.actor).into());
        }
        self.may_reverse(&mut reader, &step.report, &game).await?;
        self.may_restore(&step.report, &saved.game, &game)?;
        if is_settled && !self.request.may_manage && step.report.actor != self.request.actor.id {
            return Err(Refusal::Settled(step.report.actor).into());
        }
        let cx = self.render_changed(&game, saved.serial.unwrap_or_default().next());
        Ok(view::result::played::undone(&cx, &self.request.actor.name, &saved.game, &step.report, keeps_words))
    }

    pub(super) async fn redo(&self, draft: &mut Draft) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        let mut reader = self.app.store.reader().await?;
        let (steps, game) = draft.redo(&mut reader).await?.ok_or(Refusal::NothingToRedo)?;
        for step in &steps {
            self.may_reverse(&mut reader, &step.report, &saved.game).await?;
        }
        let first = steps.first().ok_or(Refusal::NothingToRedo)?;
        self.may_restore(&first.report, &saved.game, &game)?;
        let last = steps.last().ok_or(Refusal::NothingToRedo)?;
        let cx = self.render_changed(&game, saved.serial.unwrap_or_default().next());
        Ok(view::result::played::redone(&cx, &self.request.actor.name, &last.report))
    }
}
