//! Taking an action.

use super::context::Context;
use super::halt::Halt;
use crate::dice::{Face, Tray};
use crate::rules::{Action, Character, Game, Listing, PartyAction, Played, Refusal, Shelf, SiteAction, Turn};
use crate::search;
use crate::store::{Change, Draft, Replay, Rows, Saved, Step};
use crate::values::{Id, PlayerId, fold};
use crate::view::{self, Reply, Scene};

/// The dice that an action starts with.
pub(super) enum Faces {
    Typed(Vec<Face>),
    /// From an earlier press.
    Carried(Vec<Face>),
}

impl Context<'_> {
    pub(super) async fn act(&self, draft: &mut Draft, action: Action) -> Result<Reply, Halt> {
        let saved = draft.saved();
        if matches!(action, Action::Site(SiteAction::Delete(_))) {
            self.may_destroy(&saved.game)?;
        }
        let shelf = if action.needs_shelf() {
            Shelf::new(self.app.store.reader().await?.sites(saved.book).await?)
        } else {
            Shelf::default()
        };
        let mut played =
            self.play(saved.game.clone(), shelf, serial(&saved), action, Faces::Typed(self.order.dice.clone()))?;
        // Both are played before either is saved, so that a refusal of the second leaves nothing of the first.
        let called_for = played.then.take().map(|(roll, dice)| {
            self.play(played.game.clone(), Shelf::default(), played.serial, Action::Roll(roll), Faces::Carried(dice))
        });
        let called_for = called_for.transpose()?;
        // A choice is undone with the action that raised it, unless another has come between them.
        let joined = saved.head.is_some_and(|head| head.origin == played.origin);
        let reply = self.record(draft, played, joined)?;
        match called_for {
            Some(roll) => Ok(view::result::followed_by(reply, self.record(draft, roll, true)?)),
            None => Ok(reply),
        }
    }

    pub(super) fn play(
        &self,
        game: Game,
        shelf: Shelf,
        serial: Id,
        action: Action,
        faces: Faces,
    ) -> Result<Played, Refusal> {
        let mut dice = (self.app.dice)();
        let mut tray = Tray::new(dice.as_mut(), Vec::new());
        match faces {
            Faces::Typed(faces) => drop(tray.exchange(faces)),
            Faces::Carried(faces) => tray.resume(faces),
        }
        Turn::new(game, shelf, serial, &self.request.actor, self.library(), tray)?.play(action, self.now)
    }

    pub(super) async fn bring(&self, draft: &mut Draft, typed: &str) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let unclaimed = unclaimed(&saved.game, self.request.actor.id);
        let exact = unclaimed.iter().find(|(id, sheet)| {
            format!("#{id}") == typed || view::sheet::label(sheet) == typed || fold(&sheet.name) == fold(typed)
        });
        if let Some(&(player, _)) = exact {
            return self.act(draft, Action::Party(PartyAction::Claim(player))).await;
        }
        let mut known =
            self.app.store.reader().await?.characters(self.request.actor.id, self.request.place.game).await?;
        let by_label =
            known.iter().position(|(game, sheet)| game.to_string() == typed || view::sheet::label(sheet) == typed);
        let by_name =
            || search::named(typed, known.iter().enumerate(), |(_, (_, sheet))| &sheet.name).map(|(index, _)| index);
        let index = by_label.or_else(by_name).ok_or_else(|| Refusal::Unlisted(Listing::Character, typed.to_owned()))?;
        self.act(draft, Action::Party(PartyAction::Join(Box::new(known.swap_remove(index).1)))).await
    }

    /// Saves an action as a step, and words its reply.
    pub(super) fn record(&self, draft: &mut Draft, played: Played, joined: bool) -> Result<Reply, Halt> {
        let saved = draft.saved();
        let scene = Scene { game: &played.game, serial: played.serial, ..self.scene(&saved) };
        let reply = view::result::played(&scene, &played, joined || played.origin == played.step);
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
        draft.save(Change { step, joined, game: played.game, entry: played.entry, rows, serial: played.serial })?;
        Ok(reply)
    }
}

/// A new game counts from a random number, so that no other game's buttons fit it.
pub(super) fn serial(saved: &Saved) -> Id {
    saved.serial.unwrap_or_else(|| Id::from(rand::random::<u32>() >> 4))
}

/// The characters that came from a terminal with an imported game, and that a player on Discord may take over.
pub(super) fn unclaimed(game: &Game, claimant: PlayerId) -> Vec<(PlayerId, &Character)> {
    game.sheets().filter(|(player, _)| player.is_local() && !claimant.is_local()).collect()
}
