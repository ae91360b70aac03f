//! Tables as people keep them: in a spreadsheet, in Markdown, as a list, or exported from Foundry.

pub mod delimited;
pub mod foundry;
mod grid;
pub mod markdown;

use crate::content::table::TableDice;
use crate::content::toml_pack::RawTable;
use crate::content::{Pack, ranges, toml_pack};
use crate::text_file::FileError;

/// Rows with no ranges and no dice are rolled on a die with a side for each.
fn raw_table(name: &str, dice: Option<String>, rows: Vec<String>) -> RawTable {
    let dice = dice.or_else(|| ranges::are_plain(&rows).then(|| format!("d{}", rows.len())));
    RawTable { name: name.to_owned(), dice, rows, ..RawTable::default() }
}

/// The dice in a heading, such as `dice: 2d6` or `Roll (d20)`.
fn dice_in(heading: &str) -> Option<String> {
    let heading = heading.to_lowercase().replace("d%", "d100");
    let mut words = heading.split(|c: char| c.is_whitespace() || "():`".contains(c));
    words.find(|word| TableDice::parse(word).is_ok()).map(str::to_owned)
}

/// Whether a cell is one of the words that head a column.
fn is_heading(cell: &str) -> bool {
    const WORDS: [&str; 10] =
        ["roll", "range", "dice", "result", "results", "name", "item", "text", "description", "entry"];
    let cell = cell.trim().to_lowercase();
    WORDS.contains(&cell.as_str()) || TableDice::parse(cell.trim_start_matches("dice:")).is_ok()
}

/// Reads a list, with one result to a line.
pub fn read_list(text: &str, stem: &str) -> Result<Pack, FileError> {
    let mut lines: Vec<&str> = text.lines().map(unbulleted).filter(|line| !line.is_empty()).collect();
    let has_range = |line: &&str| ranges::split(line).is_some_and(|row| row.is_marked);
    let above = match lines.iter().position(has_range) {
        // `0 a` may be the first row of a table, though only the others show it.
        Some(1) if lines.first().and_then(|line| ranges::split(line)).is_some_and(|row| row.first <= 1) => 0,
        Some(start @ 1..=3) if lines.len() > start + 1 && lines[start..].iter().all(has_range) => start,
        _ => usize::from(lines.first().is_some_and(|line| line.starts_with("# "))),
    };
    let above: Vec<&str> = lines.drain(..above).collect();
    let title = above.first().filter(|line| !line.split([' ', '\t', ',', ';', '|']).all(is_heading));
    let name = title.map_or(stem, |title| title.trim_start_matches("# ").trim_end_matches(':'));
    let (dice, rows) = (above.iter().find_map(|line| dice_in(line)), lines.into_iter().map(str::to_owned).collect());
    toml_pack::of_tables(None, stem, vec![Ok(raw_table(name, dice, rows))])
}

fn unbulleted(line: &str) -> &str {
    let line = line.trim();
    let rest = line.strip_prefix(['-', '*', '+', '•']).filter(|rest| rest.starts_with(char::is_whitespace));
    rest.map_or(line, str::trim_start)
}
