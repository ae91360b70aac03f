//! The bot's [application](https://discord.com/developers/docs/resources/application), as set up in the developer
//! portal.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, InstallationContext};

use super::rest::{RestClient, RestError};

pub(super) const ENDPOINT_WARNING: &str = "the application has an Interactions Endpoint URL, so Discord sends every command there \
    and none to this bot. Empty it under General Information in the developer portal";

const AUTHORIZE_URL: &str = "https://discord.com/oauth2/authorize";

/// Only the fields that the bot needs. serenity's model refuses some legal applications (see `tests/binary/start.rs`).
#[derive(Deserialize)]
pub(super) struct Application {
    pub id: ApplicationId,
    pub name: Option<String>,
    pub approximate_guild_count: Option<u64>,
    /// Makes an ordinary invite link fail.
    pub bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    /// Has the key "0" if servers may install it, and "1" if users may.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub(super) async fn fetch(rest: &RestClient) -> Result<Self, RestError> {
        rest.get("/applications/@me").await
    }

    /// True if Discord sends its interactions to a URL instead of the gateway.
    pub(super) fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// Whether it can be installed to servers, to users, or both. Never empty.
    pub(super) fn installation_contexts(&self) -> &'static [InstallationContext] {
        let allows = |key| self.integration_types_config.as_ref().is_some_and(|config| config.contains_key(key));
        match (allows("0"), allows("1")) {
            (true, true) => &[InstallationContext::Guild, InstallationContext::User],
            (false, true) => &[InstallationContext::User],
            (_, false) => &[InstallationContext::Guild],
        }
    }
}

/// The link that adds the bot to a server. It asks for no permission: the bot only ever answers interactions.
pub(super) fn invite_url(application: ApplicationId) -> String {
    format!("{AUTHORIZE_URL}?client_id={application}&scope=bot+applications.commands&permissions=0")
}

/// The link that adds the commands to one user's account.
pub(super) fn user_install_url(application: ApplicationId) -> String {
    format!("{AUTHORIZE_URL}?client_id={application}&scope=applications.commands&integration_type=1")
}
