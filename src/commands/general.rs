//! The commands that belong to no one part of the game, and those behind every result's buttons.

use super::option::{ADDS, DICE, ID, MOMENTUM, NAME, PAGE};
use super::{Args, Command, Intent, Kind, Look, Misuse, Opt, Redo};
use crate::rules::{Action, Answer};
use crate::values::Passage;

const ODDS: Kind = Kind::Choice(&[
    ("almost-certain", "Almost certain (90%)"),
    ("likely", "Likely (75%)"),
    ("even", "Even (50%)"),
    ("unlikely", "Unlikely (25%)"),
    ("small-chance", "Small chance (10%)"),
]);

const STEP: Opt = Opt::hidden("step", ID);

pub(super) const COMMANDS: &[Command] = &[
    Command {
        path: "ask-oracle",
        help: "Ask the Oracle a yes or no question",
        options: &[
            Opt::new("odds", ODDS, "The chance of a yes").required(),
            Opt::new("question", Kind::Text(Passage::MAX), "What you ask"),
            DICE,
        ],
        read: |args| {
            Ok(Intent::Look(Look::Ask { odds: args.need("odds", Args::key)?, question: args.words("question") }))
        },
    },
    Command {
        path: "undo",
        help: "Take back the game's last action, with the choices that settled it",
        options: &[],
        read: |_| Ok(Intent::Undo),
    },
    Command {
        path: "redo",
        help: "Put back what /undo took, until another action is made",
        options: &[],
        read: |_| Ok(Intent::PutBack),
    },
    Command {
        path: "help",
        help: "A first delve in five lines, the commands, and credits",
        options: &[Opt::hidden("topic", NAME)],
        read: |args| Ok(Intent::Look(Look::Help(args.key("topic")))),
    },
    Command {
        path: "choose",
        help: "",
        options: &[Opt::hidden("id", ID), Opt::hidden("pick", NAME), Opt::hidden("name", NAME)],
        read: |args| Ok(Intent::Act(Action::Settle { choice: args.need("id", Args::number)?, answer: answer(args)? })),
    },
    Command {
        path: "choices",
        help: "",
        options: &[PAGE],
        read: |args| Ok(Intent::Look(Look::Choices { page: args.page() })),
    },
    Command {
        path: "adjust-form",
        help: "",
        options: &[STEP],
        read: |args| Ok(Intent::Look(Look::AdjustForm { step: args.need("step", Args::number)? })),
    },
    Command {
        path: "rescore",
        help: "",
        options: &[STEP, ADDS, MOMENTUM],
        read: |args| {
            let (step, adds) = (args.need("step", Args::number)?, args.number("adds").unwrap_or_default());
            Ok(Intent::Redo(Redo::Adjust { step, adds, momentum: args.number("momentum") }))
        },
    },
    Command {
        path: "seize",
        help: "",
        options: &[STEP],
        read: |args| Ok(Intent::Redo(Redo::Seize { step: args.need("step", Args::number)? })),
    },
    Command {
        path: "wield",
        help: "",
        options: &[STEP],
        read: |args| Ok(Intent::Redo(Redo::Wield { step: args.need("step", Args::number)? })),
    },
    Command { path: "cancel", help: "", options: &[], read: |_| Ok(Intent::Look(Look::Cancelled)) },
];

fn answer(args: &Args) -> Result<Answer, Misuse> {
    let picked = args.key("pick").map(Answer::Pick).or_else(|| args.number("pick").map(Answer::Number));
    let own_words = || args.text("pick").filter(|pick| pick == "own").map(|_| Answer::Words(args.words("name")));
    picked.or_else(own_words).ok_or(Misuse::Missing("pick"))
}
