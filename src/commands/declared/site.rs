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
use crate::rules::{Action, CardPlan, Move, Refusal, SiteAction, SitePlan, Ticks};
use crate::values::Phrase;

const THEME: Opt = Opt::new("theme", Kind::Lookup(Lookup::Theme), "The site's character, such as Ancient");
const DOMAIN: Opt = Opt::new("domain", Kind::Lookup(Lookup::Domain), "The kind of place, such as Barrow");
const SECOND_THEME: Opt =
    Opt { name: "second-theme", help: "Another theme, read on even rolls. `none` takes it away", ..THEME };
const SECOND_DOMAIN: Opt =
    Opt { name: "second-domain", help: "Another domain, read on even rolls. `none` takes it away", ..DOMAIN };
const OBJECTIVE: Opt = Opt::new("objective", Kind::Text(Phrase::MAX), "What you have come for");

const DELVE_APPROACHES: Kind = Kind::Choice(&[
    ("edge", "With haste, +edge (faster and riskier)"),
    ("shadow", "With stealth or trickery, +shadow (safest)"),
    ("wits", "With observation or expertise, +wits (most opportunities)"),
]);

const ESCAPE_APPROACHES: Kind = Kind::Choice(&[
    ("edge", "Run for it, +edge"),
    ("heart", "Hold your nerve, +heart"),
    ("iron", "Force a way, +iron"),
    ("shadow", "Slip out unseen, +shadow"),
    ("wits", "Work out a route, +wits"),
]);

pub const COMMANDS: &[Command] = &[
    Command {
        path: "discover-site",
        help: "Enter a new site. A theme, domain or name that you leave out is rolled",
        options: &[
            Opt::new("rank", RANKS, "How long the delve will be: each area marks progress by rank").required(),
            THEME,
            DOMAIN,
            Opt::new(
                "name",
                Kind::Lookup(Lookup::SiteName),
                "What the site is called. The name of a site set aside returns to it",
            ),
            OBJECTIVE,
            Opt { help: "For a return only: the two challenge dice that you rolled", ..DICE },
            SECOND_THEME,
            SECOND_DOMAIN,
        ],
        read: |args, names| site(SiteAction::Discover(args.need("rank", Args::key)?, plan(args, names)?)),
    },
    Command {
        path: "leader",
        help: "Name who leads the party through the next area",
        options: &[Opt::new("player", Kind::Player, "Who leads. Yourself, if you leave it out")],
        read: |args, _| Ok(Intent::Act(Action::Lead(args.person("player")))),
    },
    Command {
        path: "delve",
        help: "Delve the Depths: the leader's roll for the area ahead, resolved in full",
        options: &[
            Opt::new("approach", DELVE_APPROACHES, "How you go. Leave it out to see the area and pick by button"),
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
        help: "Roll the area ahead again, or describe it yourself",
        options: &[Opt::new("text", Kind::Text(Phrase::MAX), "The area in your own words"), DICE],
        read: |args, _| site(SiteAction::Feature(args.words("text"))),
    },
    Command {
        path: "find-opportunity",
        help: "Find an Opportunity, apart from a delve roll",
        options: &[DICE, STORY],
        read: |args, names| make(Move::FindAnOpportunity, args, names),
    },
    Command {
        path: "reveal-danger",
        help: "Reveal a Danger, apart from a delve roll",
        options: &[DICE, STORY],
        read: |args, names| make(Move::RevealADanger, args, names),
    },
    Command {
        path: "locate-objective",
        help: "Locate Your Objective: roll your full boxes against the challenge dice",
        options: &[DICE, USE, STORY],
        read: |args, names| make(Move::LocateYourObjective, args, names),
    },
    Command {
        path: "escape-depths",
        help: "Escape the Depths. The site is set aside once you are out",
        options: &[
            Opt::new("approach", ESCAPE_APPROACHES, "How you get out").required(),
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
    Command {
        path: "site show",
        help: "Show the site, the last result and any open choice, with fresh buttons",
        options: &[],
        read: |_, _| look(Query::Site),
    },
    Command {
        path: "site list",
        help: "List this game's sites",
        options: &[],
        read: |_, _| look(Query::Sites { page: 0 }),
    },
    Command {
        path: "site return",
        help: "Go back to a site that was set aside. Some of its progress is worn away",
        options: &[Opt::new("site", Kind::Lookup(Lookup::SiteSetAside), "Which site").required(), DICE],
        read: |args, names| site(SiteAction::Return(names.site(&args.need("site", Args::text)?)?)),
    },
    Command {
        path: "site leave",
        help: "Set the site aside with no roll, keeping its progress",
        options: &[],
        read: |_, _| site(SiteAction::Leave),
    },
    Command {
        path: "site delete",
        help: "Delete a site, after a confirmation",
        options: &[Opt::new("site", Kind::Lookup(Lookup::Site), "Which site").required()],
        read: |args, names| look(Query::ConfirmDelete(names.site(&args.need("site", Args::text)?)?)),
    },
    Command {
        path: "site edit",
        help: "Correct the active site",
        options: &[
            Opt::new("name", NAME, "A new name"),
            OBJECTIVE,
            Opt::new("rank", RANKS, "A new rank. The ticks stay"),
            THEME,
            DOMAIN,
            Opt::new("ticks", between(Ticks::MIN, Ticks::MAX), "Progress in ticks, four to a box"),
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
        help: "Mark progress on the site with no roll",
        options: &[Opt::new(
            "times",
            between(-40, 40),
            "How many marks: 1 if you leave it out, negative to clear them",
        )],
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
