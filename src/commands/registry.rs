//! The list of all commands.

use strum::VariantArray;

use super::declared::{lore, moves, party, reference, site, story};
use super::{Call, CommandOption, InputError, NameResolver, ParsedInput, Topic};
use crate::i18n::{Message, message};

#[derive(Debug)]
pub struct Command {
    /// `delve`, or `site edit` for a subcommand.
    pub path: &'static str,
    pub help: Message,
    pub options: Vec<CommandOption>,
    /// Parses the options into the command's struct, and runs its handler.
    pub(super) parse: fn(&Call, &NameResolver<'_>) -> Result<ParsedInput, InputError>,
}

impl Command {
    /// `/delve approach? stat?`
    pub fn usage(&self) -> String {
        let options =
            self.options.iter().map(|option| format!(" {}{}", option.name, if option.required { "" } else { "?" }));
        format!("/{}{}", self.path, options.collect::<String>())
    }

    pub fn option(&self, name: &str) -> Option<&CommandOption> {
        self.options.iter().find(|option| option.name == name)
    }
}

/// The commands that `/help` lists under a topic.
pub fn under(topic: Topic) -> impl Iterator<Item = &'static Command> {
    let files: &[&'static [Command]] = match topic {
        Topic::Site => &[&site::COMMANDS],
        Topic::Party => &[&party::COMMANDS],
        Topic::Moves => &[&moves::COMMANDS],
        Topic::Story => &[&story::COMMANDS, &lore::COMMANDS],
        Topic::Reference => &[&reference::COMMANDS],
    };
    Vec::from(files).into_iter().flatten()
}

pub fn all() -> impl Iterator<Item = &'static Command> {
    Topic::VARIANTS.iter().flat_map(|&topic| under(topic))
}

pub fn find(path: &str) -> Option<&'static Command> {
    all().find(|command| command.path == path)
}

/// The description of a group of subcommands, such as `site` for `/site edit`.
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
        "lore" => message!(cmd_lore),
        "forget" => message!(cmd_forget),
        "homebrew" => message!(cmd_homebrew),
        _ => message!(cmd_other_group),
    }
}
