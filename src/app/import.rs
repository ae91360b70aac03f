//! Replacing a game with one from a file.

use super::archive::CheckedGame;
use super::context::Context;
use super::error::HandlerError;
use super::play;
use crate::commands::Import;
use crate::dice::Tally;
use crate::rules::{Cursor, Event, Refusal, Report, StaleReason};
use crate::store::{Draft, JournalChunks, Rows, SavedGame, Step, StepChange};
use crate::values::Id;
use crate::view::{self, RenderContext, Reply};

impl Context<'_> {
    /// Stores the file's sites and journal under a new id, and drafts the one step that switches the game to them.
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

        let book = store.write_journal(draft, &campaign.sites, journal).await?;
        let mut serial = play::serial(&saved).max(highest_id);
        let id = serial.advance();
        let cx = RenderContext { game: &campaign.game, serial, ..self.render_context(&saved) };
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
            || !reader.sites(saved.journal).await?.is_empty()
            || !reader.journal_page(saved.journal, Cursor::From(Id::default()), 1).await?.is_empty())
    }
}
