//! Replies about a server's packs.

use crate::commands::Query;
use crate::content::{Credit, Library, Pack, Reading, Row, Summary, Table};
use crate::i18n::{all_of, t};
use crate::values::Text;
use crate::view::controls::paging::paged;
use crate::view::{Attachment, Embed, Reply, escape, phrases, quote};

/// How many tables are described, and how many faults or notes are listed before they all go into a file.
const MOST_LISTED: usize = 5;

/// What was read from a pack, and what was not. `library` is the text without it.
pub fn added(title: &str, by: &str, pack: &Pack, library: Library<'_>, sample: Option<(&Table, Reading)>) -> Reply {
    let text = format!("**{}**: {}.", escape(&pack.title), pack.summary());
    let mut embed = Embed { author: by.to_owned(), ..Embed::new(title, text) };
    for table in pack.tables.values().filter(|_| pack.tables.len() <= MOST_LISTED) {
        embed.line(described(table));
    }
    let notes: Vec<String> = pack.described_notes().collect();
    for note in notes.iter().take(MOST_LISTED) {
        embed.line(escape(&Text::<300>::clipped(note)));
    }
    if let Some((table, reading)) = sample {
        let (name, result) = (escape(&table.name), escape(&Text::<200>::clipped(&reading.words())));
        embed.line(t!(homebrew_card_sample, name, roll = reading.roll.to_string(), result));
    }
    let tables = pack.replaced_tables.keys().filter_map(|key| Some(library.table(key)?.name.as_str()));
    let moves = pack.replaced_moves.keys().filter_map(|key| Some(library.move_text(key)?.name.as_str()));
    let copied_tables = pack.tables.keys().filter_map(|key| Some(library.base.tables.get(key)?.name.as_str()));
    let copied_moves = pack.moves.keys().filter_map(|key| Some(library.base.moves.get(key)?.name.as_str()));
    if let Some(names) = some_of(tables.chain(moves).chain(copied_tables).chain(copied_moves).collect()) {
        embed.line(t!(homebrew_card_replaces, names));
    }
    let own = Library { base: pack, server: None };
    let mut missing = pack.references();
    missing.retain(|key| own.table(key).or(library.linked(key)).is_none());
    if let Some(names) = some_of(missing.iter().map(|key| key.trim_start_matches("homebrew/")).collect()) {
        embed.line(t!(homebrew_card_missing_tables, names));
    }
    embed.line(t!(homebrew_card_available));
    for fault in pack.left_out.iter().take(MOST_LISTED) {
        embed.line(t!(homebrew_card_left_out, fault = escape(&Text::<300>::clipped(&fault.to_string()))));
    }
    let file = (pack.left_out.len().max(notes.len()) > MOST_LISTED).then(|| {
        embed.line(t!(homebrew_card_left_out_file));
        let lines = pack.left_out.iter().map(ToString::to_string).chain(notes);
        let lines: String = lines.map(|line| format!("{}\n", Text::<400>::clipped(&line))).collect();
        Attachment { name: "left-out.txt".to_owned(), bytes: lines.into_bytes(), alt_text: None }
    });
    Reply { file, ..Reply::public(embed) }
}

/// `Finds: d6, 2 rows, from 1–3 “a nail” to 4–6 “a cup”`
fn described(table: &Table) -> String {
    let row = |row: &Row| format!("{} {}", row.range(), quote(&Text::<40>::clipped(&row.text.text())));
    let (name, dice) = (escape(&table.name), table.dice.to_string());
    match &table.rows[..] {
        [first, .., last] => {
            t!(homebrew_card_table, name, dice, count = table.rows.len(), first = row(first), last = row(last))
        }
        rows => t!(homebrew_card_table_of_one, name, dice, row = rows.iter().map(row).collect::<String>()),
    }
}

/// The first few names, and a count of the rest.
fn some_of(names: Vec<&str>) -> Option<String> {
    (!names.is_empty()).then(|| all_of(phrases::at_most(3, names.into_iter().map(quote))))
}

/// `from the homebrew pack Embers, by Ash, CC BY 4.0`
pub fn credit(credit: &Credit) -> String {
    let source = match &credit.authors {
        Some(authors) => t!(homebrew_card_credit_with_authors, pack = credit.pack, authors),
        None => t!(homebrew_card_credit, pack = credit.pack),
    };
    credit.licence.iter().fold(source, |source, licence| format!("{source}, {licence}"))
}

pub fn removed(by: &str, name: &str) -> Reply {
    let text = t!(homebrew_card_removed, name = escape(name));
    Reply::public(Embed { author: by.to_owned(), ..Embed::new(t!(homebrew_card_removed_title), text) })
}

pub fn list<'a>(packs: impl Iterator<Item = (&'a str, Option<&'a Summary>)>, page: usize) -> Reply {
    let describe = |summary: Option<&Summary>| summary.map_or_else(|| t!(pack_unreadable), Summary::to_string);
    let lines: Vec<String> =
        packs.map(|(name, summary)| format!("**{}**: {}", escape(name), escape(&describe(summary)))).collect();
    let empty = if lines.is_empty() { t!(homebrew_card_list_empty) } else { String::new() };
    paged(Embed::new(t!(homebrew_card_list_title), empty), lines, page, Query::Homebrew { page: 0 })
}
