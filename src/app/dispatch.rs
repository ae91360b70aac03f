//! Hands each intent to its handler, and commits what the handler drafted.

use std::sync::Arc;
use std::time::Instant;

use super::homebrew::CheckedPack;
use super::import::ParsedImport;
use super::{ACTION_TIMEOUT, Context, HandlerError};
use crate::commands::{GameChange, Import, Intent};
use crate::rules::{Action, ChoiceAnswer, Cursor, Refusal, Revision, RollRef, SiteAction, StaleReason};
use crate::store::{Draft, SavedGame, StoreError};
use crate::values::{Fingerprint, Id};
use crate::view::{self, Response};

/// How many of the journal's entries are searched for a form's first submission.
const ENTRIES_SEARCHED: usize = 200;

/// Work that is done under a game's lock. Any file that it needs has been parsed already.
#[derive(Clone, Copy)]
pub(super) enum Write<'a> {
    Change(&'a GameChange),
    /// A public roll on a table, which goes in the journal.
    Oracle(Fingerprint),
    Import(&'a Import, &'a ParsedImport<'a>),
    AddPack(&'a CheckedPack),
    RemovePack(&'a str),
    ForgetGame(Id),
}

// The futures of rarer requests are boxed, so that the future of every roll is not as large as the largest of them.
impl Context<'_> {
    pub(super) async fn dispatch(&self, deadline: Instant) -> Result<Response, StoreError> {
        let place = self.request.place;
        match &self.input.intent {
            Intent::Change(change) => self.write(Write::Change(change), deadline).await,
            Intent::Show(query) => Box::pin(self.show(*query, false, deadline)).await,
            Intent::ShowInPlace(query) => Box::pin(self.show(*query, true, deadline)).await,
            Intent::AskName(question, page) => Box::pin(self.ask_name(question, *page)).await,
            Intent::Campaign(membership) => Box::pin(self.campaign(*membership, deadline)).await.map(Response::from),
            Intent::ForgetMe => Box::pin(self.forget_me()).await,
            Intent::ForgetGame(serial) => Box::pin(self.write_packs(Write::ForgetGame(*serial), deadline)).await,
            Intent::RemovePack(name) => Box::pin(self.write_packs(Write::RemovePack(name), deadline)).await,
            // Parsing a file may be slow, so these two start a new deadline afterwards.
            Intent::AddPack(upload) => match Box::pin(self.app.parse_pack(upload, place)).await? {
                Ok(pack) => Box::pin(self.write_packs(Write::AddPack(&pack), Instant::now() + ACTION_TIMEOUT)).await,
                Err(refusal) => Ok(refusal.into()),
            },
            Intent::Import(import) => match Box::pin(self.parse_import(import)).await? {
                Ok(file) => Box::pin(self.write(Write::Import(import, &file), Instant::now() + ACTION_TIMEOUT)).await,
                Err(refusal) => Ok(refusal),
            },
        }
    }

    async fn draft(&self, write: Write<'_>, draft: &mut Draft) -> Result<Response, HandlerError> {
        self.input.guard.check(&draft.saved().game, self.request.actor.id)?;
        let reply = match write {
            Write::Change(change) => return self.change_game(change, draft).await,
            Write::Oracle(table) => self.consult(&self.render_context(&draft.saved()), table, Some(draft))?,
            Write::Import(import, parsed) => {
                Box::pin(self.import(draft, import, &parsed.file, &parsed.journal)).await?
            }
            Write::AddPack(pack) => Box::pin(self.add_pack(draft, pack)).await?,
            Write::RemovePack(name) => Box::pin(self.remove_pack(draft, name)).await?,
            Write::ForgetGame(serial) => Box::pin(self.forget_game(draft, serial)).await?,
        };
        Ok(reply.into())
    }

    async fn change_game(&self, change: &GameChange, draft: &mut Draft) -> Result<Response, HandlerError> {
        self.refuse_double_tap(change, &draft.saved()).await?;
        let dice = self.input.dice.clone();
        let reply = match change {
            GameChange::Act(action) => return self.act(draft, action.clone(), dice, None).await,
            GameChange::Resume { held, given, written } => {
                return Box::pin(self.resume(draft, *held, *given, written.clone())).await;
            }
            GameChange::Bring(name) => return Box::pin(self.bring(draft, name)).await,
            &GameChange::Amend(roll, change) => {
                Box::pin(self.revise(draft, Some(roll), Revision::Amend(change))).await?
            }
            &GameChange::Reroll { which, nth } => {
                if let Some(choice) = self.waiting_reroll(draft) {
                    let action = Action::Settle { choice, answer: ChoiceAnswer::Reroll(which) };
                    return Box::pin(self.act(draft, action, dice, None)).await;
                }
                let last = draft.saved().game.players.get(&self.request.actor.id).map(|player| player.last_roll);
                let named = last.map(|step| RollRef { step, nth });
                Box::pin(self.revise(draft, named, Revision::Reroll(which, dice))).await?
            }
            GameChange::Undo { result } => Box::pin(self.undo(draft, *result)).await?,
            GameChange::Tell(result, text) => Box::pin(self.tell(draft, *result, text)).await?,
            GameChange::Twist(result) => Box::pin(self.twist(draft, *result)).await?,
            GameChange::EditWords(passage, text) => Box::pin(self.edit_words(draft, *passage, Some(text))).await?,
            GameChange::RemoveWords(passage) => Box::pin(self.edit_words(draft, *passage, None)).await?,
            GameChange::Redo => Box::pin(self.redo(draft)).await?,
            GameChange::Ask { odds, question } => self.ask_oracle(draft, *odds, question.as_ref())?,
        };
        Ok(reply.into())
    }

    /// As [`Self::write`], for work that may change the server's homebrew, and so must see its newest state.
    async fn write_packs(&self, write: Write<'_>, deadline: Instant) -> Result<Response, StoreError> {
        let (app, scope) = (self.app, self.request.place.scope());
        let _lock = app.homebrew.lock_by(scope, deadline).await?;
        let packs = app.packs.get(&app.store, &app.jobs, scope, app.purpose).await?;
        let response = Context { packs, ..self.clone() }.write(write, deadline).await;
        app.packs.forget(scope).await;
        response
    }

    /// Runs the rules outside any transaction, and commits what they drafted. If another process has changed the game
    /// meanwhile, it is loaded and they run again.
    pub(super) async fn write(&self, write: Write<'_>, deadline: Instant) -> Result<Response, StoreError> {
        let (store, place) = (&self.app.store, self.request.place);
        let lock = self.app.games.lock_by(place.game, deadline).await?;
        // Storing a file may outlast the deadline, so the time that is left now is kept for the commit after it.
        let has_file = matches!(write, Write::Import(..) | Write::AddPack(_));
        let time_left = deadline.saturating_duration_since(Instant::now());
        let load = || async move {
            match write {
                Write::ForgetGame(_) => store.load_even_if_damaged(place.game).await,
                _ => store.load(place.game).await,
            }
        };
        let mut cached = store.cached(place.game).or_else(|| self.loaded.as_deref().cloned());
        loop {
            let is_cached = cached.is_some();
            let mut saved = match cached.take() {
                Some(saved) => saved,
                None => load().await?,
            };
            // A new game takes the language of the player who begins it.
            saved.game.language = saved.language().unwrap_or(self.request.locale);
            saved.game.language.make_current();
            let saved = Arc::new(saved);
            let mut draft = Draft::new(place, Arc::clone(&saved), self.request.interaction, self.now);
            draft.channel_name = self.channel_name().map(|name| str::to_owned(name));
            let handled = self.draft(write, &mut draft).await;
            if handled.is_ok() && !draft.is_empty() {
                let deadline = if has_file { Instant::now() + time_left } else { deadline };
                let erases = draft.erases;
                match store.commit(draft, deadline).await {
                    Ok(()) => {
                        drop(lock);
                        if let Some(owner) = erases {
                            Box::pin(self.finish_erasing(Some(owner))).await;
                        }
                        return self.respond(&saved, handled);
                    }
                    Err(StoreError::Conflict) if self.is_repeated().await? => break,
                    Err(StoreError::Conflict) if Instant::now() < deadline => continue,
                    Err(error) => return Err(error),
                }
            }
            // No commit has checked this answer against the database.
            if self.is_repeated().await? {
                break;
            }
            if !is_cached || load().await?.is_same_as(&saved) {
                return self.respond(&saved, handled);
            }
        }
        Ok(view::refusal::failure::already_counted().into())
    }

    /// Whether this interaction has been committed before, as when Discord delivers it twice.
    async fn is_repeated(&self) -> Result<bool, StoreError> {
        match self.request.interaction {
            Some(interaction) => self.app.store.has_counted(interaction).await,
            None => Ok(false),
        }
    }

    /// Refuses the second tap on the few controls that the rules would accept twice. A move's button is covered by its
    /// guard, and most others are refused because their name is taken or what they act on is gone.
    async fn refuse_double_tap(&self, change: &GameChange, saved: &SavedGame) -> Result<(), HandlerError> {
        let Some(posted) = self.input.guard.since else { return Ok(()) };
        match change {
            GameChange::Act(Action::Site(SiteAction::Discover(..)))
                if saved.game.site.as_ref().is_some_and(|site| site.id > posted) =>
            {
                Err(Refusal::Stale(StaleReason::Discovery).into())
            }
            GameChange::Act(Action::Note(_)) | GameChange::Ask { .. } => {
                let mut reader = self.app.store.reader().await?;
                let entries = reader.journal_page(saved.journal, Cursor::From(posted.next()), ENTRIES_SEARCHED).await?;
                let mut authors = entries.iter().filter_map(|entry| entry.by.as_ref());
                if authors.any(|author| author.id == self.request.actor.id) {
                    return Err(Refusal::Stale(StaleReason::Form).into());
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}
