//! Checks that every roll on a pack selects exactly one row, and that nested rolls end.

use std::collections::BTreeSet;

use super::card::RowRanges;
use super::table_dice::TableDice;
use super::{Card, CardKind, Pack, Row, Table, fixed_tables};
use crate::i18n::t;
use crate::text_file::FileError;

/// How many tables deep one roll may reach.
pub(super) const MAX_DEPTH: usize = 8;
const MAX_ROW_LENGTH: usize = 1000;
const MAX_WORDINGS: usize = 10;

impl Pack {
    /// Checks a pack that may not refer to any other, and returns its first error.
    pub fn check(&mut self) -> Result<(), FileError> {
        self.leave_out_faults();
        let missing = self.references().into_iter().find(|key| !self.tables.contains_key(*key));
        let missing = missing.map(|key| t!(pack_missing_table, key).into());
        self.left_out.first().cloned().or(missing).map_or(Ok(()), Err)
    }

    /// Removes each faulty table and card, and adds its error to `left_out`.
    pub(super) fn leave_out_faults(&mut self) {
        let mut leave_out = |place, error| self.left_out.push(FileError::at(place, error));
        self.tables.retain(|_, table| check_table(table).map_err(|error| leave_out(table.place(), error)).is_ok());
        for cards in [&mut self.themes, &mut self.domains] {
            cards.retain(|_, card| check_card(card).map_err(|error| leave_out(card.place(), error)).is_ok());
        }
        for key in self.endless() {
            let place = self.tables.remove(&key).map(|table| table.place());
            self.left_out.extend(place.map(|place| FileError::at(place, t!(pack_circular, depth = MAX_DEPTH))));
        }
        self.replaced_tables.retain(|_, own| self.tables.contains_key(own));
        self.notes.retain(|(key, _)| self.tables.contains_key(key));
        self.aliases.retain(|_, own| self.tables.contains_key(own));
    }

    /// The keys of the tables that lead into a cycle, or into tables nested too deeply.
    fn endless(&self) -> Vec<String> {
        let mut open: BTreeSet<&str> = self.tables.keys().map(String::as_str).collect();
        for _ in 0..MAX_DEPTH {
            let leads_on = |table: &Table| table.rows.iter().flat_map(Row::nested_tables).any(|key| open.contains(key));
            open = open.iter().copied().filter(|&key| self.tables.get(key).is_some_and(leads_on)).collect();
        }
        open.into_iter().map(str::to_owned).collect()
    }
}

fn check_table(table: &Table) -> Result<(), FileError> {
    check_name(&table.name)?;
    check_rows(&table.rows, table.dice)?;
    fixed_tables::check(&table.key, table)?;
    if table.rows.iter().all(Row::rolls_again) { Err(t!(pack_always_rolls_again).into()) } else { Ok(()) }
}

fn check_card(card: &Card) -> Result<(), FileError> {
    check_name(&card.name)?;
    let (features, dangers) = (card.kind.features(), card.kind.dangers());
    // A new card may have its own odds, except for a domain's last features, on which the rules change the site.
    let (fixed_features, fixed_dangers): (&[i32], &[i32]) = match card.kind {
        _ if card.kind.standard().iter().any(|(key, _)| *key == card.key) => (features.ends, dangers.ends),
        CardKind::Domain => (&features.ends[8..], &[]),
        CardKind::Theme => (&[], &[]),
    };
    check_list(&card.features, features, fixed_features)
        .map_err(|error| FileError::at(t!(pack_place_features), error))?;
    check_list(&card.dangers, dangers, fixed_dangers).map_err(|error| FileError::at(t!(pack_place_dangers), error))
}

/// Checks a card's features or dangers. The last rows must end at the rolls in `fixed`.
fn check_list(rows: &[Row], ranges: RowRanges, fixed: &[i32]) -> Result<(), FileError> {
    check_count(rows.len(), ranges.ends.len())?;
    check_rows(rows, TableDice::between(ranges.first, ranges.ends.last().copied().unwrap_or(ranges.first)))?;
    let ends: Vec<i32> = rows.iter().map(|row| row.last).collect();
    if ends.ends_with(fixed) { Ok(()) } else { Err(fixed_tables::must_end_at(fixed).into()) }
}

fn check_name(name: &str) -> Result<(), String> {
    if name.contains(char::is_alphanumeric) { Ok(()) } else { Err(t!(pack_name_blank)) }
}

pub(super) fn check_count(count: usize, needed: usize) -> Result<(), String> {
    if count == needed { Ok(()) } else { Err(t!(pack_wrong_row_count, count, needed)) }
}

fn check_rows(rows: &[Row], dice: TableDice) -> Result<(), FileError> {
    let (lowest, highest) = (dice.lowest(), dice.highest());
    // The highest roll that the rows so far cover.
    let mut covered = lowest - 1;
    for (index, row @ &Row { first, last, .. }) in rows.iter().enumerate() {
        let texts = || row.wordings.iter().map(String::as_str).chain(row.text.in_file());
        let cause = if last < first {
            t!(pack_range_backwards, first, last)
        } else if first < lowest || last > highest {
            t!(pack_range_outside, first, last, lowest, highest)
        } else if let Some(next) = dice.after(covered).filter(|&next| next < first) {
            t!(pack_gap, roll = next)
        } else if first <= covered {
            t!(pack_overlap, roll = first)
        } else if row.wordings.len() > MAX_WORDINGS {
            t!(pack_too_many_wordings, limit = MAX_WORDINGS)
        } else if texts().any(str::is_empty) {
            t!(pack_row_empty)
        } else if texts().any(|text| text.chars().count() > MAX_ROW_LENGTH) {
            t!(pack_row_too_long, limit = MAX_ROW_LENGTH)
        } else {
            covered = last;
            continue;
        };
        return Err(FileError::at(t!(pack_place_row, number = index + 1), cause));
    }
    dice.after(covered).map_or(Ok(()), |roll| Err(t!(pack_gap_at_end, roll).into()))
}
