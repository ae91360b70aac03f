//! Parses the ranges and weights of hand-written rows.

use super::table_dice::MAX_SIDES;
use super::written::{Chance, WrittenRow, likely_dice};
use crate::i18n::t;

const DASHES: [char; 6] = ['-', '‐', '‒', '–', '—', '−'];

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

/// Parses a cell that holds a range and nothing else, though a spreadsheet may have written it as `'1-3` or `4.0`.
pub fn whole(cell: &str) -> Option<(i32, i32)> {
    let cell = cell.trim_matches(['\'', '"', '=']);
    let cell = cell.strip_suffix(".0").unwrap_or(cell);
    split(cell).filter(|range| range.text.is_empty()).map(|range| (range.first, range.last))
}

/// Splits `1;3-6 text`, which has a range for each die.
fn split_digits(mut row: &str) -> Option<(Vec<(i32, i32)>, &str)> {
    let mut faces = Vec::new();
    while let Some((face, rest)) = row.split_once(';')
        && let Some(face) = whole(face).filter(|_| split(rest).is_some())
    {
        faces.push(face);
        row = rest;
    }
    let last = split(row).filter(|_| !faces.is_empty())?;
    faces.push((last.first, last.last));
    Some((faces, last.text))
}

/// The rolls in a cell that holds nothing else.
pub fn in_cell(cell: &str) -> Option<Chance> {
    let digits = || split_digits(cell).filter(|(_, text)| text.is_empty()).map(|(faces, _)| Chance::Digits(faces));
    whole(cell).map(|(first, last)| Chance::Range(first, last)).or_else(digits)
}

/// Whether a cell says that its row cannot be rolled.
pub fn is_never(cell: &str) -> bool {
    !cell.is_empty() && (cell.trim_matches(DASHES).is_empty() || cell.eq_ignore_ascii_case("n/a"))
}

/// The text of a row that has dashes in place of a range.
pub fn after_dashes(row: &str) -> Option<&str> {
    let rest = row.trim_start().strip_prefix(DASHES)?.trim_start_matches(DASHES);
    rest.strip_prefix([' ', '\t', ':', ',', ';', '|']).map(str::trim)
}

/// A weight such as `3`, `0.25` or `40%`, in hundredths.
pub fn weight(cell: &str) -> Option<i32> {
    let figure = cell.trim().trim_end_matches('%').trim_end();
    let is_figure = figure.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    let has_thousands = figure.rsplit_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let value = figure.replace(',', if has_thousands { "" } else { "." }).parse::<f64>().ok().filter(|_| is_figure)?;
    // A row that has any chance keeps some.
    (value <= f64::from(MAX_SIDES)).then(|| ((value * 100.0).round() as i32).max(i32::from(value > 0.0)))
}

/// Weights in hundredths as whole numbers, or `None` if no die could roll them.
pub fn whole_weights(hundredths: &[i32]) -> Option<Vec<Chance>> {
    let unit = [100, 10].into_iter().find(|unit| hundredths.iter().all(|weight| weight % unit == 0)).unwrap_or(1);
    let total: i64 = hundredths.iter().map(|weight| i64::from(weight / unit)).sum();
    (1..=i64::from(MAX_SIDES))
        .contains(&total)
        .then(|| hundredths.iter().map(|weight| Chance::Weight(weight / unit)).collect())
}

/// Splits `text,3`, `text (30%)` or `30% text` into its text and its weight.
pub fn split_weight(row: &str) -> Option<(&str, i32)> {
    let after = || {
        let (text, figure) = row.rsplit_once([',', ';', '\t', '|'])?;
        // "1,000" is one number.
        let is_thousands = text.ends_with(|c: char| c.is_ascii_digit()) && figure.len() == 3;
        Some((text, weight(figure).filter(|_| !is_thousands)?))
    };
    let in_brackets =
        || row.strip_suffix("%)")?.rsplit_once('(').and_then(|(text, figure)| Some((text, weight(figure)?)));
    let before = || {
        let (figure, text) = row.split_once('%')?;
        Some((text.trim_start_matches([' ', '\t', ':', ',', ';', '|', '-']), weight(figure)?))
    };
    after().or_else(in_brackets).or_else(before).filter(|(text, _)| text.contains(char::is_alphabetic))
}

/// Reads rows that are one line each. They have ranges, or weights, only if all of them do.
/// `dice` is what the file calls the table's dice.
pub fn of_lines(lines: &[String], dice: Option<&str>) -> Result<Vec<WrittenRow>, String> {
    let equal = || lines.iter().map(|line| WrittenRow::new(Chance::Equal, line)).collect();
    let rows = with_ranges(lines, dice)?;
    Ok(rows.or_else(|| if dice.is_none() { with_weights(lines) } else { None }).unwrap_or_else(equal))
}

fn with_ranges(lines: &[String], dice: Option<&str>) -> Result<Option<Vec<WrittenRow>>, String> {
    let ranged: Vec<RangedRow<'_>> = lines.iter().filter_map(|line| split(line)).collect();
    let ascend = ranged.windows(2).all(|pair| pair[0].last < pair[1].first);
    let marked = ranged.iter().filter(|row| row.is_marked).count();
    if let Some(index) = lines.iter().position(|line| split(line).is_none() && after_dashes(line).is_none()) {
        let is_an_oversight = marked * 2 > lines.len() && ascend;
        return if is_an_oversight { Err(t!(pack_row_needs_range, number = index + 1)) } else { Ok(None) };
    }
    let (Some(top), Some(bottom)) = (ranged.first(), ranged.last()) else { return Ok(None) };
    let are_numbered = ascend && ranged.len() > 1 && likely_dice(top.first, bottom.last, true).lowest() == top.first;
    let are_marked = marked * 2 > lines.len() - ranged.len();
    if !(are_marked || are_numbered) || ranged.iter().all(|row| row.text.is_empty()) {
        return Ok(None);
    }
    // `1;3 wolves` is a range and its text, unless the dice are digits or the first numbers repeat.
    let are_digits = (!ascend || dice.is_some_and(|dice| dice.contains(';')))
        && lines.iter().all(|line| split_digits(line).is_some() || after_dashes(line).is_some());
    let row = |line: &String| match (split_digits(line).filter(|_| are_digits), split(line)) {
        (Some((faces, text)), _) => WrittenRow::new(Chance::Digits(faces), text),
        (None, Some(row)) => WrittenRow::new(Chance::Range(row.first, row.last), row.text),
        (None, None) => WrittenRow::new(Chance::Never, after_dashes(line).unwrap_or(line)),
    };
    Ok(Some(lines.iter().map(row).collect()))
}

fn with_weights(lines: &[String]) -> Option<Vec<WrittenRow>> {
    // Perchance writes `text^3`, and nothing for a weight of 1.
    fn raised(line: &str) -> Option<(&str, i32)> {
        line.rsplit_once('^')
            .and_then(|(text, figure)| Some((text, weight(figure)?)))
            .filter(|(text, _)| !text.is_empty())
    }
    let weighted: Vec<(&str, i32)> = if lines.iter().any(|line| raised(line).is_some()) {
        lines.iter().map(|line| raised(line).unwrap_or((line, 100))).collect()
    } else {
        lines.iter().map(|line| split_weight(line)).collect::<Option<_>>()?
    };
    let (texts, weights): (Vec<&str>, Vec<i32>) = weighted.into_iter().unzip();
    let chances = whole_weights(&weights).filter(|_| lines.len() > 1)?;
    Some(chances.into_iter().zip(texts).map(|(chance, text)| WrittenRow::new(chance, text)).collect())
}
