//! Datasworn's tables and their rows.

use super::markup::{key, links, plain};
use super::schema::{self, MAX_IDS, OracleRoll};
use crate::content::table::{NestedRoll, Part, Repeats};
use crate::content::table_dice::TableDice;
use crate::content::{EntryKind, Row, Source, Table, Words};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::Fingerprint;

pub fn table(key: String, group: String, table: schema::Table, source: Source) -> Result<Table, FileError> {
    let name = plain(&table.name);
    let fault = |cause| FileError::at(t!(pack_place, kind = EntryKind::Table, name), cause);
    let dice = table.dice.as_deref().map_or(Ok(TableDice::D100), TableDice::parse).map_err(fault)?;
    let rows = rows(table.rows, &key).map_err(fault)?;
    let dice = rows.first().zip(rows.last()).map_or(dice, |(top, bottom)| dice.suited_to(top.first, bottom.last));
    Ok(Table { fingerprint: Fingerprint::of(&key), key, name, group: Words::FromFile(group), dice, rows, source })
}

/// The rows that can be rolled, in the order of their ranges. `own` is the key of their table.
pub fn rows(rows: Vec<schema::Row>, own: &str) -> Result<Vec<Row>, String> {
    let mut read = Vec::with_capacity(rows.len());
    for row in rows {
        let Some(range) = row.roll else { continue };
        read.push(Row { first: range.min.into(), last: range.max.into(), ..contents(row, own)? });
    }
    read.sort_by_key(|row| row.first);
    Ok(read)
}

fn contents(row: schema::Row, own: &str) -> Result<Row, String> {
    let template = row.template.and_then(|template| template.text).unwrap_or_else(|| row.text.clone());
    let mut read = Row { template: template_parts(&template), ..Row::default() };
    let columns =
        [Some(&row.text), row.text2.as_ref(), row.text3.as_ref()].into_iter().flatten().map(|text| plain(text));
    read.text = Words::FromFile(match row.text.contains("{{text>") {
        true => Part::outline(&read.template),
        false => columns.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · "),
    });
    let in_template: Vec<String> = read.references().map(str::to_owned).collect();
    for roll in row.oracle_rolls.into_iter().flatten().take(MAX_IDS) {
        let nested = nested(roll, own)?;
        if !nested.table.as_ref().is_some_and(|table| in_template.contains(table)) {
            read.rolls.push(nested);
        }
    }
    let suggested = row.suggestions.items().iter().chain(&row.embed_table);
    let tables = suggested.filter(|id| id.contains("oracle_rollable:")).map(|id| key(id));
    let hints = tables
        .chain(links(&row.text, "oracle_rollable"))
        .take(MAX_IDS)
        .filter(|hint| read.references().all(|rolled| rolled != hint));
    read.hints = hints.collect();
    Ok(read)
}

fn template_parts(template: &str) -> Vec<Part> {
    let mut parts = Part::split(template, "{{text>", "}}", key);
    for part in &mut parts {
        if let Part::Text(words) = part {
            // `plain` trims its input. The dots protect the spaces next to the nested rolls.
            let padded = plain(&format!(".{words}."));
            *words = padded.strip_prefix('.').and_then(|text| text.strip_suffix('.')).unwrap_or(&padded).to_owned();
        }
    }
    parts
}

fn nested(roll: OracleRoll, own: &str) -> Result<NestedRoll, String> {
    let repeats = match roll.duplicates.as_deref() {
        Some("make_it_worse") => Repeats::Worsen,
        Some("keep") => Repeats::Keep,
        _ => Repeats::Reroll,
    };
    let table = roll.oracle.as_deref().map(key).filter(|table| table != own);
    let dice = roll.dice.as_deref().map(TableDice::parse).transpose()?;
    Ok(NestedRoll { table, dice, times: roll.number_of_rolls.unwrap_or(1), repeats })
}
