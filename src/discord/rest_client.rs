//! The settings and HTTP client for Discord's API, and the requests that carry the bot's token.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use reqwest::header::{AUTHORIZATION, CONTENT_TYPE};
use reqwest::{Method, RequestBuilder, Url};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{Http, HttpBuilder};

use super::clock::DiscordClock;
use super::rest::{self, RestError};
use crate::settings::{Settings, Token};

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
        if !token.reveal().bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!(
                "DISCORD_TOKEN holds a space or a character that no token has. To get a token:\n  {TOKEN_INSTRUCTIONS}"
            );
        }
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
        let body = rest::send(request.header(AUTHORIZATION, authorization), &self.clock).await?;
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
    if error.is_bad_token() { rejected_token() } else { anyhow!("could not {what}: {}", error.with_discord_message()) }
}
