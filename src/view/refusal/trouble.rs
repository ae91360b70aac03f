//! Private replies for when the fault is not the player's.

use super::rules::limited;
use crate::rules::Impossible;
use crate::view::controls::paging::show_site;
use crate::view::reply::escape::{escape, quote};
use crate::view::reply::message::{Embed, Reply};
use crate::view::reply::phrases;

pub fn busy() -> Reply {
    Reply::no("The bot is busy", "Nothing was changed. Try again in a moment.")
}

pub fn done_late() -> Reply {
    Reply::no("Done", "That took a moment. The result follows.")
}

pub fn already_counted() -> Reply {
    Reply::no("That has been counted", "Discord delivered it twice, and it counts once.").row([show_site()])
}

pub fn partly_forgotten(erased: usize, unfinished: usize) -> Reply {
    let [erased, unfinished] = [erased, unfinished].map(|games| phrases::count(games, "game", "games"));
    let text = format!(
        "You have been erased from {erased}. In {unfinished} more, stored data could not be read or changed, and some of \
        yours may remain. Try again later, or ask the bot's operator, whose log names the channels."
    );
    Reply::private(Embed::new("Partly forgotten", text))
}

/// `reference` stands in the log too.
pub fn fault(cause: &str, reference: &str) -> Reply {
    let why = format!(
        "{cause} Nothing was changed. Try again, and if it goes on, give the bot's operator this reference: `{reference}`"
    );
    Reply::no("Something went wrong", why)
}

/// `fault` gives the place and the cause. It may quote the file, so it is escaped.
pub fn bad_file(name: &str, fault: &dyn std::fmt::Display) -> Reply {
    let fault = escape(&crate::values::Passage::clipped(&fault.to_string()));
    Reply::no("That file cannot be used", format!("{}: {fault}. Nothing was changed.", quote(name)))
}

pub fn impossible(why: &Impossible) -> String {
    match why {
        Impossible::TooMany(limit) => {
            format!("there are more than {} {}", limit.most_in_file(), limited(*limit).0)
        }
        Impossible::Inconsistent(fault) => crate::i18n::t!(rules_inconsistency, fault),
    }
}
