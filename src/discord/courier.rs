//! Delivers the answers to interactions, and tries again where Discord allows it. An action is never run again.

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use tokio::sync::Semaphore;

use super::Access;
use super::outbound::Message;
use super::rest::{self, Failure};

/// Discord's limit on a first response.
const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// Short enough that a first response which hangs can be sent once more in time.
const FIRST_ATTEMPT: Duration = Duration::from_millis(1500);
/// How long an edit or a follow-up is worth trying.
const LATER: Duration = Duration::from_secs(60);
/// A wait that a player would notice, and so is logged.
const LONG_WAIT: Duration = Duration::from_secs(1);
/// Keeps a burst within the usual limit of 1,024 open files.
const CONNECTIONS: usize = 128;
const ALREADY_ANSWERED: i64 = 40060;

pub(super) struct Courier {
    client: reqwest::Client,
    api: String,
    connections: Semaphore,
}

/// What is needed to answer one interaction. It holds the token, so it has no `Debug`.
#[derive(Clone)]
pub(super) struct Ticket {
    pub id: u64,
    pub application: u64,
    pub token: String,
    pub received: Instant,
}

/// What comes of a request that arrives twice.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repeat {
    Harmless,
    PostsTwice,
}

impl Courier {
    pub(super) fn new(access: &Access) -> Self {
        Self { client: access.client.clone(), api: access.api(), connections: Semaphore::new(CONNECTIONS) }
    }

    /// Each of these says whether it got through, and logs why not.
    pub(super) async fn respond(&self, ticket: &Ticket, response: &impl Serialize) -> bool {
        let url = format!("{}/interactions/{}/{}/callback", self.api, ticket.id, ticket.token);
        let request = || self.json(Method::POST, &url, response).timeout(FIRST_ATTEMPT);
        self.deliver(ticket, ticket.received + FIRST_RESPONSE, Repeat::Harmless, request).await
    }

    /// Edits the first answer, or the message that was pressed.
    pub(super) async fn edit(&self, ticket: &Ticket, message: &Message<'_>) -> bool {
        let url = format!("{}/webhooks/{}/{}/messages/@original", self.api, ticket.application, ticket.token);
        self.deliver(ticket, Instant::now() + LATER, Repeat::Harmless, || self.late(Method::PATCH, &url, message)).await
    }

    pub(super) async fn follow_up(&self, ticket: &Ticket, message: &Message<'_>) -> bool {
        let url = format!("{}/webhooks/{}/{}", self.api, ticket.application, ticket.token);
        self.deliver(ticket, Instant::now() + LATER, Repeat::PostsTwice, || self.late(Method::POST, &url, message))
            .await
    }

    fn late(&self, method: Method, url: &str, message: &Message) -> RequestBuilder {
        let Some(file) = message.file else { return self.json(method, url, message) };
        let form = Form::new().text("payload_json", serde_json::to_string(message).unwrap_or_default());
        let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        self.client.request(method, url).timeout(LATER / 2).multipart(form.part("files[0]", part))
    }

    fn json(&self, method: Method, url: &str, body: &impl Serialize) -> RequestBuilder {
        let mut bytes = Vec::with_capacity(4096);
        // A reply holds nothing that JSON cannot.
        let _ = serde_json::to_writer(&mut bytes, body);
        self.client.request(method, url).header(CONTENT_TYPE, "application/json").body(bytes)
    }

    async fn deliver(
        &self,
        ticket: &Ticket,
        deadline: Instant,
        repeat: Repeat,
        request: impl Fn() -> RequestBuilder,
    ) -> bool {
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).without_max_times();
        let attempt = || self.attempt(deadline, &request);
        let delivery = attempt.retry(pauses).adjust(|failure: &Failure, pause| {
            if repeat == Repeat::PostsTwice && failure.may_have_arrived() {
                return None;
            }
            let pause = pause?.max(failure.pause()?);
            (pause < deadline.saturating_duration_since(Instant::now())).then_some(pause)
        });
        let delivery = delivery.notify(|failure, pause| {
            if pause >= LONG_WAIT {
                tracing::warn!(interaction = ticket.id, "a reply waits {pause:.1?}: {failure}");
            }
        });
        let Err(failure) = delivery.await else { return true };
        tracing::warn!(interaction = ticket.id, "a reply was not delivered: {failure}");
        false
    }

    async fn attempt(&self, deadline: Instant, request: &impl Fn() -> RequestBuilder) -> Result<(), Failure> {
        let Ok(_connection) = tokio::time::timeout_at(deadline.into(), self.connections.acquire()).await else {
            return Err(Failure::Crowded);
        };
        match rest::send(request()).await {
            // An attempt that seemed to fail did arrive.
            Ok(_) | Err(Failure::Refused { code: ALREADY_ANSWERED, .. }) => Ok(()),
            Err(failure) => Err(failure),
        }
    }
}
