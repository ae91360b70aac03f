//! The commands that belong to no one part of the game.

use crate::commands::args::Args;
use crate::commands::command::{Command, look};
use crate::commands::intent::Intent;
use crate::commands::option::{DICE, Kind, Opt};
use crate::commands::query::Query;
use crate::values::Passage;

const ODDS: Kind = Kind::Choice(&[
    ("almost-certain", "Almost certain (90%)"),
    ("likely", "Likely (75%)"),
    ("even", "Even (50%)"),
    ("unlikely", "Unlikely (25%)"),
    ("small-chance", "Small chance (10%)"),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "ask-oracle",
        help: "Ask the Oracle a yes or no question",
        options: &[
            Opt::new("odds", ODDS, "The chance of a yes").required(),
            Opt::new("question", Kind::Text(Passage::MAX), "What you ask"),
            DICE,
        ],
        read: |args, _| Ok(Intent::Ask { odds: args.need("odds", Args::key)?, question: args.words("question") }),
    },
    Command {
        path: "undo",
        help: "Take back the game's last action, with the choices that settled it",
        options: &[],
        read: |_, _| Ok(Intent::Undo { result: None }),
    },
    Command {
        path: "redo",
        help: "Put back what /undo took, until another action is made",
        options: &[],
        read: |_, _| Ok(Intent::Redo),
    },
    Command {
        path: "help",
        help: "A first delve, the commands, and credits",
        options: &[],
        read: |_, _| look(Query::Help(None)),
    },
];
