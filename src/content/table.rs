use super::phrase::Phrase;
use super::table_dice::TableDice;
use super::{EntryKind, Source, Words};
use crate::i18n::{message, t};
use crate::values::{Fingerprint, replace_between, tidy};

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
    /// In a translation: how to word the results of `template`, or how this row agrees with others.
    pub phrase: Option<Box<Phrase>>,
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
    /// A roll on a table that may not be there, and then `label` is shown.
    Link {
        key: String,
        label: String,
    },
}

impl Part {
    /// The table that it rolls on.
    pub(super) fn key(&self) -> Option<&str> {
        match self {
            Self::Roll(key) | Self::Link { key, .. } => Some(key),
            Self::Text(_) => None,
        }
    }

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
            Self::Text(words) | Self::Link { label: words, .. } => words.clone(),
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
        let inline = self.template.iter().filter_map(Part::key);
        inline.chain(self.rolls.iter().filter_map(|nested| nested.table.as_deref()))
    }

    /// Like [`Self::references`], without the links. Notes link to each other freely, so links may form a cycle.
    pub(super) fn nested_tables(&self) -> impl Iterator<Item = &str> {
        let inline = self.template.iter().filter(|part| matches!(part, Part::Roll(_))).filter_map(Part::key);
        inline.chain(self.rolls.iter().filter_map(|nested| nested.table.as_deref()))
    }

    /// Takes the marks out of a homebrew row's text, and does what they say.
    pub(super) fn apply_marks(&mut self) {
        let Words::FromFile(text) = &mut self.text else { return };
        if !text.contains('{') {
            return;
        }
        let mut marks = Vec::new();
        let mut unmarked = |text: &str| {
            replace_between(text, "{", "}", |inside| match Mark::parse(inside) {
                Some(mark) => {
                    marks.push(mark);
                    String::new()
                }
                None => format!("{{{inside}}}"),
            })
        };
        *text = tidy(&unmarked(text));
        let is_blank = text.is_empty();
        for part in &mut self.template {
            if let Part::Text(words) = part {
                *words = unmarked(words);
            }
        }
        for mark in marks {
            match mark {
                Mark::Denizen => self.denizen = true,
                Mark::Again(times) => self.roll_again(times),
            }
        }
        if is_blank && self.rolls_again() {
            self.text = Words::FromCatalogue(message!(pack_roll_again));
        }
    }

    /// Makes the row roll on its own table at least this many times.
    fn roll_again(&mut self, times: u32) {
        match self.rolls.iter_mut().find(|nested| nested.table.is_none()) {
            Some(nested) => nested.times = nested.times.max(times),
            None => self.rolls.push(NestedRoll { table: None, dice: None, times, repeats: Repeats::Reroll }),
        }
    }

    /// Counts a link from the row to its own table.
    pub(super) fn roll_again_once_more(&mut self) {
        self.roll_again(1 + self.rolls.iter().find(|nested| nested.table.is_none()).map_or(0, |nested| nested.times));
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
        if self.references().next().is_some() {
            return;
        }
        let words = self.text.in_file().unwrap_or_default().to_lowercase();
        let is_elsewhere = words.contains(" on ") && !words.contains(" on this ");
        for (asked, times) in [("roll twice", 2), ("roll two times", 2), ("roll three times", 3)] {
            if !is_elsewhere && (words.starts_with(asked) || words.contains(&format!("({asked})"))) {
                self.roll_again(times);
            }
        }
    }

    pub fn rolls_again(&self) -> bool {
        self.rolls.iter().any(|nested| nested.table.is_none())
    }
}

/// A mark in a row, which is the same in every language.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// `{x2}`: roll this many more times on the same table.
    Again(u32),
    /// `{!}`
    Denizen,
}

impl Mark {
    /// Parses what is between the braces.
    pub(super) fn parse(inside: &str) -> Option<Self> {
        match inside.trim() {
            "!" => Some(Self::Denizen),
            words if words.eq_ignore_ascii_case("roll twice") => Some(Self::Again(2)),
            mark => mark
                .strip_prefix(['x', 'X', '×'])?
                .parse()
                .ok()
                .filter(|times| (1..=9).contains(times))
                .map(Self::Again),
        }
    }
}
