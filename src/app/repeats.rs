//! Makes a double tap count once, for the controls that the rules would otherwise accept twice.
//!
//! A move's button is covered by its [`Guard`](crate::rules::Guard). Most others are refused the second time because their
//! name is taken, or what they act on is gone.

use super::context::Context;
use super::error::HandlerError;
use crate::commands::Intent;
use crate::rules::{Action, Cursor, Refusal, SiteAction, StaleReason};
use crate::store::SavedGame;

/// How many of the journal's entries are searched for a form's first submission.
const ENTRIES_SEARCHED: usize = 200;

impl Context<'_> {
    pub(super) async fn refuse_repeat(&self, saved: &SavedGame) -> Result<(), HandlerError> {
        let Some(posted) = self.input.guard.since else { return Ok(()) };
        match self.input.intent {
            Intent::Act(Action::Site(SiteAction::Discover(..)))
                if saved.game.site.as_ref().is_some_and(|site| site.id > posted) =>
            {
                Err(Refusal::Stale(StaleReason::Discovery).into())
            }
            Intent::Act(Action::Note(_)) | Intent::Ask { .. } => {
                let mut reader = self.app.store.reader().await?;
                let entries = reader.journal_page(saved.journal, Cursor::From(posted.next()), ENTRIES_SEARCHED).await?;
                let mut authors = entries.iter().filter_map(|entry| entry.by.as_ref());
                if authors.any(|author| author.id == self.request.actor.id) {
                    return Err(Refusal::Stale(StaleReason::Form).into());
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
