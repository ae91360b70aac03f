//! Reads rows of cells once their column of ranges is known.

use super::dice_in;
use super::grid::{Cells, Header, cell, filled, joined};
use crate::content::ranges;
use crate::content::written::{Chance, WrittenRow, WrittenTable};
use crate::i18n::t;
use crate::values::Name;

pub fn with_ranges(body: Vec<Cells>, heads: &[String], column: usize, header: Header) -> Result<WrittenTable, String> {
    if let Some(rows) = square(&body, heads, column).or_else(|| column_for_each_die(&body, heads, column)) {
        return Ok(WrittenTable { rows, ..WrittenTable::default() });
    }
    let body = stacked(body, heads, column);
    let own: Vec<usize> = (column..=column + usize::from(has_two_columns(&body, column))).collect();
    let mut rows = Vec::new();
    for (index, row) in body.iter().enumerate() {
        let found = cell(row, column);
        let last = own.get(1).and_then(|&second| number(row, second));
        rows.push(match ranges::in_cell(found).or_else(|| ranges::in_cell(found.strip_suffix('+')?)) {
            Some(Chance::Range(first, own_last)) => {
                WrittenRow::new(Chance::Range(first, last.unwrap_or(own_last)), joined(row, &own))
            }
            Some(chance) => WrittenRow::new(chance, joined(row, &own)),
            None if found.is_empty() || ranges::is_never(found) => WrittenRow::new(Chance::Never, joined(row, &own)),
            // A subheading or a footnote.
            None if filled(row).count() == 1 && !found.starts_with(|c: char| c.is_ascii_digit()) => {
                WrittenRow::new(Chance::Never, found)
            }
            None if header == Header::Unknown && is_date(found) => {
                return Err(t!(pack_range_is_date, found = Name::clipped(found)));
            }
            None => return Err(t!(pack_cell_not_a_range, number = index + 1, found = Name::clipped(found))),
        });
    }
    Ok(WrittenTable { dice: dice_in(cell(heads, column)), rows, ..WrittenTable::default() })
}

/// Whether a cell is what a spreadsheet makes of a range such as 2-3: `2-Mar`, `Feb-03`, `2/3/2024` or `2024-02-03`.
pub fn is_date(cell: &str) -> bool {
    const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec ene abr ago dic mär mrz mai okt dez fév avr";
    let cell = cell.to_lowercase();
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.split(' ').any(|month| month == *part);
    match parts[..] {
        [one, other] => (is_number(&one) && is_month(&other)) || (is_month(&one) && is_number(&other)),
        [_, _, _, ..] => parts[..3].iter().all(|part| is_number(part) || is_month(part)),
        _ => false,
    }
}

fn number(row: &[String], column: usize) -> Option<i32> {
    ranges::whole(cell(row, column)).filter(|(first, last)| first == last).map(|(first, _)| first)
}

/// Whether the first and the last roll of a range have a column each.
fn has_two_columns(body: &[Cells], column: usize) -> bool {
    let rollable: Vec<&Cells> = body.iter().filter(|row| ranges::in_cell(cell(row, column)).is_some()).collect();
    // On a d66, 21 follows 16.
    let run_on = |pair: &&[&Cells]| {
        let ends = number(pair[0], column + 1).zip(number(pair[1], column));
        ends.is_some_and(|(last, next)| next == last + 1 || (last > 10 && last % 10 == 6 && next == last + 5))
    };
    let has_text = |row: &Cells| filled(row).any(|cell| ranges::whole(cell).is_none());
    rollable.windows(2).filter(run_on).count() * 2 >= rollable.len().max(2) - 1 && body.iter().any(has_text)
}

/// A d66 with one die down the side and the other along the top.
fn square(body: &[Cells], heads: &[String], column: usize) -> Option<Vec<WrittenRow>> {
    let faces = || (1_i32..).zip(column + 1..=column + 6);
    let is_whole = |(face, row): (i32, &Cells)| number(row, column) == Some(face) && filled(row).count() == 7;
    if body.len() != 6 || !(1..).zip(body).all(is_whole) || !faces().all(|(face, at)| number(heads, at) == Some(face)) {
        return None;
    }
    let rows = (1..).zip(body).flat_map(|(tens, row)| {
        faces()
            .map(move |(units, at)| WrittenRow::new(Chance::Digits(vec![(tens, tens), (units, units)]), cell(row, at)))
    });
    Some(rows.collect())
}

/// Two dice that are read as digits, each under a header of its own.
fn column_for_each_die(body: &[Cells], heads: &[String], column: usize) -> Option<Vec<WrittenRow>> {
    let own = [column, column + 1];
    let row = |row: &Cells| {
        let faces = own.iter().map(|&column| ranges::whole(cell(row, column))).collect::<Option<_>>()?;
        Some(WrittenRow::new(Chance::Digits(faces), joined(row, &own)))
    };
    let repeats = body.windows(2).any(|pair| cell(&pair[0], column) == cell(&pair[1], column));
    let is_headed = own.iter().all(|&column| dice_in(cell(heads, column)).is_some());
    if repeats && is_headed { body.iter().map(row).collect() } else { None }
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
