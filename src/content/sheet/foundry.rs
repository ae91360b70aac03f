//! Foundry VTT's rollable tables, and the themes and domains of its Ironsworn system: one, or a whole compendium.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{Event, Parser};
use serde_json::Value;

use super::{Found, WrittenCard};
use crate::content::json::{field, list, number, text};
use crate::content::table::one_line;
use crate::content::written::{Chance, WrittenRow, WrittenTable};
use crate::content::{CardKind, Pack, keys};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::{Name, replace_between};

/// The most results that are drawn together on one roll.
const MAX_TOGETHER: usize = 10;

/// Gives `None` if no document is a table or a card.
pub fn read(documents: &[Value], stem: &str) -> Option<Result<Pack, FileError>> {
    let documents = current(documents);
    let is_table = |document: &Value| field(document, "results").is_array();
    let ids: HashSet<&str> =
        documents.iter().filter(|document| is_table(document)).flat_map(|table| ids(table)).collect();
    let (mut found, mut others) = (Found::default(), Vec::new());
    for &document in &documents {
        let name = text(document, "name").unwrap_or(stem);
        match text(document, "type") {
            _ if is_table(document) => found.add(name, table(document, &ids)),
            Some("delve-theme") => add_card(&mut found, CardKind::Theme, name, document),
            Some("delve-domain") => add_card(&mut found, CardKind::Domain, name, document),
            // A folder.
            _ if !field(document, "sorting").is_null() => {}
            _ => others.extend(text(document, "name")),
        }
    }
    if found.is_empty() {
        return None;
    }
    found.faults.extend(others.into_iter().map(|name| t!(pack_foundry_other, name = Name::clipped(name)).into()));
    let title = if let [only] = documents[..] { text(only, "name") } else { None };
    Some(found.into_pack(title, stem))
}

/// A compendium's file is a log: a later line replaces, or deletes, the earlier one with its id.
fn current(documents: &[Value]) -> Vec<&Value> {
    let latest: HashMap<&str, &Value> =
        documents.iter().filter_map(|document| Some((text(document, "_id")?, document))).collect();
    let is_latest = |document: &Value| {
        text(document, "_id").and_then(|id| latest.get(id)).is_none_or(|&latest| std::ptr::eq(latest, document))
    };
    documents.iter().filter(|document| is_latest(document) && field(document, "$$deleted").is_null()).collect()
}

/// The ids by which results may link to a table. An export has no `_id`, but says where it came from.
fn ids(table: &Value) -> impl Iterator<Item = &str> {
    let places = ["/_id", "/_stats/exportSource/uuid", "/_stats/compendiumSource", "/flags/core/sourceId"];
    places.into_iter().filter_map(|place| table.pointer(place)?.as_str()?.rsplit('.').next())
}

fn table(table: &Value, known: &HashSet<&str>) -> Result<WrittenTable, String> {
    let (dice, aliases) = (text(table, "formula").map(str::to_owned), ids(table).map(str::to_owned).collect());
    Ok(WrittenTable { dice, aliases, rows: rows(list(table, "results"), known)?, ..WrittenTable::default() })
}

fn add_card(found: &mut Found, kind: CardKind, name: &str, item: &Value) {
    // Before version 10, `system` was called `data`.
    let system = Some(field(item, "system")).filter(|system| system.is_object()).unwrap_or(field(item, "data"));
    let summary = plain(text(system, "summary").unwrap_or_default());
    match ["features", "dangers"].map(|name| rows(list(system, name), &HashSet::new())) {
        [Ok(features), Ok(dangers)] => {
            found.cards.push(WrittenCard { kind, name: name.to_owned(), summary, features, dangers });
        }
        [Err(cause), _] | [_, Err(cause)] => found.add_fault(kind, name, cause),
    }
}

