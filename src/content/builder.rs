//! Builds a pack's tables from written ones, and resolves the links between them.

use std::collections::HashMap;

use super::links::{self, Piece};
use super::phrase::Phrase;
use super::table::{Mark, NestedRoll, Part, Repeats};
use super::table_dice::TableDice;
use super::translation::ROW_SEPARATOR;
use super::written::{WrittenRow, WrittenTable};
use super::{EntryKind, Pack, Row, Source, Table, Words};
use crate::i18n::{message, t};
use crate::text_file::FileError;
use crate::values::{Fingerprint, Name, slug, tidy};

/// A row such as `1-6;1` is stored once for each of its ranges. This is the most memory that a pack's copies may take.
const MAX_COPIED_BYTES: usize = 4 << 20;

pub(super) struct PackBuilder {
    pub source: Source,
    pub pack: Pack,
    /// The key of each table in the file, by the slug of each name that a row may use for it.
    own_tables: HashMap<String, String>,
    /// The name of each table in the file, by its key.
    table_names: HashMap<String, String>,
    copied_bytes: usize,
}

impl PackBuilder {
    pub fn new(source: Source) -> Self {
        let pack = Pack { title: source.pack().unwrap_or_default().to_owned(), ..Pack::default() };
        Self { source, pack, own_tables: HashMap::new(), table_names: HashMap::new(), copied_bytes: 0 }
    }

    /// The key of an entry. Homebrew keys have a prefix, so that they cannot collide with the game's own.
    pub fn key(&self, given: Option<&str>, name: &str) -> String {
        match self.source {
            Source::Homebrew(_) => format!("homebrew/{}", slug(given.unwrap_or(name))),
            _ => given.map_or_else(|| slug(name), str::to_owned),
        }
    }

    /// Gives a table its key, and lets rows link to it. Every table must be declared before any row is read.
    /// A homebrew table's key includes its pack's name, because many packs have tables of the same name.
    pub fn declare(&mut self, given: Option<&str>, name: &str) -> String {
        let own = given.unwrap_or(name);
        let key = match self.source.pack() {
            Some(pack) => format!("homebrew/{}/{}", slug(pack), slug(own)),
            None => self.key(given, name),
        };
        self.alias(own, &key);
        self.table_names.insert(key.clone(), name.to_owned());
        key
    }

    /// Lets rows, in this pack and in others, link to the table `key` by `name`, unless that name is taken.
    pub fn alias(&mut self, name: &str, key: &str) {
        if slug(name).is_empty() {
            return;
        }
        self.own_tables.entry(slug(name)).or_insert_with(|| key.to_owned());
        if self.source.pack().is_some() {
            self.pack.aliases.entry(self.key(None, name)).or_insert_with(|| key.to_owned());
        }
    }

    pub fn table(&mut self, key: String, group: Words, mut table: WrittenTable) -> Result<Table, FileError> {
        let name = tidy(&table.name);
        let fault = |cause| FileError::at(t!(pack_place, kind = EntryKind::Table, name = Name::clipped(&name)), cause);
        let (dice, spans) = table.assign().map_err(fault)?;
        let (mut rows, mut is_used) = (Vec::with_capacity(spans.len()), vec![false; table.rows.len()]);
        for span in spans {
            let written = &table.rows[span.row];
            let row = Row { first: span.first, last: span.last, ..self.written_row(written, &key) };
            if std::mem::replace(&mut is_used[span.row], true) {
                self.copied_bytes += written.text.len() + size_of::<Row>() * (1 + row.template.len() + row.hints.len());
                if self.copied_bytes > MAX_COPIED_BYTES {
                    return Err(fault(t!(pack_too_many_copies)));
                }
            }
            rows.push(row);
        }
        self.pack.notes.extend(table.notes.into_iter().map(|note| (key.clone(), note)));
        Ok(Table { fingerprint: Fingerprint::of(&key), key, name, group, dice, rows, source: self.source.clone() })
    }

