//! The changes that one request makes to one game, gathered outside any transaction and committed together.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use super::error::StoreError;
use super::handle::Store;
use super::job::{Write, sql, to_json};
use super::rows::Rows;
use super::saved::{Book, Head, Place, Saved};
use super::step::Step;
use super::upgrade::FORMAT;
use crate::rules::{Game, JournalEntry};
use crate::values::Id;

/// One step to be saved.
pub struct Change {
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
    pub(super) place: Place,
    /// The game as the steps so far leave it.
    saved: Arc<Saved>,
    /// Taken by the first write that is guarded.
    interaction: Option<u64>,
    /// Seconds since 1970.
    pub(super) now: i64,
    pub(super) writes: Vec<Write>,
    /// `saved` is what the database will hold after the commit.
    foreseen: bool,
}

impl Draft {
    pub fn new(place: Place, saved: Arc<Saved>, interaction: Option<u64>, now: i64) -> Self {
        Self { place, saved, interaction, now, writes: Vec::new(), foreseen: true }
    }

    /// The game as the steps so far leave it.
    pub fn saved(&self) -> Arc<Saved> {
        Arc::clone(&self.saved)
    }

    pub fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    /// Adds a step. It ends the chance to redo what was undone.
    pub fn save(&mut self, change: Change) -> Result<(), StoreError> {
        self.save_with_book(change, self.saved.book)
    }

    pub(super) fn save_with_book(&mut self, change: Change, book: Book) -> Result<(), StoreError> {
        let Change { step, joined, game, entry, rows, serial } = change;
        let (old, place, report) = (self.saved(), self.place, &step.report);
        let depth = old.head.map_or(1, |head| head.depth + i64::from(!joined));
        let text = to_json(&game)?;
        // The stored text serves as the step's snapshot, unless there is none or it is of an older format.
        let game_before = (old.text.is_none() || old.format != FORMAT).then(|| to_json(&old.game)).transpose()?;
        let rows_before = (step.rows_before != Rows::default()).then(|| to_json(&step.rows_before)).transpose()?;
        self.writes.push(Write::Step(Box::new([
            place.game.into(),
            old.serial.into(),
            old.text.clone().into(),
            self.interaction.take().into(),
            place.server.into(),
            place.parent.map(|parent| parent.channel).into(),
            serial.into(),
            self.now.into(),
            text.clone().into(),
            book.0.into(),
            depth.into(),
            report.step.into(),
            report.origin.into(),
            report.actor.into(),
            step.replay.as_ref().map(to_json).transpose()?.into(),
            rows_before.into(),
            to_json(&(&report.events, &report.dice))?.into(),
            game_before.into(),
            entry.as_ref().and_then(|entry| entry.site).into(),
            entry.as_ref().map(to_json).transpose()?.into(),
        ])));
        // Whoever imports a game is named in its undo history, though they may have no seat in it.
        let named = game.players.keys().chain([&report.actor]);
        for &newcomer in named.filter(|player| !old.game.players.contains_key(player)).collect::<BTreeSet<_>>() {
            self.writes.push(sql!("INSERT OR IGNORE INTO seats (player, game) VALUES (?, ?)", newcomer, place.game));
        }
        self.writes.extend(rows.writes(book)?);
        let (serial, head) = (Some(serial), Some(Head { depth, origin: report.origin }));
        self.saved = Arc::new(Saved { id: old.id, game, serial, head, book, text: Some(text), format: FORMAT });
        Ok(())
    }

    /// Adds a write that is no step, and that is made only if the game is still as it was loaded.
    pub(super) fn guarded(&mut self, write: Write) {
        self.writes.extend([guard(&self.saved, self.interaction.take()), write]);
        self.foreseen = false;
    }
}

/// Fails its job with a conflict if the game has changed or the interaction has been counted, and else counts it.
pub(super) fn guard(saved: &Saved, interaction: Option<u64>) -> Write {
    sql!("INSERT INTO guards VALUES (?, ?, ?, ?)", saved.id, saved.serial, saved.text.clone(), interaction)
}

impl Store {
    /// Returns once the draft is on disk. After [`StoreError::Conflict`], load the game and draft again.
    pub async fn commit(&self, draft: Draft, deadline: Instant) -> Result<(), StoreError> {
        let committed = self.write(deadline, draft.writes).await;
        if committed.is_ok() && draft.foreseen {
            self.kept.insert(draft.place.game, draft.saved);
        } else {
            self.kept.remove(&draft.place.game);
        }
        committed
    }
}
