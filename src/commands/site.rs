//! The commands of a delve.

use super::option::{ADDS, DICE, ID, MOMENTUM, NAME, PAGE, RANKS, RARITY, STAT, between};
use super::{Args, Command, Intent, Kind, Look, Lookup, Misuse, Opt};
use crate::rules::{Action, Move, Roll, SiteAction, SitePlan, Ticks};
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

pub(super) const COMMANDS: &[Command] = &[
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
        read: |args| site(SiteAction::Discover(args.need("rank", Args::key)?, plan(args))),
    },
    Command {
        path: "leader",
        help: "Name who leads the party through the next area",
        options: &[Opt::new("player", Kind::Player, "Who leads. Yourself, if you leave it out")],
        read: |args| Ok(Intent::Act(Action::Lead(args.person("player")))),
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
            Opt::hidden("lead", Kind::Flag),
        ],
        read: |args| if args.is_empty() { Ok(Intent::Look(Look::Area)) } else { make(roll(Move::DELVE, args)) },
    },
    Command {
        path: "feature",
        help: "Roll the area ahead again, or describe it yourself",
        options: &[Opt::new("text", Kind::Text(Phrase::MAX), "The area in your own words"), DICE],
        read: |args| site(SiteAction::Feature(args.words("text"))),
    },
    Command {
        path: "find-opportunity",
        help: "Find an Opportunity, apart from a delve roll",
        options: &[DICE],
        read: |_| make(Roll::new(Move::FIND_OPPORTUNITY)),
    },
    Command {
        path: "reveal-danger",
        help: "Reveal a Danger, apart from a delve roll",
        options: &[DICE],
        read: |_| make(Roll::new(Move::REVEAL_DANGER)),
    },
    Command {
        path: "locate-objective",
        help: "Locate Your Objective: roll your full boxes against the challenge dice",
        options: &[DICE],
        read: |_| make(Roll::new(Move::LOCATE)),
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
        ],
        read: |args| make(roll(Move::ESCAPE, args)),
    },
    Command {
        path: "site show",
        help: "Show the site, the last result and any open choice, with fresh buttons",
        options: &[],
        read: |_| Ok(Intent::Look(Look::Site)),
    },
    Command {
        path: "site list",
        help: "List this game's sites",
        options: &[PAGE],
        read: |args| Ok(Intent::Look(Look::Sites { page: args.page() })),
    },
    Command {
        path: "site return",
        help: "Go back to a site that was set aside. Some of its progress is worn away",
        options: &[
            Opt::new("site", Kind::Lookup(Lookup::SiteSetAside), "Which site").required(),
            DICE,
            Opt::hidden("id", ID),
        ],
        read: |args| match args.number("id") {
            Some(id) => site(SiteAction::ReturnTo(id)),
            None => site(SiteAction::Return(args.need("site", Args::text)?)),
        },
    },
    Command {
        path: "site leave",
        help: "Set the site aside with no roll, keeping its progress",
        options: &[],
        read: |_| site(SiteAction::Leave),
    },
    Command {
        path: "site delete",
        help: "Delete a site, after a confirmation",
        options: &[Opt::new("site", Kind::Lookup(Lookup::Site), "Which site").required(), Opt::hidden("id", ID)],
        read: |args| match args.number("id") {
            Some(id) => site(SiteAction::Delete(id)),
            None => Ok(Intent::Look(Look::ConfirmDelete(args.need("site", Args::text)?))),
        },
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
        read: |args| {
            site(SiteAction::Edit { plan: plan(args.any()?), rank: args.key("rank"), ticks: args.number("ticks") })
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
        read: |args| site(SiteAction::Mark(args.number("times").unwrap_or(1))),
    },
    Command {
        path: "odds",
        help: "",
        options: &[Opt::hidden("track", NAME)],
        read: |args| Ok(Intent::Look(Look::Odds { track: args.text("track") })),
    },
];

fn site(action: SiteAction) -> Result<Intent, Misuse> {
    Ok(Intent::Act(Action::Site(action)))
}

fn plan(args: &Args) -> SitePlan {
    let [themes, domains] =
        [[THEME, SECOND_THEME], [DOMAIN, SECOND_DOMAIN]].map(|pair| pair.map(|option| args.text(option.name)));
    SitePlan { name: args.words("name"), objective: args.words("objective"), themes, domains }
}

pub(super) fn make(roll: Roll) -> Result<Intent, Misuse> {
    Ok(Intent::Act(Action::Roll(roll)))
}

/// Reads the options that every roll shares.
pub(super) fn roll(made: Move, args: &Args) -> Roll {
    Roll {
        approach: args.key("approach"),
        stat: args.number("stat"),
        adds: args.number("adds").unwrap_or_default(),
        momentum: args.number("momentum"),
        take_lead: args.is_set("lead"),
        rarity: args.is_set("rarity"),
        ally: args.person("ally"),
        track: args.text("track"),
        amount: args.number("amount").or(args.number("harm")),
        progress: args.number("progress"),
        ..Roll::new(made)
    }
}
