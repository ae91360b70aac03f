//! Reads a request's file before its game's lock is taken, and off the async threads.

use super::background::{JobKind, JobPermit, SMALL_FILE};
use super::context::Context;
use super::state::App;
use super::{archive, homebrew};
use crate::commands::{Import, Upload};
use crate::i18n::t;
use crate::rules::{Refusal, StaleReason};
use crate::store::{GameLocation, JournalChunks, StoreError};
use crate::view::refusal::failure::bad_file;
use crate::view::{Reply, Response};

/// It holds its permit until it is dropped, so that only one long journal is in memory at a time.
pub(super) struct ParsedImport<'a> {
    pub file: Box<archive::CheckedGame>,
    pub journal: JournalChunks,
    _permit: JobPermit<'a>,
}

impl App {
    /// The inner error is the refusal of a bad file.
    pub(super) async fn parse_pack(
        &self,
        upload: &Upload,
        place: GameLocation,
    ) -> Result<Result<homebrew::CheckedPack, Reply>, StoreError> {
        let (permit, file, purpose) = (self.permit_for(&upload.bytes, place).await?, upload.clone(), self.purpose);
        let checked = permit.run(move || homebrew::check(&file, purpose)).await?;
        Ok(checked.map_err(|fault| bad_file(&upload.name, &fault)))
    }

    async fn permit_for(&self, bytes: &[u8], place: GameLocation) -> Result<JobPermit<'_>, StoreError> {
        let is_large = archive::is_gzipped(bytes) || bytes.len() > SMALL_FILE;
        let kind = if is_large { JobKind::LargeFiles } else { JobKind::SmallFiles };
        self.jobs.acquire(kind, place.scope()).await
    }
}

impl Context<'_> {
    /// The inner error is the refusal of a file that is bad, or no longer stored.
    pub(super) async fn parse_import(&self, import: &Import) -> Result<Result<ParsedImport<'_>, Response>, StoreError> {
        let (app, place) = (self.app, self.request.place);
        let mut _first_in_its_server = None;
        let Upload { name, bytes } = &match import {
            Import::File(upload) => upload.clone(),
            Import::Confirmed(id) => {
                _first_in_its_server = Some(app.confirming.lock(place.scope()).await);
                let staged = app.store.reader().await?.staged(place.game, *id).await?;
                let Some(bytes) = staged else {
                    let saved = app.store.load(place.game).await?;
                    let stale = self.input.guard.check(&saved.game, self.request.actor.id).err();
                    return self
                        .respond(&saved, Err(stale.unwrap_or(Refusal::Stale(StaleReason::File)).into()))
                        .map(Err);
                };
                Upload { name: t!(import_unnamed_file), bytes: bytes.into() }
            }
        };
        let (permit, bytes) = (app.permit_for(bytes, place).await?, bytes.clone());
        let open = move || {
            let mut journal = JournalChunks::default();
            archive::open(&bytes, |entry| journal.add(&entry)).map(|file| (Box::new(file), journal))
        };
        Ok(match permit.run(open).await? {
            Ok((file, journal)) => Ok(ParsedImport { file, journal, _permit: permit }),
            Err(fault) => Err(bad_file(name, &fault).into()),
        })
    }
}
