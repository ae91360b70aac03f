//! Tells Discord the slash commands, from their declarations.

use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::{Value, json};
use serenity::all::{CommandOptionType as Type, GuildId, Http};

use super::access::{Access, persist};
use crate::app::App;
use crate::commands::catalogue::{self, group_help};
use crate::commands::{Kind, Opt};

/// Leaves `http` knowing the application's id.
pub(super) async fn commands(access: &Access, http: &Http, app: &App) -> anyhow::Result<()> {
    let application = persist("look up the application", async || http.get_current_application_info().await).await?;
    http.set_application_id(application.id);
    let put = async |server: Option<u64>, commands: &Vec<Value>| match server {
        Some(server) => {
            persist("register commands", async || http.create_guild_commands(GuildId::new(server), commands).await)
                .await
        }
        None => persist("register commands", async || http.create_global_commands(commands).await).await,
    };
    // Discord adds up the global list and a server's, so the one that is not in use must be emptied.
    let earlier = app.store().command_server().await.unwrap_or_else(|error| {
        tracing::warn!(%error, "could not read where commands were last registered; one server may list them twice");
        None
    });
    if earlier.is_some()
        && earlier != access.guild
        && let Err(error) = put(earlier, &Vec::new()).await
    {
        tracing::warn!(server = earlier, %error, "commands that were registered in one server could not be removed");
    }
    if access.guild.is_some() {
        put(None, &Vec::new()).await?;
    }
    let (commands, server) = (declared(), access.guild);
    // Noted first, so that no stop can leave a list that the next start does not know of.
    let deadline = Instant::now() + Duration::from_secs(10);
    if earlier != server
        && let Err(error) = app.store().set_command_server(server, deadline).await
    {
        tracing::warn!(%error, "could not note where the commands are registered");
    }
    let registered = put(server, &commands).await.with_context(|| match server {
        Some(_) => {
            format!("is the bot in the server that DISCORD_GUILD_ID names? Invite it: {}", invite(application.id.get()))
        }
        None => "Discord refused the commands".to_owned(),
    })?;
    app.change_glyphs(|glyphs| {
        for command in registered {
            glyphs.add_command(command.name, command.id.get());
        }
    });
    tracing::info!(count = commands.len(), server, "commands registered");

    Ok(())
}

/// Asks for no permission: the bot only ever answers interactions.
pub(super) fn invite(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions=0"
    )
}

/// JSON, because serenity's builder cannot give an integer a negative minimum.
fn declared() -> Vec<Value> {
    let mut commands: Vec<(&str, &str, Vec<Value>)> = Vec::new();
    for command in catalogue::all() {
        let options: Vec<Value> = command.options.iter().map(option).collect();
        let Some((group, name)) = command.path.split_once(' ') else {
            commands.push((command.path, command.help, options));
            continue;
        };
        let subcommand =
            json!({ "type": Type::SubCommand, "name": name, "description": command.help, "options": options });
        match commands.iter_mut().find(|(other, ..)| *other == group) {
            Some((_, _, subcommands)) => subcommands.push(subcommand),
            None => commands.push((group, group_help(group), vec![subcommand])),
        }
    }
    commands
        .into_iter()
        .map(|(name, help, options)| json!({ "name": name, "description": help, "options": options }))
        .chain([json!({ "name": crate::commands::input::ADD_TO_JOURNAL, "type": 3 })])
        .collect()
}

fn option(option: &Opt) -> Value {
    let mut json = match option.kind {
        Kind::Text(most) => json!({ "type": Type::String, "max_length": most }),
        Kind::Number(least, most) => json!({ "type": Type::Integer, "min_value": least, "max_value": most }),
        Kind::Flag => json!({ "type": Type::Boolean }),
        Kind::Player => json!({ "type": Type::User }),
        Kind::File => json!({ "type": Type::Attachment }),
        Kind::Lookup(_) => json!({ "type": Type::String, "autocomplete": true }),
        Kind::Choice(choices) => {
            let choices: Vec<Value> =
                choices.iter().map(|(value, label)| json!({ "name": label, "value": value })).collect();
            json!({ "type": Type::String, "choices": choices })
        }
    };
    json["name"] = option.name.into();
    json["description"] = option.help.into();
    json["required"] = option.required.into();
    json
}
