//! `/undo` and `/redo`.

use super::context::Context;
use super::halt::Halt;
use crate::rules::{Gone, Refusal};
use crate::store::Draft;
use crate::values::Id;
use crate::view::{self, Reply, Scene};

impl Context<'_> {
    pub(super) async fn undo(&self, draft: &mut Draft, result: Option<Id>) -> Result<Reply, Halt> {
        let saved = draft.saved();
        if result.is_some() && result != saved.head.map(|head| head.origin) {
            return Err(Refusal::Stale(Gone::LastAction).into());
        }
        let mut reader = self.app.store.reader().await?;
        let (step, game) = draft.undo(&mut reader).await?.ok_or(Refusal::NothingToUndo)?;
        self.may_reverse(&step.report, &game)?;
        if reader.is_settled(saved.id).await? {
            self.may_unsettle(&step.report)?;
        }
        let scene = Scene { game: &game, serial: self.scene(&saved).serial.next(), ..self.scene(&saved) };
        Ok(view::result::undone::reply(&scene, &self.request.actor.name, &saved.game, &step.report))
    }

    pub(super) async fn redo(&self, draft: &mut Draft) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let (steps, game) = draft.redo(&mut self.app.store.reader().await?).await?.ok_or(Refusal::NothingToRedo)?;
        steps.iter().try_for_each(|step| self.may_reverse(&step.report, &saved.game))?;
        let last = steps.last().ok_or(Refusal::NothingToRedo)?;
        let scene = Scene { game: &game, serial: self.scene(&saved).serial.next(), ..self.scene(&saved) };
        Ok(view::result::undone::put_back(&scene, &self.request.actor.name, &last.report))
    }
}
