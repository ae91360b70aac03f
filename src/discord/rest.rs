//! One request to Discord's HTTP API, and what its failure means.
//!
//! serenity's client is not used: its errors drop the length of a wait, and hold the token.

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{DATE, RETRY_AFTER};
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;
use serde_json::Value;

use super::clock::DiscordClock;

/// The first and the longest pause before a refused registration or emoji upload is tried again.
pub(super) const PAUSES_AFTER_REFUSAL: (Duration, Duration) = (Duration::from_secs(5), Duration::from_secs(3600));

/// The wait after a limit or a block that does not give its own.
const UNSTATED_WAIT: Duration = Duration::from_secs(60);

/// Discord's code for a request that Cloudflare has turned away.
const BLOCKED: i64 = 40333;
/// Discord's code for a second first response to an interaction.
const ALREADY_ANSWERED: i64 = 40060;

/// Its words are safe to log.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("no connection to Discord could be made: {0}")]
    Unconnected(String),
    #[error("too many replies were waiting")]
    Crowded,
    #[error("Discord did not answer in time, or the connection broke: {0}")]
    Unanswered(String),
    #[error("the interaction had already been answered")]
    AlreadyAnswered,
    #[error("Discord answered {0}")]
    Outage(StatusCode, Duration),
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    Limited(Duration),
    #[error("Cloudflare, in front of Discord, turned this address away with {0}, for {1:.1?}")]
    Blocked(StatusCode, Duration),
    /// `message` may quote what was sent. `errors` is empty, or lists the fields at fault.
    #[error("Discord answered {status}, code {code}{errors}")]
    Refused { status: StatusCode, code: i64, message: String, errors: String },
    #[error("Discord's answer could not be read")]
    Unreadable,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    message: String,
    retry_after: Option<f64>,
    errors: Value,
}

impl Failure {
    /// The least pause before another attempt, if one could help.
    pub(super) fn pause(&self) -> Option<Duration> {
        match self {
            Self::Unconnected(_) | Self::Unanswered(_) | Self::Unreadable => Some(Duration::ZERO),
            Self::Limited(wait) | Self::Blocked(_, wait) | Self::Outage(_, wait) => Some(*wait),
            Self::Crowded | Self::AlreadyAnswered | Self::Refused { .. } => None,
        }
    }

    pub(super) fn may_have_arrived(&self) -> bool {
        matches!(self, Self::Unanswered(_) | Self::Outage(..) | Self::Unreadable)
    }

    /// Discord refused this message, and may accept another. An interaction that has expired gets 404 or 401 instead.
    pub(super) fn is_refused_message(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if ![StatusCode::NOT_FOUND, StatusCode::UNAUTHORIZED].contains(status))
    }

    pub(super) fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    /// With Discord's own words, for a request that held nothing of a player's.
    pub(super) fn in_full(&self) -> String {
        match self {
            Self::Refused { message, .. } if !message.is_empty() => format!("{self} ({})", message.escape_debug()),
            _ => self.to_string(),
        }
    }
}

/// Gives the body of a success.
pub(super) async fn send(request: RequestBuilder, clock: &DiscordClock) -> Result<Vec<u8>, Failure> {
    let sent = Instant::now();
    let response = match request.send().await {
        Ok(response) => response,
        Err(error) if error.is_connect() => return Err(Failure::Unconnected(cause(error))),
        Err(error) => return Err(Failure::Unanswered(cause(error))),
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
    // Discord complains in JSON, and Cloudflare in a page.
    let complaint: Option<Complaint> = serde_json::from_slice(&body).ok();
    let in_body = complaint.as_ref().and_then(|complaint| seconds(complaint.retry_after?));
    let wait = in_body.max(in_header);
    Err(match (status.as_u16(), complaint) {
        (403 | 429, None) => Failure::Blocked(status, wait.unwrap_or(UNSTATED_WAIT)),
        (403, Some(Complaint { code: BLOCKED, .. })) => Failure::Blocked(status, wait.unwrap_or(UNSTATED_WAIT)),
        (429, Some(_)) => Failure::Limited(wait.unwrap_or(UNSTATED_WAIT)),
        // The day's limit on new commands comes as a 400.
        (400, Some(_)) if in_body.is_some() => Failure::Limited(wait.unwrap_or(UNSTATED_WAIT)),
        (400, Some(Complaint { code: ALREADY_ANSWERED, .. })) => Failure::AlreadyAnswered,
        (400..500, complaint) => {
            let Complaint { code, message, errors, .. } = complaint.unwrap_or_default();
            Failure::Refused { status, code, message, errors: field_errors(&errors, "") }
        }
        _ => Failure::Outage(status, wait.unwrap_or_default()),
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

/// Tries until Discord answers or refuses. A limit is obeyed, and an outage waited out with longer and longer pauses.
pub(super) async fn persist<T>(what: &str, request: impl AsyncFn() -> Result<T, Failure>) -> Result<T, Failure> {
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(500))
        .with_max_delay(Duration::from_secs(60))
        .without_max_times();
    let attempt = || request();
    attempt
        .retry(pauses)
        .adjust(|failure: &Failure, pause| Some(pause?.max(failure.pause()?)))
        .notify(|failure, pause| tracing::warn!("could not {what}: {failure}; trying again in {pause:.1?}"))
        .await
}
