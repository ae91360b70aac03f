//! Proves that every roll on a pack gives one row and comes to an end.

use std::collections::HashMap;

use super::card::Shape;
use super::{Pack, PackError, Row, Table};

/// How many tables deep one roll may reach.
pub(super) const DEEPEST: usize = 8;
const LONGEST_NAME: usize = 80;
const LONGEST_ROW: usize = 1000;
const MOST_WORDINGS: usize = 10;

impl Pack {
    /// `beneath` is the text that this pack may refer to besides its own.
    pub fn check(&self, beneath: Option<&Self>) -> Result<(), PackError> {
        let mut walk = Walk { pack: self, beneath, path: Vec::new(), depths: HashMap::new() };
        for table in self.tables.values() {
            let place = format!("table \"{}\"", table.name);
            check_name(&table.name, &place)?;
            check_rows(&table.rows, table.dice.lowest(), table.dice.highest(), &place)?;
            if table.rows.iter().all(Row::rolls_again) {
                return Err(PackError::new(place, "every row rolls again, in a circle that never ends"));
            }
            walk.table(table)?;
        }
        for card in self.themes.values().chain(self.domains.values()) {
            let place = format!("{} \"{}\"", card.kind, card.name);
            check_name(&card.name, &place)?;
            let lists =
                [("features", &card.features, card.kind.features()), ("dangers", &card.dangers, card.kind.dangers())];
            for (list, rows, shape) in lists {
                let place = format!("{place}, {list}");
                check_count(rows.len(), shape, &place)?;
                check_rows(rows, shape.first, shape.ends.last().copied().unwrap_or_default(), &place)?;
                walk.rows(rows, &place)?;
            }
            if let Some(key) = &card.places {
                walk.reference(key, &place)?;
            }
        }
        Ok(())
    }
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

/// Follows references, visiting each table once.
struct Walk<'a> {
    pack: &'a Pack,
    beneath: Option<&'a Pack>,
    path: Vec<&'a str>,
    depths: HashMap<&'a str, usize>,
}

impl<'a> Walk<'a> {
    fn table(&mut self, table: &'a Table) -> Result<usize, PackError> {
        let place = format!("table \"{}\"", table.name);
        if self.path.contains(&table.key.as_str()) {
            return Err(PackError::new(place, "it has a circular reference: rolling it leads back to itself"));
        }
        let known = self.depths.get(table.key.as_str()).copied();
        if self.path.len() + known.unwrap_or(1) > DEEPEST {
            return Err(PackError::new(place, format!("tables are nested more than {DEEPEST} deep")));
        }
        if let Some(depth) = known {
            return Ok(depth);
        }
        self.path.push(&table.key);
        let depth = 1 + self.rows(&table.rows, &place)?;
        self.path.pop();
        self.depths.insert(&table.key, depth);
        Ok(depth)
    }

    fn rows(&mut self, rows: &[Row], place: &str) -> Result<usize, PackError> {
        let mut depth = 0;
        for (index, row) in rows.iter().enumerate() {
            for key in row.references() {
                depth = depth.max(self.reference(key, &format!("{place}, row {}", index + 1))?);
            }
        }
        Ok(depth)
    }

    fn reference(&mut self, key: &str, place: &str) -> Result<usize, PackError> {
        let table = self.pack.tables.get(key).or_else(|| self.beneath?.tables.get(key));
        self.table(
            table.ok_or_else(|| {
                PackError::new(place, format!("it refers to the table \"{key}\", which does not exist"))
            })?,
        )
    }
}
