//! Taking a game out as a file.

use std::ops::ControlFlow;

use super::archive::{Unwritten, Writer};
use super::context::Context;
use super::error::HandlerError;
use super::studio::{Lane, SMALL};
use crate::commands::Format;
use crate::rules::Campaign;
use crate::store::{BookId, Reader, Saved, StoreError};
use crate::view::export::{chronicle, transfer};
use crate::view::{Reply, Response};

/// The longest journal that is told as a story, which holds all of it in memory: its stored bytes, and its deeds.
const LONGEST_STORY: (usize, usize) = (24 << 20, 150_000);

impl Context<'_> {
    pub(super) async fn export(
        &self,
        reader: &mut Reader,
        saved: &Saved,
        format: Format,
    ) -> Result<Response, HandlerError> {
        let (place, limit) = (self.request.place, self.request.file_limit);
        let lane = if reader.journal_passes(saved.book, SMALL).await? { Lane::LargeFiles } else { Lane::SmallFiles };
        Ok(self.app.studio.commission(&self.app.store, ("export", lane), place, async move |mut reader| {
            let Saved { game, book, .. } = reader.load(place.game).await?;
            let campaign = Campaign { game, sites: reader.sites(book).await?, journal: Vec::new() };
            match format {
                Format::Json => json(reader, book, &campaign, limit).await,
                Format::Markdown => story(reader, book, campaign, limit).await,
            }
        })?)
    }
}

async fn json(mut reader: Reader, book: BookId, campaign: &Campaign, limit: usize) -> Result<Reply, StoreError> {
    let (mut writer, mut entries) = (Writer::new(&campaign.game, &campaign.sites), 0);
    let add = |entry| {
        entries += 1;
        writer.add(&entry)
    };
    reader.each_entry(book, None, add).await?;
    drop(reader);
    Ok(match writer.finish(limit) {
        Ok(file) => transfer::exported(campaign, entries, Format::Json, (file.bytes, file.extension)),
        Err(Unwritten::TooLarge(limit)) => transfer::too_large(limit),
        Err(Unwritten::Unreadable(why)) => transfer::unreadable(&why),
    })
}

async fn story(mut reader: Reader, book: BookId, mut campaign: Campaign, limit: usize) -> Result<Reply, StoreError> {
    if reader.journal_passes(book, LONGEST_STORY.0).await? {
        return Ok(transfer::too_long_to_tell());
    }
    let mut deeds = 0;
    let keep = |mut entry: crate::rules::JournalEntry| {
        deeds += entry.deeds.len().max(1);
        entry.deeds.shrink_to_fit();
        campaign.journal.push(entry);
        if deeds > LONGEST_STORY.1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    reader.each_entry(book, None, keep).await?;
    drop(reader);
    if deeds > LONGEST_STORY.1 {
        return Ok(transfer::too_long_to_tell());
    }
    let file = (chronicle::write(&campaign).into_bytes(), "md");
    Ok(transfer::within(transfer::exported(&campaign, campaign.journal.len(), Format::Markdown, file), limit))
}
