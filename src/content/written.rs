//! A table as a file has it, whatever the file's format, and how its rows are given their rolls.

use std::fmt;

use super::limits::ROWS;
use super::table_dice::{MAX_SIDES, TableDice};
use crate::i18n::t;
use crate::values::Name;

/// A table whose ranges end at any other number below 100 is treated as a d100 with a gap.
const USUAL_SIDES: [i32; 12] = [2, 3, 4, 6, 8, 10, 12, 20, 24, 30, 36, 50];

#[derive(Default)]
pub struct WrittenTable {
    pub name: String,
    /// What its key is made from, if that is not its name.
    pub key: Option<String>,
    pub group: String,
    /// Other names by which rows may link to it.
    pub aliases: Vec<String>,
    pub dice: Option<String>,
    pub rows: Vec<WrittenRow>,
    pub notes: Vec<Note>,
}

pub struct WrittenRow {
    pub chance: Chance,
    /// With its links and marks.
    pub text: String,
    /// Links to the tables that are rolled after this row.
    pub then: Vec<String>,
}

impl WrittenRow {
    pub fn new(chance: Chance, text: impl Into<String>) -> Self {
        Self { chance, text: text.into(), then: Vec::new() }
    }
}

/// When a row comes up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chance {
    /// As often as any other.
    Equal,
    Range(i32, i32),
    /// A range for each die, as in `1;3-6`.
    Digits(Vec<(i32, i32)>),
    Weight(i32),
    Never,
}

/// A choice that was made in reading a table, which whoever added the file is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Header(Name),
    NoHeader(Name),
    Weights,
    /// This column might have been weights.
    NotWeights(Name),
    Digits,
    InferredDice(TableDice),
    NeverRolled {
        count: usize,
        first: Name,
    },
    Shortened,
    /// This cell seems to have been a range. A new file is refused for it, but a stored one keeps loading.
    Date(Name),
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Header(line) => t!(pack_note_header, line),
            Self::NoHeader(line) => t!(pack_note_no_header, line),
            Self::Weights => t!(pack_note_weights),
            Self::NotWeights(column) => t!(pack_note_not_weights, column),
            Self::Digits => t!(pack_note_digits),
            Self::InferredDice(dice) => t!(pack_note_inferred_dice, dice = dice.to_string()),
            Self::NeverRolled { count, first } => t!(pack_note_never_rolled, count = *count, first),
            Self::Shortened => t!(pack_note_shortened, limit = Name::MAX),
            Self::Date(found) => t!(pack_range_is_date, found),
        })
    }
}

/// Rolls that select the row with the index `row`.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: i32,
    pub last: i32,
    pub row: usize,
}

type Assigned = Result<(TableDice, Vec<Span>), String>;

impl WrittenTable {
    /// Gives rows of equal chance a die with a side for each, unless they can share the dice that are named.
    pub fn default_to_a_side_each(&mut self) {
        let named = self.dice.as_deref().and_then(|dice| TableDice::parse(dice).ok());
        if self.rows.first().is_some_and(|row| row.chance == Chance::Equal)
            && named.is_none_or(|dice| evenly(self.rows.len(), dice).is_err())
        {
            self.dice = Some(format!("d{}", self.rows.len()));
        }
    }

    /// The table's dice, and the rolls of its rows in order. Gaps and overlaps are found later, as for any table.
    pub fn assign(&mut self) -> Assigned {
        if !(1..=ROWS).contains(&self.rows.len()) {
            return Err(t!(pack_row_count_out_of_range, count = self.rows.len(), limit = ROWS));
        }
        let named = self.dice.as_deref().map(TableDice::parse).transpose()?;
        let (dice, mut spans) = match self.rows.iter().map(|row| &row.chance).find(|chance| **chance != Chance::Never) {
            None => return Err(t!(pack_no_rollable_row)),
            Some(Chance::Equal) => {
                let count = self.rows.len() as i32;
                evenly(self.rows.len(), named.unwrap_or(TableDice::die(if 100 % count == 0 { 100 } else { count })))?
            }
            Some(Chance::Weight(_)) => {
                self.notes.push(Note::Weights);
                by_weight(&self.rows)?
            }
            Some(_) => by_range(&self.rows, named)?,
        };
        spans.sort_by_key(|span| span.first);
        match dice {
            TableDice::Digits(_) => self.notes.push(Note::Digits),
            TableDice::Sum { count, sides, .. } => {
                let has_ranges = self.rows.iter().any(|row| matches!(row.chance, Chance::Range(..)));
                if named.is_none() && has_ranges && (count > 1 || sides > 100) {
                    self.notes.push(Note::InferredDice(dice));
                }
            }
        }
        let mut is_rolled = vec![false; self.rows.len()];
        spans.iter().for_each(|span| is_rolled[span.row] = true);
        let mut never = self.rows.iter().zip(is_rolled).filter(|(_, is_rolled)| !is_rolled);
        if let Some((row, _)) = never.next() {
            self.notes.push(Note::NeverRolled { first: Name::clipped(&row.text), count: 1 + never.count() });
        }
        Ok((dice, spans))
    }
}

