//! Finds the table in rows of cells: its title, its header, its ranges and its text.

use super::{dice_in, is_heading, raw_table};
use crate::content::toml_pack::RawTable;
use crate::content::{EntryKind, ranges};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::Name;

pub type Cells = Vec<String>;

/// How many rows of title and header may stand above the table.
const MAX_ABOVE: usize = 6;
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    FirstRow,
    Unknown,
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn is_title(row: &[String]) -> bool {
    filled(row).count() == 1 && !filled(row).any(is_heading)
}

/// `name` is for a table that has no title above it.
pub fn table(name: &str, mut rows: Vec<Cells>, header: Header) -> Result<RawTable, FileError> {
    rows.retain(|row| filled(row).next().is_some());
    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    if width > MAX_COLUMNS {
        let place = t!(pack_place, kind = EntryKind::Table, name);
        return Err(FileError::at(place, t!(pack_too_many_columns, limit = MAX_COLUMNS)));
    }
    let ranged = (0..width).find_map(|column| Some((column, ranges_begin(&rows, column)?)));
    let start = match ranged {
        Some((_, start)) => start,
        None if header == Header::FirstRow => rows.len().min(1),
        None => text_begins(&rows),
    };
    let mut body = rows.split_off(start);
    let title =
        rows.first().filter(|row| is_title(row) && header == Header::Unknown).and_then(|row| filled(row).next());
    // A line such as "Saved: Monday" is a note.
    let title = title.filter(|title| !title.contains(": "));
    let title = title.and_then(|title| Name::try_from(title.trim_start_matches('#').to_owned()).ok());
    let (name, heads) = (title.as_deref().unwrap_or(name), rows.last().map_or(&[][..], Vec::as_slice));
    body.retain(|row| row != heads);
    let Some((column, _)) = ranged else {
        let texts = body.iter().map(|row| filled(row).collect::<Vec<_>>().join(" · "));
        return Ok(raw_table(name, None, texts.collect()));
    };
    let fault = |cause| FileError::at(t!(pack_place, kind = EntryKind::Table, name), cause);
    if let Some(index) = rows.iter().position(|row| cell(row, column).starts_with("1-") && filled(row).count() > 1) {
        return Err(fault(no_range(index, cell(&rows[index], column))));
    }
    let texts = ranged_texts(&stacked(body, heads, column), column).map_err(fault)?;
    Ok(raw_table(name, dice_in(cell(heads, column)), texts))
}

/// The row at which a column of ranges begins, if this is one.
fn ranges_begin(rows: &[Cells], column: usize) -> Option<usize> {
    let range = |row: &Cells| ranges::whole(cell(row, column)).filter(|_| filled(row).count() > 1);
    let start = rows.iter().take(MAX_ABOVE + 1).position(|row| range(row).is_some())?;
    let found: Vec<(i32, i32)> = rows[start..].iter().filter_map(range).collect();
    // After the text, numbers are more often prices or weights.
    let is_first = rows[start..].iter().all(|row| row.iter().take(column).all(String::is_empty));
    let run_on = found.first()?.0 == 1 && found.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0);
    (found.len() * 2 >= rows.len() - start && (is_first || run_on)).then_some(start)
}

/// With no ranges to go by, a header is known by its words.
fn text_begins(rows: &[Cells]) -> usize {
    let titles = rows.iter().take(2).take_while(|row| is_title(row)).count();
    let has_header = |index: &usize| rows.get(*index).is_some_and(|row| filled(row).any(is_heading));
    (0..=titles).find(has_header).map_or(0, |index| index + 1)
}

/// A table that is set in several columns side by side, as one.
fn stacked(body: Vec<Cells>, heads: &[String], column: usize) -> Vec<Cells> {
    let repeats =
        |&width: &usize| !cell(heads, column).is_empty() && cell(heads, column + width) == cell(heads, column);
    let range = |row: &Cells, column| ranges::whole(cell(row, column));
    // With no header, the second column is known by going on where the first ends.
    let runs_on = |&width: &usize| {
        let end = body.last().and_then(|row| range(row, column));
        let next = body.first().filter(|row| !cell(row, column + width + 1).is_empty());
        end.zip(next.and_then(|row| range(row, column + width))).is_some_and(|(end, next)| end.1 + 1 == next.0)
            && body.iter().all(|row| cell(row, column + width).is_empty() || range(row, column + width).is_some())
    };
    let widest = body.first().map_or(0, Vec::len);
    let unheaded = || (2..=widest / 2).filter(|_| heads.len() < widest).find(runs_on);
    let Some(width) = (2..heads.len()).find(repeats).or_else(unheaded) else { return body };
    let parts = body.iter().flat_map(|row| row.chunks(width));
    parts.filter(|part| filled(part).next().is_some()).map(<[String]>::to_vec).collect()
}

fn no_range(index: usize, found: &str) -> String {
    t!(pack_cell_not_a_range, number = index + 1, found = Name::clipped(found))
}

/// Each row as `1-20: text`. A range may stand in two columns.
fn ranged_texts(body: &[Cells], column: usize) -> Result<Vec<String>, String> {
    let number = |row: &Cells, column| {
        ranges::whole(cell(row, column)).filter(|(first, last)| first == last).map(|(first, _)| first)
    };
    let run_on =
        |pair: &&[Cells]| number(&pair[0], column + 1).is_some_and(|last| number(&pair[1], column) == Some(last + 1));
    let has_text = |row: &Cells| filled(row).any(|cell| ranges::whole(cell).is_none());
    let is_split = body.windows(2).filter(run_on).count() * 2 >= body.len().max(2) - 1 && body.iter().any(has_text);
    let own = column..column + 1 + usize::from(is_split);
    let mut texts = Vec::new();
    for (index, row) in body.iter().enumerate() {
        let (first, last) = ranges::whole(cell(row, column)).ok_or_else(|| no_range(index, cell(row, column)))?;
        let last = number(row, column + 1).filter(|_| is_split).unwrap_or(last);
        let others = row.iter().enumerate().filter(|(column, cell)| !own.contains(column) && !cell.is_empty());
        let text = others.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" · ");
        texts.push(format!("{first}-{last}: {text}"));
    }
    Ok(texts)
}
