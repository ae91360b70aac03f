//! The entry point for a request: finds its game, parses its input, dispatches it, and turns any failure into a reply.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::context::report_failure;
use super::packs::ServerPacks;
use super::{App, Context, Request, now};
use crate::commands::{Input, InputError, Lookup, Misuse, NameResolver, ParsedInput};
use crate::content::Library;
use crate::i18n::Language;
use crate::store::{SavedGame, StoreError, Thread};
use crate::view::{self, RenderContext, Reply, Response};

/// How long an action may wait for the database and still be answered within Discord's three seconds.
pub const ACTION_TIMEOUT: Duration = Duration::from_secs(2);

impl App {
    /// Always answers. Whatever the answer says has happened is already on disk. The language of the answer
    /// becomes the caller's current one.
    pub async fn handle(&self, request: Request) -> Response {
        self.handle_unclipped(request).await.fitted()
    }

    /// The answer before it is clipped to Discord's limits, which ordinary play should never need.
    pub async fn handle_unclipped(&self, request: Request) -> Response {
        let locale = request.locale;
        let (response, language) =
            locale.scope(self.answer(request).map(|response| (response, Language::current()))).await;
        language.make_current();
        response
    }

    async fn answer(&self, request: Request) -> Response {
        let (began, game) = (Instant::now(), request.place.game);
        // Only a declared name may reach the log, never what a player typed.
        let command = request.input.command().map_or("a button", |command| command.path);
        let form_text = request.input.form_text();
        let handled = AssertUnwindSafe(self.route(request)).catch_unwind().await;
        let mut response = handled
            .unwrap_or(Err(StoreError::Panicked))
            .unwrap_or_else(|error| report_failure(&error, command, game).into());
        if let Some(text) = form_text {
            view::refusal::return_form_text(&mut response, text);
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
        let loaded = self.follow_language(request.place.game).await.map(Arc::new);
        let packs = self.packs.get(&self.store, &self.jobs, request.place.scope(), self.purpose).await?;
        let input = match self.parse(&request, &packs).await? {
            Ok(input) => input,
            Err(error) => return Box::pin(self.refuse_input(&request, &packs, error)).await.map(Response::from),
        };
        let context = Context { app: self, request, thread, input, loaded, packs, glyphs: self.glyphs(), now: now() };
        if context.is_for_other_game() {
            return Box::pin(context.refuse_other_game()).await;
        }
        if let Some(refusal) = context.misplaced_setting() {
            return Ok(refusal.into());
        }
        let deadline = Instant::now() + ACTION_TIMEOUT;
        let mut response = context.dispatch_offering_lore(deadline).await?;
        context.greet(&mut response, deadline).await;
        Ok(context.with_map(response))
    }

    /// Loads the game only if the input names something in it.
    async fn parse(
        &self,
        request: &Request,
        packs: &Arc<ServerPacks>,
    ) -> Result<Result<ParsedInput, InputError>, StoreError> {
        let (lookups, actor) = (request.input.lookups(), request.actor.id);
        let (mut saved, mut set_aside) = (SavedGame::empty(request.place.game), Vec::new());
        if lookups.iter().any(|lookup| lookup.needs_game()) {
            saved = self.store.load_even_if_damaged(saved.id).await?;
            set_aside = self.store.reader().await?.sites(saved.journal).await?;
        }
        let mut lore = Vec::new();
        if let Some(id) = request.input.picked_lore() {
            let journal = self.store.load(saved.id).await?.journal;
            lore = self.store.reader().await?.lore_entries(journal, &[id]).await?;
        } else if lookups.contains(&Lookup::Lore) {
            lore = self.store.reader().await?.lore_names(saved.journal).await?;
        }
        let parse = move |input: &Input, library: Library<'_>| {
            input.parse(&NameResolver { game: &saved.game, set_aside: &set_aside, lore: &lore, library, actor })
        };
        if lookups.is_empty() {
            return Ok(parse(&request.input, self.library(packs)));
        }
        let input = request.input.clone();
        self.search(request.place, packs, move |library| parse(&input, library)).await
    }

    async fn refuse_input(
        &self,
        request: &Request,
        packs: &ServerPacks,
        error: InputError,
    ) -> Result<Reply, StoreError> {
        let saved = self.store.load_even_if_damaged(request.place.game).await?;
        let cx = RenderContext {
            game: &saved.game,
            library: self.library(packs),
            glyphs: &self.glyphs(),
            actor: request.actor.id,
            serial: saved.serial.unwrap_or_default(),
        };
        Ok(match error {
            InputError::Misused(Misuse::UnknownButton) => {
                let heading = view::refusal::misuse::foreign_button().embeds;
                Reply { private: true, ..view::result::shown::current(&cx, heading) }
            }
            InputError::Misused(misuse) => view::refusal::misuse::misused(&misuse, request.input.command()),
            InputError::Refused(refusal) => {
                // A name may be unknown only because the game cannot be read, which this reports.
                self.store.load(saved.id).await?;
                view::refusal::rules::refused(&cx, &refusal)
            }
        })
    }
}
