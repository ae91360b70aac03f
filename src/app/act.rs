//! Taking an action, and taking it back.

use super::{Context, Stop};
use crate::dice::Tray;
use crate::rules::{Action, Played, Refusal, Shelf, SiteAction, Turn};
use crate::store::{Change, Db, Replay, Rows, Saved, Step};
use crate::values::Id;
use crate::view::{self, Reply, Scene};

impl Context {
    pub(super) async fn act(&self, db: &mut Db<'_>, saved: &mut Saved, action: Action) -> Result<Reply, Stop> {
        if matches!(action, Action::Site(SiteAction::Delete(_))) {
            self.may_destroy(&saved.game)?;
        }
        let shelf =
            if action.needs_shelf() { Shelf::new(db.sites(self.request.place.game).await?) } else { Shelf::default() };
        let played = {
            let mut dice = (self.dice)();
            let tray = Tray::new(dice.as_mut(), self.order.dice.clone());
            Turn::new(saved.game.clone(), shelf, serial(saved), &self.request.actor, self.library(), tray)?
                .play(action)?
        };
        // A choice is undone with the action that raised it, unless another has come between them.
        let joined = saved.head.is_some_and(|(_, origin)| origin == played.origin);
        self.record(db, saved, played, joined).await
    }

    /// Saves an action as a step, and words its reply.
    pub(super) async fn record(
        &self,
        db: &mut Db<'_>,
        saved: &mut Saved,
        played: Played,
        joined: bool,
    ) -> Result<Reply, Stop> {
        let reply =
            view::result::played(&Scene { game: &played.game, serial: played.serial, ..self.scene(saved) }, &played);
        let (mut rows_before, mut rows) = (Rows::default(), Rows::default());
        for (id, before, after) in played.shelf.changes() {
            rows_before.sites.insert(id, before.cloned());
            rows.sites.insert(id, after.cloned());
        }
        if played.game == saved.game && rows == Rows::default() && played.dice.used.is_empty() {
            return Ok(reply);
        }
        let dice = [played.dice.used, played.dice.kept, played.dice.left_over].concat();
        let step = Step {
            id: played.step,
            origin: played.origin,
            actor: self.request.actor.id,
            replay: played.rolled.map(|roll| Replay { roll, dice }),
            rows_before,
            result: reply.embeds.first().cloned().unwrap_or_default(),
        };
        let (interaction, now) = (self.request.interaction, self.now);
        db.save(
            self.request.place,
            saved,
            Change { step, joined, game: &played.game, rows, serial: played.serial, interaction, now },
        )
        .await?;
        saved.game = played.game;
        Ok(reply)
    }

    pub(super) async fn undo(&self, db: &mut Db<'_>, saved: &Saved) -> Result<Reply, Stop> {
        let (step, game) =
            db.undo(self.request.place.game, self.request.interaction).await?.ok_or(Refusal::NothingToUndo)?;
        let scene = Scene { game: &game, ..self.scene(saved) };
        Ok(view::result::undone(&scene, &self.request.actor.name, &saved.game, &step.result))
    }
}

/// A new game counts from a random number, so that no other game's buttons fit it.
pub(super) fn serial(saved: &Saved) -> Id {
    saved.serial.unwrap_or_else(|| Id::from(rand::random::<u32>() >> 4))
}
