//! The list of all commands.

use strum::VariantArray;

use super::command::Command;
use super::declared::{general, moves, reference, sheet, site, story};
use super::query::Topic;
use crate::i18n::{Message, message};

pub fn under(topic: Topic) -> impl Iterator<Item = &'static Command> {
    let lists: &[&[Command]] = match topic {
        Topic::Site => &[site::COMMANDS],
        Topic::Party => &[sheet::COMMANDS],
        Topic::Moves => &[moves::COMMANDS],
        Topic::Story => &[story::COMMANDS],
        Topic::Reference => &[reference::COMMANDS, general::COMMANDS],
    };
    lists.iter().copied().flatten()
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    Topic::VARIANTS.iter().flat_map(|&topic| under(topic))
}

pub fn find(path: &str) -> Option<&'static Command> {
    all().find(|command| command.path == path)
}

/// What the first word of a command with subcommands stands for.
pub fn group_help(group: &str) -> Message {
    match group {
        "site" => message!(cmd_site),
        "character" => message!(cmd_character),
        "bond" => message!(cmd_bond),
        "debility" => message!(cmd_debility),
        "asset" => message!(cmd_asset),
        "track" => message!(cmd_track),
        "denizen" => message!(cmd_denizen),
        "threat" => message!(cmd_threat),
        "failure" => message!(cmd_failure),
        "campaign" => message!(cmd_campaign),
        "forget" => message!(cmd_forget),
        "homebrew" => message!(cmd_homebrew),
        _ => message!(cmd_other_group),
    }
}
