//! Private replies for when the fault is not the player's.

use crate::i18n::t;
use crate::rules::Impossible;
use crate::view::controls::paging::show_site;
use crate::view::{Embed, Reply, escape, quote};

pub fn busy() -> Reply {
    Reply::refusal(t!(failure_busy_title), t!(failure_busy))
}

pub fn done_late() -> Reply {
    Reply::refusal(t!(failure_done_late_title), t!(failure_done_late))
}

pub fn already_counted() -> Reply {
    Reply::refusal(t!(failure_already_counted_title), t!(failure_already_counted)).row([show_site()])
}

pub fn partly_forgotten(erased: usize, unfinished: usize) -> Reply {
    let text = t!(failure_partly_forgotten, erased, unfinished);
    Reply::private(Embed::new(t!(failure_partly_forgotten_title), text))
}

/// `reference` is also written to the log, so that the operator can find the error.
pub fn fault(cause: &str, reference: &str) -> Reply {
    Reply::refusal(t!(failure_title), t!(failure_text, cause, reference))
}

/// `fault` gives the place and the cause. It may quote the file, so it is escaped.
pub fn bad_file(name: &str, fault: &dyn std::fmt::Display) -> Reply {
    let fault = escape(&crate::values::Passage::clipped(&fault.to_string()));
    Reply::refusal(t!(failure_bad_file_title), t!(failure_bad_file, name = quote(name), fault))
}

pub fn impossible(why: &Impossible) -> String {
    match why {
        Impossible::TooMany(limit) => {
            t!(failure_over_limit, limit, most = limit.most_in_file())
        }
        Impossible::Inconsistent(fault) => crate::i18n::t!(rules_inconsistency, fault),
    }
}
