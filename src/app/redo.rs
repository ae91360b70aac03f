//! Making a roll again: one step takes its effects back, and a second, joined to it, rolls.

use super::context::Context;
use super::halt::Halt;
use super::play::{self, Faces};
use super::rewind;
use crate::commands::Redo;
use crate::rules::{Action, Refusal, Shelf};
use crate::store::{Change, Draft, Replay, Step};
use crate::view::{self, Reply};

impl Context<'_> {
    pub(super) async fn redo(&self, draft: &mut Draft, redo: Redo) -> Result<Reply, Halt> {
        let (saved, actor) = (draft.saved(), self.request.actor.id);
        let last_roll = saved.game.players.get(&actor).map(|player| player.last_roll).ok_or(Refusal::NoRollToRedo)?;
        let current = match redo {
            Redo::Adjust { step, .. } | Redo::Wield { step } => {
                step == last_roll && saved.head.is_some_and(|head| head.origin == step)
            }
            Redo::Seize { step } => step == last_roll,
            Redo::Reroll { .. } => true,
        };
        if !current {
            return Err(Refusal::Stale.into());
        }
        let mut reader = self.app.store.reader().await?;
        let steps = reader.steps_from(&saved, last_roll).await?;
        let first = steps.first().map(|(step, _)| step).filter(|step| step.id == last_roll && step.actor == actor);
        let mut replay = first.and_then(|step| step.replay.clone()).ok_or(Refusal::NoRollToRedo)?;
        let how = self.amend(&mut replay, redo)?;
        let (game, rows) = rewind::without(last_roll, &steps, &saved.game).ok_or(Refusal::RollBuiltOn)?;

        let mut serial = play::serial(&saved);
        let id = serial.advance();
        // It was allowed when it was made, and costs that have fallen on its roller since do not unmake it.
        replay.roll.called_for |= !replay.roll.made.in_site();
        let played =
            self.play(game.clone(), Shelf::default(), serial, Action::Roll(replay.roll), Faces::Carried(replay.dice))?;

        let rows_before = reader.present_rows(saved.book, &rows).await?;
        let step = Step::standalone(id, actor, rows_before, view::result::redone(&self.scene(&saved), how));
        draft.save(Change { step, joined: false, game, entry: None, rows, serial })?;
        Ok(view::result::in_place_of_last(self.record(draft, played, true)?, how))
    }

    /// Changes the roll as asked, and names the change.
    fn amend(&self, replay: &mut Replay, redo: Redo) -> Result<&'static str, Refusal> {
        match redo {
            Redo::Adjust { adds, momentum, .. } => {
                (replay.roll.adds, replay.roll.momentum) = (adds, momentum);
                Ok("Adjusted roll")
            }
            Redo::Wield { .. } => {
                replay.roll.rarity = true;
                Ok("Rarity wielded")
            }
            Redo::Seize { .. } => {
                replay.roll.seize = true;
                Ok("Opportunity used")
            }
            Redo::Reroll { action, challenge: [first, second] } => {
                let has_action_die = replay.roll.made.has_action_die();
                if !(has_action_die || first || second) {
                    return Err(Refusal::NoActionDie);
                }
                let dice = [(6, action), (10, first), (10, second)].into_iter().skip(usize::from(!has_action_die));
                let ((), new) = self.throw(|tray| {
                    dice.clone().filter(|&(_, again)| again).for_each(|(sides, _)| _ = tray.roll(sides))
                })?;
                let places = replay.dice.iter_mut().zip(dice.clone()).filter(|(_, (_, again))| *again);
                places.zip(new.used).for_each(|((face, _), new)| *face = new);
                if !new.left_over.is_empty() {
                    replay.dice.truncate(dice.count());
                    replay.dice.extend(new.left_over);
                }
                Ok("Reroll")
            }
        }
    }
}
