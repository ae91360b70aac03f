//! `/undo` and `/redo`, and `/reroll` and Adjust roll, which replay the game from a roll and save the difference as one step.

use super::{Context, HandlerError, play};
use crate::rules::journal::words;
use crate::rules::roll::{pending, redo};
use crate::rules::{
    Event, Lore, Past, Position, Question, RedoRefusal, Redone, Refusal, Revision, RollRef, SetAside, StaleReason,
    WordsEvent,
};
use crate::store::{Draft, Replay, Rows, SavedGame, Step, StepChange, StoreReader, Undone};
use crate::values::Id;
use crate::view::{self, Form, Reply};

impl Context<'_> {
    /// `named` is the roll that a button belongs to, which must still be its player's last.
    pub(super) async fn revise(
        &self,
        draft: &mut Draft,
        named: Option<RollRef>,
        revision: Revision,
    ) -> Result<Reply, HandlerError> {
        let (saved, mut reader) = (draft.saved(), self.app.store.reader().await?);
        let history = self.since_last_roll(&mut reader, &saved, named).await?;
        let sites = SetAside::new(reader.sites(saved.journal).await?);
        let needs_lore = history.iter().flat_map(|past| &past.record).any(|record| record.action.needs_lore());
        let lore = Lore::new(if needs_lore { reader.lore(saved.journal).await? } else { Vec::new() });
        let now = Position { game: saved.game.clone(), sites, lore, serial: play::serial(&saved) };
        let (nth, mut dice) = (named.and_then(|roll| roll.nth), (self.app.dice)());
        let (history, nth) = redo::thrown_in(&history, &now, nth, self.library(), dice.as_mut());
        let redone = redo::revise(history, &now, nth, &revision, self.library(), dice.as_mut())?;

        let mut rows = changed_rows(history, &now, &redone);
        let rows_before = reader.present_rows(saved.journal, &rows).await?;
        for (id, entry) in &mut rows.journal {
            *entry = words::carry_over(entry.take(), rows_before.journal.get(id).and_then(Option::as_ref), |_, _| true);
        }
        let mut report = redone.report().ok_or(Refusal::Redo(RedoRefusal::NoRoll))?;
        let mut own_steps = history.iter().filter(|past| past.origin == report.origin);
        let has_twist =
            own_steps.any(|past| matches!(rows.journal.get(&past.id), Some(Some(entry)) if entry.has_twist()));
        let Position { game, mut serial, .. } = redone.after;
        (report.step, report.actor) = (serial.advance(), self.request.actor.id);
        // The roll's first message stays in the channel, with its tips.
        report.events.retain(|event| !matches!(event, Event::Tip(tip) if saved.game.tips_shown.contains(tip)));
        report.events.insert(0, Event::Redone(revision.kind()));

        let mut reply = view::result::played::reply(&self.render_changed(&game, serial), &report, self.input.surface);
        if has_twist {
            view::controls::telling::withdraw_twist(&mut reply.rows);
        }
        view::result::pings::spare_those_told(&mut reply, &saved.game, &game);
        let replay = Some(Replay::Rewrote(redone.steps.into_iter().map(|(past, _)| past).collect()));
        let step = Step { report, replay, rows_before };
        draft.save(StepChange { step, joined: false, game, entry: None, rows, serial })?;
        Ok(reply)
    }

    /// The actor's roll that waits for the reroll of an ability, which `/reroll` then applies to.
    pub(super) fn waiting_reroll(&self, draft: &Draft) -> Option<Id> {
        let saved = draft.saved();
        let mut own = saved.game.players.get(&self.request.actor.id)?.choices.iter();
        own.find(|(_, choice)| matches!(&choice.question, Question::Burn(roll) if !pending::rerolls(roll).is_empty()))
            .map(|(&id, _)| id)
    }

    /// The form of Adjust roll, filled with what the roll has now.
    pub(super) async fn adjust_form(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        roll: RollRef,
    ) -> Result<Form, HandlerError> {
        let history = self.since_last_roll(reader, saved, Some(roll)).await?;
        let now = Position {
            game: saved.game.clone(),
            sites: SetAside::default(),
            lore: Lore::default(),
            serial: play::serial(saved),
        };
        let mut dice = (self.app.dice)();
        let (history, nth) = redo::thrown_in(&history, &now, roll.nth, self.library(), dice.as_mut());
        let thrown = redo::recall(history, &now, nth, self.library(), dice.as_mut())?;
        Ok(view::controls::forms::adjust(&self.render_context(saved), roll, &thrown))
    }

    /// The actor's last roll, and every action since.
    async fn since_last_roll(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        named: Option<RollRef>,
    ) -> Result<Vec<Past>, HandlerError> {
        let actor = &self.request.actor;
        let last_roll = saved.game.players.get(&actor.id).map(|player| player.last_roll).unwrap_or_default();
        if named.is_some_and(|roll| roll.step != last_roll) {
            return Err(Refusal::Stale(StaleReason::Roll).into());
        }
        let mut history = reader.history(saved, last_roll).await?;
        let first = history.first_mut().filter(|past| past.id == last_roll).and_then(|past| past.record.as_mut());
        let record = first.filter(|record| record.actor.id == actor.id).ok_or(Refusal::Redo(RedoRefusal::NoRoll))?;
        // Format 1 kept neither a name nor a time with a roll.
        if record.at == 0 {
            (record.actor, record.at) = (actor.clone(), self.now);
        }
        Ok(history)
    }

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
        if let [Event::Words(WordsEvent::Edited(owner) | WordsEvent::Removed(owner))] = first.report.events[..] {
            self.may_remove_words(owner)?;
        }
        let last = steps.last().ok_or(Refusal::NothingToRedo)?;
        let cx = self.render_changed(&game, saved.serial.unwrap_or_default().next());
        Ok(view::result::played::redone(&cx, &self.request.actor.name, &last.report))
    }
}

/// The journal's entries, the sites set aside and the lore, where the new history differs from the old.
fn changed_rows(history: &[Past], now: &Position, redone: &Redone) -> Rows {
    let mut rows = Rows::default();
    rows.journal.extend(history.iter().map(|past| (past.id, None)));
    rows.journal.extend(redone.steps.iter().map(|(past, played)| (past.id, played.entry.clone())));
    rows.sites = redone.after.sites.changed_since(&now.sites);
    rows.lore = redone.after.lore.changed_since(&now.lore);
    rows
}
