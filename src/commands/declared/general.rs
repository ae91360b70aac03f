//! The commands that belong to no one part of the game.

use crate::commands::args::Args;
use crate::commands::command::{Command, look};
use crate::commands::intent::Intent;
use crate::commands::option::{DICE, Kind, Opt};
use crate::commands::query::Query;
use crate::i18n::message;
use crate::values::Passage;

const ODDS: Kind = Kind::Choice(&[
    ("almost-certain", message!(value_odds_almost_certain)),
    ("likely", message!(value_odds_likely)),
    ("even", message!(value_odds_even)),
    ("unlikely", message!(value_odds_unlikely)),
    ("small-chance", message!(value_odds_small_chance)),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "ask-oracle",
        help: message!(cmd_ask_oracle),
        options: &[
            Opt::new("odds", ODDS, message!(opt_ask_oracle_odds)).required(),
            Opt::new("question", Kind::Text(Passage::MAX), message!(opt_ask_oracle_question)),
            DICE,
        ],
        read: |args, _| Ok(Intent::Ask { odds: args.need("odds", Args::key)?, question: args.words("question") }),
    },
    Command { path: "undo", help: message!(cmd_undo), options: &[], read: |_, _| Ok(Intent::Undo { result: None }) },
    Command { path: "redo", help: message!(cmd_redo), options: &[], read: |_, _| Ok(Intent::Redo) },
    Command { path: "help", help: message!(cmd_help), options: &[], read: |_, _| look(Query::Help(None)) },
];
