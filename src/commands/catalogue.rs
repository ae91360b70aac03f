//! The list of all commands.

use strum::VariantArray;

use super::command::Command;
use super::declared::{general, moves, reference, sheet, site, story};
use super::query::Topic;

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
pub fn group_help(group: &str) -> &'static str {
    match group {
        "site" => "Show, leave, return to or correct a site",
        "character" => "Your character sheet",
        "bond" => "Whom your character has bonds with",
        "debility" => "Mark or clear a debility",
        "asset" => "The assets on your sheet",
        "track" => "Vows, fights and journeys",
        "denizen" => "Who lives in the site",
        "threat" => "Threats and their menace, an optional rule",
        "failure" => "The failure track, an optional rule",
        "campaign" => "Play a channel's game in its threads",
        "forget" => "Erase stored data",
        "homebrew" => "This server's own themes, domains and tables",
        _ => "More commands",
    }
}
