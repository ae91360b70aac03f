//! Private replies that say why not, and what to do instead.

use super::{misuse, party};
use crate::commands::Query;
use crate::rules::{Limit, Listing, RedoRefusal, Refusal, StaleReason, Switch};
use crate::values::PlayerId;
use crate::view::RenderContext;
use crate::view::cards::optional;
use crate::view::controls::paging::{show_site, take_lead};
use crate::view::controls::{forms, moves};
use crate::view::reply::escape::{escape, quote};
use crate::view::reply::message::{Button, Reply};
use crate::view::reply::phrases;
use crate::view::result::shown;

pub fn not_leader(cx: &RenderContext<'_>, leader: PlayerId) -> Reply {
    Reply::no(
        "The leader makes this roll",
        format!("**{}** leads the party. Anyone may take the lead.", cx.name(leader)),
    )
}

pub fn refused(cx: &RenderContext<'_>, refusal: &Refusal) -> Reply {
    let name = |player: &PlayerId| cx.name(*player);
    let sites = || Button::quiet("List the sites", Query::Sites { page: 0 });
    match refusal {
        Refusal::NoSite => shown::no_site().row([moves::discover(cx), sites()]),
        Refusal::NotLeader(leader) => not_leader(cx, *leader).row([take_lead()]),
        Refusal::Waiting { owner, choice } => {
            let open = cx.game.players.get(owner).and_then(|player| player.choices.get(choice));
            let is_anothers = *owner != cx.actor && open.is_some_and(|open| open.question.leader_may_settle());
            let may_lead = is_anothers && cx.game.leader != Some(cx.actor);
            let mut why = "That has to wait until this is settled.".to_owned();
            if is_anothers {
                let who = if may_lead { "the leader" } else { "you, as leader," };
                why += &format!(" If {} is away, {who} may settle it.", name(owner));
            }
            shown::with_choice(cx, Reply::no("A choice is open", why), Some(*choice)).row([take_lead().when(may_lead)])
        }
        Refusal::AnswerGone { choice, .. } => shown::with_choice(
            cx,
            Reply::no("That is no longer possible", "Things have changed since it was offered. This is what is left."),
            Some(*choice),
        ),
        Refusal::NotYourChoice { owner, leader_may } => {
            let way = if *leader_may {
                " If they are away, take the lead and settle it for them."
            } else {
                " It does not hold you up."
            };
            Reply::no("Not your choice", format!("This is **{}**'s to choose.{way}", name(owner)))
                .row([take_lead().when(*leader_may)])
        }
        Refusal::NotYourButton(owner) => {
            Reply::no("Not your button", format!("Only **{}** can use that one.", name(owner)))
        }
        Refusal::NotYourMomentum(owner) => Reply::no(
            "Not yours to spend",
            format!(
                "Only **{}** can burn their momentum or use an ability on their roll. As leader, you may keep the result for them.",
                name(owner)
            ),
        ),
        Refusal::Stale(gone) => stale(cx, *gone),
        Refusal::Dice(error) => misuse::dice(error),
        Refusal::Party(refusal) => party::party(cx, refusal),
        Refusal::Track(refusal) => party::track(cx, refusal),
        Refusal::Redo(refusal) => redo(cx, *refusal),
        Refusal::Needs(needed) => {
            let options =
                phrases::list(needed.iter().map(|&needed| format!("`{}`", forms::asking(cx, needed).option)), "and");
            Reply::no("Something is missing", format!("Try again, and give {options}."))
        }
        Refusal::Undecided(_) => Reply::no("Something is missing", "Try again, and give `approach`."),
        Refusal::RuleIsOff(rule) => {
            let why = format!(
                "**{}** is an optional rule, and it is off in this game. `/settings` turns it on.",
                optional::describe(*rule).0
            );
            Reply::no("That rule is off", why).row([optional::switch(*rule, Switch::On)])
        }
        Refusal::SameCardTwice(name) => Reply::no(
            "That is one card twice",
            format!("A second theme or domain must differ from the first, which is {}.", escape(name)),
        ),
        Refusal::NothingToMap => {
            Reply::no("Nothing to map yet", "Enter a site with `/discover-site`. Its map grows as you delve.")
        }
        Refusal::UnknownCard(kind, typed) => {
            let known = phrases::list(
                phrases::at_most(24, cx.library.cards(*kind).iter().map(|card| escape(&card.name))),
                "or",
            );
            Reply::no(&format!("No such {kind}"), format!("There is no {kind} called {}. Try {known}.", quote(typed)))
        }
        Refusal::Unlisted(listing, typed) => unlisted(cx, *listing, typed),
        Refusal::AlreadyThere(site) => Reply::no(
            "You are there already",
            format!("**{}** is the active site. For a new one, give another name.", escape(site)),
        )
        .row([show_site()]),
        Refusal::NameTaken(listing, name) => Reply::no(
            "That name is taken",
            format!("Another {} here is called **{}**. Give another name.", listed(*listing).0, escape(name)),
        ),
        Refusal::AlreadyFound => Reply::no(
            "The objective is found",
            "Leave with `/escape-depths` or `/site leave`. On a return, `/site edit objective:` gives it another.",
        ),
        Refusal::Limit(limit) => limit_reached(*limit),
        Refusal::NothingToUndo => Reply::no(
            "Nothing to undo",
            "No earlier action is on record. Undo goes back 50 actions at most, and leaves other players' notes and posts.",
        ),
        Refusal::NothingToRedo => {
            Reply::no("Nothing to redo", "`/redo` puts back what `/undo` took, until another action is made.")
        }
        Refusal::Settled(player) => Reply::no(
            "That action is settled",
            format!(
                "Five later actions have stood on it. Only {}, or someone with Manage Messages, can undo it now.",
                cx.full_name(*player)
            ),
        ),
        Refusal::RemovesSheet(player) => Reply::no(
            "That would remove a character",
            format!("Only {}, or someone with Manage Messages, can do that to their sheet.", cx.full_name(*player)),
        ),
        Refusal::RemovesWords(player) => Reply::no(
            "Those are another player's words",
            format!("Only {}, or someone with Manage Messages, can undo them.", cx.full_name(*player)),
        ),
        Refusal::NeedsManageMessages => Reply::no(
            "That needs Manage Messages",
            "It affects other players. Ask someone who has the Manage Messages permission here.",
        ),
    }
}

