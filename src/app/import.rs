//! `/import`, and the reading of any uploaded file, which is done off the async threads before the game's lock is taken.

use super::archive::CheckedGame;
use super::background::{JobKind, JobPermit, SMALL_FILE};
use super::{App, Context, HandlerError, archive, homebrew, play};
use crate::commands::{Import, Upload};
use crate::dice::Tally;
use crate::i18n::t;
use crate::rules::{Cursor, Event, Refusal, Report, StaleReason};
use crate::store::{Draft, GameLocation, JournalChunks, Rows, SavedGame, Step, StepChange, StoreError};
use crate::values::Id;
use crate::view::refusal::failure::bad_file;
use crate::view::{self, Reply, Response};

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
    /// Stores the file's sites, lore and journal under a new id, and drafts the one step that switches the game to them.
    pub(super) async fn import(
        &self,
        draft: &mut Draft,
        import: &Import,
        file: &CheckedGame,
        journal: &JournalChunks,
    ) -> Result<Reply, HandlerError> {
        let CheckedGame { ref campaign, entries, highest_id, ref people } = *file;
        let (store, saved, actor) = (&self.app.store, draft.saved(), self.request.actor.id);
        if self.has_begun(&saved).await? {
            self.may_destroy(&mut store.reader().await?, &saved.game).await?;
            if let Import::File(upload) = import {
                let id = Id::from(rand::random::<u32>());
                let staged = store.write_file(draft, &upload.bytes).await?;
                draft.stage(id, actor, staged, people)?;
                let question =
                    view::export::transfer::confirm_import(&self.render_context(&saved), campaign, entries, id);
                return Ok(self.naming_channel(question, view::cards::thread::whose_game));
            }
        }
        if let Import::Confirmed(id) = *import {
            if !store.reader().await?.is_staged(saved.id, id).await? {
                return Err(Refusal::Stale(StaleReason::File).into());
            }
            draft.unstage(id);
        }

        let book = store.write_journal(draft, campaign, journal).await?;
        let mut serial = play::serial(&saved).max(highest_id);
        let id = serial.advance();
        let cx = self.render_changed(&campaign.game, serial);
        let reply = view::export::transfer::imported(&cx, &self.request.actor.name, campaign, entries);
        let report = Report { step: id, origin: id, actor, events: vec![Event::Imported], dice: Tally::default() };
        let step = Step { report, replay: None, rows_before: Rows::default() };
        let (game, rows) = (campaign.game.clone(), Rows::default());
        draft.replace(StepChange { step, joined: false, game, entry: None, rows, serial }, book)?;
        draft.seat(people)?;
        Ok(reply)
    }

    /// Whether an import would overwrite anything.
    async fn has_begun(&self, saved: &SavedGame) -> Result<bool, HandlerError> {
        let (game, mut reader) = (&saved.game, self.app.store.reader().await?);
        Ok(game.site.is_some()
            || !game.tracks.is_empty()
            || !game.party().is_empty()
            || reader.has_lore(saved.journal).await?
            || !reader.sites(saved.journal).await?.is_empty()
            || !reader.journal_page(saved.journal, Cursor::From(Id::default()), 1).await?.is_empty())
    }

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
