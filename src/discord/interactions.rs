//! Takes an interaction from the gateway to the app, and its response back to Discord.
//!
//! An expired interaction is never played. One that is [`DEFER_AFTER`] old when it is about to be played is deferred
//! first, and played only if Discord accepts the deferral. Ages come from [`DiscordClock`], so the host's clock may be
//! wrong. Work that has begun is never cancelled.
//!
//! Presses on one message are handled one at a time, each from the bot's last edit of it, so simultaneous picks all
//! show.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Attachment, CreateInteractionResponse, InteractionType};
use tokio::sync::{OnceCell, Semaphore};

use super::attachments::Downloader;
use super::clock::DiscordClock;
use super::inbound::{self, Inbound, ParsedRequest};
use super::interaction_client::{InteractionClient, InteractionToken};
use super::missed::{self, MissedResult, MissedResults};
use super::payload::IncomingInteraction;
use super::pressed::PressedMessage;
use super::recent::{OpenQuestions, RecentEdits, SeenInteractions};
use super::responder::{Responder, ResponseState};
use super::rest::RestError;
use super::{RestClient, outbound};
use crate::app::{App, Locks, Request};
use crate::commands::{Input, Press, Value};
use crate::i18n::{Language, t};
use crate::store::GameLocation;
use crate::values::PlayerId;
use crate::view::reply::placement;
use crate::view::{self, Reply, Response};

/// Past this many interactions at once, the next is told that the bot is busy.
const MAX_IN_FLIGHT: u32 = 4096;
/// An interaction is deferred once it is this old. A cold connection may need the rest of Discord's three seconds.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// How long a press waits for the answer to an earlier press on the same message.
const MESSAGE_LOCK_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Interactions {
    app: Arc<App>,
    client: InteractionClient,
    clock: Arc<DiscordClock>,
    downloader: Downloader,
    in_flight: Semaphore,
    seen: SeenInteractions,
    questions: OpenQuestions,
    /// A lock for each pressed message, so that its edits arrive in order.
    message_locks: Locks,
    edits: RecentEdits,
    missed: MissedResults,
}

/// The deferral of one interaction, which is sent at most once.
struct Deferral<'a> {
    client: &'a InteractionClient,
    token: &'a InteractionToken,
    is_press: bool,
    outcome: OnceCell<Result<ResponseState, RestError>>,
}

impl Deferral<'_> {
    /// True if Discord accepted it.
    async fn send(&self) -> bool {
        let send = async || {
            let (callback, state) = if self.is_press {
                (CreateInteractionResponse::Acknowledge, ResponseState::Acknowledged)
            } else {
                // A deferral fixes who sees the reply before that is known, so it is private.
                (outbound::deferral(true), ResponseState::DeferredPrivately)
            };
            self.client.respond(self.token, &callback).await.map(|()| state)
        };
        self.outcome.get_or_init(|| Box::pin(send())).await.is_ok()
    }
}

impl Interactions {
    pub(super) fn new(app: Arc<App>, rest: &RestClient) -> anyhow::Result<Self> {
        Ok(Self {
            app,
            client: InteractionClient::new(rest),
            clock: Arc::clone(&rest.clock),
            downloader: Downloader::new(rest),
            in_flight: Semaphore::new(MAX_IN_FLIGHT as usize),
            seen: SeenInteractions::new(MAX_IN_FLIGHT)?,
            questions: OpenQuestions::default(),
            message_locks: Locks::default(),
            edits: RecentEdits::default(),
            missed: MissedResults::default(),
        })
    }

    /// Makes new interactions get the busy reply, and waits for those in progress to be answered.
    pub(super) async fn drain(&self) {
        if let Ok(all) = self.in_flight.acquire_many(MAX_IN_FLIGHT).await {
            all.forget();
        }
    }

    /// The current language begins as the player's, and the app changes it to the game's.
    pub(super) fn answer(&self, incoming: IncomingInteraction) -> impl Future<Output = ()> {
        incoming.payload.as_ref().map_or(Language::English, inbound::locale).scope(self.answer_in_scope(incoming))
    }

