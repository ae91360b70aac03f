//! The bot's application, as the developer portal has it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Access;
use super::payload::Snowflake;
use super::rest::Failure;

pub(super) const DEAF: &str = "the application has an Interactions Endpoint URL, so Discord sends every command there \
    and none to this bot. Empty it under General Information in the developer portal";

/// Only what the bot needs of it, so that nothing else can hold up a start.
#[derive(Deserialize)]
pub(super) struct Application {
    pub id: Snowflake,
    pub name: Option<String>,
    pub approximate_guild_count: Option<u64>,
    /// Makes an ordinary invite link fail.
    pub bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    /// Has the key "0" if servers may install it, and "1" if users may.
    integration_types_config: Option<BTreeMap<String, IgnoredAny>>,
}

/// Who may install the application.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Installers {
    Servers,
    Users,
    Both,
}

impl Application {
    pub(super) async fn look_up(access: &Access) -> Result<Self, Failure> {
        access.get("/applications/@me").await
    }

    /// Its interactions go to an endpoint, and not to the gateway.
    pub(super) fn is_deaf(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub(super) fn installers(&self) -> Installers {
        let allows = |kind| self.integration_types_config.as_ref().is_some_and(|config| config.contains_key(kind));
        match (allows("0"), allows("1")) {
            (true, true) => Installers::Both,
            (false, true) => Installers::Users,
            (_, false) => Installers::Servers,
        }
    }
}

/// Asks for no permission: the bot only ever answers interactions.
pub(super) fn invite(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions=0"
    )
}

/// Adds the commands to one user's account.
pub(super) fn user_install(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands&integration_type=1"
    )
}
