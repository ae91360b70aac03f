//! Tables, rules text and homebrew.

use crate::commands::args::Args;
use crate::commands::command::{Command, look};
use crate::commands::intent::{Homebrew, Intent};
use crate::commands::option::{DICE, Kind, Lookup, Opt};
use crate::commands::query::Query;

pub const COMMANDS: &[Command] = &[
    Command {
        path: "oracle",
        help: "Roll on any table, or on a pair such as Aspect + Focus",
        options: &[
            Opt::new("table", Kind::Lookup(Lookup::Oracle), "Which table. Part of its name will do").required(),
            DICE,
            Opt::new("private", Kind::Flag, "Show it only to you, and keep it out of the journal"),
        ],
        read: |args, names| {
            let roll = if args.is_set("private") { Query::PrivateOracle } else { Query::Oracle };
            look(names.oracle(&args.need("table", Args::text)?, roll)?)
        },
    },
    Command {
        path: "rules",
        help: "Read a move, theme, domain or asset in private",
        options: &[Opt::new("topic", Kind::Lookup(Lookup::Article), "What to read").required()],
        read: |args, names| {
            look(Query::Rules { article: names.article(&args.need("topic", Args::text)?)?, page: 0, shared: false })
        },
    },
    Command {
        path: "homebrew add",
        help: "Add themes, domains and tables to this server, or replace a pack of the same name",
        options: &[Opt::new(
            "file",
            Kind::File,
            "A table as CSV, Markdown or a list; the short TOML; or Datasworn or Foundry JSON",
        )
        .required()],
        read: |args, _| Ok(Intent::Homebrew(Homebrew::Add(args.need("file", Args::file)?))),
    },
    Command {
        path: "homebrew list",
        help: "List this server's homebrew packs",
        options: &[],
        read: |_, _| look(Query::Homebrew { page: 0 }),
    },
    Command {
        path: "homebrew remove",
        help: "Remove a pack from this server. Sites that use its cards stay playable",
        options: &[Opt::new("name", Kind::Lookup(Lookup::Pack), "Which pack").required()],
        read: |args, _| Ok(Intent::Homebrew(Homebrew::Remove(args.need("name", Args::text)?))),
    },
];
