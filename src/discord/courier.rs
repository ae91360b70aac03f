//! Delivers the answers to interactions, and tries again where Discord allows it. An action is never run again.
//!
//! These three routes bypass serenity's client, whose errors drop the `retry_after` of a 429 and hold the token.

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};

use tokio::sync::Semaphore;

use super::Access;
use super::outbound::Message;

/// Discord's limit on a first response.
const FIRST_RESPONSE: Duration = Duration::from_secs(3);
/// Short enough that a first response which hangs can be sent once more in time.
const FIRST_ATTEMPT: Duration = Duration::from_millis(1500);
/// How long an edit or a follow-up is worth trying.
const LATER: Duration = Duration::from_secs(60);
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

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    retry_after: f64,
}

/// An attempt that did not get through.
struct Failure {
    why: String,
    /// The least pause before another attempt, if one could help.
    retry_after: Option<Duration>,
}

impl Courier {
    pub(super) fn new(access: &Access) -> Self {
        Self {
            client: access.client.clone(),
            api: format!("{}/api/v10", access.base()),
            connections: Semaphore::new(CONNECTIONS),
        }
    }

    /// Each of these says whether it got through, and logs why not.
    pub(super) async fn respond(&self, ticket: &Ticket, response: &impl Serialize) -> bool {
        let url = format!("{}/interactions/{}/{}/callback", self.api, ticket.id, ticket.token);
        let request = || self.json(Method::POST, &url, response).timeout(FIRST_ATTEMPT);
        self.deliver(ticket, ticket.received + FIRST_RESPONSE, request).await
    }

    /// Edits the first answer, or the message that was pressed.
    pub(super) async fn edit(&self, ticket: &Ticket, message: &Message<'_>) -> bool {
        let url = format!("{}/webhooks/{}/{}/messages/@original", self.api, ticket.application, ticket.token);
        self.deliver(ticket, Instant::now() + LATER, || self.late(Method::PATCH, &url, message)).await
    }

    pub(super) async fn follow_up(&self, ticket: &Ticket, message: &Message<'_>) -> bool {
        let url = format!("{}/webhooks/{}/{}", self.api, ticket.application, ticket.token);
        self.deliver(ticket, Instant::now() + LATER, || self.late(Method::POST, &url, message)).await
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

    async fn deliver(&self, ticket: &Ticket, deadline: Instant, request: impl Fn() -> RequestBuilder) -> bool {
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).without_max_times();
        let attempt = || self.attempt(deadline, &request);
        let delivery = attempt.retry(pauses).adjust(|failure: &Failure, pause| {
            let pause = pause?.max(failure.retry_after?);
            (pause < deadline.saturating_duration_since(Instant::now())).then_some(pause)
        });
        let Err(failure) = delivery.await else { return true };
        tracing::warn!(interaction = ticket.id, "a reply was not delivered: {}", failure.why);
        false
    }

    async fn attempt(&self, deadline: Instant, request: &impl Fn() -> RequestBuilder) -> Result<(), Failure> {
        let Ok(_connection) = tokio::time::timeout_at(deadline.into(), self.connections.acquire()).await else {
            return Err(Failure { why: "too many replies were waiting".to_owned(), retry_after: None });
        };
        let response = request().send().await.map_err(|error| {
            let why = if error.is_timeout() { "Discord did not answer in time" } else { "the connection failed" };
            Failure { why: why.to_owned(), retry_after: Some(Duration::ZERO) }
        })?;
        let status = response.status();
        // Reading to the end frees the connection for the next reply.
        let body = response.bytes().await.unwrap_or_default();
        if status.is_success() {
            return Ok(());
        }
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        let retry_after = match status.as_u16() {
            // An attempt that seemed to fail did arrive.
            _ if complaint.code == ALREADY_ANSWERED => return Ok(()),
            429 => Duration::try_from_secs_f64(complaint.retry_after).ok(),
            500.. => Some(Duration::ZERO),
            _ => None,
        };
        Err(Failure { why: format!("Discord answered {status}, code {}", complaint.code), retry_after })
    }
}
