//! Answers each gateway event.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{Context, Event, Interaction, RawEventHandler, UnknownEvent, async_trait};
use tokio::sync::Semaphore;

use super::attachments::Fetcher;
use super::courier::{Courier, Ticket};
use super::inbound::{self, Attached, Inbound};
use super::placement::{Answer, Stage};
use super::pressed::Pressed;
use super::questions::Questions;
use super::recent::Recent;
use super::{Access, outbound, register};
use crate::app::{App, Request};
use crate::commands::{Input, Value};
use crate::store::Presence;
use crate::view::{self, Reply, Response};

/// Past this many interactions at once, the next is told that the bot is busy.
const IN_FLIGHT: u32 = 4096;
/// An answer that is not ready by now is promised, so that Discord's three seconds are not missed.
const DEFER_AFTER: Duration = Duration::from_millis(2300);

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
}

#[async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(presence) = presence(&event) {
            let app = Arc::clone(&self.0.app);
            tokio::spawn(async move { app.note_presence(presence).await });
        }
        match event {
            Event::InteractionCreate(event) => {
                let (ticket, inbound) = (ticket(&event.interaction), inbound::read(&event.interaction));
                let pressed = Pressed::of(&event.interaction);
                drop(event);
                self.0.answer(ticket, inbound, pressed).await;
            }
            Event::Ready(event) => {
                let (ready, shard) = (&event.ready, event.ready.shard.map(|shard| shard.id.0));
                let invite = register::invite(ready.application.id.get());
                tracing::info!(
                    shard,
                    servers = ready.guilds.len(),
                    "connected as {}. Invite link: {invite}",
                    ready.user.name
                );
            }
            Event::Resumed(_) => tracing::info!("the gateway connection has been resumed"),
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => self.0.apologise(&event).await,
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

fn ticket(interaction: &Interaction) -> Ticket {
    let (id, application) = (interaction.id().get(), interaction.application_id().get());
    Ticket { id, application, token: interaction.token().to_owned(), received: Instant::now() }
}

impl Shared {
    async fn answer(&self, ticket: Ticket, inbound: Inbound, pressed: Option<Pressed>) {
        if !self.recent.is_new(ticket.id) {
            return;
        }
        let admitted = self.in_flight.try_acquire();
        let response = match inbound {
            Inbound::Autocomplete { place, player, lookup } => outbound::suggestions(&match lookup {
                Some((lookup, typed)) if admitted.is_ok() => self.app.suggest(place, player, lookup, &typed).await,
                _ => Vec::new(),
            }),
            Inbound::Foreign => outbound::response(view::refusal::misuse::foreign_button()),
            Inbound::Request(request, file) if admitted.is_ok() => {
                return self.serve(&ticket, request, file, pressed).await;
            }
            Inbound::Request(..) => outbound::response(view::refusal::trouble::busy()),
        };
        self.courier.respond(&ticket, &response).await;
    }

    async fn work(&self, mut request: Request, file: Option<Attached>) -> Response {
        let Some(file) = file else { return self.app.handle(request).await };
        match self.fetcher.fetch(&file).await {
            Ok((upload, _turn)) => {
                if let Input::Typed(call) = &mut request.input {
                    call.set(&file.option, Value::File(upload));
                }
                self.app.handle(request).await
            }
            Err(refusal) => refusal.into(),
        }
    }

    async fn serve(&self, ticket: &Ticket, request: Request, file: Option<Attached>, pressed: Option<Pressed>) {
        let mut work = pin!(self.work(request, file));
        let Ok(response) = tokio::time::timeout_at((ticket.received + DEFER_AFTER).into(), &mut work).await else {
            return match pressed {
                Some(pressed) => Box::pin(self.defer_press(ticket, pressed, work)).await,
                None => Box::pin(self.defer_command(ticket, work)).await,
            };
        };
        match (response, pressed) {
            (Response::Reply(reply), Some(pressed)) => self.place(ticket, Stage::Unanswered, pressed, reply).await,
            (Response::Reply(reply), None) => _ = self.courier.respond(ticket, &outbound::response(reply)).await,
            (Response::Form(form), _) => _ = self.courier.respond(ticket, &outbound::modal(form)).await,
            (Response::Later(reply), _) => {
                if self.courier.respond(ticket, &outbound::deferral(false)).await {
                    self.courier.edit(ticket, &outbound::late(reply.await)).await;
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
            Response::Later(reply) => _ = self.courier.follow_up(ticket, &outbound::follow_up(reply.await)).await,
        }
    }

    async fn defer_command(&self, ticket: &Ticket, work: impl Future<Output = Response>) {
        // A deferral fixes who sees the answer before it is known, so it is private, and a public result follows it.
        let deferral = outbound::deferral(true);
        let (true, response) = tokio::join!(self.courier.respond(ticket, &deferral), work) else { return };
        let (placeholder, public) = match response {
            Response::Form(_) => (view::refusal::trouble::busy(), None),
            Response::Reply(reply) if reply.private => (reply, None),
            Response::Reply(reply) => (view::refusal::trouble::done_late(), Some(reply)),
            Response::Later(reply) => (view::refusal::trouble::done_late(), Some(reply.await)),
        };
        self.courier.edit(ticket, &outbound::late(placeholder)).await;
        if let Some(reply) = public {
            self.courier.follow_up(ticket, &outbound::late(reply)).await;
        }
    }

    /// serenity drops an interaction that it cannot parse, and its player would wait for nothing.
    async fn apologise(&self, event: &UnknownEvent) {
        let text = |name: &str| event.value.get(name)?.as_str();
        let (Some(id), Some(token)) = (text("id").and_then(|id| id.parse::<u64>().ok()), text("token")) else { return };
        tracing::error!(reference = id, "an interaction could not be parsed");
        let reply = view::refusal::trouble::fault("The bot could not read what Discord sent.", &id.to_string());
        let ticket = Ticket { id, application: 0, token: token.to_owned(), received: Instant::now() };
        self.courier.respond(&ticket, &outbound::response(reply)).await;
    }
}
