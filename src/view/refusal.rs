//! Private replies that say why not, and what to do instead.

use super::controls::{show_site, take_lead};
use super::markdown::{escape, quote};
use super::{Button, Embed, Reply, Response, Scene, Style, Tone, choice, result, roll, words};
use crate::commands::{Call, Channel, Command, Kind, Misuse};
use crate::dice::{DiceError, MOST_TYPED};
use crate::rules::{Limit, Listing, Move, Refusal};
use crate::search;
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
        Refusal::Dice(error) => dice(error),
        Refusal::Unknown { stat, approach } => {
            return roll::ask_numbers(call, channel, stat.then(|| roll::stat_input(*approach)).into_iter().collect());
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
        Refusal::NameTaken(site) => {
            no("That name is taken", format!("This game has a site called **{}**. Give another name.", escape(site)))
        }
        Refusal::AlreadyFound => {
            no("The objective is found", "That happens once per site. Leave with `/escape-depths` or `/site leave`.")
        }
        Refusal::Limit(limit) => limit_reached(*limit),
        Refusal::NothingToUndo => {
            no("Nothing to undo", "No earlier action is on record. Undo goes back 50 actions at most.")
        }
        Refusal::NoRollToRedo => no("No roll to make again", "You have made no roll in this game's last 50 actions."),
        Refusal::RollBuiltOn => {
            no("Play has moved on", "A later action rests on that roll. `/undo` takes actions back one at a time.")
                .row([show_site()])
        }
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
    let (thing, way, list) = match listing {
        Listing::Site => ("site", "", Some("site list")),
        Listing::Table => ("table", browse, None),
        Listing::Topic => ("topic", browse, None),
        Listing::Pack => ("pack", "", Some("homebrew list")),
    };
    let list = list.and_then(|path| Button::quiet("Show the list", &Call::new(path)));
    no(&format!("No such {thing}"), format!("{} does not name one {thing} here. {way}", quote(typed)).trim_end())
        .row([list])
}

fn limit_reached(limit: Limit) -> Reply {
    let (things, way) = match limit {
        Limit::Sites => ("sites", "Make room with `/site delete`."),
        Limit::Packs => ("homebrew packs", "Make room with `/homebrew remove`."),
        Limit::Players => ("players", "Start another game in a thread or another channel."),
    };
    no("The limit is reached", format!("The limit is {} {things}. {way}", limit.most()))
}

fn dice(error: &DiceError) -> Reply {
    let why = match error {
        DiceError::NotANumber(word) => format!("{} is not a face of a die.", quote(word)),
        DiceError::TooMany => format!("At most {MOST_TYPED} dice can be typed at once."),
        DiceError::Impossible { position, face, sides } => {
            format!("Die number {position} is a d{sides}, which cannot show {face}.")
        }
    };
    let how = "Type them as numbers in the order that they are rolled: the action die, the two challenge dice, then each d100, as in `4 3 9 22`.";
    no("Those dice cannot be right", format!("{why} Nothing was rolled.\n{how}"))
}

pub fn misused(misuse: &Misuse, call: &Call, channel: Channel) -> Reply {
    let why = match misuse {
        Misuse::Dice(error) => return dice(error),
        Misuse::UnknownCommand(_) | Misuse::UnknownOption(_) | Misuse::Missing(_) if channel == Channel::Button => {
            return foreign_button();
        }
        Misuse::UnknownCommand(path) => {
            let near = search::ranked(path, Command::all(), |command| command.path.to_owned());
            let near = words::list(near.iter().take(8).map(|command| format!("`/{}`", command.path)), "or");
            let hint =
                if near.is_empty() { "`/help` lists them all.".to_owned() } else { format!("Did you mean {near}?") };
            format!("There is no command {}. {hint}", quote(path))
        }
        Misuse::UnknownOption(option) => format!("There is no option {}.", quote(option)),
        Misuse::Missing(option) => format!("The option `{option}` is needed."),
        Misuse::NothingGiven => "Give at least one option to change.".to_owned(),
        Misuse::TooLong { option, length, most } => {
            format!("`{option}` has {length} characters, and the limit is {most}.")
        }
        Misuse::Invalid(option, given) => {
            format!("`{}` must be {}, not {}.", option.name, expects(option.kind), quote(given))
        }
    };
    let mut reply = no("That cannot be done as typed", why);
    if let (Some(command), Some(embed), Channel::Typed) =
        (Command::find(&call.path, channel), reply.embeds.first_mut(), channel)
    {
        embed.line(format!("`{}`", command.usage()));
    }
    reply
}

pub fn foreign_button() -> Reply {
    no("That button is not known here", "It is not from this version of the bot. Nothing has changed.")
        .row([show_site()])
}

/// What an option of this kind takes.
pub fn expects(kind: Kind) -> String {
    match kind {
        Kind::Text(most) => format!("text of up to {most} characters"),
        Kind::Number(least, most) => format!("a whole number from {least} to {most}"),
        Kind::Flag => "true or false".to_owned(),
        Kind::Player => "a player".to_owned(),
        Kind::File => "a file".to_owned(),
        Kind::Choice(choices) => words::list(choices.iter().map(|(value, _)| format!("`{value}`")), "or"),
        Kind::Lookup(_) => "a name, with autocomplete".to_owned(),
    }
}
