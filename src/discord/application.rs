//! The bot's application, as the developer portal has it.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, InstallationContext};

use super::Access;
use super::rest::Failure;

pub(super) const DEAF: &str = "the application has an Interactions Endpoint URL, so Discord sends every command there \
    and none to this bot. Empty it under General Information in the developer portal";

/// Only what the bot needs of it, so that nothing else can hold up a start.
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
    pub(super) async fn look_up(access: &Access) -> Result<Self, Failure> {
        access.get("/applications/@me").await
    }

    /// Its interactions go to an endpoint, and not to the gateway.
    pub(super) fn is_deaf(&self) -> bool {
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

/// Asks for no permission: the bot only ever answers interactions.
pub(super) fn invite(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions=0"
    )
}

/// Adds the commands to one user's account.
pub(super) fn user_install(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands&integration_type=1"
    )
}
