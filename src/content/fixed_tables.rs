//! The tables whose ranges the rules depend on. A pack may change the text of their rows, but not the ranges.

use super::table::{NestedRoll, Repeats};
use super::table_dice::TableDice;
use super::{Table, keys};
use crate::i18n::t;

/// Each table's key, and the last roll of each of its rows.
const ENDS: [(&str, &[i32]); 15] = [
    (keys::OPPORTUNITY, &[25, 45, 57, 68, 78, 86, 90, 94, 98, 100]),
    (keys::DANGER, &[30, 45, 57, 68, 76, 79, 82, 85, 88, 91, 94, 100]),
    (keys::DANGER_WITHOUT_CARDS, &[22, 42, 58, 64, 70, 76, 82, 88, 94, 100]),
    (keys::PRICE, &[2, 5, 9, 16, 23, 32, 41, 50, 59, 68, 76, 85, 90, 94, 98, 100]),
    (keys::HARM, &[10, 20, 35, 50, 100]),
    (keys::STRESS, &[10, 25, 50, 100]),
    (keys::THREAT, &[30, 70, 100]),
    ("move/edge", &[45, 65, 75, 80, 100]),
    ("move/shadow", &[30, 65, 90, 99, 100]),
    ("move/wits", &[40, 55, 80, 99, 100]),
    ("move/almost_certain", &[10, 100]),
    ("move/likely", &[25, 100]),
    ("move/fifty_fifty", &[50, 100]),
    ("move/unlikely", &[75, 100]),
    ("move/small_chance", &[90, 100]),
];

fn ends(key: &str) -> Option<&'static [i32]> {
    ENDS.iter().find(|(fixed, _)| *fixed == key).map(|&(_, ends)| ends)
}

/// Checks that `table` has the ranges that the rules expect of the table `key`.
pub fn check(key: &str, table: &Table) -> Result<(), String> {
    match ends(key) {
        Some(ends) if table.dice != TableDice::D100 || !table.rows.iter().map(|row| &row.last).eq(ends) => {
            Err(must_end_at(ends))
        }
        _ => Ok(()),
    }
}

pub fn must_end_at(ends: &[i32]) -> String {
    let ends: Vec<String> = ends.iter().map(i32::to_string).collect();
    t!(pack_fixed_ranges, ends = ends.join(", "))
}

/// Makes exactly those rows roll again that do so in the rulebook, whatever their text says.
pub fn set_rerolls(key: &str, table: &mut Table) {
    if ends(key).is_none() {
        return;
    }
    let again = |times| vec![NestedRoll { table: None, dice: None, times, repeats: Repeats::Worsen }];
    for row in &mut table.rows {
        match (key, row.last) {
            (keys::PRICE, 2) => row.rolls = again(1),
            (keys::PRICE | keys::DANGER | keys::DANGER_WITHOUT_CARDS, 100) => row.rolls = again(2),
            _ => row.rolls.retain(|nested| nested.table.is_some()),
        }
    }
}
