//! Tables as people keep them: in a spreadsheet, in Markdown, as a list, or exported from Foundry.

pub mod delimited;
pub mod foundry;
mod grid;
pub mod list;
pub mod markdown;

use crate::content::ranges;
use crate::content::table::TableDice;
use crate::content::toml_pack::RawTable;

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
