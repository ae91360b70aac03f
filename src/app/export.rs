//! `/export` and `/map`, which make a file from the journal in a background job.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::archive::{ExportError, Writer};
use super::background::{JobKind, SMALL_FILE};
use super::{Context, HandlerError};
use crate::commands::Format;
use crate::rules::{Campaign, JournalEntry, Refusal, StaleReason};
use crate::store::{JournalId, SavedGame, StoreError, StoreReader};
use crate::values::Id;
use crate::view::export::{markdown, transfer};
use crate::view::{self, Reply, Response};

/// Limits on a journal that is exported as Markdown, which loads all of it into memory.
const MAX_MARKDOWN_BYTES: usize = 24 << 20;
const MAX_MARKDOWN_EVENTS: usize = 150_000;

/// A map is drawn from no more than this many of a site's latest journal events, which is some thousands of areas.
const MAX_MAP_EVENTS: usize = 10_000;

impl Context<'_> {
    pub(super) async fn export(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        format: Format,
    ) -> Result<Response, HandlerError> {
        let (place, limit) = (self.request.place, self.request.file_limit);
        let is_large = reader.journal_is_larger_than(saved.journal, SMALL_FILE).await?;
        let kind = if is_large { JobKind::LargeFiles } else { JobKind::SmallFiles };
        Ok(self.app.jobs.respond_later(&self.app.store, ("export", kind), place, async move |mut reader| {
            let SavedGame { game, journal: journal_id, .. } = reader.load(place.game).await?;
            let (sites, lore) = (reader.sites(journal_id).await?, reader.lore(journal_id).await?);
            let campaign = Campaign { game, sites, lore, journal: Vec::new() };
            match format {
                Format::Json => json_file(reader, journal_id, &campaign, limit).await,
                Format::Markdown => markdown_file(reader, journal_id, campaign, limit).await,
            }
        })?)
    }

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
            let drawn = view::map::reply(&site, is_active, &journal, part).map_err(StoreError::Other)?;
            Ok(view::export::transfer::within(drawn, limit))
        };
        Ok(self.app.jobs.respond_later(&self.app.store, ("map", JobKind::Pictures), self.request.place, draw)?)
    }

    /// Draws the map that a result asks for. The result has been saved, so it is sent even if its map cannot be.
    pub(super) fn with_map(&self, response: Response) -> Response {
        let Response::Reply(reply) = response else { return response };
        let Some(id) = reply.map_of else { return reply.into() };
        let (place, limit) = (self.request.place, self.request.file_limit);
        let draw = async move |mut reader: StoreReader| {
            let journal_id = reader.load(place.game).await?.journal;
            let site = reader.sites(journal_id).await?.into_iter().find(|site| site.id == id);
            let Some(site) = site else { return Ok(Reply::default()) };
            let journal = latest(reader, journal_id, id).await?;
            Ok(transfer::within(view::map::reply(&site, false, &journal, None).map_err(StoreError::Other)?, limit))
        };
        match self.app.jobs.respond_later(&self.app.store, ("map", JobKind::Pictures), place, draw) {
            Ok(Response::Later(map)) => {
                Response::ResultLater(Box::pin(async move { Reply { file: map.await.file, ..reply } }))
            }
            _ => reply.into(),
        }
    }
}

async fn json_file(
    mut reader: StoreReader,
    journal_id: JournalId,
    campaign: &Campaign,
    limit: usize,
) -> Result<Reply, StoreError> {
    let (mut writer, mut entries) = (Writer::new(campaign), 0);
    let add = |entry| {
        entries += 1;
        writer.add(&entry)
    };
    reader.each_entry(journal_id, None, add).await?;
    drop(reader);
    Ok(match writer.finish(limit) {
        Ok(file) => transfer::exported(campaign, entries, Format::Json, (file.bytes, file.extension)),
        Err(ExportError::TooLarge(limit)) => transfer::too_large(limit),
        Err(ExportError::Unreadable(why)) => transfer::unreadable(&why),
    })
}

async fn markdown_file(
    mut reader: StoreReader,
    journal_id: JournalId,
    mut campaign: Campaign,
    limit: usize,
) -> Result<Reply, StoreError> {
    if reader.journal_is_larger_than(journal_id, MAX_MARKDOWN_BYTES).await? {
        return Ok(transfer::too_long_to_tell());
    }
    let mut events = 0;
    let keep = |mut entry: crate::rules::JournalEntry| {
        events += entry.deeds.len().max(1);
        entry.deeds.shrink_to_fit();
        campaign.journal.push(entry);
        if events > MAX_MARKDOWN_EVENTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    reader.each_entry(journal_id, None, keep).await?;
    drop(reader);
    if events > MAX_MARKDOWN_EVENTS {
        return Ok(transfer::too_long_to_tell());
    }
    let file = (markdown::write(&campaign).into_bytes(), "md");
    Ok(transfer::within(transfer::exported(&campaign, campaign.journal.len(), Format::Markdown, file), limit))
}

/// The newest entries of a site's journal that hold at most [`MAX_MAP_EVENTS`] events, oldest first.
async fn latest(mut reader: StoreReader, journal_id: JournalId, site: Id) -> Result<Vec<JournalEntry>, StoreError> {
    let weight = |entry: &JournalEntry| entry.deeds.len().max(1);
    let (mut entries, mut events) = (VecDeque::new(), 0);
    let keep = |entry| {
        events += weight(&entry);
        entries.push_back(entry);
        while events > MAX_MAP_EVENTS
            && let Some(oldest) = entries.pop_front()
        {
            events -= weight(&oldest);
        }
        ControlFlow::Continue(())
    };
    reader.each_entry(journal_id, Some(site), keep).await?;
    Ok(entries.into())
}