fn redo(cx: &RenderContext<'_>, refusal: RedoRefusal) -> Reply {
    let by_hand = "Correct the result by hand, or agree to `/undo` everything since, newest first.";
    match refusal {
        RedoRefusal::NoRoll => {
            Reply::no("No roll to make again", "You have made no roll in this game's last 50 actions.")
        }
        RedoRefusal::NoSecondRoll => {
            Reply::no("No second roll", "Your last move called for no other. Leave out `second`.")
        }
        RedoRefusal::Rerolled => Reply::no(
            "An ability has rerolled it",
            "Which dice were rerolled rested on the roll as it was. Correct the result by hand, or `/undo` it and roll again with `dice`.",
        ),
        RedoRefusal::NoActionDie => {
            Reply::no("That roll had no action die", "A progress roll has only its two challenge dice.")
        }
        RedoRefusal::BuiltOn(player) => Reply::no(
            "Play has moved on",
            format!("What **{}** did next rests on that roll. {by_hand}", cx.name(player)),
        ),
        RedoRefusal::Unrepeatable => Reply::no(
            "Play has moved on",
            format!(
                "The game or its text has been replaced since that roll, so it cannot be made again exactly. {by_hand}"
            ),
        ),
    }
}

fn stale(cx: &RenderContext<'_>, gone: StaleReason) -> Reply {
    let why = match gone {
        StaleReason::OtherGame => {
            "It belongs to the game that this thread played before `/campaign` switched it, so nothing was done."
        }
        StaleReason::Discovery => "A site has been discovered since it was posted.",
        StaleReason::Form => "You have sent that form already, or have played on since opening it.",
        StaleReason::Attempt => "The party has made its attempt at that area.",
        StaleReason::Moment => "You have made a move since it was posted.",
        StaleReason::LastAction => "Another action has been made since. `/undo` takes back the newest.",
        StaleReason::Choice => "That choice has been settled, or has lapsed.",
        StaleReason::Roll => "Only your last roll can be changed.",
        StaleReason::Site => "That site is gone.",
        StaleReason::Track => "That track has ended.",
        StaleReason::Threat => "That threat has ended.",
        StaleReason::Asset => "That asset is off the sheet.",
        StaleReason::Player => "That player has left the game.",
        StaleReason::Text => "The pack that it came from has been removed.",
        StaleReason::File => "That file is no longer waiting. Send it again.",
        StaleReason::Held => "That command has been carried out, or a later one has taken its place.",
    };
    let now = if cx.game.site.is_some() {
        "Here is where things stand."
    } else {
        "No site is active: `/discover-site` enters one."
    };
    let heading = Reply::no("That button is out of date", format!("{why} {now}")).embeds;
    Reply { private: true, ..shown::current(cx, heading) }
}

fn unlisted(cx: &RenderContext<'_>, listing: Listing, typed: &str) -> Reply {
    let browse = match cx.library.is_official() {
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
    let list = list.map(|list| Button::quiet("Show the list", list));
    Reply::no(&format!("No such {thing}"), format!("{} does not name one {thing} here. {way}", quote(typed)).trim_end())
        .row([list])
}

/// What such a thing is called, and where they are listed.
fn listed(listing: Listing) -> (&'static str, Option<Query>) {
    match listing {
        Listing::Site => ("site", Some(Query::Sites { page: 0 })),
        Listing::Table => ("table", None),
        Listing::Topic => ("topic", None),
        Listing::Pack => ("pack", Some(Query::Homebrew { page: 0 })),
        Listing::Track => ("track", Some(Query::Tracks { page: 0 })),
        Listing::Character => ("character", None),
        Listing::Threat => ("threat", Some(Query::Threats { page: 0 })),
        Listing::Asset => ("asset", None),
        Listing::Bond => ("bond", Some(Query::Bonds)),
    }
}

fn limit_reached(limit: Limit) -> Reply {
    let (things, way) = limited(limit);
    Reply::no("The limit is reached", format!("The limit is {} {things}. {way}", limit.most()))
}

/// What is limited, and how to make room.
pub fn limited(limit: Limit) -> (&'static str, &'static str) {
    match limit {
        Limit::Threats => ("threats", "Make room with `/threat end`."),
        Limit::Sites => ("sites", "Make room with `/site delete`."),
        Limit::Characters => ("characters in a game", "Make room with `/character delete` or `/party remove:`."),
        Limit::WaitingCharacters => {
            ("sheets for players who have not played here yet", "Let them make a move first, or use `/party remove:`.")
        }
        Limit::Tracks => ("open tracks", "Make room with `/track end`."),
        Limit::Assets => ("assets on a sheet", "Make room with `/asset remove`."),
        Limit::Choices => ("open choices for one player", "Settle some: `/party` leads to them."),
        Limit::Effects => ("effects at once", "No play leads to so many. `/undo` or `/import` can replace this game."),
        Limit::Debts => ("debts for one player", "Pay some, or wave them away."),
        Limit::Packs => ("homebrew packs", "Make room with `/homebrew remove`."),
        Limit::Players => ("players", "Make room with `/party remove:`, or start another game in a thread."),
    }
}
