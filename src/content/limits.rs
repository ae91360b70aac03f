//! Size limits for a new pack. They do not apply to stored packs, so lowering a limit loses no data.

use toml_parser::lexer::TokenKind;

use super::format::Format;
use super::{EntryKind, Pack, Table};
use crate::i18n::t;
use crate::json_size::{self, Limits};
use crate::text_file::FileError;

/// The most entries of each kind in a pack: tables, moves, assets and so on.
const ENTRIES: usize = 2_000;
/// The most rows in a pack, and so in one table.
pub(super) const ROWS: usize = 50_000;
/// The most denizens on a card, or abilities on an asset.
const LIST: usize = 100;
pub const SERVER_ENTRIES: usize = 6_000;
pub const SERVER_ROWS: usize = 100_000;

/// The most bytes in a CSV, Markdown or list file.
const SHEET: usize = 1 << 20;
/// The most bytes in one JSON or TOML string.
const TEXT: usize = 100_000;
/// Limits both JSON objects and the nested rolls in rows.
const BRACES: usize = 100_000;
const LINKS: usize = 100_000;
const JSON: Limits =
    Limits { bytes: usize::MAX, text: TEXT, values: 400_000, members: usize::MAX, allows_duplicate_keys: true };
const TOML_TOKENS: usize = 500_000;
/// The most TOML tables and arrays.
const TOML_SECTIONS: usize = 20_000;

/// `counted` selects a variant of the message `pack_over_limit`.
fn within(count: usize, limit: usize, counted: impl std::fmt::Display) -> Result<(), FileError> {
    if count <= limit { Ok(()) } else { Err(exceeded(t!(pack_over_limit, counted, count, limit))) }
}

fn exceeded(cause: String) -> FileError {
    t!(pack_limit_exceeded, cause, tables = ENTRIES, rows = ROWS).into()
}

/// Checks a file before it is parsed, by counting what the parser would allocate.
pub(super) fn of_text(text: &str, format: Format) -> Result<(), FileError> {
    match format {
        Format::Json => _ = json_size::measure(text, JSON)?.map_err(exceeded)?,
        Format::Toml => of_toml(text)?,
        Format::Delimited | Format::Markdown | Format::List => {
            within(text.len(), SHEET, "bytes")?;
            within(text.lines().count(), ROWS, "lines")?;
        }
    }
    within(["[[", "](", "]{"].iter().map(|mark| text.matches(mark).count()).sum(), LINKS, "links")?;
    within(text.matches('{').count(), BRACES, "braces")
}

fn of_toml(text: &str) -> Result<(), FileError> {
    let (mut tokens, mut sections) = (0, 0);
    for token in toml_parser::Source::new(text).lex() {
        within(token.span().len(), TEXT, "string")?;
        tokens += 1;
        sections += usize::from(matches!(
            token.kind(),
            TokenKind::Dot | TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket
        ));
    }
    within(sections, TOML_SECTIONS, "sections")?;
    within(tokens, TOML_TOKENS, "tokens")
}

/// Checks the number of tables in a file before they are built. No stored pack can fail, because it had at most
/// [`ENTRIES`] sound tables and as many faulty ones.
pub(super) fn of_found(tables: usize) -> Result<(), FileError> {
    if tables > 2 * ENTRIES { within(tables, ENTRIES, EntryKind::Table) } else { Ok(()) }
}

pub(super) fn of_pack(pack: &Pack) -> Result<(), FileError> {
    for (kind, keys) in pack.keys_by_kind() {
        within(keys.len(), ENTRIES, kind)?;
    }
    for card in pack.themes.values().chain(pack.domains.values()) {
        within(card.denizens.len(), LIST, "denizens")?;
    }
    for asset in pack.assets.values() {
        within(asset.abilities.len(), LIST, "abilities")?;
    }
    within(pack.left_out.len(), ENTRIES, "faults")?;
    within(pack.replaced_tables.len() + pack.replaced_moves.len(), ENTRIES, "replacements")?;
    within(rows(pack.all_tables()), ROWS, "rows")
}

/// Counts rows. Each reference to another table counts as a row too, because it takes as much memory.
pub fn rows<'a>(tables: impl Iterator<Item = &'a Table>) -> usize {
    tables.flat_map(|table| &table.rows).map(|row| 1 + row.references().count() + row.hints.len()).sum()
}
