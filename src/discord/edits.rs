//! What the bot has just written to pressed messages.
//!
//! An interaction carries its message as it was at the moment of the press. When two players press together, the second
//! interaction's copy lacks the first one's edit.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::pressed::Pressed;
use crate::view::{ControlRow, Embed};

/// Longer than any press waits for its turn.
const KEPT_FOR: Duration = Duration::from_secs(15);
const CAPACITY: usize = 256;

/// The latest edit of each message, oldest first.
#[derive(Default)]
pub(super) struct RecentEdits(Mutex<VecDeque<Edit>>);

struct Edit {
    message: u64,
    at: Instant,
    embeds: Vec<Embed>,
    rows: Vec<ControlRow>,
}

impl RecentEdits {
    pub(super) fn record(&self, message: u64, embeds: Vec<Embed>, rows: Vec<ControlRow>) {
        let mut edits = self.edits();
        edits.retain(|edit| edit.message != message);
        if edits.len() == CAPACITY {
            edits.pop_front();
        }
        edits.push_back(Edit { message, at: Instant::now(), embeds, rows });
    }

    /// Brings an interaction's copy of its message up to date.
    pub(super) fn apply(&self, pressed: &mut Pressed) {
        if let Some(edit) = self.edits().iter().find(|edit| edit.message == pressed.id) {
            pressed.embeds.clone_from(&edit.embeds);
            pressed.rows.clone_from(&edit.rows);
        }
    }

    pub(super) fn clear(&self) {
        self.edits().clear();
    }

    fn edits(&self) -> MutexGuard<'_, VecDeque<Edit>> {
        let mut edits = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while edits.front().is_some_and(|edit| edit.at.elapsed() > KEPT_FOR) {
            edits.pop_front();
        }
        edits
    }
}
