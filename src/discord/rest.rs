//! The client for Discord's HTTP API, with its errors and [rate limits].
//!
//! serenity's HTTP client is not used. Its rate limiter keeps a bucket for every interaction for ever and ignores a
//! proxy, without the rate limiter a 429 loses its `retry_after`, and its errors hold the token.
//!
//! [rate limits]: https://discord.com/developers/docs/topics/rate-limits

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, bail, ensure};
use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, DATE, RETRY_AFTER};
use reqwest::{Method, RequestBuilder, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::{Http, HttpBuilder};

use super::clock::DiscordClock;
use crate::settings::{Settings, Token};

/// The first and the longest pause before a refused registration or emoji upload is tried again.
pub(super) const DELAYS_AFTER_REFUSAL: (Duration, Duration) = (Duration::from_secs(5), Duration::from_secs(3600));

/// The wait after a limit or a block that does not give its own.
const DEFAULT_RETRY_AFTER: Duration = Duration::from_secs(60);

/// Discord's code for a request that Cloudflare has turned away.
const BLOCKED: i64 = 40333;
/// Discord's code for an interaction that already has its initial response.
const ALREADY_ACKNOWLEDGED: i64 = 40060;

const TOKEN_INSTRUCTIONS: &str = "\
  1. Open https://discord.com/developers/applications and choose your application, or make one.
  2. Under Bot, press Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or in the environment.
To play now with no Discord account, run: delvebot play";

pub(super) const UNUSABLE_GATEWAY: &str =
    "the gateway's address cannot be used; DISCORD_API_PROXY, if set, must name a gateway of its own";

#[derive(Clone)]
pub struct RestClient {
    token: Token,
    pub(super) proxy: Option<Url>,
    /// `DISCORD_GUILD_ID`: the one server in which to register the commands.
    pub(super) guild: Option<u64>,
    pub(super) client: reqwest::Client,
    pub(super) clock: Arc<DiscordClock>,
}

impl RestClient {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let Some(token) = settings.token.clone() else {
            bail!("DISCORD_TOKEN is not set. To get a token:\n  {TOKEN_INSTRUCTIONS}")
        };
        ensure!(
            token.reveal().bytes().all(|byte| byte.is_ascii_graphic()),
            "DISCORD_TOKEN holds a space or a character that no token has. To get a token:\n  {TOKEN_INSTRUCTIONS}"
        );
        let client = reqwest::Client::builder()
            // Discord requires the URL and version of a bot's library.
            .user_agent(serenity::constants::USER_AGENT)
            .connect_timeout(Duration::from_secs(5))
            .timeout(Duration::from_secs(10))
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(64)
            .build()
            .context("the HTTP client did not start")?;
        Ok(Self { token, proxy: settings.proxy.clone(), guild: settings.guild, client, clock: Arc::default() })
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, RestError> {
        self.send_authorized(self.client.get(self.api_url() + path)).await
    }

    pub(super) async fn send<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, RestError> {
        let request = self.client.request(method, self.api_url() + path).header(CONTENT_TYPE, "application/json");
        self.send_authorized(request.body(serde_json::to_vec(body).unwrap_or_default())).await
    }

    async fn send_authorized<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, RestError> {
        let authorization = format!("Bot {}", self.token.reveal());
        let body = send(request.header(AUTHORIZATION, authorization), &self.clock).await?;
        serde_json::from_slice(&body).map_err(|_| RestError::InvalidBody)
    }

    pub(super) fn api_url(&self) -> String {
        format!("{}/api/v10", self.base_url())
    }

    /// False for an invalid URL, and for Discord's own gateway when a proxy is set.
    pub(super) fn may_connect_to(&self, gateway: &str) -> bool {
        let Ok(url) = Url::parse(gateway) else { return false };
        let host = format!(".{}", url.host_str().unwrap_or_default());
        self.proxy.is_none() || ![".discord.gg", ".discord.com"].iter().any(|own| host.ends_with(own))
    }

    /// Discord's URL or the proxy's, with no trailing slash.
    pub(super) fn base_url(&self) -> &str {
        self.proxy.as_ref().map_or("https://discord.com", |url| url.as_str().trim_end_matches('/'))
    }

    /// For serenity's gateway client. Its rate limiter is off, because it would ignore the proxy.
    pub(super) fn serenity_http(&self) -> Http {
        let http = HttpBuilder::new(self.token.reveal()).client(self.client.clone()).ratelimiter_disabled(true);
        if self.proxy.is_some() { http.proxy(self.base_url()).build() } else { http.build() }
    }
}

pub(super) fn rejected_token() -> anyhow::Error {
    anyhow!(
        "Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. To get a new token:\n  {TOKEN_INSTRUCTIONS}"
    )
}

pub(super) fn explain(what: &str, error: &RestError) -> anyhow::Error {
    match error {
        RestError::Refused { status: StatusCode::UNAUTHORIZED, .. } => rejected_token(),
        _ => anyhow!("could not {what}: {}", error.with_discord_message()),
    }
}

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
    let response = request.send().await.map_err(|error| {
        if error.is_connect() { RestError::Connect(cause(error)) } else { RestError::NoResponse(cause(error)) }
    })?;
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
