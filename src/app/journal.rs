//! `/journal`: which entries make a page.

use super::context::Context;
use super::error::HandlerError;
use crate::rules::Cursor;
use crate::store::{SavedGame, StoreReader};
use crate::values::Id;
use crate::view::{self, Reply};

/// More entries than fit a page.
const PAGE: usize = 16;

impl Context<'_> {
    pub(super) async fn journal(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        cursor: Option<Cursor>,
    ) -> Result<Reply, HandlerError> {
        let journal_id = saved.journal;
        let Some(mut start) = cursor else {
            let (cx, missed) = (self.render_context(saved), reader.missed_by(saved, self.request.actor.id).await?);
            let newest = reader.journal_page(journal_id, Cursor::Before(Id::LAST), PAGE).await?;
            return Ok(view::journal::page::opening(&cx, view::journal::recap::recap(&cx, missed.as_ref()), &newest));
        };
        let mut entries = reader.journal_page(journal_id, start, PAGE).await?;
        if entries.is_empty() {
            start = Cursor::Before(Id::LAST);
            entries = reader.journal_page(journal_id, start, PAGE).await?;
        }
        let opposite = match start {
            Cursor::From(id) => Cursor::Before(id),
            Cursor::Before(id) => Cursor::From(id),
        };
        let more_behind = !reader.journal_page(journal_id, opposite, 1).await?.is_empty();
        Ok(view::journal::page::page(&self.render_context(saved), &entries, start, more_behind))
    }
}
