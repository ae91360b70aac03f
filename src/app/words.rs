//! `Tell it`, `Twist`, and editing or removing words. Each is a step that changes one journal entry and not the game.

use super::{Context, HandlerError, play};
use crate::content::keys;
use crate::dice::Tally;
use crate::rules::{
    Event, JournalEntry, JournalEvent, PassageRef, Refusal, Report, ResultRef, StaleReason, WordsEvent,
};
use crate::store::{Draft, Replay, Rows, SavedGame, Step, StepChange, StoreError, StoreReader};
use crate::values::{Id, Passage, Prose, mention};
use crate::view::controls::forms;
use crate::view::result::told::{self, ToldResult};
use crate::view::{self, Form, Reply};

impl Context<'_> {
    pub(super) async fn tell_form(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        result: ResultRef,
    ) -> Result<Form, HandlerError> {
        self.find_result(reader, saved, result).await?;
        Ok(forms::tell(result))
    }

    pub(super) async fn tell(&self, draft: &mut Draft, result: ResultRef, text: &Prose) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        let mut found = self.find_result(&mut self.app.store.reader().await?, &saved, result).await?;
        let (before, by) = (found.entry.clone(), saved.game.in_character(&self.request.actor));
        found.entry = found.entry.tell(by.clone(), text.clone())?;
        let event = WordsEvent::Told { by, text: text.clone() }.into();
        let report = self.rewrite_entry(draft, before, Some(found.entry.clone()), event, Tally::default())?;
        Ok(told::added(&self.render_changed(&saved.game, report.step), &report, &found))
    }

    pub(super) async fn twist(&self, draft: &mut Draft, result: ResultRef) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        let mut found = self.find_result(&mut self.app.store.reader().await?, &saved, result).await?;
        if found.has_twist {
            return Err(Refusal::Stale(StaleReason::Twist).into());
        }
        if found.latest_roll().is_some_and(|roll| !roll.has_match()) {
            return Err(Refusal::Stale(StaleReason::Roll).into());
        }
        let (reading, dice) = self.roll_dice(|tray| self.library().roll(keys::TWIST, tray))?;
        let (reading, before) = (reading.ok_or(Refusal::Stale(StaleReason::Text))?, found.entry.clone());
        found.entry.deeds.push(JournalEvent::Twist(Passage::clipped(&reading.words())));
        found.has_twist = true;
        let report = self.rewrite_entry(draft, before, Some(found.entry.clone()), Event::Twist(reading), dice)?;
        Ok(told::added(&self.render_changed(&saved.game, report.step), &report, &found))
    }

    pub(super) async fn edit_form(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        passage: PassageRef,
    ) -> Result<Form, HandlerError> {
        let entry = find_entry(reader, saved, passage.entry).await?;
        let (owner, text) = entry.passage(passage)?;
        self.may_edit_words(owner)?;
        Ok(forms::edit_words(passage, text))
    }

    /// Removes the passage if there is no `text`.
    pub(super) async fn edit_words(
        &self,
        draft: &mut Draft,
        passage: PassageRef,
        text: Option<&Prose>,
    ) -> Result<Reply, HandlerError> {
        let saved = draft.saved();
        let before = find_entry(&mut self.app.store.reader().await?, &saved, passage.entry).await?;
        let (owner, _) = before.passage(passage)?;
        let (after, event) = match text {
            Some(text) => {
                self.may_edit_words(owner)?;
                (Some(before.clone().edit(passage, text.clone())?), WordsEvent::Edited(owner))
            }
            None => {
                self.may_remove_words(owner)?;
                (before.clone().remove(passage)?, WordsEvent::Removed(owner))
            }
        };
        let report = self.rewrite_entry(draft, before, after.clone(), event.into(), Tally::default())?;
        Ok(told::edited(&self.render_changed(&saved.game, report.step), &report, passage.entry, after.as_ref()))
    }

    pub(super) async fn read_entry(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        id: Id,
        page: usize,
    ) -> Result<Reply, HandlerError> {
        let entry = find_entry(reader, saved, id).await?;
        Ok(view::journal::entry::read(&self.render_context(saved), &entry, page, self.request.may_manage))
    }

    /// The entry of a result is that of the step which posted it. A reroll has none, and uses its roll's.
    async fn find_result(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        result: ResultRef,
    ) -> Result<ToldResult, HandlerError> {
        let steps = reader.steps_of(saved, result.origin).await?;
        let ids: Vec<Id> = steps.iter().map(|report| report.step).chain([result.step, result.origin]).collect();
        let mut entries = reader.entries(saved.journal, &ids).await?;
        // An undone roll may have left its words behind.
        entries.retain(|entry| !steps.is_empty() || !entry.deeds.iter().all(JournalEvent::is_only_words));
        let has_twist = entries.iter().any(JournalEntry::has_twist);
        let has_roll = |entry: &JournalEntry| entry.deeds.iter().any(JournalEvent::is_roll);
        let entry = entries.into_iter().max_by_key(|entry| (entry.id == result.step, has_roll(entry), entry.id));
        let blank = || {
            let entry = JournalEntry::aside(result.origin, self.now, &saved.game, &self.request.actor, Vec::new());
            (!steps.is_empty()).then_some(entry)
        };
        let entry = entry.or_else(blank).ok_or(Refusal::Stale(StaleReason::Entry))?;
        Ok(ToldResult { result, entry, steps, has_twist })
    }

    /// Saves the step that replaces an entry. One that is not stored yet has no events `before`.
    fn rewrite_entry(
        &self,
        draft: &mut Draft,
        before: JournalEntry,
        after: Option<JournalEntry>,
        event: Event,
        dice: Tally,
    ) -> Result<Report, StoreError> {
        let (saved, id) = (draft.saved(), before.id);
        let serial = play::serial(&saved).next();
        let passages = after.iter().flat_map(|entry| &entry.deeds).filter_map(JournalEvent::words);
        draft.seat(&passages.flat_map(|text| mention::all(text)).collect())?;
        let row = |entry| Rows { journal: [(id, entry)].into(), ..Rows::default() };
        let report = Report { step: serial, origin: serial, actor: self.request.actor.id, events: vec![event], dice };
        let rows_before = row((!before.deeds.is_empty()).then_some(before));
        let step = Step { report: report.clone(), replay: Some(Replay::JournalOnly), rows_before };
        draft.save(StepChange {
            step,
            joined: false,
            game: saved.game.clone(),
            entry: None,
            rows: row(after),
            serial,
        })?;
        Ok(report)
    }
}

async fn find_entry(reader: &mut StoreReader, saved: &SavedGame, id: Id) -> Result<JournalEntry, HandlerError> {
    Ok(reader.entries(saved.journal, &[id]).await?.pop().ok_or(Refusal::Stale(StaleReason::Entry))?)
}
