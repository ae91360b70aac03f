//! The tables whose rolls the rules act on. A pack may reword their rows, but not move them.

use super::table::{Nested, Repeats, TableDice};
use super::{Table, keys};

/// Where each row ends.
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
    ENDS.iter().find(|(ruled, _)| *ruled == key).map(|&(_, ends)| ends)
}

/// Whether `table` may be rolled under `key`.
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
    format!("the rules act on these rolls, so it must be a d100 with rows that end at {}", ends.join(", "))
}

/// Makes the rows that the rules roll again do so, and no others.
pub fn set_rerolls(key: &str, table: &mut Table) {
    if ends(key).is_none() {
        return;
    }
    let again = |times| vec![Nested { table: None, dice: None, times, repeats: Repeats::Worsen }];
    for row in &mut table.rows {
        match (key, row.last) {
            (keys::PRICE, 2) => row.rolls = again(1),
            (keys::PRICE | keys::DANGER | keys::DANGER_WITHOUT_CARDS, 100) => row.rolls = again(2),
            _ => row.rolls.retain(|nested| nested.table.is_some()),
        }
    }
}
