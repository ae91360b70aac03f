//! Parses the ranges at the start of hand-written rows, or assigns ranges to rows that have none.

use super::table::TableDice;
use crate::i18n::t;

const MAX_ROWS: usize = 1000;
const DASHES: [char; 6] = ['-', '‐', '‒', '–', '—', '−'];
/// A table whose ranges end at any other number is treated as a d100 with a gap.
const USUAL_SIDES: [i32; 14] = [2, 3, 4, 6, 8, 10, 12, 20, 24, 30, 36, 50, 200, 1000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RangedRow<'a> {
    pub first: i32,
    pub last: i32,
    pub text: &'a str,
    /// It has punctuation or a second number. Without those it might be plain text, such as "3 wolves".
    pub is_marked: bool,
}

/// The number that `text` begins with, and the rest. Percentile dice show 100 as `00`.
fn number(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let number = match digits {
        "00" => 100,
        "000" => 1000,
        _ => digits.parse::<i16>().ok()?.into(),
    };
    Some((number, rest))
}

/// Splits `1-20: text`, `1 to 20 text` or `100. text`.
pub fn split(row: &str) -> Option<RangedRow<'_>> {
    let row = row.trim().trim_start_matches(['|', '(', '[']).trim_start();
    let (first, rest) = number(row)?;
    let joined = rest.trim_start();
    let joined = joined.strip_prefix(DASHES).or(joined.strip_prefix("to")).or(joined.strip_prefix(".."));
    let second = joined.and_then(|joined| number(joined.trim_start_matches(DASHES).trim_start()));
    let (last, rest) = second.unwrap_or((first, rest));
    let first = if row.starts_with("00") && first > last { 0 } else { first };
    let is_mark = |mark: char| ":,|.;)]\t".contains(mark) || DASHES.contains(&mark);
    // "2.5 ells" and "1,000 coins" begin with no range.
    let is_figure = rest.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let (text, has_mark) = match rest.trim_start_matches(' ').strip_prefix(is_mark) {
        Some(_) if is_figure && second.is_none() => return None,
        Some(text) => (text, true),
        None if rest.is_empty() || rest.starts_with(char::is_whitespace) => (rest, false),
        None => return None,
    };
    Some(RangedRow { first, last, text: text.trim_end_matches('|').trim(), is_marked: has_mark || second.is_some() })
}

/// Parses a cell that holds a range and nothing else.
pub fn whole(cell: &str) -> Option<(i32, i32)> {
    split(cell).filter(|range| range.text.is_empty()).map(|range| (range.first, range.last))
}

/// The rows sorted by their written ranges, or `None` if they have no ranges.
fn own_ranges(rows: &[String]) -> Result<Option<Vec<RangedRow<'_>>>, String> {
    let mut ranged: Vec<RangedRow<'_>> = rows.iter().filter_map(|row| split(row)).collect();
    let ascend = ranged.windows(2).all(|pair| pair[0].last < pair[1].first);
    let marked = ranged.iter().filter(|row| row.is_marked).count();
    if let Some(index) = rows.iter().position(|row| split(row).is_none()) {
        if marked * 2 > rows.len() && ascend {
            return Err(t!(pack_row_needs_range, number = index + 1));
        }
        return Ok(None);
    }
    ranged.sort_by_key(|row| row.first);
    let are_numbered = ascend && ranged.len() > 1 && dice_of(&ranged).lowest() == ranged[0].first;
    let have_text = ranged.iter().any(|row| !row.text.is_empty());
    Ok(((marked > 0 || are_numbered) && have_text).then_some(ranged))
}

pub fn are_plain(rows: &[String]) -> bool {
    (1..=MAX_ROWS).contains(&rows.len()) && own_ranges(rows) == Ok(None)
}

/// The dice that ranges are most likely for: 1-6 is a d6, 2-12 is 2d6, and 0-9 is a d10 less one.
fn dice_of(rows: &[RangedRow<'_>]) -> TableDice {
    let (lowest, highest) = (rows.first().map_or(1, |row| row.first), rows.last().map_or(1, |row| row.last));
    let is_numbered = rows.iter().all(|row| row.first == row.last) && highest != 99;
    let dice = match lowest {
        0 => format!("1d{}-1", highest + 1),
        1 if is_numbered || USUAL_SIDES.contains(&highest) => format!("d{highest}"),
        2..=4 if highest % lowest == 0 && [4, 6, 8, 10, 12, 20].contains(&(highest / lowest)) => {
            format!("{lowest}d{}", highest / lowest)
        }
        _ => return TableDice::D100,
    };
    TableDice::parse(&dice).unwrap_or(TableDice::D100)
}

/// The table's dice and its rows. Rows with no ranges share the dice evenly.
pub fn assign(rows: &[String], dice: Option<TableDice>) -> Result<(TableDice, Vec<RangedRow<'_>>), String> {
    if !(1..=MAX_ROWS).contains(&rows.len()) {
        return Err(t!(pack_row_count_out_of_range, count = rows.len()));
    }
    if let Some(ranged) = own_ranges(rows)? {
        if ranged.first().zip(ranged.last()).is_some_and(|(top, bottom)| (top.first, bottom.last) == (11, 66))
            && dice.is_none_or(|dice| dice.lowest() != 11)
        {
            return Err(t!(pack_d66));
        }
        return Ok((dice.unwrap_or_else(|| dice_of(&ranged)), ranged));
    }
    let count = rows.len() as i32;
    let dice = match dice {
        Some(dice) => dice,
        None if 100 % count == 0 => TableDice::D100,
        None => TableDice::parse(&format!("d{count}"))?,
    };
    let faces = dice.highest() - dice.lowest() + 1;
    if faces % count != 0 {
        return Err(t!(pack_uneven_rows, count, dice = dice.to_string()));
    }
    let (share, mut dealt) = (faces / count, Vec::new());
    for (index, text) in (0..).zip(rows) {
        let first = dice.lowest() + index * share;
        dealt.push(RangedRow { first, last: first + share - 1, text, is_marked: false });
    }
    Ok((dice, dealt))
}
