//! A request's way from a front end to its commit.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::context::{Context, Request};
use super::error::trouble;
use super::packs::ServerPacks;
use super::state::{App, now};
use super::upload::Parsed;
use crate::commands::{Input, InputError, Intent, Names, ParsedInput, Query};
use crate::content::Library;
use crate::store::{Draft, SavedGame, StoreError, Thread};
use crate::view::{self, RenderContext, Reply, Response};

/// How long an action may wait for the database and still be answered within Discord's three seconds.
pub const PATIENCE: Duration = Duration::from_secs(2);

impl App {
    /// Always answers. Whatever the answer says has happened is already on disk.
    pub async fn handle(&self, request: Request) -> Response {
        self.handle_unclipped(request).await.fitted()
    }

    /// The answer before it is clipped to Discord's limits, which ordinary play should never need.
    pub async fn handle_unclipped(&self, request: Request) -> Response {
        let (began, game) = (Instant::now(), request.place.game);
        // Only a declared name may reach the log, never what a player typed.
        let command = request.input.command().map_or("a button", |command| command.path);
        let form_text = request.input.form_text();
        let handled = AssertUnwindSafe(self.route(request)).catch_unwind().await;
        let mut response =
            handled.unwrap_or(Err(StoreError::Panicked)).unwrap_or_else(|error| trouble(&error, command, game).into());
        if let Some(text) = form_text {
            view::refusal::form::return_text(&mut response, text);
        }
        tracing::debug!(command, game, took = ?began.elapsed(), "answered");
        response
    }

    async fn route(&self, mut request: Request) -> Result<Response, StoreError> {
        let thread = self.store.thread(request.place).await?;
        request.place = thread.map_or(request.place, Thread::place);
        let response = self.route_in_game(request, thread).await?;
        Ok(match thread {
            Some(thread) => view::cards::thread::tie_to_game(response, thread.membership),
            None => response,
        })
    }

    async fn route_in_game(&self, request: Request, thread: Option<Thread>) -> Result<Response, StoreError> {
        let scope = request.place.scope();
        let mut packs = self.packs.get(&self.store, &self.jobs, scope, self.purpose).await?;
        let order = match self.understand(&request, &packs).await? {
            Ok(order) => order,
            Err(refusal) => return Ok(refusal.into()),
        };
        let upload = match self.parse_upload(&order.intent, request.place).await? {
            Ok(upload) => upload,
            Err(refusal) => return Ok(refusal.into()),
        };
        let deadline = Instant::now() + PATIENCE;
        let changes_packs = matches!(order.intent, Intent::Homebrew(_) | Intent::ForgetGame { .. });
        let _homebrew = if changes_packs { Some(self.homebrew.lock_by(scope, deadline).await?) } else { None };
        if changes_packs {
            packs = self.packs.get(&self.store, &self.jobs, scope, self.purpose).await?;
        }
        let context = Context { app: self, request, thread, input: order, packs, glyphs: self.glyphs(), now: now() };
        if context.is_for_other_game() {
            return Box::pin(context.refuse_other_game()).await;
        }
        if let Some(refusal) = context.misplaced_setting() {
            return Ok(refusal.into());
        }
        // The rarer requests are boxed, so that every roll does not carry room for their state.
        let response = match &context.input.intent {
            Intent::ForgetMe | Intent::Show(Query::ConfirmForgetMe) => Box::pin(context.forget_me()).await,
            Intent::Show(Query::ConfirmForgetGame) => Box::pin(context.confirm_forget_game()).await,
            Intent::ShowInPlace(Query::Cancelled) => Box::pin(context.cancel()).await,
            Intent::Show(Query::Oracle(_)) => context.change(None, deadline).await,
            Intent::Show(look) | Intent::ShowInPlace(look) => Box::pin(context.read(*look)).await,
            Intent::Campaign(membership) => Box::pin(context.campaign(*membership, deadline)).await.map(Response::from),
            _ => context.change(upload.as_ref(), deadline).await,
        };
        if changes_packs {
            self.packs.forget(scope).await;
        }
        let mut response = response?;
        context.greet(&mut response, deadline).await;
        Ok(response)
    }

