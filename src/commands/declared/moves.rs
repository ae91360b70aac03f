//! Moves outside the site's own, and the tracks that they mark.

use crate::commands::args::{Args, InputError, Misuse};
use crate::commands::command::{Command, look, make, request, site, track};
use crate::commands::intent::Intent;
use crate::commands::names::Names;
use crate::commands::option::{
    ADDS, COMPANION, DICE, Kind, Lookup, MOMENTUM, NAME, Opt, RANKS, RARITY, STAT, STORY, USE, between,
};
use crate::commands::query::Query;
use crate::i18n::message;
use crate::rules::{
    Action, Hurt, Initiative, Move, Refusal, RollRequest, SiteAction, SitePlan, TrackAction, TrackEdit,
};
use crate::search;
use crate::values::{Id, Key, slug};

const STATS: [(&str, crate::i18n::Message); 5] = [
    ("edge", message!(value_approach_edge)),
    ("heart", message!(value_approach_heart)),
    ("iron", message!(value_approach_iron)),
    ("shadow", message!(value_approach_shadow)),
    ("wits", message!(value_approach_wits)),
];
const ANY: Kind = Kind::Choice(&[
    STATS[0],
    STATS[1],
    STATS[2],
    STATS[3],
    STATS[4],
    ("health", message!(value_approach_health)),
    ("spirit", message!(value_approach_spirit)),
    ("supply", message!(value_approach_supply)),
]);
const APPROACH: Opt = Opt::new("approach", ANY, message!(opt_approach));
const TRACK: Opt = Opt::new("track", Kind::Lookup(Lookup::Track), message!(opt_track));

const REROLLS: Kind = Kind::Choice(&[
    ("action", message!(value_reroll_action)),
    ("first", message!(value_reroll_first)),
    ("second", message!(value_reroll_second)),
    ("challenge", message!(value_reroll_challenge)),
    ("action-first", message!(value_reroll_action_first)),
    ("action-second", message!(value_reroll_action_second)),
    ("all", message!(value_reroll_all)),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "move",
        help: message!(cmd_move),
        options: &[
            Opt::new("move", Kind::Lookup(Lookup::Move), message!(opt_move_move)).required(),
            APPROACH,
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            TRACK,
            Opt::new("ally", Kind::Player, message!(opt_move_ally)),
            Opt::new("harm", between(0, 10), message!(opt_move_harm)),
            Opt::new("progress", between(0, 10), message!(opt_move_progress)),
            RARITY,
            USE,
            STORY,
            Opt::new("bond", Kind::Lookup(Lookup::BondClaim), message!(opt_move_bond)),
            COMPANION,
            Opt::new("name", NAME, message!(opt_move_name)),
            Opt::new("rank", RANKS, message!(opt_move_rank)),
        ],
        read: any_move,
    },
    Command {
        path: "roll",
        help: message!(cmd_roll),
        options: &[
            Opt { help: message!(opt_roll_approach), ..APPROACH },
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            RARITY,
            USE,
            STORY,
        ],
        read: |args, names| make(Move::ActionRoll, args, names),
    },
    Command {
        path: "aid-ally",
        help: message!(cmd_aid_ally),
        options: &[
            Opt::new("approach", Kind::Choice(&STATS), message!(opt_aid_ally_approach)).required(),
            Opt::new("ally", Kind::Player, message!(opt_aid_ally_ally)),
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
        help: message!(cmd_check_gear),
        options: &[ADDS, MOMENTUM, DICE, USE, STORY],
        read: |args, names| make(Move::CheckYourGear, args, names),
    },
    Command {
        path: "suffer",
        help: message!(cmd_suffer),
        options: &[
            Opt::new(
                "kind",
                Kind::Choice(&[
                    ("harm", message!(value_suffer_harm)),
                    ("stress", message!(value_suffer_stress)),
                    ("companion", message!(value_suffer_companion)),
                ]),
                message!(opt_suffer_kind),
            )
            .required(),
            Opt::new("amount", between(0, 10), message!(opt_suffer_amount)).required(),
            Opt { help: message!(opt_suffer_stat), ..STAT },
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
        help: message!(cmd_reroll),
        options: &[
            Opt::new("which", REROLLS, message!(opt_reroll_which)).required(),
            Opt { help: message!(opt_reroll_dice), ..DICE },
            Opt::new("second", Kind::Flag, message!(opt_reroll_second)),
        ],
        read: |args, _| {
            let nth = args.is_set("second").then_some(1);
            Ok(Intent::Reroll { which: args.need("which", Args::key)?, nth })
        },
    },
    Command {
        path: "track create",
        help: message!(cmd_track_create),
        options: &[
            Opt::new(
                "kind",
                Kind::Choice(&[
                    ("vow", message!(value_track_vow)),
                    ("fight", message!(value_track_fight)),
                    ("journey", message!(value_track_journey)),
                ]),
                message!(opt_track_create_kind),
            )
            .required(),
            Opt::new("rank", RANKS, message!(opt_track_create_rank)).required(),
            Opt::new("name", NAME, message!(opt_track_create_name)).required(),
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
        help: message!(cmd_track_mark),
        options: &[TRACK, Opt::new("times", between(-40, 40), message!(opt_track_mark_times))],
        read: |args, names| track(TrackAction::Mark(named(args, names)?, args.number("times").unwrap_or(1))),
    },
    Command {
        path: "track roll",
        help: message!(cmd_track_roll),
        options: &[TRACK, DICE, USE, STORY],
        read: |args, names| match (named(args, names)?, args.text("use").or(args.text("story"))) {
            (named, None) => track(TrackAction::Roll(named)),
            (named, Some(_)) => make(names.game.track(None, named)?.1.kind().resolved_by(), args, names),
        },
    },
    Command {
        path: "track list",
        help: message!(cmd_track_list),
        options: &[Opt { help: message!(opt_track_list_track), ..TRACK }],
        read: |args, names| look(named(args, names)?.map_or(Query::Tracks { page: 0 }, Query::Track)),
    },
    Command {
        path: "track edit",
        help: message!(cmd_track_edit),
        options: &[
            TRACK,
            Opt::new("name", NAME, message!(opt_track_edit_name)),
            Opt::new("rank", RANKS, message!(opt_track_edit_rank)),
            Opt::new("ticks", between(0, 40), message!(opt_track_edit_ticks)),
            Opt::new("initiative", Kind::Flag, message!(opt_track_edit_initiative)),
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
        help: message!(cmd_track_end),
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
