//! Tables, rules text and homebrew.

use super::option::{DICE, PAGE};
use super::{Args, Command, Homebrew, Intent, Kind, Look, Lookup, Opt};

pub(super) const COMMANDS: &[Command] = &[
    Command {
        path: "oracle",
        help: "Roll on any table, or on a pair such as Aspect + Focus",
        options: &[
            Opt::new("table", Kind::Lookup(Lookup::Oracle), "Which table. Part of its name will do").required(),
            DICE,
        ],
        read: |args| Ok(Intent::Look(Look::Oracle(args.need("table", Args::text)?))),
    },
    Command {
        path: "rules",
        help: "Read a move, theme, domain or asset in private",
        options: &[
            Opt::new("topic", Kind::Lookup(Lookup::Entry), "What to read").required(),
            PAGE,
            Opt::hidden("share", Kind::Flag),
        ],
        read: |args| {
            Ok(Intent::Look(Look::Rules {
                topic: args.need("topic", Args::text)?,
                page: args.page(),
                shared: args.is_set("share"),
            }))
        },
    },
    Command {
        path: "homebrew add",
        help: "Add themes, domains and tables to this server, or replace a pack of the same name",
        options: &[Opt::new("file", Kind::File, "The short TOML, or Datasworn JSON").required()],
        read: |args| Ok(Intent::Homebrew(Homebrew::Add(args.need("file", Args::file)?))),
    },
    Command {
        path: "homebrew list",
        help: "List this server's homebrew packs",
        options: &[PAGE],
        read: |args| Ok(Intent::Look(Look::Homebrew { page: args.page() })),
    },
    Command {
        path: "homebrew remove",
        help: "Remove a pack from this server. Sites that use its cards stay playable",
        options: &[Opt::new("name", Kind::Lookup(Lookup::Pack), "Which pack").required()],
        read: |args| Ok(Intent::Homebrew(Homebrew::Remove(args.need("name", Args::text)?))),
    },
];