    /// The inner error is the reply to an input that cannot be understood. The game is read only if it names something in it.
    async fn understand(
        &self,
        request: &Request,
        packs: &Arc<ServerPacks>,
    ) -> Result<Result<ParsedInput, Reply>, StoreError> {
        let (mut saved, mut set_aside) = (SavedGame::empty(request.place.game), Vec::new());
        if request.input.names_things() {
            saved = self.store.load_even_if_damaged(saved.id).await?;
            set_aside = self.store.reader().await?.sites(saved.journal).await?;
        }

        let (library, actor) = (Library { base: &self.content, server: Some(&packs.merged) }, request.actor.id);
        let read = move |input: &Input, library: Library<'_>| {
            input.read(&Names { game: &saved.game, set_aside: &set_aside, library, actor })
        };
        let read = if request.input.searches() {
            let input = request.input.clone();
            self.search(request.place, packs, move |library| read(&input, library)).await?
        } else {
            read(&request.input, library)
        };
        Ok(match read {
            Ok(order) => Ok(order),
            Err(InputError::Misused(misuse)) => Err(view::refusal::misuse::misused(&misuse, request.input.command())),
            Err(InputError::Refused(refusal)) => {
                let saved = self.store.load(request.place.game).await?;
                let cx = RenderContext {
                    game: &saved.game,
                    library,
                    glyphs: &self.glyphs(),
                    actor,
                    serial: saved.serial.unwrap_or_default(),
                };
                Err(view::refusal::rules::refused(&cx, &refusal))
            }
        })
    }
}

impl Context<'_> {
    /// Answers from one view of the database, and takes no lock.
    async fn read(&self, look: Query) -> Result<Response, StoreError> {
        let mut reader = self.app.store.reader().await?;
        let saved = reader.load(self.request.place.game).await?;
        let looked = match self.input.guard.check(&saved.game, self.request.actor.id) {
            Ok(()) => self.look(&mut reader, &saved, look).await,
            Err(refusal) => Err(refusal.into()),
        };
        self.worded(&saved, looked)
    }

    /// Runs the rules outside any transaction, and commits what they drafted. If another process has changed the game
    /// meanwhile, it is loaded and they run again.
    async fn change(&self, upload: Option<&Parsed<'_>>, deadline: Instant) -> Result<Response, StoreError> {
        let (store, place) = (&self.app.store, self.request.place);
        let lock = self.app.games.lock_by(place.game, deadline).await?;
        // An upload may take longer than the deadline to write its book, and is then owed its short commit.
        let patience = deadline.saturating_duration_since(Instant::now());
        let mut remembered = store.cached(place.game);
        loop {
            let from_memory = remembered.is_some();
            let saved = Arc::new(match remembered.take() {
                Some(saved) => saved,
                None => self.load().await?,
            });
            let mut draft = Draft::new(place, Arc::clone(&saved), self.request.interaction, self.now);
            if let Some(name) = self.channel_name() {
                draft.name_channel(name);
            }
            let handled = self.dispatch(&mut draft, upload).await;
            if handled.is_ok() && !draft.is_empty() {
                let deadline = if upload.is_some() { Instant::now() + patience } else { deadline };
                let erases = draft.erases();
                match store.commit(draft, deadline).await {
                    Ok(()) => {
                        drop(lock);
                        if let Some(owner) = erases {
                            Box::pin(self.finish_erasing(Some(owner))).await;
                        }
                        return self.worded(&saved, handled);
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
            if !from_memory || self.load().await?.is_same_as(&saved) {
                return self.worded(&saved, handled);
            }
        }
        Ok(view::refusal::trouble::already_counted().into())
    }

    async fn load(&self) -> Result<SavedGame, StoreError> {
        match self.input.intent {
            Intent::ForgetGame { .. } => self.app.store.load_even_if_damaged(self.request.place.game).await,
            _ => self.app.store.load(self.request.place.game).await,
        }
    }

    async fn is_repeated(&self) -> Result<bool, StoreError> {
        match self.request.interaction {
            Some(interaction) => self.app.store.has_counted(interaction).await,
            None => Ok(false),
        }
    }
}
