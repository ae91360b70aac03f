//! The journal, the map and the exports. Files are made off the async threads, one at a time.

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::Semaphore;

use super::{Context, Stop};
use crate::commands::{Cursor, Format};
use crate::rules::{Listing, Refusal, StoryRefusal, WholeGame};
use crate::search;
use crate::store::{Db, Saved, StoreError};
use crate::values::Id;
use crate::view::{self, Reply, Response};

/// More entries than fit a page.
const PAGE: u32 = 16;
/// How many files may be waiting to be made.
const WAITING: usize = 32;

/// Leaves the other cores, and the memory, to the tables that are rolling.
#[derive(Clone)]
pub(super) struct Studio {
    waiting: Arc<Semaphore>,
    working: Arc<Semaphore>,
}

impl Default for Studio {
    fn default() -> Self {
        Self { waiting: Arc::new(Semaphore::new(WAITING)), working: Arc::new(Semaphore::new(1)) }
    }
}

impl Context {
    fn commission(
        &self,
        what: &'static str,
        make: impl FnOnce() -> Result<Reply, StoreError> + Send + 'static,
    ) -> Result<Response, Stop> {
        let place = Arc::clone(&self.studio.waiting).try_acquire_owned().map_err(|_| StoreError::Busy)?;
        let (working, game) = (Arc::clone(&self.studio.working), self.request.place.game);
        let later = async move {
            let _held = (place, working.acquire().await);
            super::off_thread(make).await.flatten().unwrap_or_else(|error| super::trouble(&error, what, game)).fitted()
        };
        Ok(Response::Later(later.boxed()))
    }

    pub(super) async fn map(
        &self,
        db: &mut Db<'_>,
        saved: &Saved,
        name: Option<&str>,
        id: Option<Id>,
        part: Option<usize>,
    ) -> Result<Response, Stop> {
        let (game, active) = (self.request.place.game, saved.game.site.as_ref());
        let set_aside = db.sites(game).await?;
        let mut sites = active.into_iter().chain(&set_aside);
        let site = match (id, name) {
            (Some(id), _) => sites.find(|site| site.id == id).ok_or(Refusal::Stale)?,
            (None, Some(name)) => search::named(name, sites, |site| &site.name)
                .ok_or_else(|| Refusal::Unlisted(Listing::Site, name.to_owned()))?,
            (None, None) => active
                .or(set_aside.iter().max_by_key(|site| site.attempt))
                .ok_or(Refusal::Story(StoryRefusal::NothingToMap))?,
        };
        let (is_active, journal, site) = (Some(site) == active, db.journal(game, Some(site.id)).await?, site.clone());
        let limit = self.request.file_limit;
        self.commission("map", move || {
            let drawn = view::map::reply(&site, is_active, &journal.parse()?, part).map_err(StoreError::Other)?;
            Ok(view::record::within(drawn, limit))
        })
    }

    pub(super) async fn export(&self, db: &mut Db<'_>, saved: &Saved, format: Format) -> Result<Response, Stop> {
        let (id, game, limit) = (self.request.place.game, saved.game.clone(), self.request.file_limit);
        let (sites, journal) = (db.sites(id).await?, db.journal(id, None).await?);
        self.commission("export", move || {
            Ok(view::record::export(WholeGame { game, sites, journal: journal.parse()? }, format, limit))
        })
    }

    pub(super) async fn journal(&self, db: &mut Db<'_>, saved: &Saved, cursor: Option<Cursor>) -> Result<Reply, Stop> {
        let game = self.request.place.game;
        let own = saved.game.players.get(&self.request.actor.id).map_or(Id::default(), |player| player.last_entry);
        let mut start = cursor.unwrap_or(Cursor::From(own));
        let mut entries = db.journal_page(game, start, PAGE).await?;
        // A player who has missed nothing gets the latest page, and not only their own last line.
        if entries.is_empty() || (cursor.is_none() && entries.iter().all(|entry| entry.id == own)) {
            start = Cursor::Before(Id::LAST);
            entries = db.journal_page(game, start, PAGE).await?;
        }
        let opposite = match start {
            Cursor::From(id) => Cursor::Before(id),
            Cursor::Before(id) => Cursor::From(id),
        };
        let more_behind = !db.journal_page(game, opposite, 1).await?.is_empty();
        Ok(Reply { replaces: cursor.is_some(), ..view::journal::page(&entries, start, more_behind) })
    }
}
