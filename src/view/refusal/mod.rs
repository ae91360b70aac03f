//! Private replies that say why not, and what to do instead.

mod misuse;
mod party;

pub use misuse::{expects, foreign_button, misused};

use super::controls::{show_site, take_lead};
use super::markdown::{escape, quote};
use super::{Button, Embed, Reply, Response, Scene, Style, Tone, choice, optional, result, roll, words};
use crate::commands::{Call, Channel};
use crate::rules::{Limit, Listing, Move, Refusal, StoryRefusal};

use crate::values::{Id, PlayerId};

pub(super) fn no(title: &str, why: impl Into<String>) -> Reply {
    Reply::private(Embed { tone: Some(Tone::Refusal), ..Embed::new(title, why) })
}

pub(super) fn no_site() -> Reply {
    no("No site is active", "Enter one with `/discover-site`, or go back to one with `/site return`.")
}

pub fn refused(scene: &Scene<'_>, refusal: &Refusal, call: &Call, channel: Channel) -> Response {
    let name = |player: &PlayerId| scene.name(*player);
    let sites = || Button::quiet("List the sites", &Call::new("site list"));
    let reply = match refusal {
        Refusal::NoSite => no_site().row([sites()]),
        Refusal::NotLeader(leader) => {
            let has_approach = call.options.iter().any(|(option, _)| option == "approach");
            let both = roll::once(scene, Move::DELVE, call.clone().with("lead", 1));
            no("The leader makes this roll", format!("**{}** leads the party. Anyone may take the lead.", name(leader)))
                .row([Button::new(Style::Main, "Lead and roll", &both).filter(|_| has_approach), take_lead()])
        }
        Refusal::Waiting { owner, choice } => {
            let site_waits = scene.game.site_is_free().as_ref() == Err(refusal);
            let mut why = "That has to wait until this is settled.".to_owned();
            if site_waits && *owner != scene.actor {
                why += &format!(" If {} is away, the leader may settle it.", name(owner));
            }
            let may_lead = site_waits && *owner != scene.actor && scene.game.leader != Some(scene.actor);
            again(scene, no("A choice is open", why), *owner, *choice).row([take_lead().filter(|_| may_lead)])
        }
        Refusal::AnswerGone { owner, choice } => again(
            scene,
            no("That is no longer possible", "Things have changed since it was offered. This is what is left."),
            *owner,
            *choice,
        ),
        Refusal::NotYourChoice { owner, leader_may } => {
            let way = if *leader_may {
                " If they are away, take the lead and settle it for them."
            } else {
                " It does not hold you up."
            };
            no("Not your choice", format!("This is **{}**'s to choose.{way}", name(owner)))
                .row([take_lead().filter(|_| *leader_may)])
        }
        Refusal::NotYourButton(owner) => no("Not your button", format!("Only **{}** can use that one.", name(owner))),
        Refusal::NotYourMomentum(owner) => no(
            "Not your momentum",
            format!("Only **{}** can burn it. As leader, you may keep the result for them.", name(owner)),
        ),
        Refusal::Stale => stale(scene),
        Refusal::Dice(error) => misuse::dice(error),
        Refusal::Party(refusal) => party::party(scene, refusal),
        Refusal::Track(refusal) => party::track(scene, refusal, call),
        Refusal::Story(refusal) => story(refusal),
        Refusal::NoActionDie => no("That roll had no action die", "A progress roll has only its two challenge dice."),
        Refusal::Needs(needed) => {
            return roll::ask_numbers(call, channel, needed.iter().map(|&needed| roll::input(scene, needed)).collect());
        }
        Refusal::NeedsApproach(made) => roll::ask_approach(scene, *made, call, String::new()),
        Refusal::WrongApproach(made, approach) => roll::ask_approach(
            scene,
            *made,
            &call.clone().without("stat"),
            format!("This move cannot be rolled with {approach}."),
        ),
        Refusal::UnknownCard(kind, typed) => {
            let known = words::list(scene.library.cards(*kind).iter().take(40).map(|card| escape(&card.name)), "or");
            no(&format!("No such {kind}"), format!("There is no {kind} called {}. Try {known}.", quote(typed)))
        }
        Refusal::Unlisted(listing, typed) => unlisted(scene, *listing, typed),
        Refusal::AlreadyThere(site) => no(
            "You are there already",
            format!("**{}** is the active site. For a new one, give another name.", escape(site)),
        )
        .row([show_site()]),
        Refusal::NameTaken(listing, name) => no(
            "That name is taken",
            format!("Another {} here is called **{}**. Give another name.", listed(*listing).0, escape(name)),
        ),
        Refusal::AlreadyFound => {
            no("The objective is found", "That happens once per site. Leave with `/escape-depths` or `/site leave`.")
        }
        Refusal::Limit(limit) => limit_reached(*limit),
        Refusal::NothingToUndo => {
            no("Nothing to undo", "No earlier action is on record. Undo goes back 50 actions at most.")
        }
        Refusal::NoRollToRedo => no("No roll to make again", "You have made no roll in this game's last 50 actions."),
        Refusal::RollBuiltOn => no(
            "Play has moved on",
            "A later action rests on that roll. Correct the result by hand, or agree to `/undo` everything since, newest first.",
        ),
        Refusal::NeedsManageMessages => no(
            "That needs Manage Messages",
            "It affects other players. Ask someone who has the Manage Messages permission here.",
        ),
    };
    reply.into()
}

