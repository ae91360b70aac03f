//! Replies about a server's packs.

use crate::commands::Look;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Embed, Reply};

pub fn added(by: &str, name: &str, summary: &str, replaced: bool) -> Reply {
    let text = format!("**{}**: {summary}.\nAutocomplete now offers them, in this server only.", escape(name));
    Reply::public(Embed {
        author: by.to_owned(),
        ..Embed::new(if replaced { "Homebrew replaced" } else { "Homebrew added" }, text)
    })
}

pub fn removed(by: &str, name: &str) -> Reply {
    let text =
        format!("**{}** is gone. A site that uses its cards stays playable, on the general tables.", escape(name));
    Reply::public(Embed { author: by.to_owned(), ..Embed::new("Homebrew removed", text) })
}

pub fn list<'a>(packs: impl Iterator<Item = (&'a str, &'a str)>, page: usize) -> Reply {
    let lines: Vec<String> =
        packs.map(|(name, summary)| format!("**{}**: {}", escape(name), escape(summary))).collect();
    let empty =
        if lines.is_empty() { "This server has none. `/homebrew add` takes a TOML or Datasworn file." } else { "" };
    paged(Embed::new("Homebrew", empty), lines, page, Look::Homebrew { page: 0 })
}
