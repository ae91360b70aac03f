//! Moves outside the site's own, and the tracks that they mark.

use crate::commands::args::{Args, InputError, Misuse};
use crate::commands::command::{Command, look, make, request, site, track};
use crate::commands::intent::Intent;
use crate::commands::names::Names;
use crate::commands::option::{
    ADDS, COMPANION, DICE, Kind, Lookup, MOMENTUM, NAME, Opt, RANKS, RARITY, STAT, STORY, USE, between,
};
use crate::commands::query::Query;
use crate::rules::{
    Action, Hurt, Initiative, Move, Refusal, RollRequest, SiteAction, SitePlan, TrackAction, TrackEdit,
};
use crate::search;
use crate::values::{Id, Key, slug};

const STATS: [(&str, &str); 5] = [
    ("edge", "With speed or precision, +edge"),
    ("heart", "With courage or charm, +heart"),
    ("iron", "With force or endurance, +iron"),
    ("shadow", "With stealth or deceit, +shadow"),
    ("wits", "With insight or expertise, +wits"),
];
const ANY: Kind = Kind::Choice(&[
    STATS[0],
    STATS[1],
    STATS[2],
    STATS[3],
    STATS[4],
    ("health", "+health"),
    ("spirit", "+spirit"),
    ("supply", "+supply"),
]);
const APPROACH: Opt = Opt::new("approach", ANY, "What you roll, as far as the move allows");
const TRACK: Opt = Opt::new("track", Kind::Lookup(Lookup::Track), "Which vow, fight or journey, if there are several");

const REROLLS: Kind = Kind::Choice(&[
    ("action", "The action die"),
    ("first", "The first challenge die"),
    ("second", "The second challenge die"),
    ("challenge", "Both challenge dice"),
    ("action-first", "The action die and the first challenge die"),
    ("action-second", "The action die and the second challenge die"),
    ("all", "All the dice"),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "move",
        help: "Make any move of Ironsworn or Delve",
        options: &[
            Opt::new("move", Kind::Lookup(Lookup::Move), "Which move").required(),
            APPROACH,
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            TRACK,
            Opt::new("ally", Kind::Player, "Whom you heal or aid"),
            Opt::new(
                "harm",
                between(0, 10),
                "The harm that your weapon deals (2 if you leave it out), or that you endure",
            ),
            Opt::new(
                "progress",
                between(0, 10),
                "For a progress move: the full boxes of a track that you keep on paper",
            ),
            RARITY,
            USE,
            STORY,
            Opt::new(
                "bond",
                Kind::Lookup(Lookup::BondClaim),
                "A bond that counts here, or that is tested: its name, or just yes",
            ),
            COMPANION,
            Opt::new(
                "name",
                NAME,
                "The vow, the foe or the destination that this begins, or whom a bond is forged with",
            ),
            Opt::new("rank", RANKS, "The rank of the vow, fight or journey that this begins"),
        ],
        read: any_move,
    },
    Command {
        path: "roll",
        help: "A bare action roll",
        options: &[Opt { help: "What you roll", ..APPROACH }, STAT, ADDS, MOMENTUM, DICE, RARITY, USE, STORY],
        read: |args, names| make(Move::ActionRoll, args, names),
    },
    Command {
        path: "aid-ally",
        help: "Aid Your Ally: you roll, and they take the benefit",
        options: &[
            Opt::new("approach", Kind::Choice(&STATS), "How you help").required(),
            Opt::new("ally", Kind::Player, "Whom you aid. The leader, if you leave it out"),
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            USE,
            STORY,
        ],
        read: |args, names| make(Move::AidYourAlly, args, names),
    },
    Command {
        path: "check-gear",
        help: "Check Your Gear: roll the party's supply to see if you have something",
        options: &[ADDS, MOMENTUM, DICE, USE, STORY],
        read: |args, names| make(Move::CheckYourGear, args, names),
    },
    Command {
        path: "suffer",
        help: "Endure Harm, Endure Stress or Companion Endure Harm",
        options: &[
            Opt::new(
                "kind",
                Kind::Choice(&[
                    ("harm", "Harm, to health"),
                    ("stress", "Stress, to spirit"),
                    ("companion", "Harm, to a companion"),
                ]),
                "Which",
            )
            .required(),
            Opt::new("amount", between(0, 10), "How much: a foe deals 1 (troublesome) to 5 (epic)").required(),
            Opt { help: "On paper: the higher of the meter, after the loss, and iron or heart", ..STAT },
            ADDS,
            MOMENTUM,
            DICE,
            USE,
            STORY,
            COMPANION,
        ],
        read: |args, names| make(args.key("kind").map_or(Move::CompanionEndureHarm, Hurt::endured_by), args, names),
    },
    Command {
        path: "reroll",
        help: "Make your last roll again with some dice rerolled. Its first effects are taken back",
        options: &[
            Opt::new("which", REROLLS, "Which dice").required(),
            Opt { help: "The new faces, if you rolled real dice", ..DICE },
            Opt::new(
                "second",
                Kind::Flag,
                "The roll that your move called for, such as an Endure Stress, and not the move",
            ),
        ],
        read: |args, _| {
            let nth = args.is_set("second").then_some(1);
            Ok(Intent::Reroll { which: args.need("which", Args::key)?, nth })
        },
    },
    Command {
        path: "track create",
        help: "Begin a vow, a fight or a journey",
        options: &[
            Opt::new("kind", Kind::Choice(&[("vow", "Vow"), ("fight", "Fight"), ("journey", "Journey")]), "Which")
                .required(),
            Opt::new("rank", RANKS, "Its rank").required(),
            Opt::new("name", NAME, "The vow, the foe or the destination").required(),
        ],
        read: |args, _| {
            track(TrackAction::Create(
                args.need("kind", Args::key)?,
                args.need("rank", Args::key)?,
                args.need("name", Args::words)?,
            ))
        },
    },
    Command {
        path: "track mark",
        help: "Mark a milestone, a waypoint or harm",
        options: &[
            TRACK,
            Opt::new("times", between(-40, 40), "How many marks: 1 if you leave it out, negative to clear them"),
        ],
        read: |args, names| track(TrackAction::Mark(named(args, names)?, args.number("times").unwrap_or(1))),
    },
    Command {
        path: "track roll",
        help: "Fulfill Your Vow, End the Fight or Reach Your Destination",
        options: &[TRACK, DICE, USE, STORY],
        read: |args, names| match (named(args, names)?, args.text("use").or(args.text("story"))) {
            (named, None) => track(TrackAction::Roll(named)),
            (named, Some(_)) => make(names.game.track(None, named)?.1.kind.resolved_by(), args, names),
        },
    },
    Command {
        path: "track list",
        help: "List the open tracks, or show one with its buttons",
        options: &[Opt { help: "One to show", ..TRACK }],
        read: |args, names| look(named(args, names)?.map_or(Query::Tracks { page: 0 }, Query::Track)),
    },
    Command {
        path: "track edit",
        help: "Correct a track",
        options: &[
            TRACK,
            Opt::new("name", NAME, "A new name"),
            Opt::new("rank", RANKS, "A new rank. The ticks stay"),
            Opt::new("ticks", between(0, 40), "Progress in ticks, four to a box"),
            Opt::new("initiative", Kind::Flag, "Whether you have the initiative"),
        ],
        read: |args, names| {
            let initiative =
                args.any()?.flag("initiative").map(|has| if has { Initiative::Held } else { Initiative::Lost });
            let edit =
                TrackEdit { name: args.words("name"), rank: args.key("rank"), ticks: args.number("ticks"), initiative };
            track(TrackAction::Edit(named(args, names)?, edit))
        },
    },
    Command {
        path: "track end",
        help: "End a track with no roll",
        options: &[TRACK],
        read: |args, names| track(TrackAction::End(named(args, names)?)),
    },
];

