//! Sends one request to Discord's HTTP API, and classifies its errors and [rate limits].
//!
//! serenity's HTTP client is not used. Its rate limiter keeps a bucket for every interaction for ever and ignores a
//! proxy, without the rate limiter a 429 loses its `retry_after`, and its errors hold the token.
//!
//! [rate limits]: https://discord.com/developers/docs/topics/rate-limits

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{DATE, RETRY_AFTER};
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;
use serde_json::Value;

use super::clock::DiscordClock;

/// The first and the longest pause before a refused registration or emoji upload is tried again.
pub(super) const DELAYS_AFTER_REFUSAL: (Duration, Duration) = (Duration::from_secs(5), Duration::from_secs(3600));

/// The wait after a limit or a block that does not give its own.
const DEFAULT_RETRY_AFTER: Duration = Duration::from_secs(60);

/// Discord's code for a request that Cloudflare has turned away.
const BLOCKED: i64 = 40333;
/// Discord's code for an interaction that already has its initial response.
const ALREADY_ACKNOWLEDGED: i64 = 40060;

/// Its `Display` is safe to log.
#[derive(Debug, thiserror::Error)]
pub(super) enum RestError {
    #[error("no connection to Discord could be made: {0}")]
    Connect(String),
    #[error("too many replies were waiting")]
    TooManyWaiting,
    #[error("Discord did not answer in time, or the connection broke: {0}")]
    NoResponse(String),
    #[error("the interaction had already been answered")]
    AlreadyAcknowledged,
    #[error("Discord answered {0}")]
    ServerError(StatusCode, Duration),
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    RateLimited(Duration),
    #[error("Cloudflare, in front of Discord, turned this address away with {0}, for {1:.1?}")]
    Blocked(StatusCode, Duration),
    /// `message` may quote what was sent. `errors` is empty, or lists the fields at fault.
    #[error("Discord answered {status}, code {code}{errors}")]
    Refused { status: StatusCode, code: i64, message: String, errors: String },
    #[error("Discord's answer could not be read")]
    InvalidBody,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: i64,
    message: String,
    retry_after: Option<f64>,
    errors: Value,
}

impl RestError {
    /// The minimum delay before a retry, or `None` if a retry cannot help.
    pub(super) fn retry_delay(&self) -> Option<Duration> {
        match self {
            Self::Connect(_) | Self::NoResponse(_) | Self::InvalidBody => Some(Duration::ZERO),
            Self::RateLimited(wait) | Self::Blocked(_, wait) | Self::ServerError(_, wait) => Some(*wait),
            Self::TooManyWaiting | Self::AlreadyAcknowledged | Self::Refused { .. } => None,
        }
    }

    pub(super) fn may_have_arrived(&self) -> bool {
        matches!(self, Self::NoResponse(_) | Self::ServerError(..) | Self::InvalidBody)
    }

    /// Discord refused this message, and may accept another. An interaction that has expired gets 404 or 401 instead.
    pub(super) fn is_refused_message(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if ![StatusCode::NOT_FOUND, StatusCode::UNAUTHORIZED].contains(status))
    }

    pub(super) fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    /// Adds Discord's own message. Only for a request that held no player's text, which that message may quote.
    pub(super) fn with_discord_message(&self) -> String {
        match self {
            Self::Refused { message, .. } if !message.is_empty() => format!("{self} ({})", message.escape_debug()),
            _ => self.to_string(),
        }
    }
}

/// Returns the body of a successful response. Every response's `Date` is passed to the clock.
pub(super) async fn send(request: RequestBuilder, clock: &DiscordClock) -> Result<Vec<u8>, RestError> {
    let sent = Instant::now();
    let response = match request.send().await {
        Ok(response) => response,
        Err(error) if error.is_connect() => return Err(RestError::Connect(cause(error))),
        Err(error) => return Err(RestError::NoResponse(cause(error))),
    };
    if let Some(date) =
        response.headers().get(DATE).and_then(|date| httpdate::parse_http_date(date.to_str().ok()?).ok())
    {
        clock.observe_date(date, sent);
    }
    let status = response.status();
    let in_header = response.headers().get(RETRY_AFTER).and_then(|wait| seconds(wait.to_str().ok()?.parse().ok()?));
    // Reading to the end frees the connection for the next request.
    let body = response.bytes().await.unwrap_or_default();
    if status.is_success() {
        return Ok(body.into());
    }
    // Discord's errors are JSON, and Cloudflare's are HTML.
    let error_body: Option<ErrorBody> = serde_json::from_slice(&body).ok();
    let in_body = error_body.as_ref().and_then(|error_body| seconds(error_body.retry_after?));
    let wait = in_body.max(in_header);
    Err(match (status.as_u16(), error_body) {
        (403 | 429, None) => RestError::Blocked(status, wait.unwrap_or(DEFAULT_RETRY_AFTER)),
        (403, Some(ErrorBody { code: BLOCKED, .. })) => RestError::Blocked(status, wait.unwrap_or(DEFAULT_RETRY_AFTER)),
        (429, Some(_)) => RestError::RateLimited(wait.unwrap_or(DEFAULT_RETRY_AFTER)),
        // The day's limit on new commands comes as a 400.
        (400, Some(_)) if in_body.is_some() => RestError::RateLimited(wait.unwrap_or(DEFAULT_RETRY_AFTER)),
        (400, Some(ErrorBody { code: ALREADY_ACKNOWLEDGED, .. })) => RestError::AlreadyAcknowledged,
        (400..500, error_body) => {
            let ErrorBody { code, message, errors, .. } = error_body.unwrap_or_default();
            RestError::Refused { status, code, message, errors: field_errors(&errors, "") }
        }
        _ => RestError::ServerError(status, wait.unwrap_or_default()),
    })
}

/// The error and its sources, without the URL, which may hold an interaction's token.
fn cause(error: reqwest::Error) -> String {
    format!("{:#}", anyhow::Error::from(error.without_url()))
}

/// Flattens Discord's [`errors` tree](https://discord.com/developers/docs/reference#error-messages) to paths and codes,
/// as in `; embeds.0.title: BASE_TYPE_MAX_LENGTH`. Its messages are left out, because they may quote a player.
fn field_errors(tree: &Value, path: &str) -> String {
    let branch = |(key, branch): (&String, &Value)| match branch.as_array() {
        Some(errors) => {
            let codes = errors.iter().filter_map(|error| error["code"].as_str());
            codes.map(|code| format!("; {}: {}", path.trim_start_matches('.'), code.escape_debug())).collect()
        }
        None => field_errors(branch, &format!("{path}.{}", key.escape_debug())),
    };
    tree.as_object().into_iter().flatten().map(branch).collect()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok()
}

/// Retries with exponential backoff, obeying rate limits, until the request succeeds or is refused.
pub(super) async fn retry_with_backoff<T>(
    what: &str,
    request: impl AsyncFn() -> Result<T, RestError>,
) -> Result<T, RestError> {
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(500))
        .with_max_delay(Duration::from_secs(60))
        .without_max_times();
    let attempt = || request();
    attempt
        .retry(pauses)
        .adjust(|error: &RestError, pause| Some(pause?.max(error.retry_delay()?)))
        .notify(|error, pause| tracing::warn!("could not {what}: {error}; trying again in {pause:.1?}"))
        .await
}