    async fn answer_in_scope(&self, incoming: IncomingInteraction) {
        let IncomingInteraction { token, kind, payload } = incoming;
        let id = token.id;
        if !self.seen.is_new(id) {
            return;
        }
        let admitted = self.in_flight.try_acquire();
        let (refusal, pressed) = match payload.and_then(|payload| inbound::read(id, kind, payload)) {
            Ok(Inbound::Request(action)) if admitted.is_ok() => return self.serve(&token, *action).await,
            Ok(Inbound::Autocomplete { place, player, lookup: Some((lookup, typed)) }) if admitted.is_ok() => {
                let suggestions = self.app.suggest(place, player, lookup, &typed).await;
                let _ = self.client.respond(&token, &outbound::autocomplete(suggestions)).await;
                return;
            }
            Ok(Inbound::Request(action)) => {
                let cached = self.app.store().cached_language(action.request.place.game);
                cached.unwrap_or(action.request.locale).make_current();
                (view::refusal::failure::busy(), action.pressed)
            }
            Ok(Inbound::Autocomplete { .. }) => (view::refusal::failure::busy(), None),
            Ok(Inbound::Unsupported) => (view::refusal::misuse::foreign_button(), None),
            Err(cause) => {
                tracing::error!(reference = id, "an interaction could not be read: {cause}");
                (view::refusal::failure::fault(&t!(discord_unreadable_interaction), &id.to_string()), None)
            }
        };
        // An autocomplete can only be answered with a list.
        if kind == InteractionType::Autocomplete {
            let _ = self.client.respond(&token, &outbound::autocomplete(Vec::new())).await;
        } else {
            let glyphs = self.app.glyphs();
            let mut responder = self.responder(&token, &glyphs, ResponseState::Unanswered, pressed.as_ref());
            let _ = Box::pin(responder.send(pressed.as_ref(), &refusal)).await;
        }
    }

    async fn serve(&self, token: &InteractionToken, ParsedRequest { request, file, mut pressed }: ParsedRequest) {
        let (place, actor, message) = (request.place, request.actor.id, pressed.as_ref().map(|pressed| pressed.id));
        let deferral = Deferral { client: &self.client, token, is_press: message.is_some(), outcome: OnceCell::new() };
        let (_message_lock, response) = {
            let mut work = pin!(async {
                let lock =
                    async { tokio::time::timeout(MESSAGE_LOCK_TIMEOUT, self.message_locks.lock(message?)).await.ok() };
                (lock.await, self.play(request, file, &deferral).await)
            });
            let time_left = DEFER_AFTER.saturating_sub(self.clock.age(token.id));
            match tokio::time::timeout(time_left, &mut work).await {
                Ok(done) => done,
                // The work is never cancelled, because a cancelled commit may still commit.
                Err(_) => tokio::join!(work, deferral.send()).0,
            }
        };
        let Some(response) = response else {
            return tracing::warn!(interaction = token.id, "an interaction had expired, and was not played");
        };
        let state = match deferral.outcome.into_inner() {
            None => ResponseState::Unanswered,
            Some(Ok(state)) => state,
            Some(Err(_)) => {
                if let Response::Reply(reply) = response {
                    let story = placement::missed_story(&reply);
                    self.hold(token, place, actor, story, Vec::new()).await;
                }
                return;
            }
        };
        if let Some(pressed) = &mut pressed {
            self.edits.apply(pressed);
        }
        Box::pin(self.respond(token, state, pressed.as_ref(), (place, actor), response)).await;
    }

    /// `None` if the interaction has expired. Its player has been told that it failed, so it must change nothing.
    async fn play(
        &self,
        mut request: Request,
        file: Option<(String, Attachment)>,
        deferral: &Deferral<'_>,
    ) -> Option<Response> {
        let mut _upload_permit = None;
        if let (Some((option, file)), Input::Typed(call)) = (file, &mut request.input) {
            Box::pin(self.app.follow_language_at(request.place)).await;
            match self.downloader.fetch(&file, request.place.scope()).await {
                Ok((upload, permit)) => {
                    call.set(&option, Value::File(upload));
                    _upload_permit = Some(permit);
                }
                Err(refusal) => return Some(refusal.into()),
            }
        }
        // Only Discord knows for certain whether an old interaction has expired, and says so by refusing its deferral.
        if self.clock.age(deferral.token.id) >= DEFER_AFTER && !deferral.send().await {
            return None;
        }
        Some(match request.input.press() {
            Some(press @ (Press::ForgetMe | Press::ForgetGame(_))) => Box::pin(self.erase(request, &press)).await,
            _ => self.app.handle(request).await,
        })
    }

