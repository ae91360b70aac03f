//! Builds Discord's [application commands] from the declarations in [`crate::commands`].
//!
//! [application commands]: https://discord.com/developers/docs/interactions/application-commands

use serenity::all::InteractionContext::{BotDm, Guild, PrivateChannel};
use serenity::all::{CommandOptionType as Type, CommandType, CreateCommand, CreateCommandOption, InstallationContext};

use crate::commands::input::ADD_TO_JOURNAL;
use crate::commands::registry::{self, group_help};
use crate::commands::{CommandOption, OptionKind};

/// Global commands also say where they are installed and offered. Discord refuses an installation context that the
/// application does not support.
pub(super) fn global_commands(installs: &[InstallationContext]) -> Vec<CreateCommand> {
    let mut contexts = vec![Guild, BotDm];
    contexts.extend(installs.contains(&InstallationContext::User).then_some(PrivateChannel));
    let commands = commands().into_iter();
    commands.map(|command| command.integration_types(installs.to_vec()).contexts(contexts.clone())).collect()
}

pub(super) fn commands() -> Vec<CreateCommand> {
    let mut commands: Vec<(&str, String, Vec<CreateCommandOption>)> = Vec::new();
    for command in registry::all() {
        let options = command.options.iter().map(option);
        let Some((group, name)) = command.path.split_once(' ') else {
            commands.push((command.path, command.help.text(), options.collect()));
            continue;
        };
        let subcommand = CreateCommandOption::new(Type::SubCommand, name, command.help.text()).set_sub_options(options);
        match commands.iter_mut().find(|(other, ..)| *other == group) {
            Some((_, _, subcommands)) => subcommands.push(subcommand),
            None => commands.push((group, group_help(group).text(), vec![subcommand])),
        }
    }
    commands
        .into_iter()
        .map(|(name, help, options)| CreateCommand::new(name).description(help).set_options(options))
        .chain([CreateCommand::new(ADD_TO_JOURNAL).kind(CommandType::Message).description("")])
        .collect()
}

fn option(option: &CommandOption) -> CreateCommandOption {
    let new = |kind| CreateCommandOption::new(kind, option.name, option.help.text()).required(option.required);
    match option.kind {
        OptionKind::Text(max) => new(Type::String).max_length(max.try_into().unwrap_or(u16::MAX)),
        // `min_int_value` is unsigned. Discord accepts a whole number that is written as a float.
        OptionKind::Number(min, max) => new(Type::Integer).min_number_value(min as f64).max_number_value(max as f64),
        OptionKind::Flag => new(Type::Boolean),
        OptionKind::Player => new(Type::User),
        OptionKind::File => new(Type::Attachment),
        OptionKind::Lookup(_) => new(Type::String).set_autocomplete(true),
        OptionKind::Choice(choices) => choices
            .iter()
            .fold(new(Type::String), |built, &(value, label)| built.add_string_choice(label.text(), value)),
    }
}
