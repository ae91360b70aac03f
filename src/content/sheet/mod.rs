//! Tables as people keep them: in a spreadsheet, in Markdown, as a list, or exported from another tool.

mod columns;
pub mod dataforged;
pub mod delimited;
pub mod foundry;
mod grid;
pub mod list;
pub mod markdown;
mod vault_asset;

use std::collections::HashMap;

use super::builder::PackBuilder;
use super::table_dice::TableDice;
use super::written::{Chance, WrittenRow, WrittenTable};
use super::{Card, CardKind, EntryKind, Pack, Row, Source, Words, limits};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::{Name, slug, tidy};

/// What a reader found in a file.
#[derive(Default)]
struct Found {
    tables: Vec<WrittenTable>,
    cards: Vec<WrittenCard>,
    faults: Vec<FileError>,
}

struct WrittenCard {
    kind: CardKind,
    name: String,
    summary: String,
    features: Vec<WrittenRow>,
    dangers: Vec<WrittenRow>,
}

impl Found {
    fn is_empty(&self) -> bool {
        self.tables.is_empty() && self.cards.is_empty() && self.faults.is_empty()
    }

    fn add(&mut self, name: &str, table: Result<WrittenTable, String>) {
        match table {
            Ok(table) => self.tables.push(WrittenTable { name: name.to_owned(), ..table }),
            Err(cause) => self.add_fault(EntryKind::Table, name, cause),
        }
    }

    fn add_fault(&mut self, kind: impl std::fmt::Display, name: &str, cause: String) {
        self.faults.push(FileError::at(t!(pack_place, kind, name = Name::clipped(name)), cause));
    }

    /// The pack is named `title`, or else after its file, whose name without the extension is `stem`.
    fn into_pack(mut self, title: Option<&str>, stem: &str) -> Result<Pack, FileError> {
        limits::of_found(self.tables.len() + self.faults.len())?;
        let mut builder = PackBuilder::new(Source::homebrew(title, stem));
        let (mut names, mut keys, mut own_keys) = (HashMap::new(), HashMap::new(), Vec::new());
        for table in &mut self.tables {
            let key = Name::clipped(table.key.as_ref().unwrap_or(&table.name));
            own_keys.push(builder.declare(Some(&numbered(&mut keys, "", &key)), &table.name));
            table.name = numbered(&mut names, &table.group, &table.name);
        }
        for (table, key) in self.tables.iter().zip(&own_keys) {
            table.aliases.iter().chain([&table.name]).for_each(|alias| builder.alias(alias, key));
        }
        if let Some(first) = own_keys.first() {
            builder.alias(stem, first);
        }
        for (mut table, key) in self.tables.into_iter().zip(own_keys) {
            table.default_to_a_side_each();
            let group = Words::FromFile(tidy(&table.group));
            let added = builder.table(key, group, table).and_then(|table| builder.pack.add_table(table));
            self.faults.extend(added.err());
        }
        for card in self.cards {
            let card = card.build(&builder);
            self.faults.extend(builder.pack.add_card(card).err());
        }
        Ok(Pack { left_out: self.faults, ..builder.pack })
    }
}

/// `name`, with a number after it if it has been used before in its group.
fn numbered(uses: &mut HashMap<(String, String), usize>, group: &str, name: &str) -> String {
    match *uses.entry((slug(group), slug(name))).and_modify(|count| *count += 1).or_insert(1) {
        1 => name.to_owned(),
        nth => format!("{name} {nth}"),
    }
}

impl WrittenCard {
    fn build(self, builder: &PackBuilder) -> Card {
        let row = |written: &WrittenRow| {
            let Chance::Range(first, last) = written.chance else { return None };
            Some(Row { first, last, ..builder.written_row(written, "") })
        };
        let [features, dangers] = [self.features, self.dangers].map(|written| {
            let mut rows: Vec<Row> = written.iter().filter_map(row).collect();
            rows.sort_by_key(|row| row.first);
            rows
        });
        let name = Name::clipped(&self.name).to_string();
        let (key, source, denizens, tables) =
            (builder.key(None, &name), builder.source.clone(), Vec::new(), Vec::new());
        let Self { kind, summary, .. } = self;
        Card { kind, key, name, summary, features, dangers, places: None, denizens, source, tables }
    }
}

/// The dice in a heading, such as `dice: 2d6` or `Roll (d20)`.
fn dice_in(heading: &str) -> Option<String> {
    let heading = heading.to_lowercase().replace("; ", ";");
    let words = heading.split(|c: char| c.is_whitespace() || "():`,".contains(c));
    let words = words.flat_map(|word| [word, word.split(';').next().unwrap_or(word)]);
    // German books write W6.
    let mut dice = words.map(|word| word.replace('w', "d"));
    dice.find(|word| TableDice::parse(word).is_ok())
}

/// Whether a cell heads a column of ranges.
fn is_roll_heading(cell: &str) -> bool {
    const WORDS: [&str; 7] = ["roll", "rolls", "range", "dice", "tirada", "jet", "wurf"];
    let cell = cell.trim().to_lowercase();
    WORDS.contains(&cell.as_str()) || TableDice::parse(cell.trim_start_matches("dice:")).is_ok()
}

fn is_weight_heading(cell: &str) -> bool {
    const WORDS: &str = "% weight weights weighting wt chance chances odds probability frequency percent percentage \
        peso probabilidad frecuencia poids probabilité fréquence gewicht gewichtung wahrscheinlichkeit häufigkeit";
    let cell = cell.to_lowercase();
    let cell = cell.trim().trim_end_matches("(%)").trim_end_matches(" %").trim_end();
    WORDS.split(' ').any(|word| word == cell)
}

/// Whether a cell is one of the words that head a column.
fn is_heading(cell: &str) -> bool {
    const WORDS: [&str; 10] =
        ["result", "results", "name", "item", "text", "description", "entry", "resultado", "résultat", "ergebnis"];
    WORDS.contains(&cell.trim().to_lowercase().as_str()) || is_roll_heading(cell)
}

/// The id in `^cellar-finds`, which Obsidian puts under a table or a list so that notes can link to it.
fn block_id(line: &str) -> Option<&str> {
    let is_id = |id: &&str| !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    line.trim().strip_prefix('^').filter(is_id)
}

/// Splits rows into several tables, if each has a title and then at least two rows whose ranges, if any, start over.
fn sections<T>(rows: &[T], is_title: impl Fn(&T) -> bool, range: impl Fn(&T) -> Option<(i32, i32)>) -> Vec<&[T]> {
    let sections: Vec<&[T]> = rows.chunk_by(|_, next| !is_title(next)).collect();
    let starts_over = |pair: &[&[T]]| {
        let (end, start) = (pair[0].last().and_then(&range), pair[1].iter().find_map(&range));
        end.zip(start).is_none_or(|(end, start)| start.0 < end.1)
    };
    let are_whole = sections.iter().all(|section| section.len() > 2 && is_title(&section[0]));
    if sections.len() > 1 && are_whole && sections.windows(2).all(starts_over) { sections } else { vec![rows] }
}
