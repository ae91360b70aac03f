//! Sends the responses to interactions, and retries where Discord allows it. A retry never runs the action again.
//!
//! A follow-up that may have arrived is not retried, since Discord would post it twice.

use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBuilder};
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use tokio::sync::Semaphore;

use super::outbound::Message;
use super::rest::{self, RestClient, RestError};
use crate::view::Attachment;

/// Discord's limit on an initial response.
const CALLBACK_DEADLINE: Duration = Duration::from_secs(3);
/// Short enough that an initial response which hangs can be sent once more in time. Later attempts wait longer.
const FIRST_ATTEMPT_TIMEOUT: Duration = Duration::from_millis(1500);
/// How long an edit or a follow-up is retried.
const WEBHOOK_DEADLINE: Duration = Duration::from_secs(60);
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// A wait that a player would notice, and so is logged.
const LONG_WAIT: Duration = Duration::from_secs(1);
/// Keeps a burst within the usual limit of 1,024 open files.
const CONNECTIONS: usize = 128;

pub(super) struct InteractionClient {
    rest: RestClient,
    connections: Semaphore,
}

/// What is needed to answer one interaction. It is secret, so it has no `Debug`.
#[derive(Clone)]
pub(super) struct InteractionToken {
    pub id: u64,
    pub application: u64,
    pub token: String,
    pub received: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Route {
    Callback,
    Edit,
    FollowUp,
}

/// Each method logs its failure.
impl InteractionClient {
    pub(super) fn new(rest: &RestClient) -> Self {
        Self { rest: rest.clone(), connections: Semaphore::new(CONNECTIONS) }
    }

    /// Sends an initial response that has no file.
    pub(super) async fn respond(&self, token: &InteractionToken, callback: &impl Serialize) -> Result<(), RestError> {
        self.send(token, Route::Callback, callback, None).await
    }

    /// Sends a new message as the initial response.
    pub(super) async fn respond_with(&self, token: &InteractionToken, message: &Message<'_>) -> Result<(), RestError> {
        self.send(token, Route::Callback, &message.as_response(), message.file).await
    }

    /// Edits the initial response, or the message that was pressed.
    pub(super) async fn edit(&self, token: &InteractionToken, message: &Message<'_>) -> Result<(), RestError> {
        self.send(token, Route::Edit, &message.body, message.file).await
    }

    pub(super) async fn follow_up(&self, token: &InteractionToken, message: &Message<'_>) -> Result<(), RestError> {
        self.send(token, Route::FollowUp, &message.body, message.file).await
    }

    async fn send(
        &self,
        token: &InteractionToken,
        route: Route,
        body: &impl Serialize,
        file: Option<&Attachment>,
    ) -> Result<(), RestError> {
        let deadline = match route {
            Route::Callback => token.received + CALLBACK_DEADLINE,
            Route::Edit | Route::FollowUp => Instant::now() + WEBHOOK_DEADLINE,
        };
        let pauses = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).without_max_times();
        let mut pauses = pauses.build();
        let mut may_have_arrived = false;
        loop {
            let mut request = self.request(token, route, body, file);
            if route == Route::Callback && file.is_none() && !may_have_arrived {
                request = request.timeout(FIRST_ATTEMPT_TIMEOUT);
            }
            let error = match self.attempt(request, deadline).await {
                Ok(()) => return Ok(()),
                Err(RestError::AlreadyAcknowledged) if may_have_arrived => return Ok(()),
                Err(error) => error,
            };
            // A callback that timed out is repeated even after the deadline, to learn whether Discord accepted it.
            let must_confirm =
                route == Route::Callback && !may_have_arrived && matches!(error, RestError::NoResponse(_));
            may_have_arrived |= error.may_have_arrived();
            let could_post_twice = route == Route::FollowUp && may_have_arrived;
            let pause = error.retry_delay().map(|least| least.max(pauses.next().unwrap_or_default()));
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Some(pause) = pause.filter(|&pause| !could_post_twice && (must_confirm || pause < time_left)) else {
                tracing::warn!(interaction = token.id, "a reply was not delivered: {error}");
                return Err(error);
            };
            if pause >= LONG_WAIT {
                tracing::warn!(interaction = token.id, "a reply waits {pause:.1?}: {error}");
            }
            tokio::time::sleep(pause).await;
        }
    }

    fn request(
        &self,
        InteractionToken { id, application, token, .. }: &InteractionToken,
        route: Route,
        body: &impl Serialize,
        file: Option<&Attachment>,
    ) -> RequestBuilder {
        let api = self.rest.api_url();
        let (method, url) = match route {
            Route::Callback => (Method::POST, format!("{api}/interactions/{id}/{token}/callback")),
            Route::Edit => (Method::PATCH, format!("{api}/webhooks/{application}/{token}/messages/@original")),
            Route::FollowUp => (Method::POST, format!("{api}/webhooks/{application}/{token}")),
        };
        let request = self.rest.client.request(method, url);
        let mut json = Vec::with_capacity(4096);
        // A reply holds nothing that JSON cannot.
        let _ = serde_json::to_writer(&mut json, body);
        let Some(file) = file else { return request.header(CONTENT_TYPE, "application/json").body(json) };
        let file = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        let form = Form::new().part("payload_json", Part::bytes(json)).part("files[0]", file);
        request.timeout(UPLOAD_TIMEOUT).multipart(form)
    }

    async fn attempt(&self, request: RequestBuilder, deadline: Instant) -> Result<(), RestError> {
        let Ok(_connection) = tokio::time::timeout_at(deadline.into(), self.connections.acquire()).await else {
            return Err(RestError::TooManyWaiting);
        };
        rest::send(request, &self.rest.clock).await.map(drop)
    }
}