fn again(scene: &Scene<'_>, mut reply: Reply, owner: PlayerId, id: Id) -> Reply {
    let open = choice::gather(scene, |other, other_id, _| (other, other_id) == (owner, id));
    choice::present(scene, &mut reply, &open, &[]);
    reply
}

fn story(refusal: &StoryRefusal) -> Reply {
    match refusal {
        StoryRefusal::RuleIsOff(rule) => {
            let why = format!(
                "**{}** is an optional rule, and it is off in this game. `/settings` turns it on.",
                optional::describe(*rule).0
            );
            no("That rule is off", why).row([optional::switch(*rule, true)])
        }
        StoryRefusal::TooFewFailures(ticks) => no(
            "Too little to learn from",
            format!("That needs six full boxes of failure.\n{}", words::track(ticks.get())),
        ),
        StoryRefusal::NoRarity => no("You have no rarity", "Add one to an asset with `/asset edit rarity:`."),
        StoryRefusal::NoThreat => no("No threat is active", "Begin one with `/threat create`."),
        StoryRefusal::WhichThreat => no("Which threat?", "Several are active. Give the option `threat`.")
            .row([Button::quiet("Show the list", &Call::new("threat list"))]),
        StoryRefusal::ThreatHasWon(name) => {
            no("Its menace is full", format!("**{}** has won. Forsake Your Vow, or use `/threat end`.", escape(name)))
        }
        StoryRefusal::SameCardTwice(name) => no(
            "That is one card twice",
            format!("A second theme or domain must differ from the first, which is {}.", escape(name)),
        ),
        StoryRefusal::NothingToMap => {
            no("Nothing to map yet", "Enter a site with `/discover-site`. Its map grows as you delve.")
        }
    }
}

fn stale(scene: &Scene<'_>) -> Reply {
    let now = if scene.game.site.is_some() {
        "Here is where things stand."
    } else {
        "No site is active: `/discover-site` enters one."
    };
    let heading =
        no("That button is out of date", format!("It has been used, or play has moved on. {now}")).embeds.pop();
    Reply { private: true, ..result::current(scene, heading, None) }
}

fn unlisted(scene: &Scene<'_>, listing: Listing, typed: &str) -> Reply {
    let browse = match scene.library.is_official() {
        true => "Type part of a name, and pick from the list.",
        false => {
            "Type part of a name, and pick from the list. There are more once the bot's operator installs the official text."
        }
    };
    let (thing, list) = listed(listing);
    let way = match listing {
        Listing::Table | Listing::Topic => browse,
        Listing::Character => "The list holds your own characters in other channels.",
        _ => "",
    };
    let list = list.and_then(|path| Button::quiet("Show the list", &Call::new(path)));
    no(&format!("No such {thing}"), format!("{} does not name one {thing} here. {way}", quote(typed)).trim_end())
        .row([list])
}

/// What such a thing is called, and the command that lists them.
fn listed(listing: Listing) -> (&'static str, Option<&'static str>) {
    match listing {
        Listing::Site => ("site", Some("site list")),
        Listing::Table => ("table", None),
        Listing::Topic => ("topic", None),
        Listing::Pack => ("pack", Some("homebrew list")),
        Listing::Track => ("track", Some("track list")),
        Listing::Character => ("character", None),
        Listing::Threat => ("threat", Some("threat list")),
        Listing::Asset => ("asset", None),
    }
}

fn limit_reached(limit: Limit) -> Reply {
    let (things, way) = limited(limit);
    no("The limit is reached", format!("The limit is {} {things}. {way}", limit.most()))
}

/// What is limited, and how to make room.
pub(super) fn limited(limit: Limit) -> (&'static str, &'static str) {
    match limit {
        Limit::Threats => ("threats", "Make room with `/threat end`."),
        Limit::Sites => ("sites", "Make room with `/site delete`."),
        Limit::Characters => ("characters in a game", "Make room with `/character delete`, or play on paper."),
        Limit::Tracks => ("open tracks", "Make room with `/track end`."),
        Limit::Assets => ("assets on a sheet", "Make room with `/asset remove`."),
        Limit::Choices => ("open choices for one player", "Settle some: `/party` leads to them."),
        Limit::Packs => ("homebrew packs", "Make room with `/homebrew remove`."),
        Limit::Players => ("players", "Start another game in a thread or another channel."),
    }
}
