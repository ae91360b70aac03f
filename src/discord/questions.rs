//! Private questions that were asked from a public message, which is tidied once the answer has been posted.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::interaction_client::InteractionToken;
use super::pressed::Pressed;
use crate::view::{ControlRow, Reply};

/// A little less than a token lasts.
const KEPT_FOR: Duration = Duration::from_secs(14 * 60);
const MOST: usize = 512;

/// Oldest first. Losing one only leaves some controls standing.
#[derive(Default)]
pub(super) struct Questions(Mutex<VecDeque<Question>>);

struct Question {
    first_button: String,
    origin: AskedFrom,
}

/// A public message, and the token that can still edit it.
pub(super) struct AskedFrom {
    pub token: InteractionToken,
    pub message: Pressed,
}

impl Questions {
    /// A player has one question open in a channel: the last.
    pub(super) fn keep(&self, question: &Reply, origin: AskedFrom) {
        let first = question.rows.iter().find_map(|row| match row {
            ControlRow::Buttons(buttons) => buttons.first(),
            ControlRow::Select(_) => None,
        });
        let Some(first) = first else { return };
        let mut open = self.open();
        open.retain(|question| !question.is_put_to(&origin.message));
        if open.len() == MOST {
            open.pop_front();
        }
        open.push_back(Question { first_button: first.id.clone(), origin });
    }

    /// Where the pressed message was asked from, if it is a question that is still kept.
    pub(super) fn take(&self, pressed: &Pressed) -> Option<AskedFrom> {
        let mut open = self.open();
        let is_it = |question: &Question| {
            question.is_put_to(pressed) && pressed.first_button.as_ref() == Some(&question.first_button)
        };
        let index = open.iter().position(is_it)?;
        open.remove(index).map(|question| question.origin)
    }

    /// For a message that is being edited, whose kept story would be stale.
    pub(super) fn forget(&self, message: u64) {
        self.open().retain(|question| question.origin.message.id != message);
    }

    fn open(&self) -> MutexGuard<'_, VecDeque<Question>> {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|question| question.origin.token.received.elapsed() < KEPT_FOR);
        open
    }
}

impl Question {
    fn is_put_to(&self, pressed: &Pressed) -> bool {
        (self.origin.message.channel, self.origin.message.presser) == (pressed.channel, pressed.presser)
    }
}
