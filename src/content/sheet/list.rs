//! A text file with one result to a line.

use super::{Found, block_id, delimited, dice_in, is_heading, is_roll_heading, is_weight_heading, sections};
use crate::content::written::WrittenTable;
use crate::content::{Pack, ranges};
use crate::text_file::FileError;

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    let lines = text.lines().map(unbulleted).filter(|line| !line.is_empty() && block_id(line).is_none());
    let lines: Vec<&str> = lines.collect();
    // Cells that are pasted from a spreadsheet have tabs between them.
    if lines.len() > 1 && lines.iter().all(|line| line.contains('\t') && ranges::split(line).is_none()) {
        return delimited::read(text, stem);
    }
    let range = |line: &&str| ranges::split(line).map(|row| (row.first, row.last));
    let mut lists = sections(&lines, |line| !has_range(line) && ranges::split_weight(line).is_none(), range);
    if lists.len() == 1 {
        lists = sections(&lines, |line| is_marked_title(line), range);
    }
    let (mut found, is_alone) = (Found::default(), lists.len() == 1);
    for list in lists {
        let (above, rows) = list.split_at(lines_above(list).max(usize::from(!is_alone)));
        let title = above.first().filter(|line| !is_header(line));
        let name = title.map_or(stem, |title| title.trim_start_matches(['#', ' ']).trim_end_matches(':'));
        let rows: Vec<String> = rows.iter().map(|&row| row.to_owned()).collect();
        found.add(name, table(above.iter().find_map(|line| dice_in(line)), &rows));
    }
    found.into_pack(None, stem)
}

pub(super) fn table(dice: Option<String>, lines: &[String]) -> Result<WrittenTable, String> {
    Ok(WrittenTable { rows: ranges::of_lines(lines, dice.as_deref())?, dice, ..WrittenTable::default() })
}

/// How many lines of title and header stand above the rows.
fn lines_above(lines: &[&str]) -> usize {
    let are_ranged = |rows: &[&str]| rows.iter().all(|row| has_range(row) || ranges::after_dashes(row).is_some());
    // Unmarked numbers count too where they run on, as in `1 wren` and `2-5 owl`.
    let run_on = |rows: &[&str]| {
        let next = |next, row: &&str| ranges::split(row).filter(|row| row.first == next).map(|row| row.last + 1);
        rows.iter().try_fold(1, next).is_some()
    };
    let are_weighted = |rows: &[&str]| rows.iter().all(|row| ranges::split_weight(row).is_some());
    let begins_rows = |&start: &usize| {
        let (above, rows) = lines.split_at(start);
        let follows_dice = above.last().is_some_and(|line| is_roll_heading(line) && dice_in(line).is_some());
        let are_likely = run_on(rows) || are_weighted(rows) || (follows_dice && dice_in(rows[0]).is_none());
        are_ranged(rows) || (are_likely && above.iter().skip(1).all(|line| is_header(line)))
    };
    // `0 a` may be the first row of a table, though only the others show it.
    if lines.first().and_then(|line| ranges::split(line)).is_some_and(|row| row.first <= 1 || row.is_marked) {
        return 0;
    }
    // One row is enough under a line that names the dice.
    let has_rows = |&start: &usize| {
        lines.len() > start + 1 || (lines.len() > start && start > 0 && is_roll_heading(lines[start - 1]))
    };
    let start = (0..=3).filter(has_rows).find(begins_rows);
    let is_row = |line: &&str| has_range(line) || ranges::split_weight(line).is_some();
    let start = start.filter(|&start| !lines[..start].iter().any(is_row));
    start.unwrap_or_else(|| usize::from(lines.first().is_some_and(|line| line.starts_with("# "))))
}

fn has_range(line: &str) -> bool {
    ranges::split(line).is_some_and(|row| row.is_marked)
}

fn is_marked_title(line: &str) -> bool {
    line.ends_with(':') || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
}

fn is_header(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty());
    is_heading(line) || words.all(|word| is_heading(word) || is_weight_heading(word))
}

fn unbulleted(line: &str) -> &str {
    let line = line.trim();
    let rest = line.strip_prefix(['-', '*', '+', '•']).filter(|rest| rest.starts_with(char::is_whitespace));
    unticked(rest.map_or(line, str::trim_start)).1
}

/// Whether an item's checkbox is ticked, if it has one, and its text.
pub(super) fn unticked(item: &str) -> (Option<bool>, &str) {
    match item.split_at_checked(4) {
        Some(("[ ] ", text)) => (Some(false), text),
        Some(("[x] " | "[X] ", text)) => (Some(true), text),
        _ => (None, item),
    }
}