    /// Like [`Self::row`], with the rolls that follow the row.
    pub fn written_row(&self, written: &WrittenRow, own: &str) -> Row {
        let mut row = self.row(&written.text, own);
        for target in &written.then {
            let key = self.linked(target);
            if key == own {
                row.roll_again_once_more();
            } else {
                row.rolls.push(NestedRoll { table: Some(key), dice: None, times: 1, repeats: Repeats::Keep });
            }
        }
        row
    }

    /// Parses the text of a row of the table `own`. The caller sets its range.
    pub fn row(&self, text: &str, own: &str) -> Row {
        if self.source == Source::BuiltIn
            && let Some((english, translated)) = text.split_once(ROW_SEPARATOR)
        {
            return self.translated(self.row(english, own), Phrase::parse(translated));
        }
        let text = tidy(text);
        if text.eq_ignore_ascii_case("{roll twice}") {
            let rolls = vec![NestedRoll { table: None, dice: None, times: 2, repeats: Repeats::Worsen }];
            return Row { text: Words::FromCatalogue(message!(content_roll_twice)), rolls, ..Row::default() };
        }
        if !text.contains(['{', '[']) {
            return Row { text: Words::FromFile(text), ..Row::default() };
        }
        let (pieces, mut row, mut parts) = (links::pieces(&text), Row::default(), Vec::new());
        for &piece in &pieces {
            parts.push(match piece {
                Piece::Text(words) => Part::Text(words.to_owned()),
                Piece::Braces(name) => self.braces(name),
                Piece::Roll { label, target } => match self.linked(target) {
                    key if key == own => {
                        row.roll_again_once_more();
                        Part::Text(label.to_owned())
                    }
                    key => Part::Link { key, label: label.to_owned() },
                },
                Piece::Mention { label, target } => match self.own_tables.get(&slug(target)) {
                    Some(key) if key == own => Part::Text(label.to_owned()),
                    Some(key) if pieces.len() == 1 => Part::Link { key: key.clone(), label: label.to_owned() },
                    _ => {
                        row.hints.push(self.linked(target));
                        Part::Text(label.to_owned())
                    }
                },
            });
        }
        row.text = Words::FromFile(Part::outline(&parts));
        if parts.iter().any(|part| part.key().is_some()) {
            row.template = parts;
        }
        row
    }

    fn translated(&self, english: Row, phrase: Phrase) -> Row {
        if english.text.in_file().is_none() {
            return english;
        }
        let outline = |key: &str| format!("({})", self.table_names.get(key).map_or(key, String::as_str));
        let tags: Vec<&str> = phrase.tags.iter().map(String::as_str).collect();
        let text = Words::FromFile(tidy(&phrase.inflect(&tags, outline)));
        Row { text, phrase: (!phrase.is_plain()).then(|| Box::new(phrase)), ..english }
    }

    /// What `{name}` is: a table of this pack, of the bot or of another pack, or else text.
    fn braces(&self, name: &str) -> Part {
        if let Some(key) = self.own_tables.get(&slug(name)) {
            return Part::Roll(key.clone());
        }
        let label = format!("{{{name}}}");
        let is_name = name.contains(char::is_alphabetic) && !name.contains([',', '|', ';']);
        if !is_name || Mark::parse(name).is_some() || TableDice::parse(name).is_ok() {
            return Part::Text(label);
        }
        let key = if name.contains('/') { name.trim().to_lowercase() } else { self.key(None, name) };
        if self.source == Source::BuiltIn { Part::Roll(key) } else { Part::Link { key, label } }
    }

    /// The key of the table that a link leads to.
    fn linked(&self, target: &str) -> String {
        let key = links::key(target);
        let own = self.own_tables.get(&slug(target)).or_else(|| self.own_tables.get(links::file_name(&key)?));
        own.cloned().unwrap_or(key)
    }
}
