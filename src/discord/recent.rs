//! What is remembered of recent interactions, in memory only: their ids, the edits that they made, and open questions.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use quick_cache::sync::{Cache, DefaultLifecycle, GuardResult};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, UnitWeighter};

use super::interaction_client::InteractionToken;
use super::pressed::PressedMessage;
use crate::view::{ControlRow, Embed, Reply};

/// Detects an interaction that is delivered twice, so that only the first is answered. The database detects older
/// repeats.
pub(super) struct SeenInteractions(Cache<u64, ()>);

impl SeenInteractions {
    /// Remembers at least the last `count` ids.
    pub(super) fn new(count: u32) -> anyhow::Result<Self> {
        // An id that is seen once stays in the cache's cold half, which must have room for them all.
        let options = OptionsBuilder::new()
            .shards(1)
            .hot_allocation(0.5)
            .estimated_items_capacity(2 * count as usize)
            .weight_capacity(2 * u64::from(count))
            .build()?;
        Ok(Self(Cache::with_options(options, UnitWeighter, DefaultHashBuilder::default(), DefaultLifecycle::default())))
    }

    pub(super) fn is_new(&self, id: u64) -> bool {
        let GuardResult::Guard(vacancy) = self.0.get_value_or_guard(&id, None) else { return false };
        vacancy.insert(()).is_ok()
    }
}

/// Longer than a press can wait for its message's lock.
const EDIT_LIFETIME: Duration = Duration::from_secs(15);
const MAX_EDITS: usize = 256;

/// The bot's latest edit of each pressed message, oldest first.
///
/// An interaction carries its message as it was at the moment of the press. When two players press together, the second
/// interaction's copy lacks the first one's edit.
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
        if edits.len() == MAX_EDITS {
            edits.pop_front();
        }
        edits.push_back(Edit { message, at: Instant::now(), embeds, rows });
    }

    /// Brings an interaction's copy of its message up to date.
    pub(super) fn apply(&self, pressed: &mut PressedMessage) {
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
        edits.retain(|edit| edit.at.elapsed() <= EDIT_LIFETIME);
        edits
    }
}

/// A little less than the 15 minutes for which an interaction token is valid.
const QUESTION_LIFETIME: Duration = Duration::from_secs(14 * 60);
const MAX_QUESTIONS: usize = 512;

/// Ephemeral questions that were opened from a public message, oldest first. When one is answered, the components of
/// that public message are removed too. If an entry has been dropped, they are simply left in place.
#[derive(Default)]
pub(super) struct OpenQuestions(Mutex<VecDeque<Question>>);

struct Question {
    first_button: String,
    origin: QuestionSource,
}

/// A public message, and the token that can still edit it.
pub(super) struct QuestionSource {
    pub token: InteractionToken,
    pub message: PressedMessage,
}

impl OpenQuestions {
    /// Replaces any question that the same player has open in the same channel.
    pub(super) fn insert(&self, question: &Reply, origin: QuestionSource) {
        let first = question.rows.iter().find_map(|row| match row {
            ControlRow::Buttons(buttons) => buttons.first(),
            ControlRow::Select(_) => None,
        });
        let Some(first) = first else { return };
        let mut open = self.open();
        open.retain(|question| !question.has_same_player_and_channel(&origin.message));
        if open.len() == MAX_QUESTIONS {
            open.pop_front();
        }
        open.push_back(Question { first_button: first.id.clone(), origin });
    }

    /// If the pressed message is an open question, removes it and returns the public message that it was opened from.
    pub(super) fn take(&self, pressed: &PressedMessage) -> Option<QuestionSource> {
        let mut open = self.open();
        let is_it = |question: &Question| {
            question.has_same_player_and_channel(pressed)
                && pressed.first_button.as_ref() == Some(&question.first_button)
        };
        let index = open.iter().position(is_it)?;
        open.remove(index).map(|question| question.origin)
    }

    /// Drops the questions opened from a message that is being edited, because their copy of it would be out of date.
    pub(super) fn remove_from_message(&self, message: u64) {
        self.open().retain(|question| question.origin.message.id != message);
    }

    fn open(&self) -> MutexGuard<'_, VecDeque<Question>> {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|question| question.origin.token.received.elapsed() < QUESTION_LIFETIME);
        open
    }
}

impl Question {
    fn has_same_player_and_channel(&self, pressed: &PressedMessage) -> bool {
        (self.origin.message.channel, self.origin.message.presser) == (pressed.channel, pressed.presser)
    }
}

#[cfg(test)]
mod tests {
    use super::SeenInteractions;

    #[test]
    fn the_last_ids_are_known_however_many_came_before() {
        let recent = SeenInteractions::new(100).unwrap();
        assert!((0..5000).all(|id| recent.is_new(id)));
        assert!((4900..5000).all(|id| !recent.is_new(id)));
    }
}
