//! The commands in Discord's shapes, from their declarations.

use serde_json::{Value, json};
use serenity::all::CommandOptionType as Type;

use super::application::Installers;
use crate::commands::catalogue::{self, group_help};
use crate::commands::{Kind, Opt};

/// They say who may install them and where they are offered. Discord refuses an installer that the application lacks.
pub(super) fn global_commands(installers: Installers) -> Vec<Value> {
    // Installed by: 0 a server, 1 a user. Offered in: 0 a server, 1 a DM with the bot, 2 any other DM.
    let (installed_by, offered_in): (&[u8], &[u8]) = match installers {
        Installers::Servers => (&[0], &[0, 1]),
        Installers::Users => (&[1], &[0, 1, 2]),
        Installers::Both => (&[0, 1], &[0, 1, 2]),
    };
    let mut commands = commands();
    for command in &mut commands {
        command["integration_types"] = installed_by.into();
        command["contexts"] = offered_in.into();
    }
    commands
}

/// JSON, because serenity's builder cannot give an integer a negative minimum.
pub(super) fn commands() -> Vec<Value> {
    let mut commands: Vec<(&str, String, Vec<Value>)> = Vec::new();
    for command in catalogue::all() {
        let options: Vec<Value> = command.options.iter().map(option).collect();
        let Some((group, name)) = command.path.split_once(' ') else {
            commands.push((command.path, command.help.text(), options));
            continue;
        };
        let subcommand =
            json!({ "type": Type::SubCommand, "name": name, "description": command.help.text(), "options": options });
        match commands.iter_mut().find(|(other, ..)| *other == group) {
            Some((_, _, subcommands)) => subcommands.push(subcommand),
            None => commands.push((group, group_help(group).text(), vec![subcommand])),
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
                choices.iter().map(|(value, label)| json!({ "name": label.text(), "value": value })).collect();
            json!({ "type": Type::String, "choices": choices })
        }
    };
    json["name"] = option.name.into();
    json["description"] = option.help.text().into();
    json["required"] = option.required.into();
    json
}
