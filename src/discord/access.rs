//! Where Discord is, and how the bot proves who it is.

use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use backon::{ExponentialBuilder, Retryable};
use reqwest::Url;
use serenity::all::{Http, HttpBuilder, HttpError};

use crate::settings::{Settings, Token};

const TOKEN_STEPS: &str = "\
  1. Open https://discord.com/developers/applications and choose your application, or make one.
  2. Under Bot, press Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file named .env in this folder, or in the environment.
To play now with no Discord account, run: delvebot play";

#[derive(Clone)]
pub struct Access {
    token: Token,
    pub(super) proxy: Option<Url>,
    pub(super) guild: Option<u64>,
    pub(super) client: reqwest::Client,
}

impl Access {
    pub fn new(settings: &Settings) -> anyhow::Result<Self> {
        let Some(token) = settings.token.clone() else {
            bail!("DISCORD_TOKEN is not set. To get a token:\n  {TOKEN_STEPS}")
        };
        if !token.reveal().bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!("DISCORD_TOKEN holds a space or a character that no token has. To get a token:\n  {TOKEN_STEPS}");
        }
        let client = reqwest::Client::builder()
            .user_agent(concat!("DiscordBot (delvebot, ", env!("CARGO_PKG_VERSION"), ")"))
            .timeout(Duration::from_secs(10))
            .redirect(reqwest::redirect::Policy::none())
            .pool_max_idle_per_host(64)
            .build()
            .context("the HTTP client did not start")?;
        Ok(Self { token, proxy: settings.proxy.clone(), guild: settings.guild, client })
    }

    /// Asks Discord once whether it takes the token. It opens no gateway connection.
    pub async fn check(&self) -> anyhow::Result<String> {
        match self.http().get_bot_gateway().await {
            Ok(gateway) => Ok(format!(
                "Discord accepts it, with {} gateway connections left today",
                gateway.session_start_limit.remaining
            )),
            Err(error) if status(&error) == Some(401) => Err(rejected_token()),
            Err(error) => bail!("it could not be checked: {}", describe(&error)),
        }
    }

    /// With no `/` at its end.
    pub(super) fn base(&self) -> &str {
        self.proxy.as_ref().map_or("https://discord.com", |url| url.as_str().trim_end_matches('/'))
    }

    /// serenity's rate limiter is always off: it ignores the proxy, and keeps a bucket per interaction for ever.
    pub(super) fn http(&self) -> Http {
        let http = HttpBuilder::new(self.token.reveal()).client(self.client.clone()).ratelimiter_disabled(true);
        if self.proxy.is_some() { http.proxy(self.base()).build() } else { http.build() }
    }
}

pub(super) fn rejected_token() -> anyhow::Error {
    anyhow!(
        "Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. To get a new token:\n  {TOKEN_STEPS}"
    )
}

pub(super) fn status(error: &serenity::Error) -> Option<u16> {
    match error {
        serenity::Error::Http(error) => error.status_code().map(|status| status.as_u16()),
        _ => None,
    }
}

/// The error in words that are safe to log.
pub(super) fn describe(error: &serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!("Discord answered {} ({})", response.status_code, response.error.message)
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_timeout() => {
            "Discord did not answer in time".to_owned()
        }
        serenity::Error::Http(HttpError::Request(error)) if error.is_connect() => {
            "no connection to Discord could be made".to_owned()
        }
        serenity::Error::Gateway(error) => error.to_string(),
        _ => "Discord's answer could not be read".to_owned(),
    }
}

/// Tries until Discord answers or refuses. An outage is waited out, with longer and longer pauses.
pub(super) async fn persist<T>(what: &str, request: impl AsyncFn() -> serenity::Result<T>) -> anyhow::Result<T> {
    let pauses = ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(500))
        .with_max_delay(Duration::from_secs(60))
        .without_max_times();
    let attempt = || request();
    let answer = attempt
        .retry(pauses)
        .when(|error| matches!(status(error), None | Some(..400 | 429 | 500..)))
        .notify(|error, pause| tracing::warn!("could not {what}: {}; trying again in {pause:.1?}", describe(error)))
        .await;
    answer.map_err(|error| match status(&error) {
        Some(401) => rejected_token(),
        _ => anyhow!("could not {what}: {}", describe(&error)),
    })
}
