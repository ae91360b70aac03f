//! The changes that one request makes to one game, gathered outside any transaction and committed together.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use super::error::StoreError;
use super::handle::Store;
use super::job::{Write, id_list, sql, to_json};
use super::rows::Rows;
use super::saved::{CachedGame, GameLocation, Head, JournalId, SavedGame};
use super::step::Step;
use super::upgrade::FORMAT;
use crate::rules::{Game, JournalEntry};
use crate::values::{Id, PlayerId, mention};

/// One step to be saved.
pub struct StepChange {
    pub step: Step,
    /// It is undone together with the step before it.
    pub joined: bool,
    pub game: Game,
    /// It has the step's id, by which undo finds it, and so is in no snapshot.
    pub entry: Option<JournalEntry>,
    pub rows: Rows,
    pub serial: Id,
}

pub struct Draft {
    pub(super) place: GameLocation,
    /// The name of the game's channel, where it is known.
    name: Option<String>,
    /// The game as the steps so far leave it.
    saved: Arc<SavedGame>,
    /// Taken by the first write that is guarded.
    interaction: Option<u64>,
    /// Seconds since 1970.
    pub(super) now: i64,
    pub(super) writes: Vec<Write>,
    /// `saved` is what the database will hold after the commit.
    foreseen: bool,
    /// The game or server from which it removes something for good.
    pub(super) erases: Option<u64>,
}

impl Draft {
    pub fn new(place: GameLocation, saved: Arc<SavedGame>, interaction: Option<u64>, now: i64) -> Self {
        Self { place, name: None, saved, interaction, now, writes: Vec::new(), foreseen: true, erases: None }
    }

    /// The next step notes what the game's channel is called.
    pub fn name_channel(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }

    /// The game as the steps so far leave it.
    pub fn saved(&self) -> Arc<SavedGame> {
        Arc::clone(&self.saved)
    }

    pub fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    /// The game or server for which its commit is to be followed by [`Store::finish_erasing`].
    pub fn erases(&self) -> Option<u64> {
        self.erases
    }

    /// Adds a step. It ends the chance to redo what was undone.
    pub fn save(&mut self, change: StepChange) -> Result<(), StoreError> {
        self.save_with_book(change, self.saved.journal)
    }

    pub(super) fn save_with_book(&mut self, change: StepChange, book: JournalId) -> Result<(), StoreError> {
        let StepChange { step, joined, game, entry, rows, serial } = change;
        let (old, place, report) = (self.saved(), self.place, &step.report);
        let depth = old.head.map_or(1, |head| head.depth + i64::from(!joined));
        let text = to_json(&game)?;
        // The stored text serves as the step's snapshot, unless there is none or it is of an older format.
        let game_before = (old.text.is_none() || old.format != FORMAT).then(|| to_json(&old.game)).transpose()?;
        let rows_before = (step.rows_before != Rows::default()).then(|| to_json(&step.rows_before)).transpose()?;
        let replay = step.replay.as_ref().map(to_json).transpose()?;
        // The action's record holds everything that its player typed.
        let mut named: BTreeSet<PlayerId> = replay.iter().flat_map(|replay| mention::all(replay)).collect();
        self.writes.push(Write::Step(Box::new([
            place.game.into(),
            old.serial.into(),
            old.text.clone().into(),
            self.interaction.take().into(),
            place.server.into(),
            place.parent.map(|parent| parent.channel).into(),
            self.name.take().into(),
            serial.into(),
            self.now.into(),
            text.clone().into(),
            book.0.into(),
            depth.into(),
            report.step.into(),
            report.origin.into(),
            report.actor.into(),
            replay.into(),
            rows_before.into(),
            to_json(&(&report.events, &report.dice))?.into(),
            game_before.into(),
            entry.as_ref().and_then(|entry| entry.site).into(),
            entry.as_ref().map(to_json).transpose()?.into(),
        ])));
        // The step has seated its own actor.
        let is_new = |id: &PlayerId| *id != report.actor && !old.game.players.contains_key(id);
        named.extend(game.players.keys().copied().filter(is_new));
        self.seat(&named)?;
        self.writes.extend(rows.writes(book)?);
        let (serial, head) = (Some(serial), Some(Head { depth, origin: report.origin }));
        self.saved =
            Arc::new(SavedGame { id: old.id, game, serial, head, journal: book, text: Some(text), format: FORMAT });
        Ok(())
    }

    /// Notes that the game names these players, so that erasing one of them finds it.
    pub fn seat(&mut self, people: &BTreeSet<PlayerId>) -> Result<(), StoreError> {
        if !people.is_empty() {
            let seat = "INSERT OR IGNORE INTO seats (player, game) SELECT value, ? FROM json_each(?)";
            self.writes.push(sql!(seat, self.place.game, id_list(people)?));
        }
        Ok(())
    }

    /// Another game has taken this one's place, and what it says of its players is only a file's word.
    pub(super) fn reset_acted_flags(&mut self, except: Option<PlayerId>) {
        self.writes.push(sql!(
            "UPDATE seats SET acted = 0 WHERE game = ? AND player IS NOT ?",
            self.place.game,
            except
        ));
    }

    /// Adds a write that is no step, and that is made only if the game is still as it was loaded.
    pub(super) fn guarded(&mut self, write: Write) {
        self.writes.extend([guard(&self.saved, self.interaction.take()), write]);
        self.foreseen = false;
    }
}

/// Fails its job with a conflict if the game has changed or the interaction has been counted, and else counts it.
pub(super) fn guard(saved: &SavedGame, interaction: Option<u64>) -> Write {
    sql!("INSERT INTO guards VALUES (?, ?, ?, ?)", saved.id, saved.serial, saved.text.clone(), interaction)
}

impl Store {
    /// Returns once the draft is on disk. After [`StoreError::Conflict`], load the game and draft again.
    pub async fn commit(&self, draft: Draft, deadline: Instant) -> Result<(), StoreError> {
        let committed = self.write(deadline, draft.writes).await;
        match CachedGame::of(&draft.saved).filter(|_| committed.is_ok() && draft.foreseen) {
            Some(kept) => self.kept.insert(draft.place.game, Arc::new(kept)),
            None => _ = self.kept.remove(&draft.place.game),
        }
        committed
    }
}
