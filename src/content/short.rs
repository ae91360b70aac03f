//! The short TOML format, which the built-in text uses and a person can type.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::card::Shape;
use super::check::check_count;
use super::pack::shaped;
use super::playbook::ShortAsset;
use super::table::{Nested, Part, Repeats, TableDice};
use super::{Card, CardKind, Credit, MoveText, Pack, PackError, Row, Source, Table, keys, ranges};
use crate::values::{Fingerprint, slug, tidy};

/// Every domain's features end with these, so a file may leave them out.
const DOMAIN_ENDING: [&str; 3] = [
    "Something that does not belong here",
    "The mood of the place begins to change",
    "The way opens on different ground",
];

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    name: Option<String>,
    #[serde(alias = "themes")]
    theme: Vec<ShortCard>,
    #[serde(alias = "domains")]
    domain: Vec<ShortCard>,
    #[serde(alias = "tables")]
    table: Vec<ShortTable>,
    #[serde(rename = "move")]
    moves: Vec<ShortMove>,
    #[serde(alias = "assets")]
    asset: Vec<ShortAsset>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShortCard {
    name: String,
    #[serde(default)]
    summary: String,
    features: Vec<String>,
    /// Other wordings of the first feature, of the second, and so on.
    #[serde(default)]
    wordings: Vec<Vec<String>>,
    dangers: Vec<String>,
    #[serde(default)]
    places: Vec<String>,
    #[serde(default)]
    denizens: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShortTable {
    pub name: String,
    pub key: Option<String>,
    #[serde(default)]
    pub group: String,
    pub dice: Option<String>,
    pub rows: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShortMove {
    key: Option<String>,
    name: String,
    text: String,
    #[serde(default)]
    stats: Vec<String>,
    strong: Option<String>,
    weak: Option<String>,
    miss: Option<String>,
}

pub(super) fn read_built_in(text: &str) -> Result<Pack, PackError> {
    let pack = convert(shaped(parse(text)?)?, Source::BuiltIn)?;
    pack.left_out.first().cloned().map_or(Ok(pack), Err)
}

/// `stem` names a pack that does not name itself.
pub(super) fn read(text: &str, stem: &str) -> Result<Pack, PackError> {
    let file: File = shaped(parse(text)?)?;
    let credit = Credit::of_pack(file.name.as_deref(), stem);
    convert(file, Source::Homebrew(credit.into()))
}

/// A pack of tables from a file of another format, and of the faults of those that could not be read.
pub(super) fn of_tables(
    name: Option<&str>,
    stem: &str,
    read: Vec<Result<ShortTable, PackError>>,
) -> Result<Pack, PackError> {
    let (mut file, mut faults) = (File::default(), Vec::new());
    for table in read {
        match table {
            Ok(table) => file.table.push(table),
            Err(fault) => faults.push(fault),
        }
    }
    let mut pack = convert(file, Source::Homebrew(Credit::of_pack(name, stem).into()))?;
    pack.left_out.extend(faults);
    Ok(pack)
}

fn convert(file: File, source: Source) -> Result<Pack, PackError> {
    let pack = Pack { title: source.pack().unwrap_or_default().to_owned(), ..Pack::default() };
    let mut reader = Reader { source: source.clone(), own_tables: HashMap::new(), pack };
    for table in &file.table {
        reader.own_tables.insert(slug(table.key.as_ref().unwrap_or(&table.name)), reader.table_key(table));
    }
    for (kind, cards) in [(CardKind::Theme, file.theme), (CardKind::Domain, file.domain)] {
        for card in cards {
            let added = reader.card(kind, card);
            reader.pack.left_out.extend(added.err());
        }
    }
    for table in file.table {
        let (key, alias) = (reader.table_key(&table), reader.key(table.key.as_deref(), &table.name));
        if alias != key {
            reader.pack.aliases.insert(alias, key.clone());
        }
        let added = reader.table(key, table);
        reader.pack.left_out.extend(added.err());
    }
    for ShortMove { key, name, text, stats, strong, weak, miss } in file.moves {
        let key = reader.key(key.as_deref(), &name);
        let stats = if strong.is_some() { MoveText::known_stats(stats.iter().map(String::as_str)) } else { Vec::new() };
        reader
            .pack
            .moves
            .insert(key, MoveText { name: tidy(&name), text, stats, strong, weak, miss, source: source.clone() });
    }
    for asset in file.asset {
        let key = reader.key(Some(&format!("{}/{}", slug(&asset.kind), slug(&asset.name))), &asset.name);
        let place = format!("asset \"{}\"", tidy(&asset.name));
        let (text, playbook) = asset.split(source.clone()).map_err(|cause| PackError::new(&place, cause))?;
        reader.pack.playbooks.insert(key.clone(), playbook);
        if reader.pack.assets.insert(key, text).is_some() {
            return Err(PackError::new(place, "it stands twice"));
        }
    }
    Ok(reader.pack)
}

fn parse(text: &str) -> Result<Value, PackError> {
    let mut value: Value = toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        PackError::new(format!("line {}", 1 + before.matches('\n').count()), error.message())
    })?;
    // `[theme]` means what `[[theme]]` does.
    for section in value.as_object_mut().into_iter().flat_map(|map| map.values_mut()).filter(|item| item.is_object()) {
        *section = Value::Array(vec![section.take()]);
    }
    Ok(value)
}

