//! Finds the table in rows of cells: its title, its header, and the column that has its ranges or weights.

use super::{Found, block_id, columns, dice_in, is_heading, is_roll_heading, is_weight_heading};
use crate::content::written::{Chance, Note, WrittenRow, WrittenTable};
use crate::content::{EntryKind, ranges};
use crate::i18n::t;
use crate::values::Name;

pub type Cells = Vec<String>;

/// How many rows of title and header may stand above the table.
const MAX_ABOVE: usize = 6;
const MAX_COLUMNS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    FirstRow,
    Absent,
    /// As in a spreadsheet, which may have a title too.
    Unknown,
}

pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

pub fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

/// The text of the cells that are not in the columns `except`.
pub fn joined(row: &[String], except: &[usize]) -> String {
    let cells = row.iter().enumerate().filter(|(column, cell)| !except.contains(column) && !cell.is_empty());
    cells.map(|(_, cell)| cell.as_str()).collect::<Vec<_>>().join(" · ")
}

pub fn is_title(row: &[String]) -> bool {
    filled(row).count() == 1 && !filled(row).any(is_heading)
}

/// Adds the table in `rows` to `found`. `blank` has its name, for use if there is no title above it, and no rows.
pub fn read(found: &mut Found, blank: WrittenTable, mut rows: Vec<Cells>, header: Header) {
    rows.retain(|row| filled(row).any(|cell| block_id(cell).is_none()));
    rows.retain(|row| row.len() < 2 || !filled(row).all(ranges::is_never));
    let width = rows.iter().map(Vec::len).max().unwrap_or_default();
    if width > MAX_COLUMNS {
        return found.add_fault(EntryKind::Table, &blank.name, t!(pack_too_many_columns, limit = MAX_COLUMNS));
    }
    let weighted = (0..width).find_map(|column| Some((column, weights_begin(&rows, column)?)));
    // Beside weights, a column that only numbers the rows has no ranges.
    let may_have_ranges = |&column: &usize| {
        weighted.is_none_or(|(own, start)| own != column && !is_serial_heading(cell(&rows[start - 1], column)))
    };
    let ranged = (0..width).filter(may_have_ranges).find_map(|column| Some((column, ranges_begin(&rows, column)?)));
    let start = match (ranged.or(weighted), header) {
        (Some((_, start)), _) => start,
        (None, Header::FirstRow) => rows.len().min(1),
        (None, Header::Absent) => 0,
        (None, Header::Unknown) => text_begins(&rows),
    };
    let mut body = rows.split_off(start);
    let title =
        rows.first().filter(|row| is_title(row) && header == Header::Unknown).and_then(|row| filled(row).next());
    // A line such as "Saved: Monday" is a note.
    let title = title.filter(|title| !title.contains(": ")).map(|title| title.trim_start_matches('#'));
    let name = title.filter(|title| title.contains(char::is_alphanumeric)).unwrap_or(&blank.name).to_owned();
    let heads = rows.last().map_or(&[][..], Vec::as_slice);
    body.retain(|row| row != heads);
    let read = match ranged {
        Some((column, _)) => columns::with_ranges(body, heads, column, header),
        None => Ok(without_ranges(&body, heads, weighted.map(|(column, _)| column), header)),
    };
    found.add(&name, read.map(|WrittenTable { dice, rows, notes, .. }| WrittenTable { dice, rows, notes, ..blank }));
}

/// Whether a cell heads a column that only numbers the rows.
fn is_serial_heading(cell: &str) -> bool {
    ["", "#", "id", "no", "no.", "nr", "nr."].contains(&cell.to_lowercase().as_str())
}

/// The row at which a column of weights begins, if its header says that it is one.
fn weights_begin(rows: &[Cells], column: usize) -> Option<usize> {
    let start = 1 + rows.iter().take(MAX_ABOVE).position(|row| is_weight_heading(cell(row, column)))?;
    weights(&rows[start..], column).map(|_| start)
}

fn weights(body: &[Cells], column: usize) -> Option<Vec<Chance>> {
    let weight = |row: &Cells| match cell(row, column) {
        _ if filled(row).count() < 2 => None,
        cell if ranges::is_never(cell) => Some(0),
        cell => ranges::weight(cell),
    };
    let (rows, total) = match body {
        [rows @ .., last] if is_total(last, column) => (rows, Some(0)),
        rows => (rows, None),
    };
    let weights = rows.iter().map(weight).chain(total.map(Some));
    ranges::whole_weights(&weights.collect::<Option<Vec<i32>>>()?)
}

/// Whether a row only sums up the weights in `column`.
fn is_total(row: &[String], column: usize) -> bool {
    let words = joined(row, &[column]).to_lowercase();
    ["", "total", "sum", "suma", "somme", "summe", "gesamt"].contains(&words.trim_end_matches(':'))
}

