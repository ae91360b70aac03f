//! Refusals of what was typed, before any rule is asked.

use crate::commands::{Command, Kind, Misuse, Query, catalogue};
use crate::dice::{DiceError, MOST_TYPED};
use crate::search;
use crate::values::Text;
use crate::view::controls::paging::show_site;
use crate::view::reply::escape::quote;
use crate::view::reply::message::{Button, Embed, Reply, Style};
use crate::view::reply::phrases;

pub fn dice(error: &DiceError) -> Reply {
    let why = match error {
        DiceError::NotANumber(word) => format!("{} is not a face of a die.", quote(word)),
        DiceError::TooMany => format!("At most {MOST_TYPED} dice can be typed at once."),
        DiceError::Impossible { position, face, sides } => {
            format!("Die number {position} is a d{sides}, which cannot show {face}.")
        }
    };
    let how = "Type them as numbers in the order that they are rolled: the action die, the two challenge dice, then each d100, as in `4 3 9 22`.";
    Reply::no("Those dice cannot be right", format!("{why} Nothing was rolled.\n{how}"))
}

/// `command` is the one that was typed.
pub fn misused(misuse: &Misuse, command: Option<&Command>) -> Reply {
    let why = match misuse {
        Misuse::Dice(error) => return dice(error),
        Misuse::NotYourPost => {
            return Reply::no(
                "That is not your post",
                "Each player adds their own words, so that they can erase them too.",
            );
        }
        Misuse::UnfitPost(cause) => {
            return Reply::no("That post cannot be kept", format!("{}.", phrases::capital(cause)));
        }
        Misuse::ForeignButton => return foreign_button(),
        Misuse::DoubtfulTable(typed, near) => return which_table(typed, near),
        Misuse::UnknownCommand(path) => {
            let near = search::ranked(path, catalogue::all(), |command| command.path.to_owned());
            let near = phrases::list(near.iter().take(8).map(|command| format!("`/{}`", command.path)), "or");
            let hint =
                if near.is_empty() { "`/help` lists them all.".to_owned() } else { format!("Did you mean {near}?") };
            format!("There is no command {}. {hint}", quote(path))
        }
        Misuse::UnknownMove(typed) => {
            format!("{} does not name one move. Type part of its name, and pick from the list.", quote(typed))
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
    let mut reply = Reply::no("That cannot be done as typed", why);
    if let (Some(command), Some(embed)) = (command, reply.embeds.first_mut()) {
        embed.line(format!("`{}`", command.usage()));
    }
    reply
}

fn which_table(typed: &str, near: &[(Text<40>, Query)]) -> Reply {
    const SHOWN: usize = 6;
    let mut embed = Embed::new(
        "Which table?",
        format!("Nothing was rolled for {}. A button rolls the bot's own dice.", quote(typed)),
    );
    if near.len() > SHOWN {
        embed.line(format!("These are the likeliest of {}. Type more of the name for another.", near.len()));
    }
    Reply::question(embed).row(near.iter().take(SHOWN).map(|(label, roll)| Button::new(Style::Main, &**label, *roll)))
}

pub fn foreign_button() -> Reply {
    Reply::no("That button is not known here", "It is not from this version of the bot. Nothing has changed.")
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
        Kind::Choice(choices) => phrases::list(choices.iter().map(|(value, _)| format!("`{value}`")), "or"),
        Kind::Lookup(_) => "a name, with autocomplete".to_owned(),
    }
}
