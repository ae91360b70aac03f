//! The commands of a delve.

use crate::commands::args::Args;
use crate::commands::command::{Command, look, make, site};
use crate::commands::intent::Intent;
use crate::commands::names::Names;
use crate::commands::option::{
    ADDS, DICE, Kind, Lookup, MOMENTUM, NAME, Opt, RANKS, RARITY, STAT, STORY, USE, between,
};
use crate::commands::query::Query;
use crate::content::CardKind;
use crate::i18n::message;
use crate::rules::{Action, CardPlan, Move, Refusal, SiteAction, SitePlan, Ticks};
use crate::values::Phrase;

const THEME: Opt = Opt::new("theme", Kind::Lookup(Lookup::Theme), message!(opt_theme));
const DOMAIN: Opt = Opt::new("domain", Kind::Lookup(Lookup::Domain), message!(opt_domain));
const SECOND_THEME: Opt = Opt { name: "second-theme", help: message!(opt_second_theme), ..THEME };
const SECOND_DOMAIN: Opt = Opt { name: "second-domain", help: message!(opt_second_domain), ..DOMAIN };
const OBJECTIVE: Opt = Opt::new("objective", Kind::Text(Phrase::MAX), message!(opt_objective));

const DELVE_APPROACHES: Kind = Kind::Choice(&[
    ("edge", message!(value_delve_edge)),
    ("shadow", message!(value_delve_shadow)),
    ("wits", message!(value_delve_wits)),
]);

const ESCAPE_APPROACHES: Kind = Kind::Choice(&[
    ("edge", message!(value_escape_edge)),
    ("heart", message!(value_escape_heart)),
    ("iron", message!(value_escape_iron)),
    ("shadow", message!(value_escape_shadow)),
    ("wits", message!(value_escape_wits)),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "discover-site",
        help: message!(cmd_discover_site),
        options: &[
            Opt::new("rank", RANKS, message!(opt_discover_site_rank)).required(),
            THEME,
            DOMAIN,
            Opt::new("name", Kind::Lookup(Lookup::SiteName), message!(opt_discover_site_name)),
            OBJECTIVE,
            Opt { help: message!(opt_discover_site_dice), ..DICE },
            SECOND_THEME,
            SECOND_DOMAIN,
        ],
        read: |args, names| site(SiteAction::Discover(args.need("rank", Args::key)?, plan(args, names)?)),
    },
    Command {
        path: "leader",
        help: message!(cmd_leader),
        options: &[Opt::new("player", Kind::Player, message!(opt_leader_player))],
        read: |args, _| Ok(Intent::Act(Action::Lead(args.person("player")))),
    },
    Command {
        path: "delve",
        help: message!(cmd_delve),
        options: &[
            Opt::new("approach", DELVE_APPROACHES, message!(opt_delve_approach)),
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            RARITY,
            USE,
            STORY,
        ],
        read: |args, names| if args.is_empty() { look(Query::Area) } else { make(Move::DelveTheDepths, args, names) },
    },
    Command {
        path: "feature",
        help: message!(cmd_feature),
        options: &[Opt::new("text", Kind::Text(Phrase::MAX), message!(opt_feature_text)), DICE],
        read: |args, _| site(SiteAction::Feature(args.words("text"))),
    },
    Command {
        path: "find-opportunity",
        help: message!(cmd_find_opportunity),
        options: &[DICE, STORY],
        read: |args, names| make(Move::FindAnOpportunity, args, names),
    },
    Command {
        path: "reveal-danger",
        help: message!(cmd_reveal_danger),
        options: &[DICE, STORY],
        read: |args, names| make(Move::RevealADanger, args, names),
    },
    Command {
        path: "locate-objective",
        help: message!(cmd_locate_objective),
        options: &[DICE, USE, STORY],
        read: |args, names| make(Move::LocateYourObjective, args, names),
    },
    Command {
        path: "escape-depths",
        help: message!(cmd_escape_depths),
        options: &[
            Opt::new("approach", ESCAPE_APPROACHES, message!(opt_escape_depths_approach)).required(),
            STAT,
            ADDS,
            MOMENTUM,
            DICE,
            RARITY,
            USE,
            STORY,
        ],
        read: |args, names| make(Move::EscapeTheDepths, args, names),
    },
    Command { path: "site show", help: message!(cmd_site_show), options: &[], read: |_, _| look(Query::Site) },
    Command {
        path: "site list",
        help: message!(cmd_site_list),
        options: &[],
        read: |_, _| look(Query::Sites { page: 0 }),
    },
    Command {
        path: "site return",
        help: message!(cmd_site_return),
        options: &[
            Opt::new("site", Kind::Lookup(Lookup::SiteSetAside), message!(opt_site_return_site)).required(),
            DICE,
        ],
        read: |args, names| site(SiteAction::Return(names.site(&args.need("site", Args::text)?)?)),
    },
    Command { path: "site leave", help: message!(cmd_site_leave), options: &[], read: |_, _| site(SiteAction::Leave) },
    Command {
        path: "site delete",
        help: message!(cmd_site_delete),
        options: &[Opt::new("site", Kind::Lookup(Lookup::Site), message!(opt_site_delete_site)).required()],
        read: |args, names| look(Query::ConfirmDelete(names.site(&args.need("site", Args::text)?)?)),
    },
    Command {
        path: "site edit",
        help: message!(cmd_site_edit),
        options: &[
            Opt::new("name", NAME, message!(opt_site_edit_name)),
            OBJECTIVE,
            Opt::new("rank", RANKS, message!(opt_site_edit_rank)),
            THEME,
            DOMAIN,
            Opt::new("ticks", between(Ticks::MIN, Ticks::MAX), message!(opt_site_edit_ticks)),
            SECOND_THEME,
            SECOND_DOMAIN,
        ],
        read: |args, names| {
            site(SiteAction::Edit {
                plan: plan(args.any()?, names)?,
                rank: args.key("rank"),
                ticks: args.number("ticks"),
            })
        },
    },
    Command {
        path: "site mark",
        help: message!(cmd_site_mark),
        options: &[Opt::new("times", between(-40, 40), message!(opt_site_mark_times))],
        read: |args, _| site(SiteAction::Mark(args.number("times").unwrap_or(1))),
    },
];

fn plan(args: &Args, names: &Names<'_>) -> Result<SitePlan, Refusal> {
    let cards = |kind: CardKind, first: Opt, second: Opt| -> Result<CardPlan, Refusal> {
        let first = args.text(first.name).map(|typed| names.card(kind, &typed)).transpose()?;
        Ok(CardPlan { first, second: args.edit(second.name, |typed| names.card(kind, typed))? })
    };
    Ok(SitePlan {
        name: args.words("name"),
        objective: args.words("objective"),
        themes: cards(CardKind::Theme, THEME, SECOND_THEME)?,
        domains: cards(CardKind::Domain, DOMAIN, SECOND_DOMAIN)?,
    })
}