/// Foundry draws every result whose range has the roll, so results with the same range become one row.
fn rows(results: &[Value], known: &HashSet<&str>) -> Result<Vec<WrittenRow>, String> {
    let mut rows: Vec<WrittenRow> = Vec::new();
    let mut by_range: HashMap<(i32, i32), (usize, usize)> = HashMap::new();
    let has_ranges = results.iter().any(|result| range(result).is_some());
    for (index, result) in results.iter().enumerate() {
        let chance = match range(result) {
            Some((first, last)) => Chance::Range(first, last),
            None if list(result, "range").iter().any(|end| !end.is_null()) => {
                let found = Name::clipped(&field(result, "range").to_string());
                return Err(t!(pack_cell_not_a_range, number = index + 1, found));
            }
            None if has_ranges => Chance::Never,
            None => Chance::Weight(number(field(result, "weight")).unwrap_or(1)),
        };
        let row = WrittenRow { chance, text: words(result), then: linked(result, known).into_iter().collect() };
        match range(result).map(|range| by_range.entry(range).or_insert((rows.len(), 0))) {
            Some((earlier, together)) if *earlier < rows.len() && *together + 1 < MAX_TOGETHER => {
                *together += 1;
                let earlier = &mut rows[*earlier];
                if earlier.text != row.text {
                    earlier.text = one_line(&format!("{}\n{}", earlier.text, row.text));
                }
                earlier.then.extend(row.then);
            }
            _ => rows.push(row),
        }
    }
    Ok(rows)
}

/// Older cards have `low` and `high`.
fn range(result: &Value) -> Option<(i32, i32)> {
    match list(result, "range") {
        [first, last] => number(first).zip(number(last)),
        _ => number(field(result, "low")).zip(number(field(result, "high"))),
    }
}

/// Version 13 has a name and a description in place of the text.
fn words(result: &Value) -> String {
    let parts = || ["name", "description"].map(|part| text(result, part).unwrap_or_default()).join("\n");
    plain(&text(result, "text").map_or_else(parts, str::to_owned))
}

/// The table that a result draws from: its id if it is in this file, and otherwise its name.
fn linked(result: &Value, known: &HashSet<&str>) -> Option<String> {
    let first_of = |names: &[&str]| names.iter().find_map(|name| text(result, name));
    let id = first_of(&["documentUuid", "documentId", "resultId"])?.rsplit('.').next()?;
    if known.contains(id) {
        return Some(id.to_owned());
    }
    let place = first_of(&["documentUuid", "documentCollection", "collection"])?.to_lowercase();
    let name = plain(first_of(&["name", "text"]).filter(|_| holds_tables(&place))?);
    let official = [keys::ASPECT, keys::FOCUS, "action_and_theme/action", "action_and_theme/theme"];
    let official = official.into_iter().find(|key| key.rsplit('/').next() == Some(&name.to_lowercase()));
    Some(
        official.filter(|_| place.contains("foundry-ironsworn")).map_or(name, |key| format!("ironsworn/oracles/{key}")),
    )
}

fn holds_tables(place: &str) -> bool {
    let place = place.to_lowercase();
    place.contains("table") || place.contains("oracle")
}

/// Without its HTML, and with each inline roll, such as `[[/r 1d6]]`, as its dice.
fn plain(html: &str) -> String {
    let ends_a_line = |tag: &str| ["br", "/p", "/li", "/div"].iter().any(|end| tag.starts_with(end));
    let text = replace_between(html, "<", ">", |tag| if ends_a_line(tag) { "\n" } else { "" }.into());
    let text = replace_between(&text, "]]{", "}", |label| format!("]] {label}"));
    let text = replace_between(&text, "[[", "]]", |roll| {
        roll.strip_prefix('/').and_then(|command| command.split_once(' ')).map_or(roll, |(_, dice)| dice).trim().into()
    });
    one_line(&unescaped(&relinked(&text)))
}

/// With each link, such as `@UUID[id]{Wolf}`, as its label, which for a table is an Obsidian link.
fn relinked(text: &str) -> String {
    let link = |piece: &str| {
        let (place, rest) = piece.split_once(']')?;
        place.split_once('[').filter(|(kind, _)| kind.chars().all(|c| c.is_ascii_alphabetic()))?;
        Some(match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((label, rest)) if holds_tables(place) => format!("[[{label}]]{rest}"),
            Some((label, rest)) => format!("{label}{rest}"),
            None => format!("{}{rest}", place.rsplit(['[', '.']).next()?),
        })
    };
    let mut pieces = text.split('@');
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |read, piece| read + &link(piece).unwrap_or_else(|| format!("@{piece}")))
}

/// Markdown has HTML's entities, so its parser reads them.
fn unescaped(text: &str) -> String {
    let mut read = String::new();
    for piece in text.split_inclusive(';') {
        let is_entity = |&start: &usize| piece.ends_with(';') && !piece[start..].contains(' ');
        let (words, entity) = piece.split_at(piece.rfind('&').filter(is_entity).unwrap_or(piece.len()));
        read += words;
        for event in Parser::new(entity) {
            if let Event::Text(character) = event {
                read += &character;
            }
        }
    }
    read
}
