//! Making a roll again: one step takes its effects back, and a second, joined to it, rolls.

use super::{Context, Stop, act, rewind};
use crate::commands::Redo;
use crate::dice::Tray;
use crate::rules::{Action, Refusal, Shelf, Turn};
use crate::store::{Change, Db, Replay, Rows, Saved, Step};
use crate::view::{self, Reply};

impl Context {
    pub(super) async fn redo(&self, db: &mut Db<'_>, saved: &mut Saved, redo: Redo) -> Result<Reply, Stop> {
        let (place, actor) = (self.request.place, self.request.actor.id);
        let last_roll = saved.game.players.get(&actor).map(|player| player.last_roll).ok_or(Refusal::NoRollToRedo)?;
        let current = match redo {
            Redo::Adjust { step, .. } => step == last_roll && saved.head.is_some_and(|(_, origin)| origin == step),
            Redo::Seize { step } => step == last_roll,
        };
        if !current {
            return Err(Refusal::Stale.into());
        }
        let steps = db.steps_from(place.game, last_roll).await?;
        let first = steps.first().map(|(step, _)| step).filter(|step| step.id == last_roll && step.actor == actor);
        let mut replay = first.and_then(|step| step.replay.clone()).ok_or(Refusal::NoRollToRedo)?;
        let how = self.amend(&mut replay, redo)?;
        let (game, rows) = rewind::without(last_roll, &steps, &saved.game).ok_or(Refusal::RollBuiltOn)?;

        let mut serial = act::serial(saved);
        let id = serial.advance();
        let played = {
            let mut dice = (self.dice)();
            let mut tray = Tray::new(dice.as_mut(), Vec::new());
            tray.resume(replay.dice);
            Turn::new(game.clone(), Shelf::default(), serial, &self.request.actor, self.library(), tray)?
                .play(Action::Roll(replay.roll))?
        };

        let rows_before = self.present_rows(db, &rows).await?;
        let step = Step {
            id,
            origin: id,
            actor,
            replay: None,
            rows_before,
            result: view::result::redone(&self.scene(saved), how),
        };
        db.save(
            place,
            saved,
            Change { step, joined: false, game: &game, rows, serial, interaction: None, now: self.now },
        )
        .await?;
        saved.game = game;
        Ok(view::result::in_place_of_last(self.record(db, saved, played, true).await?, how))
    }

    /// Changes the roll as asked, and names the change.
    fn amend(&self, replay: &mut Replay, redo: Redo) -> Result<&'static str, Refusal> {
        match redo {
            Redo::Adjust { adds, momentum, .. } => {
                (replay.roll.adds, replay.roll.momentum) = (adds, momentum);
                Ok("Adjusted roll")
            }
            Redo::Seize { .. } => {
                replay.roll.seize = true;
                Ok("Opportunity used")
            }
        }
    }

    /// What now stands in the places that `rows` will fill.
    async fn present_rows(&self, db: &mut Db<'_>, rows: &Rows) -> Result<Rows, Stop> {
        let sites = if rows.sites.is_empty() { Vec::new() } else { db.sites(self.request.place.game).await? };
        let site = |id| sites.iter().find(|site| site.id == id).cloned();
        Ok(Rows { sites: rows.sites.keys().map(|&id| (id, site(id))).collect() })
    }
}
