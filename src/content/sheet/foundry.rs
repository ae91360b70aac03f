//! A rollable table as Foundry VTT exports it.

use pulldown_cmark::{Event, Parser};
use serde::Deserialize;
use serde_json::Value;

use super::raw_table;
use crate::content::pack::deserialize_any_case;
use crate::content::table::one_line;
use crate::content::{Pack, Source, toml_pack};
use crate::text_file::FileError;
use crate::values::replace_between;

#[derive(Deserialize)]
struct RollTable {
    name: Option<String>,
    formula: Option<String>,
    results: Vec<Entry>,
}

/// Version 13 has a name and a description in place of the text.
#[derive(Deserialize)]
struct Entry {
    range: [u16; 2],
    text: Option<String>,
    name: Option<String>,
    description: Option<String>,
}

pub fn read(value: Value, stem: &str) -> Result<Pack, FileError> {
    let RollTable { name, formula, results } = deserialize_any_case(value)?;
    let mut rows = Vec::new();
    for Entry { range: [first, last], text, name, description } in results {
        let html = text
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| [name, description].map(Option::unwrap_or_default).join("\n"));
        rows.push(format!("{first}-{last}: {}", plain(&html)));
    }
    let source = Source::homebrew(name.as_deref(), stem);
    let (title, dice) = (source.pack().unwrap_or(stem), formula.filter(|dice| !dice.trim().is_empty()));
    toml_pack::of_tables(Some(title), stem, vec![Ok(raw_table(title, dice, rows))])
}

/// Without its HTML, and with each link, such as `@UUID[id]{Wolf}`, as its label.
fn plain(html: &str) -> String {
    let ends_a_line = |tag: &str| ["br", "/p", "/li", "/div"].iter().any(|end| tag.starts_with(end));
    let mut text = replace_between(html, "<", ">", |tag| if ends_a_line(tag) { "\n" } else { "" }.into());
    for link in ["@UUID[", "@Compendium["] {
        text = replace_between(&text, link, "]", |_| String::new());
    }
    text = replace_between(&text, "[[", "]]", |dice| dice.trim_start_matches("/r").trim().into());
    one_line(&unescaped(&text.replace(['{', '}'], "")))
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
