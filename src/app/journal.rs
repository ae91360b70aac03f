//! `/journal`: which entries make a page.

use super::context::Context;
use super::halt::Halt;
use crate::rules::Cursor;
use crate::store::{Reader, Saved};
use crate::values::Id;
use crate::view::{self, Reply};

/// More entries than fit a page.
const PAGE: usize = 16;

impl Context<'_> {
    pub(super) async fn journal(
        &self,
        reader: &mut Reader,
        saved: &Saved,
        cursor: Option<Cursor>,
    ) -> Result<Reply, Halt> {
        let book = saved.book;
        let own = saved.game.players.get(&self.request.actor.id).map_or(Id::default(), |player| player.last_entry);
        let mut start = cursor.unwrap_or(Cursor::From(own));
        let mut entries = reader.journal_page(book, start, PAGE).await?;
        // A player who has missed nothing gets the latest page, and not only their own last line.
        if entries.is_empty() || (cursor.is_none() && entries.iter().all(|entry| entry.id == own)) {
            start = Cursor::Before(Id::LAST);
            entries = reader.journal_page(book, start, PAGE).await?;
        }
        let opposite = match start {
            Cursor::From(id) => Cursor::Before(id),
            Cursor::Before(id) => Cursor::From(id),
        };
        let more_behind = !reader.journal_page(book, opposite, 1).await?.is_empty();
        Ok(view::cards::journal::page(&entries, start, more_behind))
    }
}
