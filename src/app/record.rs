//! The journal's pages and the map.

use super::context::Context;
use super::halt::Halt;
use crate::rules::{Cursor, Listing, Refusal, StoryRefusal};
use crate::search;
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
        name: Option<&str>,
        id: Option<Id>,
        part: Option<usize>,
    ) -> Result<Response, Halt> {
        let (book, active) = (saved.book, saved.game.site.as_ref());
        let set_aside = reader.sites(book).await?;
        let mut sites = active.into_iter().chain(&set_aside);
        let site = match (id, name) {
            (Some(id), _) => sites.find(|site| site.id == id).ok_or(Refusal::Stale)?,
            (None, Some(name)) => search::named(name, sites, |site| &site.name)
                .ok_or_else(|| Refusal::Unlisted(Listing::Site, name.to_owned()))?,
            (None, None) => active
                .or(set_aside.iter().max_by_key(|site| site.attempt))
                .ok_or(Refusal::Story(StoryRefusal::NothingToMap))?,
        };
        let (is_active, journal, site) =
            (Some(site) == active, reader.journal(book, Some(site.id)).await?, site.clone());
        let limit = self.request.file_limit;
        Ok(self.app.studio.commission("map", saved.id, move || {
            let drawn = view::map::reply(&site, is_active, &journal.parse()?, part).map_err(StoreError::Other)?;
            Ok(view::record::within(drawn, limit))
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
        Ok(Reply { replaces: cursor.is_some(), ..view::journal::page(&entries, start, more_behind) })
    }
}
