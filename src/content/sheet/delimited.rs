//! A spreadsheet's CSV or TSV.

use super::grid::{self, Cells, Header};
use super::{Found, sections};
use crate::content::table::one_line;
use crate::content::written::{Chance, WrittenTable};
use crate::content::{Pack, ranges};
use crate::text_file::FileError;

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    // Excel may name the delimiter on a line of its own.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    let delimiter = b"|,;\t".iter().copied().max_by_key(|&delimiter| fit(text, delimiter)).unwrap_or(b',');
    let rows: Vec<Cells> = records(text, delimiter).filter(|row| grid::filled(row).next().is_some()).collect();
    let mut tables = sections(&rows, |row| grid::is_title(row), |row| ranges::whole(grid::cell(row, 0)));
    // With no ranges or weights, what looks like a title may be a row that has no comma in it.
    let has_figure =
        |row: &Cells| row.iter().any(|cell| ranges::in_cell(cell).is_some() || ranges::weight(cell).is_some());
    if !tables.iter().all(|table| table.last().is_some_and(has_figure)) {
        tables = vec![&rows];
    }
    let mut found = Found::default();
    for table in tables {
        let blank = WrittenTable { name: stem.to_owned(), ..WrittenTable::default() };
        grid::read(&mut found, blank, table.to_vec(), Header::Unknown);
    }
    found.into_pack(None, stem)
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Cells> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Flexible records of text that is known to be UTF-8 have no way to fail.
    reader.into_records().flatten().map(|record| record.iter().map(one_line).collect())
}

/// How well a delimiter suits the first rows: in how many it sets off a range or a weight, and whether it splits most of them.
/// Text is full of commas, so a comma loses a tie, unless nothing splits the rows at all.
fn fit(text: &str, delimiter: u8) -> (usize, bool, bool) {
    let rows: Vec<Cells> = records(text, delimiter).take(50).collect();
    let split: Vec<&Cells> = rows.iter().filter(|row| row.len() > 1).collect();
    let worth = |cell: &String| match ranges::in_cell(cell) {
        // A semicolon would split `1;3-6` into ranges too, so that counts for more.
        Some(Chance::Digits(_)) => 2,
        range => usize::from(range.is_some() || ranges::weight(cell).is_some()),
    };
    let ranged = split.iter().filter_map(|row| row.iter().map(worth).max()).sum();
    let splits_most = split.len() * 2 > rows.len();
    (ranged, splits_most, splits_most != (delimiter == b','))
}
