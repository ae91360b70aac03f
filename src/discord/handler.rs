//! Answers each gateway event.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::Event;
use tokio::sync::Semaphore;

use super::attachments::Fetcher;
use super::courier::{Courier, Ticket};
use super::inbound::{self, Action, Attached, Inbound};
use super::outbound::Message;
use super::payload::{Envelope, Kind};
use super::placement::{Answer, Stage};
use super::pressed::Pressed;
use super::questions::Questions;
use super::recent::Recent;
use super::{Access, application, outbound};
use crate::app::{App, Request};
use crate::commands::{Input, Value};
use crate::store::Presence;
use crate::view::{self, Reply, Response};

/// Past this many interactions at once, the next is told that the bot is busy.
const IN_FLIGHT: u32 = 4096;
/// An answer that is not ready by now is promised. A cold connection may need the rest of Discord's three seconds.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

#[derive(Clone)]
pub(super) struct Handler(Arc<Shared>);

struct Shared {
    app: Arc<App>,
    courier: Courier,
    fetcher: Fetcher,
    in_flight: Semaphore,
    recent: Recent,
    questions: Questions,
}

impl Handler {
    pub(super) fn new(app: Arc<App>, access: &Access) -> anyhow::Result<Self> {
        Ok(Self(Arc::new(Shared {
            app,
            courier: Courier::new(access),
            fetcher: Fetcher::new(access),
            in_flight: Semaphore::new(IN_FLIGHT as usize),
            recent: Recent::new(IN_FLIGHT)?,
            questions: Questions::default(),
        })))
    }

    pub(super) async fn tidy(&self) {
        if let Err(error) = self.0.app.tidy(crate::app::now()).await {
            tracing::warn!(%error, "old data was not tidied; it will be tried again");
        }
    }

    /// Turns new interactions away, and waits for the others to be answered.
    pub(super) async fn drain(&self) {
        if let Ok(all) = self.0.in_flight.acquire_many(IN_FLIGHT).await {
            all.forget();
        }
    }
    pub(super) async fn hear(&self, event: Event) {
        if let Some(presence) = presence(&event) {
            let app = Arc::clone(&self.0.app);
            tokio::spawn(async move { app.note_presence(presence).await });
        }
        match event {
            Event::InteractionCreate(event) => self.0.answer(Envelope::of_model(event.interaction)).await,
            Event::Ready(event) => {
                let (ready, shard) = (&event.ready, event.ready.shard.map(|shard| shard.id.0));
                let invite = application::invite(ready.application.id.get());
                tracing::info!(
                    shard,
                    servers = ready.guilds.len(),
                    "connected as {}. Invite link: {invite}",
                    ready.user.name
                );
            }
            Event::Resumed(_) => tracing::info!("the gateway connection has been resumed"),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => match Envelope::of_json(&event.value) {
                Some(envelope) => self.0.answer(envelope).await,
                None => tracing::error!("an interaction came with no id or token to answer it by"),
            },
            _ => {}
        }
    }
}

/// A server that is only unavailable is in an outage, and its games must not be counted as gone.
fn presence(event: &Event) -> Option<Presence> {
    Some(match event {
        Event::Ready(event) => {
            let (shard, shards) = event.ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
            Presence::Listed { shard, shards, servers: event.ready.guilds.iter().map(|guild| guild.id.get()).collect() }
        }
        Event::GuildCreate(event) => Presence::Joined(event.guild.id.get()),
        Event::GuildDelete(event) if !event.guild.unavailable => Presence::Removed(event.guild.id.get()),
        Event::ChannelDelete(event) => Presence::ChannelDeleted(event.channel.id.get()),
        Event::ThreadDelete(event) => Presence::ChannelDeleted(event.thread.id.get()),
        // These are large, and a field that serenity does not expect must not hide them.
        Event::Unknown(event) => {
            let id = event.value.get("id")?.as_str()?.parse::<u64>().ok()?;
            match event.kind.as_str() {
                "GUILD_CREATE" => Presence::Joined(id),
                "CHANNEL_DELETE" | "THREAD_DELETE" => Presence::ChannelDeleted(id),
                _ => return None,
            }
        }
        _ => return None,
    })
}

