//! `/undo` and `/redo`.

use super::context::Context;
use super::halt::Halt;
use crate::rules::Refusal;
use crate::store::{Draft, Step};
use crate::view::{self, Reply, Scene};

impl Context<'_> {
    pub(super) async fn undo(&self, draft: &mut Draft) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let (step, game) = draft.undo(&mut self.app.store.reader().await?).await?.ok_or(Refusal::NothingToUndo)?;
        let scene = Scene { game: &game, ..self.scene(&saved) };
        Ok(view::result::undone(&scene, &self.request.actor.name, &saved.game, &step.result))
    }

    pub(super) async fn put_back(&self, draft: &mut Draft) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let Some((step, game)) = draft.redo(&mut self.app.store.reader().await?).await? else {
            return Ok(view::trouble::nothing_to_redo());
        };
        let scene = Scene { game: &game, ..self.scene(&saved) };
        Ok(view::trouble::put_back(&self.request.actor.name, shown(&scene, Some(step))))
    }
}

/// The game as it stands, under the result of its last step.
pub(super) fn shown(scene: &Scene<'_>, last: Option<Step>) -> Reply {
    let rolled = |step: &&Step| step.replay.as_ref().is_some_and(|replay| replay.roll.made.has_action_die());
    let adjustable = last.as_ref().filter(rolled).map(|step| (step.id, step.actor));
    view::result::shown(scene, last.map(|step| step.result), adjustable)
}
