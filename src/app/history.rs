//! `/undo` and `/redo`.

use super::context::Context;
use super::halt::Halt;
use crate::rules::Refusal;
use crate::store::Draft;
use crate::view::{self, Reply, Scene};

impl Context<'_> {
    pub(super) async fn undo(&self, draft: &mut Draft) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let (step, game) = draft.undo(&mut self.app.store.reader().await?).await?.ok_or(Refusal::NothingToUndo)?;
        let scene = Scene { game: &game, ..self.scene(&saved) };
        Ok(view::result::undone(&scene, &self.request.actor.name, &saved.game, &step.report))
    }

    pub(super) async fn redo(&self, draft: &mut Draft) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let (step, game) = draft.redo(&mut self.app.store.reader().await?).await?.ok_or(Refusal::NothingToRedo)?;
        let scene = Scene { game: &game, ..self.scene(&saved) };
        Ok(view::result::put_back(&scene, &self.request.actor.name, &step.report))
    }
}
