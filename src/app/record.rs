//! The journal's pages and the map.

use super::context::Context;
use super::halt::Halt;
use crate::rules::{Cursor, Gone, Refusal};
use crate::store::{Reader, Saved, StoreError};
use crate::values::Id;
use crate::view::{self, Reply, Response};

/// More entries than fit a page.
const PAGE: usize = 16;

impl Context<'_> {
    pub(super) async fn map(
        &self,
        reader: &mut Reader,
        saved: &Saved,
        id: Option<Id>,
        part: Option<usize>,
    ) -> Result<Response, Halt> {
        let (book, active) = (saved.book, saved.game.site.as_ref());
        let set_aside = reader.sites(book).await?;
        let mut sites = active.into_iter().chain(&set_aside);
        let site = match id {
            Some(id) => sites.find(|site| site.id == id).ok_or(Refusal::Stale(Gone::Site))?,
            None => active.or(set_aside.iter().max_by_key(|site| site.attempt)).ok_or(Refusal::NothingToMap)?,
        };
        let (is_active, journal, site) =
            (Some(site) == active, reader.journal(book, Some(site.id)).await?, site.clone());
        let limit = self.request.file_limit;
        Ok(self.app.studio.commission("map", saved.id, move || {
            let drawn =
                view::map::picture::reply(&site, is_active, &journal.parse()?, part).map_err(StoreError::Other)?;
            Ok(view::export::transfer::within(drawn, limit))
        })?)
    }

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
