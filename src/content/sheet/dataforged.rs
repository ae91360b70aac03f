//! Oracles and cards whose rows have a `Floor` and a `Ceiling`: Dataforged's, and Iron Journal's custom oracles.

use serde_json::Value;

use super::{Found, WrittenCard};
use crate::content::datasworn::{self, MAX_IDS};
use crate::content::json::{field, list, number, text};
use crate::content::written::{Chance, WrittenRow, WrittenTable};
use crate::content::{CardKind, Pack, Use};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::{Name, replace_between, slug};

/// Gives `None` if the file has no such rows.
pub fn read(file: &Value, stem: &str, purpose: Use) -> Option<Result<Pack, FileError>> {
    let mut reader = Reader { found: Found::default(), purpose, withheld: 0 };
    reader.search(file, stem, false);
    let Reader { mut found, withheld, .. } = reader;
    found.tables.iter_mut().filter(|table| table.group == stem).for_each(|table| table.group.clear());
    (!found.is_empty() || withheld > 0).then(|| found.into_pack(None, stem).map(|pack| Pack { withheld, ..pack }))
}

struct Reader {
    found: Found,
    purpose: Use,
    withheld: usize,
}

impl Reader {
    /// Tables may be at any depth, among categories. The recursion is bounded, because the parser limits a file's depth.
    fn search(&mut self, value: &Value, group: &str, noncommercial: bool) {
        let Value::Object(members) = value else {
            return value.as_array().into_iter().flatten().for_each(|item| self.search(item, group, noncommercial));
        };
        let noncommercial = text(field(value, "source"), "license").map_or(noncommercial, datasworn::is_noncommercial);
        let name = name(value);
        let has_rows = |name| list(value, name).iter().any(is_row);
        let kind = text(value, "type").and_then(|kind| kind.to_lowercase().parse::<CardKind>().ok());
        let kind = kind.filter(|_| has_rows("features"));
        if (kind.is_some() || has_rows("table")) && noncommercial && self.purpose != Use::Noncommercial {
            self.withheld += 1;
        } else if let Some(kind) = kind {
            self.add_card(kind, name.as_deref().unwrap_or(group), value);
        } else if has_rows("table") {
            let dice = match field(value, "dice") {
                Value::Number(sides) => Some(format!("d{sides}")),
                _ => text(value, "dice").map(str::to_owned),
            };
            let aliases = text(value, "$id").map(str::to_owned).into_iter().collect();
            let blank = WrittenTable { group: group.to_owned(), aliases, dice, ..WrittenTable::default() };
            self.add_table(name.as_deref().unwrap_or(group), blank, list(value, "table"));
        }
        let inner = name.as_deref().map(Name::clipped);
        members.values().for_each(|member| self.search(member, inner.as_deref().unwrap_or(group), noncommercial));
    }

    fn add_table(&mut self, name: &str, blank: WrittenTable, rows: &[Value]) {
        let rows = self.rows(name, rows);
        self.found.add(name, rows.map(|rows| WrittenTable { rows, ..blank }));
    }

    fn add_card(&mut self, kind: CardKind, name: &str, card: &Value) {
        let summary = datasworn::plain(text(card, "summary").unwrap_or_default());
        match ["features", "dangers"].map(|own| self.rows(name, list(card, own))) {
            [Ok(features), Ok(dangers)] => {
                self.found.cards.push(WrittenCard { kind, name: name.to_owned(), summary, features, dangers });
            }
            [Err(cause), _] | [_, Err(cause)] => self.found.add_fault(kind, name, cause),
        }
    }

    /// Reads the rows of the table `name`, and adds their subtables.
    fn rows(&mut self, name: &str, rows: &[Value]) -> Result<Vec<WrittenRow>, String> {
        let (name, mut read) = (Name::clipped(name), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            let chance = match ["floor", "ceiling"].map(|end| field(row, end)) {
                [Value::Null, Value::Null] => Chance::Never,
                [floor, ceiling] => {
                    let found = || Name::clipped(&format!("{floor}-{ceiling}"));
                    let range = number(floor).zip(number(ceiling));
                    let (first, last) =
                        range.ok_or_else(|| t!(pack_cell_not_a_range, number = index + 1, found = found()))?;
                    Chance::Range(first, last)
                }
            };
            let mut written = written(row, chance);
            if !list(row, "subtable").is_empty() {
                let (own, id) = (Name::clipped(&written.text), format!("{name} {index} {}", self.found.tables.len()));
                let blank =
                    WrittenTable { group: name.to_string(), aliases: vec![id.clone()], ..WrittenTable::default() };
                self.add_table(&own, blank, list(row, "subtable"));
                written.then.push(id);
            }
            read.push(written);
        }
        Ok(read)
    }
}

fn is_row(row: &Value) -> bool {
    !field(row, "ceiling").is_null()
}

/// Version 2 has a `Title` in place of the `Name`.
fn name(value: &Value) -> Option<String> {
    let titled = || ["standard", "canonical", "short"].into_iter().find_map(|form| text(field(value, "title"), form));
    text(value, "name").or_else(titled).or_else(|| text(value, "title")).map(datasworn::plain)
}

fn written(row: &Value, chance: Chance) -> WrittenRow {
    if let Some(template) = text(field(row, "roll template"), "result") {
        let link = |id: &str| format!("[{}]({id})", slug(id.rsplit('/').next().unwrap_or(id)).replace('_', " "));
        return WrittenRow::new(chance, replace_between(template, "{{", "}}", link));
    }
    let result = match field(row, "result") {
        Value::Number(number) => number.to_string(),
        result => result.as_str().unwrap_or_default().replace(['⏵', '▶'], ""),
    };
    let mut words = datasworn::plain(&format!("{result}\n\n{}", text(row, "summary").unwrap_or_default()));
    if let Some(times) = number(field(field(row, "multiple rolls"), "amount")) {
        words += &format!(" {{x{times}}}");
    }
    let then = list(row, "oracle rolls").iter().filter_map(Value::as_str).take(MAX_IDS).map(str::to_owned).collect();
    WrittenRow { chance, text: words, then }
}
