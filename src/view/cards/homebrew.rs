//! Replies about a server's packs.

use crate::content::{Credit, Library, Pack, Row, Table};
use crate::values::Text;
use crate::view::reply::escape::quote;
use crate::view::reply::message::Attachment;

use crate::commands::Query;
use crate::view::controls::paging::paged;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Embed, Reply};

/// How many tables are described, and how many faults are listed before they all go into a file.
const MOST_TOLD: usize = 5;

/// What was read from a pack, and what was not. `library` is the text without it.
pub fn added(title: &str, by: &str, pack: &Pack, library: Library<'_>) -> Reply {
    let text = format!("**{}**: {}.", escape(&pack.title), pack.summary());
    let mut embed = Embed { author: by.to_owned(), ..Embed::new(title, text) };
    for table in pack.tables.values().filter(|_| pack.tables.len() <= MOST_TOLD) {
        embed.line(described(table));
    }
    let tables = pack.stand_ins.tables.keys().filter_map(|key| Some(library.table(key)?.name.as_str()));
    let moves = pack.stand_ins.moves.keys().filter_map(|key| Some(library.move_text(key)?.name.as_str()));
    let copied_tables = pack.tables.keys().filter_map(|key| Some(library.base.tables.get(key)?.name.as_str()));
    let copied_moves = pack.moves.keys().filter_map(|key| Some(library.base.moves.get(key)?.name.as_str()));
    if let Some(names) = some_of(tables.chain(moves).chain(copied_tables).chain(copied_moves).collect()) {
        embed.line(format!("In this server it replaces {names}."));
    }
    let own = Library { base: pack, server: None };
    let mut missing = pack.references();
    missing.retain(|key| own.table(key).or(library.table(key)).is_none());
    if let Some(names) = some_of(missing.iter().map(|key| key.trim_start_matches("homebrew/")).collect()) {
        embed
            .line(format!("It rolls on {names}, which no pack here has yet. Until one does, those rolls are skipped."));
    }
    embed.line("Autocomplete now offers them, in this server only.");
    for fault in pack.left_out.iter().take(MOST_TOLD) {
        embed.line(format!("Left out: {}.", escape(&Text::<300>::clipped(&fault.to_string()))));
    }
    let file = (pack.left_out.len() > MOST_TOLD).then(|| {
        embed.line("The attached file lists all that was left out.");
        let lines: String =
            pack.left_out.iter().map(|fault| format!("{}\n", Text::<400>::clipped(&fault.to_string()))).collect();
        Attachment { name: "left-out.txt".to_owned(), bytes: lines.into_bytes(), alt_text: None }
    });
    Reply { file, ..Reply::public(embed) }
}

/// `Finds: d6, 2 rows, from 1–3 “a nail” to 4–6 “a cup”`
fn described(table: &Table) -> String {
    let row = |row: &Row| format!("{} {}", row.range(), quote(&Text::<40>::clipped(&row.text)));
    let rows = match &table.rows[..] {
        [first, .., last] => format!("{} rows, from {} to {}", table.rows.len(), row(first), row(last)),
        rows => format!("1 row, {}", rows.iter().map(row).collect::<String>()),
    };
    format!("- {}: {}, {rows}", escape(&table.name), table.dice)
}

/// The first few names, and a count of the rest.
fn some_of(names: Vec<&str>) -> Option<String> {
    let shown = names.iter().take(3).map(|name| quote(name)).collect::<Vec<_>>().join(", ");
    match names.len() {
        0 => None,
        1..=3 => Some(shown),
        count => Some(format!("{shown} and {} more", count - 3)),
    }
}

/// `from the homebrew pack Embers, by Ash, CC BY 4.0`
pub fn credit(credit: &Credit) -> String {
    let authors = credit.authors.as_ref().map(|authors| format!(", by {authors}")).unwrap_or_default();
    let licence = credit.licence.as_ref().map(|licence| format!(", {licence}")).unwrap_or_default();
    format!("from the homebrew pack {}{authors}{licence}", credit.pack)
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
        if lines.is_empty() { "This server has none. `/homebrew add` takes a table or a pack as a file." } else { "" };
    paged(Embed::new("Homebrew", empty), lines, page, Query::Homebrew { page: 0 })
}
