//! A spreadsheet's CSV or TSV.

use super::grid::{self, Cells, Header};
use crate::content::table::one_line;
use crate::content::{Pack, ranges, toml_pack};
use crate::text_file::FileError;

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    // Excel may name the delimiter on a line of its own.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.split_once('\n')).map_or(text, |(_, rest)| rest);
    let delimiter = b"|,;\t".iter().copied().max_by_key(|&delimiter| fit(text, delimiter)).unwrap_or(b',');
    let rows: Vec<Cells> = records(text, delimiter).collect();
    toml_pack::of_tables(None, stem, vec![grid::table(stem, rows, Header::Unknown)])
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Cells> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Flexible records of text that is known to be UTF-8 have no way to fail.
    reader.into_records().flatten().map(|record| record.iter().map(one_line).collect())
}

/// How well a delimiter suits the first rows: in how many it sets off a range, and whether it splits most of them.
/// Text is full of commas, so a comma loses a tie, unless nothing splits the rows at all.
fn fit(text: &str, delimiter: u8) -> (usize, bool, bool) {
    let rows: Vec<Cells> = records(text, delimiter).take(50).collect();
    let split: Vec<&Cells> = rows.iter().filter(|row| row.len() > 1).collect();
    let ranged = split.iter().filter(|row| row.iter().any(|cell| ranges::whole(cell).is_some())).count();
    let splits_most = split.len() * 2 > rows.len();
    (ranged, splits_most, splits_most != (delimiter == b','))
}
