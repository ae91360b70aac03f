use std::fmt;

use super::{EntryKind, Source, Words};
use crate::dice::Tray;
use crate::i18n::t;
use crate::values::{Fingerprint, tidy};

#[derive(Clone, Debug)]
pub struct Table {
    pub key: String,
    /// The fingerprint of `key`.
    pub fingerprint: Fingerprint,
    pub name: String,
    /// Tells apart tables that share a name.
    pub group: Words,
    pub dice: TableDice,
    pub rows: Vec<Row>,
    pub source: Source,
}

impl Table {
    /// How an error message names this table.
    pub(super) fn place(&self) -> String {
        match self.group.text() {
            group if group.is_empty() => t!(pack_place, kind = EntryKind::Table, name = self.name),
            group => t!(pack_place_grouped_table, name = self.name, group = &*group),
        }
    }
}

/// Joins the lines of `text` with ` · `, because a row is shown on one line.
pub(super) fn one_line(text: &str) -> String {
    text.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" · ")
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub first: i32,
    pub last: i32,
    /// Plain text, with no markup.
    pub text: Words,
    /// Other ways to say a card's feature, for when it comes up again.
    pub wordings: Vec<String>,
    /// Text and nested rolls. If there are any, the result is built from these and not from `text`.
    pub template: Vec<Part>,
    pub rolls: Vec<NestedRoll>,
    /// Tables that a player may want to roll next.
    pub hints: Vec<String>,
    /// When this row is a danger, a denizen is rolled on the site's matrix.
    pub denizen: bool,
}

#[derive(Clone, Debug)]
pub enum Part {
    Text(String),
    Roll(String),
}

impl Part {
    /// Splits `text` at each table name between `open` and `close`. Returns nothing if there is no such name.
    pub(super) fn split(mut text: &str, open: &str, close: &str, key: impl Fn(&str) -> String) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some((words, (name, rest))) =
            text.split_once(open).and_then(|(words, rest)| Some((words, rest.split_once(close)?)))
        {
            parts.extend([Self::Text(words.to_owned()), Self::Roll(key(name))]);
            text = rest;
        }
        if !parts.is_empty() {
            parts.push(Self::Text(text.to_owned()));
        }
        parts
    }

    /// How a template is shown when its table is listed: `(description) (place)`.
    pub(super) fn outline(parts: &[Self]) -> String {
        let words = parts.iter().map(|part| match part {
            Self::Text(words) => words.clone(),
            Self::Roll(key) => format!("({})", key.rsplit('/').next().unwrap_or(key).replace('_', " ")),
        });
        words.collect()
    }
}

/// Further rolls that a row calls for.
#[derive(Clone, Debug)]
pub struct NestedRoll {
    /// `None` means the row's own table.
    pub table: Option<String>,
    /// `None` means that table's usual dice.
    pub dice: Option<TableDice>,
    pub times: u32,
    pub repeats: Repeats,
}

/// What to do when further rolls give the same row twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Keep,
    Reroll,
    Worsen,
}

impl Row {
    pub fn at(rows: &[Self], roll: i32) -> Option<&Self> {
        rows.iter().find(|row| (row.first..=row.last).contains(&roll))
    }

    /// `1–20`, or `100`.
    pub fn range(&self) -> String {
        if self.first == self.last { self.first.to_string() } else { format!("{}–{}", self.first, self.last) }
    }

    /// The other tables that this row rolls on.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        let inline = self.template.iter().filter_map(|part| match part {
            Part::Roll(key) => Some(key.as_str()),
            Part::Text(_) => None,
        });
        inline.chain(self.rolls.iter().filter_map(|nested| nested.table.as_deref()))
    }

    /// Sets `denizen` if the row has the word "denizen". That is how Datasworn and homebrew files ask for one.
    pub(super) fn detect_denizen(&mut self) {
        let asks = |text: &str| text.to_lowercase().contains("denizen");
        self.denizen |= if self.template.is_empty() {
            self.text.in_file().is_some_and(asks)
        } else {
            self.template.iter().any(|part| matches!(part, Part::Text(text) if asks(text)))
        };
    }

    /// Adds the rolls to a homebrew row that says "Roll twice" in plain text, unless it names another table.
    pub(super) fn detect_rerolls(&mut self) {
        if !self.rolls.is_empty() || !self.template.is_empty() {
            return;
        }
        let words = self.text.in_file().unwrap_or_default().to_lowercase();
        let is_elsewhere = words.contains(" on ") && !words.contains(" on this ");
        for (asked, times) in [("roll twice", 2), ("roll two times", 2), ("roll three times", 3)] {
            if !is_elsewhere && (words.starts_with(asked) || words.contains(&format!("({asked})"))) {
                self.rolls = vec![NestedRoll { table: None, dice: None, times, repeats: Repeats::Reroll }];
            }
        }
    }

    pub fn rolls_again(&self) -> bool {
        self.rolls.iter().any(|nested| nested.table.is_none())
    }
}

/// The dice of a table, such as `1d100` or `2d6+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableDice {
    count: i32,
    sides: i32,
    modifier: i32,
    /// The lowest face that counts. A card's list is only a part of a d100.
    least: i32,
}

impl TableDice {
    pub const D100: Self = Self { count: 1, sides: 100, modifier: 0, least: 1 };

    /// One die, of which only the faces from `least` up count.
    pub(super) fn between(least: i32, sides: i32) -> Self {
        Self { least, sides, ..Self::D100 }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let read = |text: &str| {
            let (count, rest) = text.split_once('d')?;
            let (sides, modifier) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
            let count =
                if count.is_empty() { 1 } else { count.parse().ok().filter(|count| (1..=10).contains(count))? };
            let sides = sides.parse().ok().filter(|sides| (1..=1000).contains(sides))?;
            Some(Self { count, sides, modifier: modifier.parse::<i16>().ok()?.into(), least: 1 })
        };
        read(&text.to_lowercase().replace(' ', "")).ok_or_else(|| t!(pack_bad_dice, text))
    }

    pub fn lowest(self) -> i32 {
        self.count * self.least + self.modifier
    }

    pub fn highest(self) -> i32 {
        self.count * self.sides + self.modifier
    }

    pub fn roll(self, tray: &mut Tray<'_>) -> i32 {
        (0..self.count).map(|_| self.face(tray)).sum::<i32>() + self.modifier
    }

    /// Rolls one die. Typed results below `least` are skipped.
    fn face(self, tray: &mut Tray<'_>) -> i32 {
        while tray.waiting() > 0 {
            let face = tray.roll(self.sides);
            if face >= self.least {
                return face;
            }
        }
        tray.roll(self.sides - self.least + 1) + self.least - 1
    }
}

impl fmt::Display for TableDice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.count, self.modifier) {
            _ if self.least > 1 => {
                formatter.write_str(&t!(content_partial_die, sides = self.sides, least = self.least))
            }
            (1, 0) => write!(formatter, "d{}", self.sides),
            (count, 0) => write!(formatter, "{count}d{}", self.sides),
            (count, modifier) => write!(formatter, "{count}d{}{modifier:+}", self.sides),
        }
    }
}
