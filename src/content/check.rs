//! Proves that every roll on a pack gives one row and comes to an end.

use std::collections::BTreeSet;

use super::card::Shape;
use super::{Card, CardKind, Pack, PackError, Row, Table, ruled};

/// How many tables deep one roll may reach.
pub(super) const DEEPEST: usize = 8;
const LONGEST_NAME: usize = 80;
const LONGEST_ROW: usize = 1000;
const MOST_WORDINGS: usize = 10;

impl Pack {
    /// For a text that must be whole by itself: its first fault, or a table that it lacks.
    pub fn check(&self) -> Result<(), PackError> {
        for table in self.tables.values() {
            check_table(table)?;
        }
        for card in self.themes.values().chain(self.domains.values()) {
            check_card(card)?;
        }
        if let Some(table) = self.endless().first().and_then(|key| self.tables.get(key)) {
            return Err(endless(table));
        }
        match self.references().into_iter().find(|key| !self.tables.contains_key(*key)) {
            Some(key) => Err(PackError::new(format!("table \"{key}\""), "it is referred to, and does not exist")),
            None => Ok(()),
        }
    }

    /// Moves each faulty table and card to `left_out`.
    pub(super) fn leave_out_faults(&mut self) {
        let faults = &mut self.left_out;
        let mut is_sound = |checked: Result<(), PackError>| checked.map_err(|fault| faults.push(fault)).is_ok();
        self.tables.retain(|_, table| is_sound(check_table(table)));
        self.themes.retain(|_, card| is_sound(check_card(card)));
        self.domains.retain(|_, card| is_sound(check_card(card)));
        for key in self.endless() {
            self.left_out.extend(self.tables.remove(&key).as_ref().map(endless));
        }
        self.stand_ins.tables.retain(|_, own| self.tables.contains_key(own));
        self.aliases.retain(|_, own| self.tables.contains_key(own));
    }

    /// The keys of the tables whose rolls on this pack's others do not end soon enough.
    fn endless(&self) -> Vec<String> {
        let mut open: BTreeSet<&str> = self.tables.keys().map(String::as_str).collect();
        for _ in 0..DEEPEST {
            let leads_on = |table: &Table| table.rows.iter().flat_map(Row::references).any(|key| open.contains(key));
            open = open.iter().copied().filter(|&key| self.tables.get(key).is_some_and(leads_on)).collect();
        }
        open.into_iter().map(str::to_owned).collect()
    }
}

fn endless(table: &Table) -> PackError {
    let cause = format!("it leads into a circular reference, or into tables nested more than {DEEPEST} deep");
    PackError::new(table.place(), cause)
}

fn check_table(table: &Table) -> Result<(), PackError> {
    let place = table.place();
    check_name(&table.name, &place)?;
    check_rows(&table.rows, table.dice.lowest(), table.dice.highest(), &place)?;
    ruled::check(&table.key, table).map_err(|cause| PackError::new(&place, cause))?;
    if table.rows.iter().all(Row::rolls_again) {
        return Err(PackError::new(place, "every row rolls again, in a circle that never ends"));
    }
    Ok(())
}

fn check_card(card: &Card) -> Result<(), PackError> {
    let place = format!("{} \"{}\"", card.kind, card.name);
    check_name(&card.name, &place)?;
    let lists = [("features", &card.features, card.kind.features()), ("dangers", &card.dangers, card.kind.dangers())];
    for (list, rows, shape) in lists {
        let place = format!("{place}, {list}");
        check_count(rows.len(), shape, &place)?;
        check_rows(rows, shape.first, shape.ends.last().copied().unwrap_or_default(), &place)?;
        // A new card may have its own odds, but for the end of a domain's features, where the rules change the site.
        let is_standard = card.kind.standard().iter().any(|(key, _)| *key == card.key);
        let fixed = match card.kind {
            _ if is_standard => shape.ends,
            CardKind::Domain if list == "features" => &shape.ends[8..],
            _ => &[],
        };
        if !rows.iter().map(|row| row.last).collect::<Vec<_>>().ends_with(fixed) {
            return Err(PackError::new(place, ruled::must_end_at(fixed)));
        }
    }
    Ok(())
}

fn check_name(name: &str, place: &str) -> Result<(), PackError> {
    match name.chars().count() {
        _ if !name.contains(char::is_alphanumeric) => Err(PackError::new(place, "its name needs a letter or a digit")),
        1..=LONGEST_NAME => Ok(()),
        length => {
            Err(PackError::new(place, format!("its name has {length} characters, and the limit is {LONGEST_NAME}")))
        }
    }
}

pub(super) fn check_count(count: usize, shape: Shape, place: &str) -> Result<(), PackError> {
    if count == shape.ends.len() {
        return Ok(());
    }
    Err(PackError::new(place, format!("it has {count} rows and needs {}", shape.ends.len())))
}

fn check_rows(rows: &[Row], lowest: i32, highest: i32, place: &str) -> Result<(), PackError> {
    let mut next = lowest;
    for (index, row) in rows.iter().enumerate() {
        let cause = if row.last < row.first {
            format!("its range {}-{} runs backwards", row.first, row.last)
        } else if row.first < lowest || row.last > highest {
            format!("its range {}-{} goes outside the rolls {lowest}-{highest}", row.first, row.last)
        } else if row.first > next {
            format!("there is a gap before it: no row has {next}")
        } else if row.first < next {
            format!("it overlaps the row before it at {}", row.first)
        } else if row.wordings.len() > MOST_WORDINGS {
            format!("it has more than {MOST_WORDINGS} wordings")
        } else if row.text.is_empty() || row.wordings.iter().any(String::is_empty) {
            "it has no text".to_owned()
        } else if row.wordings.iter().chain([&row.text]).any(|text| text.chars().count() > LONGEST_ROW) {
            format!("it is longer than {LONGEST_ROW} characters")
        } else {
            next = row.last + 1;
            continue;
        };
        return Err(PackError::new(format!("{place}, row {}", index + 1), cause));
    }
    if next <= highest {
        Err(PackError::new(
            place,
            format!(
                "there is a gap at its end: no row has {next}. If the table is for other dice, say which with `dice`"
            ),
        ))
    } else {
        Ok(())
    }
}
