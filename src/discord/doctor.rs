//! The Discord checks of `delvebot doctor`. They change nothing, and start no gateway session.

use serde::Deserialize;
use serenity::all::{BotGateway, InstallationContext};

use super::rest::{RestError, UNUSABLE_GATEWAY, explain};
use super::{Application, RestClient, application, emoji, gateway_info, register};
use crate::view::emoji::Emoji;

/// The result of one check.
pub enum Finding {
    Good(String),
    /// A step that is still to be done, as is usual before the first start.
    Pending(String),
    Bad(String),
}

/// The names in a command, subcommand or option. Both serenity's builders and Discord's list are read into it, to be
/// compared.
#[derive(PartialEq, Deserialize)]
struct CommandNames {
    name: String,
    #[serde(default)]
    options: Vec<CommandNames>,
}

/// Returns each check's name and result. Checks that depend on one that failed are left out.
pub async fn diagnose(rest: &RestClient) -> Vec<(&'static str, Finding)> {
    let info = match gateway_info::fetch(rest).await {
        Ok(info) => info,
        Err(error) => return vec![("token", failed_request(error))],
    };
    let mut findings =
        vec![("token", Finding::Good("Discord accepts it".to_owned())), ("gateway", gateway(rest, &info).await)];
    match Application::fetch(rest).await {
        Ok(application) => findings.extend([
            ("application", installation(&application)),
            ("endpoint", endpoint(&application)),
            ("commands", commands(rest, &application).await.unwrap_or_else(failed_request)),
            ("emoji", emoji(rest, &application).await.unwrap_or_else(failed_request)),
        ]),
        Err(error) => findings.push(("application", failed_request(error))),
    }
    findings
}

fn failed_request(error: RestError) -> Finding {
    Finding::Bad(explain("check it", &error).to_string())
}

async fn gateway(rest: &RestClient, info: &BotGateway) -> Finding {
    if !rest.may_connect_to(&info.url) {
        return Finding::Bad(UNUSABLE_GATEWAY.to_owned());
    }
    if let Err(error) = gateway_info::probe(&info.url).await {
        return Finding::Bad(error.to_string());
    }
    let left = format!("{} connections left today", info.session_start_limit.remaining);
    match gateway_info::wait_for_sessions(info) {
        None => Finding::Good(left),
        Some(wait) => Finding::Bad(format!("only {left}, so a start will wait {wait:?}. Has the bot kept restarting?")),
    }
}

fn installation(application: &Application) -> Finding {
    if application.bot_require_code_grant == Some(true) {
        let advice = "no invite link will work until Requires OAuth2 Code Grant is turned off, under Bot in the developer portal";
        return Finding::Bad(advice.to_owned());
    }
    let (id, name) = (application.id, application.name.as_deref().unwrap_or_default().escape_debug());
    let server = format!("Add it to a server: {}", application::invite_url(id));
    let account = format!("Add it to your account: {}", application::user_install_url(id));
    let contexts = application.installation_contexts();
    let link = |context| if context == InstallationContext::User { &account[..] } else { &server[..] };
    let links = contexts.iter().copied().map(link).collect::<Vec<_>>().join("\n      ");
    if application.approximate_guild_count == Some(0) && contexts.contains(&InstallationContext::Guild) {
        return Finding::Pending(format!("{name} is in no server yet\n      {links}"));
    }
    Finding::Good(format!("{name}\n      {links}"))
}

fn endpoint(application: &Application) -> Finding {
    if application.has_endpoint() {
        return Finding::Bad(application::ENDPOINT_WARNING.to_owned());
    }
    Finding::Good("none is set, so commands reach the bot".to_owned())
}

async fn commands(rest: &RestClient, application: &Application) -> Result<Finding, RestError> {
    let registered: Vec<CommandNames> = match rest.get(&register::commands_path(application, rest.guild)).await {
        Err(refusal @ RestError::Refused { .. }) => {
            return Ok(Finding::Bad(refusal.with_discord_message() + &register::advice(application, rest.guild)));
        }
        answer => answer?,
    };
    if registered.is_empty() {
        return Ok(Finding::Pending("none is registered yet; starting the bot registers them".to_owned()));
    }
    let wanted: Vec<CommandNames> =
        serde_json::from_value(serde_json::json!(register::declared_commands())).map_err(|_| RestError::InvalidBody)?;
    if registered.len() != wanted.len() || wanted.iter().any(|command| !registered.contains(command)) {
        return Ok(Finding::Pending("Discord has another version's; starting the bot replaces them".to_owned()));
    }
    let Some(server) = rest.guild else {
        return Ok(Finding::Good(format!("all {} are registered everywhere", wanted.len())));
    };
    let global: Vec<CommandNames> = rest.get(&register::commands_path(application, None)).await?;
    if !global.is_empty() {
        return Ok(Finding::Pending("they show twice; starting the bot removes the global ones".to_owned()));
    }
    Ok(Finding::Good(format!("all {} are registered in server {server}", wanted.len())))
}

async fn emoji(rest: &RestClient, application: &Application) -> Result<Finding, RestError> {
    let uploaded = emoji::list(rest, application).await?;
    let wanted = Emoji::all().count();
    let missing = Emoji::all().filter(|emoji| uploaded.iter().all(|other| other.name != emoji.name())).count();
    if missing > 0 {
        return Ok(Finding::Pending(format!("{missing} of {wanted} are missing; starting the bot uploads them")));
    }
    Ok(Finding::Good(format!("all {wanted} are uploaded")))
}