struct Reader {
    source: Source,
    own_tables: HashMap<String, String>,
    pack: Pack,
}

impl Reader {
    /// Homebrew stands beside the game's own text and never replaces it.
    fn key(&self, given: Option<&str>, name: &str) -> String {
        match self.source {
            Source::Homebrew(_) => format!("homebrew/{}", slug(given.unwrap_or(name))),
            _ => given.map_or_else(|| slug(name), str::to_owned),
        }
    }

    /// It has the pack's name in it, since many packs have a table of one name.
    fn table_key(&self, table: &ShortTable) -> String {
        match self.source.pack() {
            Some(pack) => format!("homebrew/{}/{}", slug(pack), slug(table.key.as_ref().unwrap_or(&table.name))),
            None => self.key(table.key.as_deref(), &table.name),
        }
    }

    /// The key of the table that a row names: this pack's, the bot's, or another pack's.
    fn reference(&self, name: &str) -> String {
        match self.own_tables.get(&slug(name)) {
            Some(key) => key.clone(),
            None if name.contains('/') => name.trim().to_lowercase(),
            None => self.key(None, name),
        }
    }

    fn card(&mut self, kind: CardKind, mut card: ShortCard) -> Result<(), PackError> {
        let (key, name) = (self.key(None, &card.name), tidy(&card.name));
        if kind == CardKind::Domain && card.features.len() != kind.features().ends.len() {
            let own = Shape { ends: &kind.features().ends[..9], ..kind.features() };
            check_count(card.features.len(), own, &format!("domain \"{name}\", features"))?;
            card.features.extend(DOMAIN_ENDING.map(str::to_owned));
        }
        let mut features = self.card_rows(&card.features, kind.features(), &format!("{kind} \"{name}\", features"))?;
        if card.wordings.len() > features.len() {
            return Err(PackError::new(
                format!("{kind} \"{name}\", wordings"),
                "it has more lists than the card has features",
            ));
        }
        for (row, wordings) in features.iter_mut().zip(&card.wordings) {
            row.wordings = wordings.iter().map(|text| tidy(text)).collect();
        }
        let dangers = self.card_rows(&card.dangers, kind.dangers(), &format!("{kind} \"{name}\", dangers"))?;
        let places = (kind == CardKind::Domain && !card.places.is_empty()).then(|| format!("{}/{key}", keys::PLACE));
        if let Some(key) = places.clone() {
            let group = "Site Name: Place".to_owned();
            self.table(key, ShortTable { name: name.clone(), key: None, group, dice: None, rows: card.places })?;
        }
        let (summary, source) = (tidy(&card.summary), self.source.clone());
        self.pack.add_card(Card {
            kind,
            key,
            name,
            summary,
            features,
            dangers,
            places,
            denizens: card.denizens,
            source,
            tables: Vec::new(),
        })
    }

    fn card_rows(&self, texts: &[String], shape: Shape, place: &str) -> Result<Vec<Row>, PackError> {
        check_count(texts.len(), shape, place)?;
        let firsts = std::iter::once(shape.first).chain(shape.ends.iter().map(|end| end + 1));
        Ok(texts.iter().zip(firsts.zip(shape.ends)).map(|(text, (first, &last))| self.row(first, last, text)).collect())
    }

    fn table(&mut self, key: String, table: ShortTable) -> Result<(), PackError> {
        let name = tidy(&table.name);
        let fault = |cause: String| PackError::new(format!("table \"{name}\""), cause);
        let dice = table.dice.as_deref().map(TableDice::parse).transpose().map_err(fault)?;
        let (dice, rows) = ranges::deal(&table.rows, dice).map_err(fault)?;
        self.pack.add_table(Table {
            fingerprint: Fingerprint::of(&key),
            key,
            name,
            group: tidy(&table.group),
            dice,
            rows: rows.iter().map(|row| self.row(row.first, row.last, row.text)).collect(),
            source: self.source.clone(),
        })
    }

    fn row(&self, first: i32, last: i32, text: &str) -> Row {
        let mut row = Row { first, last, text: tidy(text), ..Row::default() };
        if row.text.eq_ignore_ascii_case("{roll twice}") {
            row.text = "Roll twice; both apply.".to_owned();
            row.rolls.push(Nested { table: None, dice: None, times: 2, repeats: Repeats::Worsen });
            return row;
        }
        row.template = Part::split(&row.text, "{", "}", |name| self.reference(name));
        if !row.template.is_empty() {
            row.text = Part::outline(&row.template);
        }
        row
    }
}