impl Shared {
    async fn answer(&self, envelope: Envelope) {
        let Envelope { id, application, token, kind, payload } = envelope;
        if !self.recent.is_new(id) {
            return;
        }
        let ticket = Ticket { id, application, token, received: Instant::now() };
        let admitted = self.in_flight.try_acquire();
        let refusal = match payload.and_then(|payload| inbound::read(id, kind, payload)) {
            Ok(Inbound::Action(action)) if admitted.is_ok() => return self.serve(&ticket, *action).await,
            Ok(Inbound::Autocomplete { place, player, lookup: Some((lookup, typed)) }) if admitted.is_ok() => {
                let suggestions = self.app.suggest(place, player, lookup, &typed).await;
                self.courier.respond(&ticket, &outbound::suggestions(&suggestions)).await;
                return;
            }
            Ok(Inbound::Action(_) | Inbound::Autocomplete { .. }) => view::refusal::trouble::busy(),
            Ok(Inbound::Foreign) => view::refusal::misuse::foreign_button(),
            Err(cause) => {
                tracing::error!(reference = id, "an interaction could not be read: {cause}");
                view::refusal::trouble::fault("The bot could not read what Discord sent.", &id.to_string())
            }
        };
        // An autocomplete can only be answered with a list.
        if kind == Kind::Autocomplete {
            self.courier.respond(&ticket, &outbound::suggestions(&[])).await;
        } else {
            self.courier.respond(&ticket, &outbound::response(&refusal)).await;
        }
    }

    async fn work(&self, mut request: Request, file: Option<Attached>) -> Response {
        let Some(file) = file else { return self.app.handle(request).await };
        match self.fetcher.fetch(&file, request.place.scope()).await {
            Ok((upload, _turn)) => {
                if let Input::Typed(call) = &mut request.input {
                    call.set(&file.option, Value::File(upload));
                }
                self.app.handle(request).await
            }
            Err(refusal) => refusal.into(),
        }
    }

    async fn serve(&self, ticket: &Ticket, Action { request, file, pressed }: Action) {
        let mut work = pin!(self.work(request, file));
        let Ok(response) = tokio::time::timeout_at((ticket.received + DEFER_AFTER).into(), &mut work).await else {
            return match pressed {
                Some(pressed) => Box::pin(self.defer_press(ticket, pressed, work)).await,
                None => Box::pin(self.defer_command(ticket, work)).await,
            };
        };
        match (response, pressed) {
            (Response::Reply(reply), Some(pressed)) => self.place(ticket, Stage::Unanswered, pressed, reply).await,
            (Response::Reply(reply), None) => _ = self.courier.respond(ticket, &outbound::response(&reply)).await,
            (Response::Form(form), _) => _ = self.courier.respond(ticket, &outbound::modal(&form)).await,
            (Response::Later(reply), _) => {
                if self.courier.respond(ticket, &outbound::public_deferral()).await {
                    self.courier.edit(ticket, &Message::filling(&reply.await)).await;
                }
            }
        }
    }

    async fn place(&self, ticket: &Ticket, stage: Stage, pressed: Pressed, reply: Reply) {
        let answer =
            Answer { courier: &self.courier, questions: &self.questions, glyphs: &self.app.glyphs(), ticket, stage };
        Box::pin(answer.place(pressed, reply)).await;
    }

    async fn defer_press(&self, ticket: &Ticket, pressed: Pressed, work: impl Future<Output = Response>) {
        let acknowledgement = outbound::acknowledgement();
        let (true, response) = tokio::join!(self.courier.respond(ticket, &acknowledgement), work) else { return };
        match response {
            Response::Reply(reply) => self.place(ticket, Stage::Acknowledged, pressed, reply).await,
            Response::Form(_) => self.place(ticket, Stage::Acknowledged, pressed, view::refusal::trouble::busy()).await,
            Response::Later(reply) => _ = self.courier.follow_up(ticket, &Message::new(&reply.await)).await,
        }
    }

    async fn defer_command(&self, ticket: &Ticket, work: impl Future<Output = Response>) {
        // A deferral fixes who sees the answer before it is known, so it is private, and a public result follows it.
        let deferral = outbound::private_deferral();
        let (true, response) = tokio::join!(self.courier.respond(ticket, &deferral), work) else { return };
        let (placeholder, public) = match response {
            Response::Form(_) => (view::refusal::trouble::busy(), None),
            Response::Reply(reply) if reply.private => (reply, None),
            Response::Reply(reply) => (view::refusal::trouble::done_late(), Some(reply)),
            Response::Later(reply) => (view::refusal::trouble::done_late(), Some(reply.await)),
        };
        self.courier.edit(ticket, &Message::filling(&placeholder)).await;
        if let Some(reply) = public
            && !self.courier.follow_up(ticket, &Message::new(&reply)).await
        {
            // Its player at least shall have it.
            self.courier.edit(ticket, &Message::filling(&reply)).await;
        }
    }
}
