//! The record of a game, and Delve's optional rules.

use super::option::{DICE, ID, NAME, PAGE, between};
use super::site::make;
use super::{Args, Command, Format, Import, Intent, Kind, Look, Lookup, Misuse, Opt};
use crate::rules::{Action, Cursor, Move, Optional, Roll, StoryAction};
use crate::values::{Keyed, Passage};

const THREAT: Opt = Opt::new("threat", Kind::Lookup(Lookup::Threat), "Which threat, if there are several");

pub(super) const COMMANDS: &[Command] = &[
    Command {
        path: "denizen roll",
        help: "Roll who is met, on the site's matrix",
        options: &[DICE],
        read: |_| story(StoryAction::RollDenizen),
    },
    Command {
        path: "denizen set",
        help: "Fill a slot of the site's matrix",
        options: &[
            Opt::new("slot", between(1, 12), "1 is very common, 2-4 common, 5-8 uncommon, 9-11 rare, 12 unforeseen")
                .required(),
            Opt::new("name", Kind::Lookup(Lookup::Denizen), "Who lives there. Leave it out to blank the slot"),
        ],
        read: |args| story(StoryAction::SetDenizen(args.need("slot", Args::number)?, args.words("name"))),
    },
    Command {
        path: "denizen list",
        help: "Show the site's twelve-slot matrix",
        options: &[],
        read: |_| look(Look::Denizens),
    },
    Command {
        path: "map",
        help: "A picture of the delve so far",
        options: &[
            Opt::new("site", Kind::Lookup(Lookup::Site), "Which site. The active or latest one, if you leave it out"),
            Opt::hidden("id", ID),
            Opt::hidden("part", between(0, 10_000)),
        ],
        read: |args| look(Look::Map { name: args.text("site"), id: args.number("id"), part: args.number("part") }),
    },
    Command {
        path: "note",
        help: "Add a line of story to the journal, on the current area",
        options: &[Opt::new("text", Kind::Text(Passage::MAX), "What happens").required()],
        read: |args| story(StoryAction::Note(args.need("text", Args::words)?)),
    },
    Command {
        path: "journal",
        help: "Catch up on the story, from where you last acted",
        options: &[Opt::hidden("from", ID), Opt::hidden("before", ID)],
        read: |args| {
            look(Look::Journal(args.number("from").map(Cursor::From).or(args.number("before").map(Cursor::Before))))
        },
    },
    Command {
        path: "export",
        help: "Save the game as a file",
        options: &[Opt::new(
            "format",
            Kind::Choice(&[("markdown", "Markdown, to read"), ("json", "JSON, to move or keep the whole game")]),
            "Which kind",
        )
        .required()],
        read: |args| look(Look::Export(args.need::<Format>("format", Args::key)?)),
    },
    Command {
        path: "import",
        help: "Replace this channel's game with one that was exported as JSON",
        options: &[Opt::new("file", Kind::File, "The exported file").required(), Opt::hidden("staged", ID)],
        read: |args| {
            Ok(Intent::Import(
                args.number("staged")
                    .map_or_else(|| args.need("file", Args::file).map(Import::File), |id| Ok(Import::Confirmed(id)))?,
            ))
        },
    },
    Command {
        path: "settings",
        help: "Show Delve's optional rules, or turn them on or off for this game",
        options: &[
            Opt::new("failure", Kind::Flag, "The failure track: each miss is marked, to learn from later"),
            Opt::new("threats", Kind::Flag, "Threats that advance against your vows"),
            Opt::new("rarities", Kind::Flag, "Rarities, which roll their own action die"),
            Opt::new("card-free", Kind::Flag, "Reveal dangers on one table, without the theme and domain cards"),
        ],
        read: |args| {
            let changes: Vec<_> =
                Optional::ALL.iter().filter_map(|&rule| Some((rule, args.flag(rule.key())?))).collect();
            if changes.is_empty() { look(Look::Settings) } else { story(StoryAction::Settings(changes)) }
        },
    },
    Command {
        path: "threat create",
        help: "Begin a threat that works against a vow",
        options: &[
            Opt::new("name", NAME, "The threat").required(),
            Opt::new("vow", Kind::Lookup(Lookup::Track), "Which vow, if there are several"),
            Opt::hidden("track", NAME),
        ],
        read: |args| {
            story(StoryAction::CreateThreat {
                name: args.need("name", Args::words)?,
                vow: args.text("vow").or(args.text("track")),
            })
        },
    },
    Command {
        path: "threat advance",
        help: "Advance a Threat",
        options: &[THREAT, DICE],
        read: |args| make(Roll { track: args.text("threat"), ..Roll::new(Move::ADVANCE_THREAT) }),
    },
    Command {
        path: "threat hiatus",
        help: "Take a Hiatus: the party recovers in full, and every threat advances",
        options: &[DICE],
        read: |_| make(Roll::new(Move::HIATUS)),
    },
    Command {
        path: "threat list",
        help: "List the threats and their menace",
        options: &[PAGE],
        read: |args| look(Look::Threats { page: args.page() }),
    },
    Command {
        path: "threat end",
        help: "End a threat",
        options: &[THREAT],
        read: |args| story(StoryAction::EndThreat(args.text("threat"))),
    },
    Command {
        path: "failure show",
        help: "Show the failure tracks",
        options: &[PAGE],
        read: |args| look(Look::Failure { page: args.page() }),
    },
    Command {
        path: "failure learn",
        help: "Learn From Your Failures, from six full boxes",
        options: &[DICE],
        read: |_| make(Roll::new(Move::LEARN)),
    },
    Command {
        path: "forget me",
        help: "Erase your name, characters and notes from every game, for good",
        options: &[Opt::hidden("sure", Kind::Flag)],
        read: |args| if args.is_set("sure") { Ok(Intent::ForgetMe) } else { look(Look::ConfirmForgetMe) },
    },
    Command {
        path: "forget game",
        help: "Erase this channel's game, for good",
        options: &[Opt::hidden("as-of", ID)],
        read: |args| {
            args.number("as-of").map_or(look(Look::ConfirmForgetGame), |serial| Ok(Intent::ForgetGame { serial }))
        },
    },
];

fn story(action: StoryAction) -> Result<Intent, Misuse> {
    Ok(Intent::Act(Action::Story(action)))
}

fn look(look: Look) -> Result<Intent, Misuse> {
    Ok(Intent::Look(look))
}
