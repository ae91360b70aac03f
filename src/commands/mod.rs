//! One declaration per command. Registration, the terminal, `/help` and the command reference all come from here.
//!
//! A button, a menu or a form is a command too: its id is the call that it makes.

mod args;
mod call;
mod general;
mod intent;
mod moves;
mod option;
mod reference;
mod sheet;
mod site;
mod story;

pub use args::{Args, Misuse};
pub use call::{Call, Channel, Upload, Value};
pub use intent::{Format, Homebrew, Import, Intent, Look, Order, Redo};
pub use option::{Kind, Lookup, Opt};

use crate::values::keyed;

keyed! {
    /// A page of `/help`.
    pub enum Topic { Site = "site", Party = "party", Moves = "moves", Story = "story", Reference = "reference" }
}

#[derive(Debug)]
pub struct Command {
    /// `delve`, or `site edit` for a subcommand.
    pub path: &'static str,
    /// Empty for a command that only buttons can call.
    pub help: &'static str,
    pub options: &'static [Opt],
    read: fn(&Args) -> Result<Intent, Misuse>,
}

impl Topic {
    fn declared(self) -> &'static [&'static [Command]] {
        match self {
            Self::Site => &[site::COMMANDS],
            Self::Party => &[sheet::COMMANDS],
            Self::Moves => &[moves::COMMANDS],
            Self::Story => &[story::COMMANDS],
            Self::Reference => &[reference::COMMANDS, general::COMMANDS],
        }
    }

    /// The commands that a player can type.
    pub fn commands(self) -> impl Iterator<Item = &'static Command> {
        self.declared().iter().copied().flatten().filter(|command| !command.help.is_empty())
    }
}

impl Command {
    /// Every command that a player can type.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        <Topic as crate::values::Keyed>::ALL.iter().flat_map(|topic| topic.commands())
    }

    pub fn find(path: &str, channel: Channel) -> Option<&'static Self> {
        let mut all = <Topic as crate::values::Keyed>::ALL.iter().flat_map(|topic| topic.declared()).copied().flatten();
        all.find(|command| command.path == path && (channel != Channel::Typed || !command.help.is_empty()))
    }

    /// The options that a player can type.
    pub fn visible_options(&self) -> impl Iterator<Item = &'static Opt> {
        self.options.iter().filter(|option| !option.help.is_empty())
    }

    /// `/delve approach? stat?`
    pub fn usage(&self) -> String {
        let options =
            self.visible_options().map(|option| format!(" {}{}", option.name, if option.required { "" } else { "?" }));
        format!("/{}{}", self.path, options.collect::<String>())
    }
}

/// What the first word of a command with subcommands stands for.
pub fn group_help(group: &str) -> &'static str {
    match group {
        "site" => "Show, leave, return to or correct a site",
        "character" => "Your character sheet",
        "debility" => "Mark or clear a debility",
        "asset" => "The assets on your sheet",
        "track" => "Vows, fights and journeys",
        "denizen" => "Who lives in the site",
        "threat" => "Threats and their menace, an optional rule",
        "failure" => "The failure track, an optional rule",
        "forget" => "Erase stored data",
        "homebrew" => "This server's own themes, domains and tables",
        _ => "More commands",
    }
}