fn any_move(args: &Args, names: &Names<'_>) -> Result<Intent, InputError> {
    let typed = args.need("move", Args::text)?;
    let is_exact = Move::all().any(|made| made.key() == slug(&typed));
    if let Some(asset) = names.own_move(&typed).filter(|_| !is_exact) {
        return Ok(Intent::Act(Action::Roll(RollRequest { asset: Some(asset), ..request(Move::Own, args, names)? })));
    }
    let found = find_move(&typed);
    let in_part =
        || search::named(&typed, names.library.pack_moves(), |(_, text)| &text.name).filter(|_| found.is_none());
    if let Some((key, text)) = names.pack_move(&typed).or_else(in_part).filter(|_| !is_exact) {
        if text.stats.is_empty() {
            return look(Query::rules(&format!("move:{key}")));
        }
        let request = RollRequest { pack_move: Some(Key::clipped(key)), ..request(Move::Own, args, names)? };
        return Ok(Intent::Act(Action::Roll(request)));
    }
    match found.ok_or(Misuse::UnknownMove(typed))? {
        Move::AskTheOracle => look(Query::OracleOdds),
        Move::DiscoverASite => match args.key("rank") {
            Some(rank) => {
                site(SiteAction::Discover(rank, SitePlan { name: args.words("name"), ..SitePlan::default() }))
            }
            None => look(Query::Ranks(None)),
        },
        made => make(made, args, names),
    }
}

/// Part of a name or a typo will do, so long as it can mean only one move.
fn find_move(typed: &str) -> Option<Move> {
    // Reveal a Danger (alternate version) is the one move whose name is not its key.
    let key = slug(typed).replace("alternate_version", "alt");
    let near = search::ranked(&key, Move::all(), |made| made.key().to_owned());
    Move::all()
        .find(|made| made.key() == key)
        .or(near.first().copied().filter(|_| near.len() == 1))
        .or_else(|| search::named(&key, near, |made| made.key()))
}

fn named(args: &Args, names: &Names<'_>) -> Result<Option<Id>, Refusal> {
    names.track(None, args.text("track"))
}
