//! The changes that one request makes to one game, collected outside any transaction and committed together.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use super::commit::{Changes, ExpectedGame, NewStep};
use super::games::CachedGame;
use super::statement::{Statement, id_list, sql, to_json};
use super::{FORMAT, GameLocation, HistoryHead, JournalId, Rows, SavedGame, Step, Store, StoreError};
use crate::rules::{Game, JournalEntry};
use crate::values::{Id, PlayerId, mention};

/// A step to be saved, with what it changes.
pub struct StepChange {
    pub step: Step,
    /// Whether it is undone together with the step before it.
    pub joined: bool,
    pub game: Game,
    /// The entry must have the step's id, by which undo finds and deletes it.
    pub entry: Option<JournalEntry>,
    pub rows: Rows,
    pub serial: Id,
}

pub struct Draft {
    pub(super) place: GameLocation,
    /// Saved with the step.
    pub channel_name: Option<String>,
    saved: Arc<SavedGame>,
    interaction: Option<u64>,
    /// Seconds since 1970.
    pub(super) now: i64,
    step: Option<NewStep>,
    pub(super) statements: Vec<Statement>,
    /// The game or server from which the draft deletes data. Call [`Store::finish_erasing`] on it after the commit.
    pub erases: Option<u64>,
}

impl Draft {
    pub fn new(place: GameLocation, saved: Arc<SavedGame>, interaction: Option<u64>, now: i64) -> Self {
        Self { place, channel_name: None, saved, interaction, now, step: None, statements: Vec::new(), erases: None }
    }

    /// The game as it was loaded.
    pub fn saved(&self) -> Arc<SavedGame> {
        Arc::clone(&self.saved)
    }

    pub fn is_empty(&self) -> bool {
        self.step.is_none() && self.statements.is_empty()
    }

    /// Adds the draft's one step. Once it is committed, undone actions can no longer be redone.
    pub fn save(&mut self, change: StepChange) -> Result<(), StoreError> {
        self.save_with_journal(change, self.saved.journal)
    }

    pub(super) fn save_with_journal(&mut self, change: StepChange, journal: JournalId) -> Result<(), StoreError> {
        if self.step.is_some() {
            return Err(StoreError::Other("a draft was given two steps".to_owned()));
        }
        let StepChange { step: Step { report, replay, rows_before }, joined, game, entry, rows, serial } = change;
        let (old, replay) = (self.saved(), replay.as_ref().map(to_json).transpose()?);

        // The replay holds everything that the player typed, and so every mention. The step itself seats its actor.
        let mut named: BTreeSet<PlayerId> = replay.iter().flat_map(|replay| mention::all(replay)).collect();
        named.extend(game.players.keys().filter(|&id| *id != report.actor && !old.game.players.contains_key(id)));
        self.seat(&named)?;
        self.statements.extend(rows.statements(journal)?);

        let depth = old.head.map_or(1, |head| head.depth + i64::from(!joined));
        self.step = Some(NewStep {
            location: self.place,
            channel_name: self.channel_name.take(),
            played_at: self.now,
            serial,
            language: game.language,
            state: to_json(&game)?,
            journal,
            head: HistoryHead { depth, origin: report.origin },
            id: report.step,
            actor: report.actor,
            replay,
            result: to_json(&(&report.events, &report.dice))?,
            game_before: old.text.clone().filter(|_| old.format == FORMAT).map_or_else(|| to_json(&old.game), Ok)?,
            rows_before: (rows_before != Rows::default()).then(|| to_json(&rows_before)).transpose()?,
            journal_before: (old.serial.is_some() && old.journal != journal).then_some(old.journal),
            entry_site: entry.as_ref().and_then(|entry| entry.site),
            entry: entry.as_ref().map(to_json).transpose()?,
        });
        Ok(())
    }

    /// Adds a journal entry that is not an undo step, such as an oracle's answer. It must have the game's next id.
    pub fn record(&mut self, entry: JournalEntry) -> Result<(), StoreError> {
        let game = self.place.game;
        let advance = "UPDATE games SET serial = $2, played_at = $3 WHERE id = $1";
        self.statements.push(sql!(advance, game, entry.id, self.now));
        // The author may have taken no action here, and `/forget me` must still find the game.
        let seat = "INSERT INTO seats (player, game, played) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET played = 1";
        self.statements.extend(entry.by.as_ref().map(|by| sql!(seat, by.id, game)));
        self.seat(&mention::all(&to_json(&entry)?).collect())?;
        self.statements.extend(Rows::of(Vec::new(), vec![entry]).statements(self.saved.journal)?);
        Ok(())
    }

    /// Gives each player a row in `seats`, so that `/forget me` finds this game.
    pub fn seat(&mut self, people: &BTreeSet<PlayerId>) -> Result<(), StoreError> {
        if !people.is_empty() {
            let seat = "INSERT OR IGNORE INTO seats (player, game) SELECT value, ? FROM json_each(?)";
            self.statements.push(sql!(seat, self.place.game, id_list(people)?));
        }
        Ok(())
    }

    /// For when an import replaces the game: a file can name any player, so it does not show that they acted here.
    pub(super) fn reset_acted_flags(&mut self, except: Option<PlayerId>) {
        let reset = "UPDATE seats SET acted = 0 WHERE game = ? AND player IS NOT ?";
        self.statements.push(sql!(reset, self.place.game, except));
    }
}

impl Store {
    /// Returns once the draft is on disk. It fails with [`StoreError::Conflict`] if the game has changed since it was
    /// loaded, or if the interaction has been committed before.
    pub async fn commit(&self, draft: Draft, deadline: Instant) -> Result<(), StoreError> {
        let Draft { saved, interaction, step, statements, .. } = draft;
        let after = step.as_ref().map(|step| CachedGame {
            serial: step.serial,
            head: step.head,
            journal: step.journal,
            language: step.language,
            text: step.state.clone(),
        });
        let changes = Changes { expected: Some(ExpectedGame::of(&saved)), interaction, step, statements };
        let committed = self.write(deadline, changes).await;
        match after.filter(|_| committed.is_ok()) {
            Some(game) => self.cache.insert(saved.id, Arc::new(game)),
            None => _ = self.cache.remove(&saved.id),
        }
        committed
    }
}
