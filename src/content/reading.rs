//! Rolls on a table, with its templates and nested rolls.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::check::MAX_DEPTH;
use super::phrase::Phrase;
use super::table::{Part, Repeats};
use super::table_dice::TableDice;
use super::{Library, Row, Table, keys};
use crate::dice::Tray;
use crate::values::Passage;

/// The most nested rolls behind one result.
const MAX_NESTED_ROLLS: u32 = 40;

/// The result of a roll on a table, with the results of its nested rolls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reading {
    pub roll: i32,
    pub text: String,
    /// The row came up twice, or came from a "make it worse".
    #[serde(default, skip_serializing_if = "Not::not")]
    pub worse: bool,
    /// The row only says to roll again, so `more` is the whole result.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub again: bool,
    /// The row, or a result nested in it, brings in a denizen.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub denizen: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more: Vec<Reading>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<String>,
}

impl Reading {
    /// The rows that apply, in order.
    pub fn results(&self) -> Vec<&Self> {
        if self.again && !self.more.is_empty() {
            self.more.iter().flat_map(Self::results).collect()
        } else {
            vec![self]
        }
    }

    /// The whole result as one line.
    pub fn words(&self) -> String {
        let more = self.more.iter().map(Self::words).collect::<Vec<_>>().join("; ").replace(".;", ";");
        match (more.is_empty(), self.again) {
            (true, _) => self.text.clone(),
            (false, true) => more,
            (false, false) => format!("{}: {more}", self.text.trim_end_matches('.')),
        }
    }

    /// The text to put in a template. For a row that leads to one other table, that is the result on the other table.
    pub fn innermost(&self) -> String {
        match &self.more[..] {
            [only] => only.innermost(),
            _ => self.words(),
        }
    }

    fn worsen(&mut self) {
        self.worse = true;
        if self.again {
            self.more.iter_mut().for_each(Self::worsen);
        }
    }
}

impl<'a> Library<'a> {
    pub fn roll(self, key: &str, tray: &mut Tray<'_>) -> Option<Reading> {
        self.roll_in(key, None, tray)
    }

    /// Rolls a table, using the table `places` instead of the general place words, so that a site's name suits its domain.
    pub fn roll_in(self, key: &str, places: Option<&str>, tray: &mut Tray<'_>) -> Option<Reading> {
        self.roll_on(self.table(key)?, places, tray)
    }

    pub(super) fn roll_on(self, table: &Table, places: Option<&str>, tray: &mut Tray<'_>) -> Option<Reading> {
        Roller { library: self, tray, places, budget: MAX_NESTED_ROLLS }.table(table, None, 0)
    }

    /// Reads a row that has already been rolled, such as one on a card.
    pub fn read(self, rows: &[Row], roll: i32, tray: &mut Tray<'_>) -> Option<Reading> {
        let mut roller = Roller { library: self, tray, places: None, budget: MAX_NESTED_ROLLS };
        Some(roller.row(Row::at(rows, roll)?, roll, None, 0))
    }
}

struct Roller<'a, 'b, 'c> {
    library: Library<'a>,
    tray: &'b mut Tray<'c>,
    places: Option<&'b str>,
    budget: u32,
}

impl<'a> Roller<'a, '_, '_> {
    fn find(&self, key: &str) -> Option<&'a Table> {
        self.library.table(self.places.filter(|_| key == keys::PLACE).unwrap_or(key))
    }

    fn table(&mut self, table: &Table, dice: Option<TableDice>, depth: usize) -> Option<Reading> {
        self.budget = self.budget.checked_sub(1).filter(|_| depth <= MAX_DEPTH)?;
        let roll = dice.unwrap_or(table.dice).roll(self.tray);
        Some(self.row(Row::at(&table.rows, roll)?, roll, Some(table), depth))
    }

    fn row(&mut self, row: &Row, roll: i32, own: Option<&Table>, depth: usize) -> Reading {
        let (text, inline) = match &row.phrase {
            _ if row.template.is_empty() => (row.text.text().into_owned(), Vec::new()),
            Some(phrase) => self.fill_translated(row, phrase, depth),
            None => self.fill(&row.template, depth),
        };
        let mut more: Vec<Reading> = Vec::new();
        for nested in &row.rolls {
            let Some(table) = nested.table.as_deref().map_or(own, |key| self.find(key)) else { continue };
            let mut wanted = nested.times;
            while wanted > 0 {
                let Some(mut next) = self.table(table, nested.dice, depth + 1) else { break };
                match (more.iter_mut().find(|earlier| earlier.words() == next.words()), nested.repeats) {
                    (Some(_), Repeats::Reroll) => continue,
                    (Some(earlier), Repeats::Worsen) => earlier.worsen(),
                    _ => {
                        if nested.times == 1 && nested.repeats == Repeats::Worsen && nested.table.is_none() {
                            next.worsen();
                        }
                        more.push(next);
                    }
                }
                wanted -= 1;
            }
        }
        let denizen = row.denizen || inline.iter().chain(&more).any(|nested| nested.denizen);
        Reading { roll, text, worse: false, again: row.rolls_again(), denizen, more, hints: row.hints.clone() }
    }

    /// As [`Self::fill`], with the same rolls. Each word takes the form that the tags of all the rolled rows choose.
    fn fill_translated(&mut self, row: &Row, phrase: &Phrase, depth: usize) -> (String, Vec<Reading>) {
        let mut rolled = Vec::new();
        for part in &row.template {
            if let Part::Roll(key) = part
                && let Some(table) = self.find(key)
                && let Some(reading) = self.table(table, None, depth + 1)
            {
                let word = Row::at(&table.rows, reading.roll).filter(|row| row.template.is_empty());
                rolled.push((key, reading, word.and_then(|row| row.phrase.as_deref())));
            }
        }
        let phrases = rolled.iter().filter_map(|&(_, _, word)| word).chain([phrase]);
        let tags: Vec<&str> = phrases.flat_map(|phrase| &phrase.tags).map(String::as_str).collect();
        let mut unused: Vec<_> = rolled.iter().collect();
        let text = phrase.inflect(&tags, |link| {
            match unused.iter().position(|(key, ..)| *key == link).map(|index| unused.remove(index)) {
                Some((_, _, Some(word))) => word.inflect(&tags, str::to_owned),
                Some((_, reading, None)) => reading.innermost(),
                None => "…".to_owned(),
            }
        });
        (Passage::clipped(&text).to_string(), rolled.into_iter().map(|(_, reading, _)| reading).collect())
    }

    /// A template's text, and the results that went into it.
    fn fill(&mut self, template: &[Part], depth: usize) -> (String, Vec<Reading>) {
        let (mut text, mut inline) = (String::new(), Vec::new());
        for part in template {
            let (table, otherwise) = match part {
                Part::Text(words) => (None, words.as_str()),
                Part::Roll(key) => (self.find(key), "…"),
                Part::Link { key, label } => (self.find(key).or_else(|| self.library.linked(key)), label.as_str()),
            };
            let reading = table.and_then(|table| self.table(table, None, depth + 1));
            text.push_str(&reading.as_ref().map_or_else(|| otherwise.to_owned(), Reading::innermost));
            inline.extend(reading);
        }
        (Passage::clipped(&text).to_string(), inline)
    }
}
