//! `/map`: which site is drawn, from which entries.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::background::JobKind;
use super::{Context, HandlerError};
use crate::rules::{JournalEntry, Refusal, StaleReason};
use crate::store::{JournalId, SavedGame, StoreError, StoreReader};
use crate::values::Id;
use crate::view::{self, Response};

/// A map is drawn from no more than this many of a site's latest deeds, which is some thousands of areas.
const DEEDS: usize = 10_000;

impl Context<'_> {
    pub(super) async fn map(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        id: Option<Id>,
        part: Option<usize>,
    ) -> Result<Response, HandlerError> {
        let (journal_id, active) = (saved.journal, saved.game.site.as_ref());
        let set_aside = reader.sites(journal_id).await?;
        let mut sites = active.into_iter().chain(&set_aside);
        let site = match id {
            Some(id) => sites.find(|site| site.id == id).ok_or(Refusal::Stale(StaleReason::Site))?,
            None => active.or(set_aside.iter().max_by_key(|site| site.attempt)).ok_or(Refusal::NothingToMap)?,
        };
        let (is_active, site, limit) = (Some(site) == active, site.clone(), self.request.file_limit);
        let draw = async move |reader| {
            let journal = latest(reader, journal_id, site.id).await?;
            let drawn = view::map::picture::reply(&site, is_active, &journal, part).map_err(StoreError::Other)?;
            Ok(view::export::transfer::within(drawn, limit))
        };
        Ok(self.app.jobs.respond_later(&self.app.store, ("map", JobKind::Pictures), self.request.place, draw)?)
    }
}

async fn latest(mut reader: StoreReader, journal_id: JournalId, site: Id) -> Result<Vec<JournalEntry>, StoreError> {
    let weight = |entry: &JournalEntry| entry.deeds.len().max(1);
    let (mut entries, mut deeds) = (VecDeque::new(), 0);
    let keep = |entry| {
        deeds += weight(&entry);
        entries.push_back(entry);
        while deeds > DEEDS
            && let Some(oldest) = entries.pop_front()
        {
            deeds -= weight(&oldest);
        }
        ControlFlow::Continue(())
    };
    reader.each_entry(journal_id, Some(site), keep).await?;
    Ok(entries.into())
}