fn evenly(rows: usize, named: TableDice) -> Assigned {
    let count = rows as i32;
    let is_d66 = [66, 666].map(TableDice::die).contains(&named);
    let digits = TableDice::digits_up_to(named.highest()).filter(|digits| is_d66 && digits.rolls() % count == 0);
    let dice = digits.unwrap_or(named);
    if dice.rolls() % count != 0 {
        return Err(t!(pack_uneven_rows, count, dice = dice.to_string()));
    }
    let share = dice.rolls() / count;
    let span = |(index, row)| Span { first: dice.nth(index * share), last: dice.nth(index * share + share - 1), row };
    Ok((dice, (0_i32..).zip(0..rows).map(span).collect()))
}

fn by_weight(rows: &[WrittenRow]) -> Assigned {
    let (mut total, mut spans) = (0_i32, Vec::new());
    for (row, written) in rows.iter().enumerate() {
        if let Chance::Weight(weight @ 1..) = written.chance {
            let last = total.saturating_add(weight).min(MAX_SIDES + 1);
            spans.push(Span { first: total + 1, last, row });
            total = last;
        }
    }
    if (1..=MAX_SIDES).contains(&total) {
        Ok((TableDice::die(total), spans))
    } else {
        Err(t!(pack_weights_out_of_range, limit = MAX_SIDES))
    }
}

fn by_range(rows: &[WrittenRow], named: Option<TableDice>) -> Assigned {
    // Some books number a d66 as 1-1, 1-2 and so on to 6-6.
    let is_pair = |(index, row): (i32, &WrittenRow)| row.chance == Chance::Range(index / 6 + 1, index % 6 + 1);
    if rows.len() == 36 && (0..).zip(rows).all(is_pair) {
        return evenly(rows.len(), TableDice::die(66));
    }
    let digits = named.filter(|dice| matches!(dice, TableDice::Digits(_))).or_else(|| digits_for(rows));
    let mut spans = Vec::new();
    for (row, written) in rows.iter().enumerate() {
        match &written.chance {
            &Chance::Range(first, last) => spans.push(Span { first, last, row }),
            Chance::Digits(faces) => {
                let ranges = digits.and_then(|dice| dice.ranges_of(faces));
                let ranges = ranges.ok_or_else(|| t!(pack_bad_digits, number = row + 1))?;
                spans.extend(ranges.into_iter().map(|(first, last)| Span { first, last, row }));
                if digits.is_some_and(|dice| spans.len() > dice.rolls() as usize) {
                    return Err(t!(pack_digits_overlap, number = row + 1));
                }
            }
            Chance::Never => {}
            Chance::Equal | Chance::Weight(_) => return Err(t!(pack_row_needs_range, number = row + 1)),
        }
    }
    let lowest = spans.iter().map(|span| span.first).min().unwrap_or(1);
    let highest = spans.iter().map(|span| span.last).max().unwrap_or(1);
    let Some(dice) = digits.or(named.map(|dice| dice.suited_to(lowest, highest))) else {
        return Ok((likely_dice(lowest, highest, spans.iter().all(|span| span.first == span.last)), spans));
    };
    // A row beyond the dice is there for a modifier, or to be chosen.
    spans.retain(|span| span.first > span.last || (span.first <= dice.highest() && span.last >= dice.lowest()));
    Ok((dice, spans))
}

/// The dice that rows such as `1;3-6` are for, going by the highest face in each place.
fn digits_for(rows: &[WrittenRow]) -> Option<TableDice> {
    let mut all =
        rows.iter().filter_map(|row| if let Chance::Digits(faces) = &row.chance { Some(faces) } else { None });
    let mut sides: Vec<i32> = all.next()?.iter().map(|&(_, last)| last).collect();
    for faces in all {
        sides.iter_mut().zip(faces).for_each(|(sides, &(_, last))| *sides = last.max(*sides));
    }
    TableDice::digits(&sides)
}

/// The dice that ranges are most likely for: 1-6 is a d6, 2-12 is 2d6, 0-9 is a d10 less one, and 11-66 is a d66.
/// `are_numbered` says that each row has one roll.
pub fn likely_dice(lowest: i32, highest: i32, are_numbered: bool) -> TableDice {
    let is_usual = USUAL_SIDES.contains(&highest) || (highest > 100 && highest % 10 == 0);
    match lowest {
        _ if !(0..MAX_SIDES).contains(&highest) => TableDice::D100,
        0 => TableDice::Sum { count: 1, sides: highest + 1, modifier: -1, least: 1 },
        1 if is_usual || (are_numbered && highest != 99) => TableDice::die(highest.max(1)),
        2..=4 if highest % lowest == 0 && [4, 6, 8, 10, 12, 20].contains(&(highest / lowest)) => {
            TableDice::Sum { count: lowest, sides: highest / lowest, modifier: 0, least: 1 }
        }
        _ => TableDice::digits_up_to(highest).filter(|dice| dice.lowest() == lowest).unwrap_or(TableDice::D100),
    }
}