/// The row at which a column of ranges begins, if this is one.
fn ranges_begin(rows: &[Cells], column: usize) -> Option<usize> {
    let chance = |row: &Cells| ranges::in_cell(cell(row, column)).filter(|_| filled(row).count() > 1);
    let start = rows.iter().take(MAX_ABOVE + 1).position(|row| chance(row).is_some())?;
    let found: Vec<Chance> = rows[start..].iter().filter_map(chance).collect();
    let rollable = rows[start..].iter().filter(|row| !ranges::is_never(cell(row, column))).count();
    // After the text, numbers are more often prices or weights.
    let is_first = rows[start..].iter().all(|row| row.iter().take(column).all(String::is_empty));
    let is_headed = start > 0 && is_roll_heading(&cell(&rows[start - 1], column).replace('W', "d"));
    let next = |next, chance: &Chance| match *chance {
        Chance::Range(first, last) if first == next => Some(last + 1),
        _ => None,
    };
    let is_digits = matches!(found.first()?, Chance::Digits(_) | Chance::Range(11 | 111, _));
    let run_on = found.iter().try_fold(1, next).is_some() || (is_headed && is_digits);
    if found.len() * 2 < rollable || !(is_first || run_on) {
        return None;
    }
    // Rows whose ranges are dashes, or are spoilt, are no header.
    let starts_late = matches!(found.first()?, Chance::Range(2.., _));
    let is_row = |&index: &usize| {
        let cell = cell(&rows[index], column);
        let is_spoilt = cell.starts_with("1-") || (starts_late && columns::is_date(cell));
        filled(&rows[index]).count() > 1 && (is_spoilt || (index > 0 && ranges::is_never(cell)))
    };
    Some((0..start).rev().take_while(is_row).last().unwrap_or(start))
}

/// With no ranges to go by, a header is known by its words, or by being the first line with several columns.
fn text_begins(rows: &[Cells]) -> usize {
    let titles = rows.iter().take(MAX_ABOVE).take_while(|row| is_title(row)).count();
    let has_header = |index: &usize| rows.get(*index).is_some_and(|row| filled(row).any(is_heading));
    if let Some(index) = (0..=titles.min(2)).find(has_header) {
        return index + 1;
    }
    match &rows[titles..] {
        [first, rest @ ..] if !rest.is_empty() && filled(first).count() > 1 && rest.iter().all(|row| row.len() > 1) => {
            let has_figure = filled(first).any(|cell| ranges::weight(cell).is_some() || columns::is_date(cell));
            titles + usize::from(!has_figure)
        }
        _ => 0,
    }
}

/// `headed` is the column whose header says that it has weights.
fn without_ranges(body: &[Cells], heads: &[String], headed: Option<usize>, header: Header) -> WrittenTable {
    let has_header = !heads.is_empty() && (header == Header::FirstRow || !is_title(heads));
    let width = body.first().map_or(0, Vec::len);
    let has_figures = |&column: &usize| body.len() > 1 && weights(body, column).is_some();
    let are_percentages = |&column: &usize| body.iter().all(|row| cell(row, column).ends_with('%'));
    let is_only_other = |_: &usize| !has_header && body.iter().all(|row| filled(row).count() == 2);
    let figures = || (0..width).filter(has_figures);
    let column =
        headed.or_else(|| figures().find(are_percentages)).or_else(|| figures().next_back().filter(is_only_other));
    let mut notes = Vec::new();
    if header == Header::Unknown {
        let first = body.first().map_or(&[][..], Vec::as_slice);
        let is_for_ranges = !has_header || is_roll_heading(cell(heads, 0));
        let date = body.iter().find(|row| is_for_ranges && filled(row).count() > 1 && columns::is_date(cell(row, 0)));
        notes.extend(date.map(|row| Note::Date(Name::clipped(cell(row, 0)))));
        match (has_header, column) {
            (true, _) => notes.push(Note::Header(Name::clipped(&joined(heads, &[])))),
            (false, None) => notes.push(Note::NoHeader(Name::clipped(&joined(first, &[])))),
            (false, Some(_)) => {}
        }
    }
    if let Some((column, chances)) = column.and_then(|column| Some((column, weights(body, column)?))) {
        let is_serial = |other: &usize| has_header && is_serial_heading(cell(heads, *other)) && has_figures(other);
        let except: Vec<usize> = (0..width).filter(is_serial).chain([column]).collect();
        let rows = body.iter().zip(chances).map(|(row, chance)| WrittenRow::new(chance, joined(row, &except)));
        return WrittenTable { rows: rows.collect(), notes, ..WrittenTable::default() };
    }
    let doubtful =
        (0..width).find(|column| has_header && (is_weight_heading(cell(heads, *column)) || has_figures(column)));
    notes.extend(doubtful.map(|column| Note::NotWeights(Name::clipped(cell(heads, column)))));
    let rows = body.iter().map(|row| WrittenRow::new(Chance::Equal, joined(row, &[]))).collect();
    WrittenTable { dice: dice_in(cell(heads, 0)), rows, notes, ..WrittenTable::default() }
}
