//! Making a roll again: one step takes its effects back, and a second, joined to it, rolls.

use super::act::Faces;
use super::{Context, Stop, act, rewind};
use crate::commands::{Cursor, Redo};
use crate::rules::{Action, Refusal, Shelf};
use crate::store::{Change, Db, Replay, Rows, Saved, Step};
use crate::view::{self, Reply};

impl Context {
    pub(super) async fn redo(&self, db: &mut Db<'_>, saved: &mut Saved, redo: Redo) -> Result<Reply, Stop> {
        let (place, actor) = (self.request.place, self.request.actor.id);
        let last_roll = saved.game.players.get(&actor).map(|player| player.last_roll).ok_or(Refusal::NoRollToRedo)?;
        let current = match redo {
            Redo::Adjust { step, .. } | Redo::Wield { step } => {
                step == last_roll && saved.head.is_some_and(|(_, origin)| origin == step)
            }
            Redo::Seize { step } => step == last_roll,
            Redo::Reroll { .. } => true,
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
        // It was allowed when it was made, and costs that have fallen on its roller since do not unmake it.
        replay.roll.called_for |= !replay.roll.made.in_site();
        let played =
            self.play(game.clone(), Shelf::default(), serial, Action::Roll(replay.roll), Faces::Carried(replay.dice))?;

        let rows_before = self.present_rows(db, &rows).await?;
        let step = Step::standalone(id, actor, rows_before, view::result::redone(&self.scene(saved), how));
        db.save(
            place,
            saved,
            Change { step, joined: false, game: &game, entry: None, rows, serial, interaction: None, now: self.now },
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

    /// What now stands in the places that `rows` will fill.
    async fn present_rows(&self, db: &mut Db<'_>, rows: &Rows) -> Result<Rows, Stop> {
        let game = self.request.place.game;
        let mut sites = if rows.sites.is_empty() { Vec::new() } else { db.sites(game).await? };
        sites.retain(|site| rows.sites.contains_key(&site.id));
        let mut journal = Vec::new();
        for &id in rows.journal.keys() {
            journal
                .extend(db.journal_page(game, Cursor::From(id), 1).await?.into_iter().filter(|entry| entry.id == id));
        }
        Ok(rows.emptied().overlaid(Rows::of(sites, journal)))
    }
}
