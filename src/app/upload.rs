//! Reads a request's file before its game's lock is taken, and off the async threads.

use super::background::{JobKind, JobPermit};
use super::state::App;
use super::{archive, homebrew};
use crate::commands::{Homebrew, Import, Intent, Upload};
use crate::store::{GameLocation, JournalChunks, StoreError};
use crate::view::{self, Reply};

pub(super) enum Parsed<'a> {
    Pack(homebrew::CheckedPack),
    /// It keeps its turn until it is dropped, so that one long journal is in memory at a time.
    Game {
        file: Box<archive::Opened>,
        journal: JournalChunks,
        _permit: JobPermit<'a>,
    },
}

impl App {
    /// The inner error is the refusal of a bad file.
    pub(super) async fn parse_upload(
        &self,
        intent: &Intent,
        place: GameLocation,
    ) -> Result<Result<Option<Parsed<'_>>, Reply>, StoreError> {
        let mut _first_in_its_server = None;
        let upload = match *intent {
            Intent::Homebrew(Homebrew::Add(ref upload)) | Intent::Import(Import::File(ref upload)) => {
                Some(upload.clone())
            }
            Intent::Import(Import::Confirmed(id)) => {
                _first_in_its_server = Some(self.confirming.lock(place.scope()).await);
                let staged = self.store.reader().await?.staged(place.game, id).await?;
                staged.map(|bytes| Upload { name: "the file".to_owned(), bytes: bytes.into() })
            }
            _ => None,
        };
        let Some(upload) = upload else { return Ok(Ok(None)) };
        let name = upload.name.clone();
        let kind =
            if archive::is_packed(&upload.bytes) { JobKind::LargeFiles } else { JobKind::for_file(upload.bytes.len()) };
        let permit = self.jobs.acquire(kind, place.scope()).await;
        let parsed = if matches!(intent, Intent::Import(_)) {
            let open = move || {
                let mut journal = JournalChunks::default();
                archive::open(&upload.bytes, |entry| journal.add(&entry)).map(|file| (Box::new(file), journal))
            };
            let opened = permit.run(open).await?;
            opened
                .map(|(file, journal)| Parsed::Game { file, journal, _permit: permit })
                .map_err(|error| error.to_string())
        } else {
            let purpose = self.purpose;
            let checked = permit.run(move || homebrew::check(&upload, purpose)).await?;
            checked.map(Parsed::Pack).map_err(|error| error.to_string())
        };
        Ok(parsed.map(Some).map_err(|fault| view::refusal::trouble::bad_file(&name, &fault)))
    }
}
