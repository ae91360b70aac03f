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
use crate::view::export::story::Story;
use crate::view::export::{book, markdown, transfer};
use crate::view::{self, Reply, Response};

/// Limits on a journal that is exported as a book or as Markdown, which loads all of it into memory.
const MAX_STORY_BYTES: usize = 32 << 20;
const MAX_STORY_EVENTS: usize = 150_000;

/// A map is drawn from no more than this many of a site's latest journal events, which is some thousands of areas.
const MAX_MAP_EVENTS: usize = 10_000;

impl Context<'_> {
    pub(super) async fn export(
        &self,
        reader: &mut StoreReader,
        saved: &SavedGame,
        format: Format,
        volume: usize,
    ) -> Result<Response, HandlerError> {
        let (place, limit) = (self.request.place, self.request.file_limit);
        let channel = self.channel_name().cloned().or(reader.channel_name(place.game).await?);
        let is_large = reader.journal_is_larger_than(saved.journal, SMALL_FILE).await?;
        let kind = if is_large { JobKind::LargeFiles } else { JobKind::SmallFiles };
        Ok(self.app.jobs.respond_later(&self.app.store, ("export", kind), place, async move |mut reader| {
            let SavedGame { game, journal: journal_id, .. } = reader.load(place.game).await?;
            let (sites, lore) = (reader.sites(journal_id).await?, reader.lore(journal_id).await?);
            let mut campaign = Campaign { game, sites, lore, journal: Vec::new() };
            let start = view::start::start_playing().when(campaign.game.is_unplayed());
            if format == Format::Json {
                return Ok(json_file(reader, journal_id, &campaign, limit).await?.row([start]));
            }
            let Some(journal) = whole(reader, journal_id).await? else { return Ok(transfer::too_long_to_tell()) };
            campaign.journal = journal;
            let story = Story::of(&mut campaign, channel.as_ref());
            let reply = if format == Format::Html {
                let volume =
                    book::write(&story, volume, limit).map_err(|error| StoreError::Other(error.to_string()))?;
                transfer::book(&story, volume)
            } else {
                transfer::markdown(&story, markdown::write(&story))
            };
            Ok(transfer::within(reply, limit).row([start]))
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
        let (game, site, limit) = (saved.game.clone(), site.clone(), self.request.file_limit);
        let draw = async move |reader| {
            let journal = latest(reader, journal_id, site.id).await?;
            let drawn = view::map::reply(&game, &site, &journal, part).map_err(StoreError::Other)?;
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
            let SavedGame { game, journal: journal_id, .. } = reader.load(place.game).await?;
            let site = reader.sites(journal_id).await?.into_iter().find(|site| site.id == id);
            let Some(site) = site else { return Ok(Reply::default()) };
            let journal = latest(reader, journal_id, id).await?;
            Ok(transfer::within(view::map::reply(&game, &site, &journal, None).map_err(StoreError::Other)?, limit))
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
        Ok(file) => transfer::json(campaign, entries, file.bytes, file.extension),
        Err(ExportError::TooLarge(limit)) => transfer::too_large(limit),
        Err(ExportError::Unreadable(why)) => transfer::unreadable(&why),
    })
}

/// `None` if the journal is too long to hold in memory.
async fn whole(mut reader: StoreReader, journal_id: JournalId) -> Result<Option<Vec<JournalEntry>>, StoreError> {
    if reader.journal_is_larger_than(journal_id, MAX_STORY_BYTES).await? {
        return Ok(None);
    }
    let (mut journal, mut events) = (Vec::new(), 0);
    let keep = |mut entry: JournalEntry| {
        events += entry.deeds.len().max(1);
        entry.deeds.shrink_to_fit();
        journal.push(entry);
        if events > MAX_STORY_EVENTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    reader.each_entry(journal_id, None, keep).await?;
    Ok((events <= MAX_STORY_EVENTS).then_some(journal))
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
