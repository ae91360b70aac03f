//! Reads the TOML format of the built-in text and of hand-written homebrew. docs/content.md describes it.

use serde::Deserialize;
use serde_json::Value;

use super::asset::RawAsset;
use super::builder::PackBuilder;
use super::card::RowRanges;
use super::check::check_count;
use super::pack::deserialize_any_case;
use super::written::{Chance, WrittenRow, WrittenTable};
use super::{Card, CardKind, EntryKind, MoveText, Pack, Row, Source, Words, keys, ranges};
use crate::i18n::{Message, message, t};
use crate::text_file::FileError;
use crate::values::{slug, tidy};

/// Every domain's features end with these, so a file may leave them out.
const DOMAIN_ENDING: [Message; 3] =
    [message!(content_feature_unusual), message!(content_feature_new_theme), message!(content_feature_new_domain)];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RawPack {
    name: Option<String>,
    #[serde(alias = "themes")]
    theme: Vec<RawCard>,
    #[serde(alias = "domains")]
    domain: Vec<RawCard>,
    #[serde(alias = "tables")]
    table: Vec<RawTable>,
    #[serde(rename = "move")]
    moves: Vec<RawMove>,
    #[serde(alias = "assets")]
    asset: Vec<RawAsset>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCard {
    key: Option<String>,
    name: String,
    #[serde(default)]
    summary: String,
    features: Vec<String>,
    /// Other wordings of the first feature, of the second, and so on.
    #[serde(default)]
    wordings: Vec<Vec<String>>,
    dangers: Vec<String>,
    /// The numbers of the dangers that bring in a denizen.
    #[serde(default)]
    denizen_dangers: Vec<usize>,
    #[serde(default)]
    places: Vec<String>,
    #[serde(default)]
    denizens: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawTable {
    name: String,
    key: Option<String>,
    #[serde(default)]
    group: String,
    dice: Option<String>,
    rows: Vec<String>,
    /// One for each row, in place of ranges.
    weights: Option<Vec<u16>>,
    /// The numbers of the rows that bring in a denizen.
    #[serde(default)]
    denizen_rows: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMove {
    key: Option<String>,
    name: String,
    text: String,
    #[serde(default)]
    stats: Vec<String>,
    strong: Option<String>,
    weak: Option<String>,
    miss: Option<String>,
}

pub(super) fn read_built_in(tree: Value) -> Result<Pack, FileError> {
    let pack = convert(deserialize_any_case(tree)?, Source::BuiltIn)?;
    pack.left_out.first().cloned().map_or(Ok(pack), Err)
}

/// `stem` is the file's name without its extension, which is used if the pack has no `name`.
pub(super) fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    let file: RawPack = deserialize_any_case(parse(text)?)?;
    let source = Source::homebrew(file.name.as_deref(), stem);
    convert(file, source)
}

fn convert(file: RawPack, source: Source) -> Result<Pack, FileError> {
    let mut builder = PackBuilder::new(source.clone());
    let keys: Vec<String> = file.table.iter().map(|table| builder.declare(table.key.as_deref(), &table.name)).collect();
    for (kind, cards) in [(CardKind::Theme, file.theme), (CardKind::Domain, file.domain)] {
        for card in cards {
            let added = builder.add_card(kind, card);
            builder.pack.left_out.extend(added.err());
        }
    }
    for (table, key) in file.table.into_iter().zip(keys) {
        let added = builder.add_table(key, Words::FromFile(tidy(&table.group)), table);
        builder.pack.left_out.extend(added.err());
    }
    for RawMove { key, name, text, stats, strong, weak, miss } in file.moves {
        let key = builder.key(key.as_deref(), &name);
        let stats = if strong.is_some() { MoveText::known_stats(stats.iter().map(String::as_str)) } else { Vec::new() };
        let (name, source, outcomes_start, includes_outcomes) = (tidy(&name), source.clone(), None, false);
        let mut entry = MoveText { name, text, outcomes_start, includes_outcomes, stats, strong, weak, miss, source };
        if entry.source != Source::BuiltIn {
            entry.detect_outcomes();
        }
        builder.pack.moves.insert(key, entry);
    }
    for asset in file.asset {
        let name = tidy(&asset.name);
        let key = format!("{}/{}", slug(&asset.kind), slug(asset.key.as_ref().unwrap_or(&name)));
        let (key, place) = (builder.key(Some(&key), &name), || t!(pack_place, kind = EntryKind::Asset, name));
        let (text, asset_rules) = asset.split(source.clone()).map_err(|error| FileError::at(place(), error))?;
        builder.pack.asset_rules.insert(key.clone(), asset_rules);
        if builder.pack.assets.insert(key, text).is_some() {
            return Err(FileError::at(place(), t!(pack_duplicate)));
        }
    }
    Ok(builder.pack)
}

fn parse(text: &str) -> Result<Value, FileError> {
    let mut value: Value = toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        FileError::at(t!(file_line, line), t!(file_invalid_toml, detail = error.message()))
    })?;
    // `[theme]` means what `[[theme]]` does.
    for section in value.as_object_mut().into_iter().flat_map(|map| map.values_mut()).filter(|item| item.is_object()) {
        *section = Value::Array(vec![section.take()]);
    }
    Ok(value)
}

