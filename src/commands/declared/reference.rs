//! Tables, rules text and homebrew.

use crate::commands::args::Args;
use crate::commands::command::{Command, look};
use crate::commands::intent::{Homebrew, Intent};
use crate::commands::option::{DICE, Kind, Lookup, Opt};
use crate::commands::query::Query;
use crate::i18n::message;

pub const COMMANDS: &[Command] = &[
    Command {
        path: "oracle",
        help: message!(cmd_oracle),
        options: &[
            Opt::new("table", Kind::Lookup(Lookup::Oracle), message!(opt_oracle_table)).required(),
            DICE,
            Opt::new("private", Kind::Flag, message!(opt_oracle_private)),
        ],
        read: |args, names| {
            let roll = if args.is_set("private") { Query::PrivateOracle } else { Query::Oracle };
            look(names.oracle(&args.need("table", Args::text)?, roll)?)
        },
    },
    Command {
        path: "rules",
        help: message!(cmd_rules),
        options: &[Opt::new("topic", Kind::Lookup(Lookup::Article), message!(opt_rules_topic)).required()],
        read: |args, names| {
            look(Query::Rules { article: names.article(&args.need("topic", Args::text)?)?, page: 0, shared: false })
        },
    },
    Command {
        path: "homebrew add",
        help: message!(cmd_homebrew_add),
        options: &[Opt::new("file", Kind::File, message!(opt_homebrew_add_file)).required()],
        read: |args, _| Ok(Intent::Homebrew(Homebrew::Add(args.need("file", Args::file)?))),
    },
    Command {
        path: "homebrew list",
        help: message!(cmd_homebrew_list),
        options: &[],
        read: |_, _| look(Query::Homebrew { page: 0 }),
    },
    Command {
        path: "homebrew remove",
        help: message!(cmd_homebrew_remove),
        options: &[Opt::new("name", Kind::Lookup(Lookup::Pack), message!(opt_homebrew_remove_name)).required()],
        read: |args, _| Ok(Intent::Homebrew(Homebrew::Remove(args.need("name", Args::text)?))),
    },
];
