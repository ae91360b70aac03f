//! One request to Discord's HTTP API, and what its failure means.
//!
//! serenity's client is not used: its errors drop the length of a wait, and hold the token.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::RETRY_AFTER;
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;

/// The wait after a limit or a block that does not give its own.
const UNSTATED_WAIT: Duration = Duration::from_secs(60);

/// Discord's code for a request that Cloudflare has turned away.
const BLOCKED: i64 = 40333;

/// Its words are safe to log.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("no connection to Discord could be made")]
    Unconnected,
    #[error("too many replies were waiting")]
    Crowded,
    #[error("Discord did not answer in time, or the connection broke")]
    Unanswered,
    #[error("Discord answered {0}")]
    Outage(StatusCode, Duration),
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    Limited(Duration),
    #[error("Cloudflare, in front of Discord, turned this address away with {0}, for {1:.1?}")]
    Blocked(StatusCode, Duration),
    /// `message` may quote what was sent.
    #[error("Discord answered {status}, code {code}")]
    Refused { status: StatusCode, code: i64, message: String },
    #[error("Discord's answer could not be read")]
    Unreadable,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: i64,
    message: String,
    retry_after: Option<f64>,
}

impl Failure {
    /// The least pause before another attempt, if one could help.
    pub(super) fn pause(&self) -> Option<Duration> {
        match self {
            Self::Unconnected | Self::Unanswered | Self::Unreadable => Some(Duration::ZERO),
            Self::Limited(wait) | Self::Blocked(_, wait) | Self::Outage(_, wait) => Some(*wait),
            Self::Crowded | Self::Refused { .. } => None,
        }
    }

    pub(super) fn may_have_arrived(&self) -> bool {
        matches!(self, Self::Unanswered | Self::Outage(..) | Self::Unreadable)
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
pub(super) async fn send(request: RequestBuilder) -> Result<Vec<u8>, Failure> {
    let response = match request.send().await {
        Ok(response) => response,
        Err(error) if error.is_connect() => return Err(Failure::Unconnected),
        Err(_) => return Err(Failure::Unanswered),
    };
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
        (400..500, complaint) => {
            let Complaint { code, message, .. } = complaint.unwrap_or_default();
            Failure::Refused { status, code, message }
        }
        _ => Failure::Outage(status, wait.unwrap_or_default()),
    })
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