impl PackBuilder {
    fn add_card(&mut self, kind: CardKind, card: RawCard) -> Result<(), FileError> {
        let (key, name) = (self.key(card.key.as_deref(), &card.name), tidy(&card.name));
        let error_in = |list, cause| FileError::at(t!(pack_place, kind, name), FileError::at(list, cause));
        let has_ending = kind == CardKind::Theme || card.features.len() == kind.features().ends.len();
        let ending: &[Message] = if has_ending { &[] } else { &DOMAIN_ENDING };
        let mut features = self
            .card_rows(&card.features, ending, kind.features())
            .map_err(|cause| error_in(t!(pack_place_features), cause))?;
        if card.wordings.len() > features.len() {
            return Err(error_in(t!(pack_place_features), t!(pack_too_many_wording_lists)));
        }
        for (row, wordings) in features.iter_mut().zip(&card.wordings) {
            row.wordings = wordings.iter().map(|text| tidy(text)).collect();
        }
        let dangers = self.card_rows(&card.dangers, &[], kind.dangers());
        let dangers = dangers.and_then(|rows| with_denizens(rows, &card.denizen_dangers));
        let dangers = dangers.map_err(|cause| error_in(t!(pack_place_dangers), cause))?;
        let places = (kind == CardKind::Domain && !card.places.is_empty()).then(|| format!("{}/{key}", keys::PLACE));
        if let Some(key) = places.clone() {
            let table = RawTable { name: name.clone(), rows: card.places, ..RawTable::default() };
            self.add_table(key, Words::FromCatalogue(message!(content_site_name_places)), table)?;
        }
        let (summary, source, denizens, tables) = (tidy(&card.summary), self.source.clone(), card.denizens, Vec::new());
        self.pack.add_card(Card { kind, key, name, summary, features, dangers, places, denizens, source, tables })
    }

    /// A card's rows: those in `texts`, and then the bot's own `ending`.
    fn card_rows(&self, texts: &[String], ending: &[Message], ranges: RowRanges) -> Result<Vec<Row>, String> {
        check_count(texts.len(), ranges.ends.len() - ending.len())?;
        let ending = ending.iter().map(|&message| Row { text: Words::FromCatalogue(message), ..Row::default() });
        let rows = texts.iter().map(|text| self.row(text, "")).chain(ending);
        let firsts = std::iter::once(ranges.first).chain(ranges.ends.iter().map(|end| end + 1));
        Ok(rows.zip(firsts.zip(ranges.ends)).map(|(row, (first, &last))| Row { first, last, ..row }).collect())
    }

    fn add_table(&mut self, key: String, group: Words, table: RawTable) -> Result<(), FileError> {
        let RawTable { name, dice, rows, weights, denizen_rows, .. } = table;
        let place = t!(pack_place, kind = EntryKind::Table, name = tidy(&name));
        let fault = |cause: String| FileError::at(place.clone(), cause);
        let rows = match weights {
            Some(weights) => with_weights(rows, &weights),
            None => ranges::of_lines(&rows, dice.as_deref()),
        };
        let rows = rows.map_err(fault)?;
        let mut table = self.table(key, group, WrittenTable { name, dice, rows, ..WrittenTable::default() })?;
        table.rows = with_denizens(table.rows, &denizen_rows).map_err(fault)?;
        self.pack.add_table(table)
    }
}

fn with_weights(rows: Vec<String>, weights: &[u16]) -> Result<Vec<WrittenRow>, String> {
    if rows.len() != weights.len() {
        return Err(t!(pack_weight_count, count = weights.len(), needed = rows.len()));
    }
    Ok(rows
        .into_iter()
        .zip(weights)
        .map(|(text, &weight)| WrittenRow::new(Chance::Weight(weight.into()), text))
        .collect())
}

/// Sets `denizen` on the rows with these numbers, which count from 1.
fn with_denizens(mut rows: Vec<Row>, numbers: &[usize]) -> Result<Vec<Row>, String> {
    for &number in numbers {
        rows.get_mut(number.wrapping_sub(1)).ok_or_else(|| t!(pack_unknown_denizen_row, number))?.denizen = true;
    }
    Ok(rows)
}
