//! What a new pack may cost. A stored pack is never held to these, so lowering one loses nothing.

use toml_parser::lexer::TokenKind;

use super::format::Format;
use super::{Pack, PackError, Table};
use crate::json_size::{self, Room};

/// Of each kind: tables, moves, assets and so on.
const ENTRIES: usize = 2_000;
const ROWS: usize = 50_000;
/// Of a card's denizens or an asset's abilities.
const LIST: usize = 100;
pub const SERVER_ENTRIES: usize = 6_000;
pub const SERVER_ROWS: usize = 100_000;

/// In bytes, of a CSV, Markdown or list file.
const SHEET: usize = 1 << 20;
/// In bytes, of one text.
const TEXT: usize = 100_000;
/// JSON's objects, and rolls in a row's text.
const BRACES: usize = 100_000;
const JSON_VALUES: usize = 400_000;
const TOML_TOKENS: usize = 500_000;
/// TOML's tables and lists.
const TOML_SECTIONS: usize = 20_000;

fn within(count: usize, limit: usize, what: &str) -> Result<(), PackError> {
    if count <= limit { Ok(()) } else { Err(passed(format!("it has {count} {what}, and the limit is {limit}"))) }
}

fn passed(limit: impl std::fmt::Display) -> PackError {
    PackError::new("the whole file", format!("{limit}. A pack may have {ENTRIES} tables and {ROWS} rows"))
}

/// Counts what a parser would build, before it builds any of it.
pub(super) fn of_text(text: &str, format: Format) -> Result<(), PackError> {
    match format {
        Format::Json => of_json(text)?,
        Format::Toml => of_toml(text)?,
        Format::Delimited | Format::Markdown | Format::List => {
            within(text.len(), SHEET, "bytes")?;
            within(text.lines().count(), ROWS, "lines")?;
        }
    }
    within(text.matches('{').count(), BRACES, "pairs of braces")
}

fn of_json(text: &str) -> Result<(), PackError> {
    let room = Room { bytes: usize::MAX, text: TEXT, values: JSON_VALUES, members: usize::MAX, repeats: true };
    json_size::measure(text, room)?.map(drop).map_err(passed)
}

fn of_toml(text: &str) -> Result<(), PackError> {
    let (mut tokens, mut sections) = (0, 0);
    for token in toml_parser::Source::new(text).lex() {
        within(token.span().len(), TEXT, "bytes in one text")?;
        tokens += 1;
        sections += usize::from(matches!(
            token.kind(),
            TokenKind::Dot | TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket
        ));
    }
    within(sections, TOML_SECTIONS, "sections and lists")?;
    within(tokens, TOML_TOKENS, "words, marks and spaces")
}

pub(super) fn of_pack(pack: &Pack) -> Result<(), PackError> {
    for (_, many, keys) in pack.kinds() {
        within(keys.len(), ENTRIES, many)?;
    }
    for card in pack.themes.values().chain(pack.domains.values()) {
        within(card.denizens.len(), LIST, "denizens on one card")?;
    }
    for asset in pack.assets.values() {
        within(asset.abilities.len(), LIST, "abilities on one asset")?;
    }
    within(pack.left_out.len(), ENTRIES, "faulty entries")?;
    within(pack.stand_ins.tables.len() + pack.stand_ins.moves.len(), ENTRIES, "replacements")?;
    within(rows(pack.all_tables()), ROWS, "rows")
}

/// A row counts once more for each table that it leads to, which takes as much memory.
pub fn rows<'a>(tables: impl Iterator<Item = &'a Table>) -> usize {
    tables.flat_map(|table| &table.rows).map(|row| 1 + row.references().count() + row.hints.len()).sum()
}