    /// Plays `/forget me` or `/forget game`, and drops the text that is held in memory for the games concerned.
    async fn erase(&self, request: Request, press: &Press) -> Response {
        let store = self.app.store();
        let (player, games) = match press {
            Press::ForgetMe => (Some(request.actor.id), store.seats(request.actor.id).await.ok()),
            _ => (None, missed::game_of(request.place, store).await.map(|game| vec![game])),
        };
        let response = self.app.handle(request).await;
        // If the games could not be read, any result may be from one of them.
        self.missed.erase(|result| {
            Some(result.actor) == player || games.as_ref().is_none_or(|games| games.contains(&result.game))
        });
        self.edits.clear();
        response
    }

    async fn respond(
        &self,
        token: &InteractionToken,
        state: ResponseState,
        mut pressed: Option<&PressedMessage>,
        (place, actor): (GameLocation, PlayerId),
        response: Response,
    ) {
        let glyphs = self.app.glyphs();
        let mut responder = self.responder(token, &glyphs, state, pressed);
        let mut reply: Reply = match response {
            Response::Reply(reply) => reply,
            Response::Form(form) => {
                if responder.open_modal(&form).await.is_err_and(|error| error.is_refused_message()) {
                    responder.send_fallback(&[]).await;
                }
                return;
            }
            Response::ResultLater(reply) => {
                // If this fails, so does sending the result, which is then held like any other.
                let _ =
                    if pressed.is_some() { responder.acknowledge().await } else { responder.defer_publicly().await };
                reply.await
            }
            Response::Later(reply) => {
                if responder.defer_publicly().await.is_err() {
                    return;
                }
                // A file is always a message of its own.
                pressed = None;
                reply.await
            }
        };
        let story = placement::missed_story(&reply);
        let earlier = self.missed.prepend_to(&mut reply, place, self.app.store()).await;
        match responder.send(pressed, &reply).await {
            Ok(()) => {}
            // What Discord has refused is not held, since it would get the next reply refused too.
            Err(error) if error.is_refused_message() => responder.send_fallback(&reply.embeds).await,
            Err(RestError::AlreadyAcknowledged) => self.missed.hold(earlier, token.received),
            Err(_) => self.hold(token, place, actor, story, earlier).await,
        }
    }

    /// Keeps the results in an undelivered reply: the missed ones that it began with, and its own if it changed the
    /// game.
    async fn hold(
        &self,
        token: &InteractionToken,
        place: GameLocation,
        actor: PlayerId,
        story: Vec<view::Embed>,
        mut lost: Vec<MissedResult>,
    ) {
        let store = self.app.store();
        if !story.is_empty()
            && store.has_counted(token.id).await.unwrap_or(true)
            && let Some(game) = missed::game_of(place, store).await
        {
            lost.push(MissedResult { place, game, actor, received: token.received, story });
        }
        if !lost.is_empty() {
            self.missed.hold(lost, token.received);
            tracing::info!(interaction = token.id, "a lost result will be shown with its game's next public reply");
        }
    }

    fn responder<'a>(
        &'a self,
        token: &'a InteractionToken,
        glyphs: &'a view::Glyphs,
        state: ResponseState,
        pressed: Option<&PressedMessage>,
    ) -> Responder<'a> {
        let rows_to_resend = pressed.filter(|pressed| pressed.has_selection()).map(|pressed| pressed.rows.clone());
        let (client, questions, edits) = (&self.client, &self.questions, &self.edits);
        Responder { client, questions, edits, glyphs, token, state, rows_to_resend }
    }
}
