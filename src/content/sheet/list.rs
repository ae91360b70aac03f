//! A list, with one result to a line.

use super::{dice_in, is_heading, raw_table};
use crate::content::{Pack, ranges, toml_pack};
use crate::text_file::FileError;

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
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
