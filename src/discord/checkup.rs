//! Follows the way from the token to a first roll. It changes nothing, and uses none of the day's gateway sessions.

use serde::Deserialize;
use serenity::all::InstallationContext;

use super::access::{UNUSABLE_GATEWAY, explain};
use super::allowance::SessionStartLimit;
use super::application::{self, Application};
use super::rest::Failure;
use super::{Access, declared, emoji, probe, register};
use crate::view::emoji::Emoji;

pub enum Finding {
    Good(String),
    /// Not yet so, as is usual before a first start. It says what to do.
    Pending(String),
    Bad(String),
}

/// A command, subcommand or option, as far as its names go.
#[derive(PartialEq, Deserialize)]
struct Outline {
    name: String,
    #[serde(default)]
    options: Vec<Outline>,
}

/// Each finding has the name of its check. They end early if a step fails that the rest depend on.
pub async fn check_up(access: &Access) -> Vec<(&'static str, Finding)> {
    let allowance = match SessionStartLimit::look_up(access).await {
        Ok(allowance) => allowance,
        Err(failure) => return vec![("token", unchecked(failure))],
    };
    let mut findings =
        vec![("token", Finding::Good("Discord accepts it".to_owned())), ("gateway", gateway(access, &allowance).await)];
    match Application::look_up(access).await {
        Ok(application) => findings.extend([
            ("application", installation(&application)),
            ("endpoint", endpoint(&application)),
            ("commands", commands(access, &application).await.unwrap_or_else(unchecked)),
            ("emoji", emoji(access, &application).await.unwrap_or_else(unchecked)),
        ]),
        Err(failure) => findings.push(("application", unchecked(failure))),
    }
    findings
}

fn unchecked(failure: Failure) -> Finding {
    Finding::Bad(explain("check it", &failure).to_string())
}

async fn gateway(access: &Access, allowance: &SessionStartLimit) -> Finding {
    if !access.may_connect_to(&allowance.url) {
        return Finding::Bad(UNUSABLE_GATEWAY.to_owned());
    }
    if let Err(error) = probe::gateway(&allowance.url).await {
        return Finding::Bad(error.to_string());
    }
    let left = format!("{} connections left today", allowance.remaining());
    match allowance.wait() {
        None => Finding::Good(left),
        Some(wait) => Finding::Bad(format!("only {left}, so a start will wait {wait:?}. Has the bot kept restarting?")),
    }
}

fn installation(application: &Application) -> Finding {
    if application.bot_require_code_grant == Some(true) {
        let mend = "no invite link will work until Requires OAuth2 Code Grant is turned off, under Bot in the developer portal";
        return Finding::Bad(mend.to_owned());
    }
    let (id, name) = (application.id, application.name.as_deref().unwrap_or_default().escape_debug());
    let server = format!("Add it to a server: {}", application::invite(id));
    let account = format!("Add it to your account: {}", application::user_install(id));
    let contexts = application.installation_contexts();
    let link = |context| if context == InstallationContext::User { &account[..] } else { &server[..] };
    let links = contexts.iter().copied().map(link).collect::<Vec<_>>().join("\n      ");
    if application.approximate_guild_count == Some(0) && contexts.contains(&InstallationContext::Guild) {
        return Finding::Pending(format!("{name} is in no server yet\n      {links}"));
    }
    Finding::Good(format!("{name}\n      {links}"))
}

fn endpoint(application: &Application) -> Finding {
    if application.is_deaf() {
        return Finding::Bad(application::DEAF.to_owned());
    }
    Finding::Good("none is set, so commands reach the bot".to_owned())
}

async fn commands(access: &Access, application: &Application) -> Result<Finding, Failure> {
    let registered: Vec<Outline> = match access.get(&register::list(application, access.guild)).await {
        Err(refusal @ Failure::Refused { .. }) => {
            return Ok(Finding::Bad(refusal.in_full() + &register::advice(application, access.guild)));
        }
        answer => answer?,
    };
    if registered.is_empty() {
        return Ok(Finding::Pending("none is registered yet; starting the bot registers them".to_owned()));
    }
    let wanted: Vec<Outline> =
        serde_json::from_value(serde_json::json!(declared::commands())).map_err(|_| Failure::Unreadable)?;
    if registered.len() != wanted.len() || wanted.iter().any(|command| !registered.contains(command)) {
        return Ok(Finding::Pending("Discord has another version's; starting the bot replaces them".to_owned()));
    }
    let Some(server) = access.guild else {
        return Ok(Finding::Good(format!("all {} are registered everywhere", wanted.len())));
    };
    let global: Vec<Outline> = access.get(&register::list(application, None)).await?;
    if !global.is_empty() {
        return Ok(Finding::Pending("they show twice; starting the bot removes the global ones".to_owned()));
    }
    Ok(Finding::Good(format!("all {} are registered in server {server}", wanted.len())))
}

async fn emoji(access: &Access, application: &Application) -> Result<Finding, Failure> {
    let uploaded = emoji::list(access, application).await?;
    let wanted = Emoji::all().count();
    let missing = Emoji::all().filter(|emoji| uploaded.iter().all(|other| other.name != emoji.name())).count();
    if missing > 0 {
        return Ok(Finding::Pending(format!("{missing} of {wanted} are missing; starting the bot uploads them")));
    }
    Ok(Finding::Good(format!("all {wanted} are uploaded")))
}
