//! The record of a game, and Delve's optional rules.

use strum::VariantArray;

use crate::commands::args::Args;
use crate::commands::command::{Command, look, make, site, track};
use crate::commands::intent::{Import, Intent};
use crate::commands::option::{DICE, Kind, Lookup, NAME, Opt, STORY, between};
use crate::commands::press::Membership;
use crate::commands::query::{Format, Query};
use crate::rules::{Action, Move, Optional, SiteAction, Switch, TrackAction, TrackKind};
use crate::values::Passage;

const THREAT: Opt = Opt::new("threat", Kind::Lookup(Lookup::Threat), "Which threat, if there are several");

pub const COMMANDS: &[Command] = &[
    Command {
        path: "denizen roll",
        help: "Roll who is met, on the site's matrix",
        options: &[DICE],
        read: |_, _| site(SiteAction::RollDenizen),
    },
    Command {
        path: "denizen set",
        help: "Fill a slot of the site's matrix",
        options: &[
            Opt::new("slot", between(1, 12), "1 is very common, 2-4 common, 5-8 uncommon, 9-11 rare, 12 unforeseen")
                .required(),
            Opt::new("name", Kind::Lookup(Lookup::Denizen), "Who lives there. Leave it out to blank the slot"),
        ],
        read: |args, _| site(SiteAction::SetDenizen(args.need("slot", Args::number)?, args.words("name"))),
    },
    Command {
        path: "denizen list",
        help: "Show the site's twelve-slot matrix",
        options: &[],
        read: |_, _| look(Query::Denizens),
    },
    Command {
        path: "map",
        help: "A picture of the delve so far",
        options: &[Opt::new(
            "site",
            Kind::Lookup(Lookup::Site),
            "Which site. The active or latest one, if you leave it out",
        )],
        read: |args, names| {
            look(Query::Map { site: args.text("site").map(|typed| names.site(&typed)).transpose()?, part: None })
        },
    },
    Command {
        path: "note",
        help: "Add a line of story to the journal, on the current area",
        options: &[Opt::new("text", Kind::Text(Passage::MAX), "What happens").required()],
        read: |args, _| Ok(Intent::Act(Action::Note(args.need("text", Args::words)?))),
    },
    Command {
        path: "journal",
        help: "Catch up on the story, from where you last acted",
        options: &[],
        read: |_, _| look(Query::Journal(None)),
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
        read: |args, _| look(Query::Export(args.need::<Format>("format", Args::key)?)),
    },
    Command {
        path: "import",
        help: "Replace this channel's game with one that was exported as JSON",
        options: &[Opt::new("file", Kind::File, "The exported file").required()],
        read: |args, _| Ok(Intent::Import(Import::File(args.need("file", Args::file)?))),
    },
    Command {
        path: "campaign join",
        help: "In a thread: play its channel's game here. The thread's own game is kept",
        options: &[],
        read: |_, _| Ok(Intent::Campaign(Membership::Joined)),
    },
    Command {
        path: "campaign leave",
        help: "In a thread: go back to the thread's own game",
        options: &[],
        read: |_, _| Ok(Intent::Campaign(Membership::Apart)),
    },
    Command {
        path: "settings",
        help: "Show Delve's optional rules, or turn them on or off for this game",
        options: &[
            Opt::new("failure", Kind::Flag, "The failure track: each miss is marked, to learn from later"),
            Opt::new("threats", Kind::Flag, "Threats that advance against your vows"),
            Opt::new("rarities", Kind::Flag, "Rarities, which roll their own action die"),
            Opt::new("card-free", Kind::Flag, "Reveal dangers on one table, without the theme and domain cards"),
            Opt::new(
                "assets",
                Kind::Flag,
                "Apply asset abilities and offer bonds. Turn it off if you type your own adds",
            ),
            Opt::new("threads", Kind::Flag, "New public threads of this channel join its game by themselves"),
        ],
        read: |args, _| {
            let mut changes: Vec<(Optional, Switch)> = Vec::new();
            for &rule in Optional::VARIANTS {
                changes
                    .extend(args.flag(&rule.to_string()).map(|on| (rule, if on { Switch::On } else { Switch::Off })));
            }
            if changes.is_empty() { look(Query::Settings) } else { Ok(Intent::Act(Action::Settings(changes))) }
        },
    },
    Command {
        path: "threat create",
        help: "Begin a threat that works against a vow",
        options: &[
            Opt::new("name", NAME, "The threat").required(),
            Opt::new("vow", Kind::Lookup(Lookup::Track), "Which vow, if there are several"),
        ],
        read: |args, names| {
            // A button of format 1 gives the vow as `track`.
            let vow = names.track(Some(TrackKind::Vow), args.text("vow").or(args.text("track")))?;
            track(TrackAction::CreateThreat { name: args.need("name", Args::words)?, vow })
        },
    },
    Command {
        path: "threat advance",
        help: "Advance a Threat",
        options: &[THREAT, DICE, STORY],
        read: |args, names| make(Move::AdvanceAThreat, args, names),
    },
    Command {
        path: "threat hiatus",
        help: "Take a Hiatus: the party recovers in full, and every threat advances",
        options: &[DICE, STORY],
        read: |args, names| make(Move::TakeAHiatus, args, names),
    },
    Command {
        path: "threat list",
        help: "List the threats and their menace",
        options: &[],
        read: |_, _| look(Query::Threats { page: 0 }),
    },
    Command {
        path: "threat end",
        help: "End a threat",
        options: &[THREAT],
        read: |args, names| track(TrackAction::EndThreat(names.threat(args.text("threat"))?)),
    },
    Command {
        path: "failure show",
        help: "Show the failure tracks",
        options: &[],
        read: |_, _| look(Query::Failure { page: 0 }),
    },
    Command {
        path: "failure learn",
        help: "Learn From Your Failures, from six full boxes",
        options: &[DICE, STORY],
        read: |args, names| make(Move::LearnFromYourFailures, args, names),
    },
    Command {
        path: "forget me",
        help: "Erase your name, characters and notes from every game, for good",
        options: &[],
        read: |_, _| look(Query::ConfirmForgetMe),
    },
    Command {
        path: "forget game",
        help: "Erase this channel's game, for good",
        options: &[],
        read: |_, _| look(Query::ConfirmForgetGame),
    },
];
