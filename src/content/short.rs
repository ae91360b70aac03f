//! The short TOML format, which the built-in text uses and a person can type.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::card::Shape;
use super::check::check_count;
use super::pack::shaped;
use super::playbook::ShortAsset;
use super::table::{Nested, Part, Repeats, TableDice};
use super::{Card, CardKind, MoveText, Pack, PackError, Row, Source, Table, keys};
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
struct ShortTable {
    name: String,
    key: Option<String>,
    #[serde(default)]
    group: String,
    dice: Option<String>,
    rows: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShortMove {
    key: Option<String>,
    name: String,
    text: String,
    strong: Option<String>,
    weak: Option<String>,
    miss: Option<String>,
}

pub(super) fn read(text: &str, source: Source) -> Result<Pack, PackError> {
    let file: File = shaped(parse(text)?)?;
    let mut reader = Reader { source, own_tables: HashMap::new(), pack: Pack::default() };
    for table in &file.table {
        let key = reader.key(table.key.as_deref(), &table.name);
        reader.own_tables.insert(slug(table.key.as_ref().unwrap_or(&table.name)), key);
    }
    file.theme.into_iter().try_for_each(|card| reader.card(CardKind::Theme, card))?;
    file.domain.into_iter().try_for_each(|card| reader.card(CardKind::Domain, card))?;
    for table in file.table {
        reader.table(reader.key(table.key.as_deref(), &table.name), table)?;
    }
    for ShortMove { key, name, text, strong, weak, miss } in file.moves {
        let key = reader.key(key.as_deref(), &name);
        reader.pack.moves.insert(key, MoveText { name: tidy(&name), text, strong, weak, miss, source });
    }
    for asset in file.asset {
        let key = reader.key(Some(&format!("{}/{}", slug(&asset.kind), slug(&asset.name))), &asset.name);
        let place = format!("asset \"{}\"", tidy(&asset.name));
        let (text, playbook) = asset.split(source).map_err(|cause| PackError::new(&place, cause))?;
        reader.pack.playbooks.insert(key.clone(), playbook);
        if reader.pack.assets.insert(key, text).is_some() {
            return Err(PackError::new(place, "it stands twice"));
        }
    }
    Ok(Pack { title: file.name, ..reader.pack })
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
            Source::Homebrew => format!("homebrew/{}", slug(given.unwrap_or(name))),
            _ => given.map_or_else(|| slug(name), str::to_owned),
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
        let (summary, source) = (tidy(&card.summary), self.source);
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
        let count = i32::try_from(table.rows.len()).ok().filter(|count| (1..=1000).contains(count));
        let count = count.ok_or_else(|| fault(format!("it has {} rows and needs 1 to 1,000", table.rows.len())))?;
        let ranged = table.rows.first().is_some_and(|text| range(text).is_some());
        let dice = match table.dice {
            Some(dice) => TableDice::parse(&dice).map_err(fault)?,
            None if ranged || 100 % count == 0 => TableDice::D100,
            None => TableDice::parse(&format!("d{count}")).map_err(fault)?,
        };
        let faces = dice.highest() - dice.lowest() + 1;
        if !ranged && faces % count != 0 {
            return Err(fault(format!("{count} rows cannot share a {dice} evenly; begin each row with its range")));
        }
        let rows = (0..).zip(&table.rows).map(|(index, text)| {
            if !ranged {
                let first = dice.lowest() + index * (faces / count);
                return Ok(self.row(first, first + faces / count - 1, text));
            }
            let cause =
                || format!("row {} needs a range, as in \"1-20: text\", because the first row has one", index + 1);
            range(text).map(|(first, last, text)| self.row(first, last, text)).ok_or_else(|| fault(cause()))
        });
        let rows = rows.collect::<Result<_, _>>()?;
        self.pack.add_table(Table {
            fingerprint: Fingerprint::of(&key),
            key,
            name,
            group: tidy(&table.group),
            dice,
            rows,
            source: self.source,
        })
    }

    fn row(&self, first: i32, last: i32, text: &str) -> Row {
        let mut row = Row { first, last, text: tidy(text), ..Row::default() };
        if row.text.eq_ignore_ascii_case("{roll twice}") {
            row.text = "Roll twice; both apply.".to_owned();
            row.rolls.push(Nested { table: None, dice: None, times: 2, repeats: Repeats::Worsen });
            return row;
        }
        row.template = Part::split(&row.text, "{", "}", |name| {
            self.own_tables.get(&slug(name)).cloned().unwrap_or_else(|| name.trim().to_lowercase())
        });
        if !row.template.is_empty() {
            row.text = Part::outline(&row.template);
        }
        row
    }
}

/// Splits `1-20: text` or `100: text`.
fn range(text: &str) -> Option<(i32, i32, &str)> {
    let (range, text) = text.split_once(':')?;
    let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
    let number =
        |digits: &str| if digits.trim() == "00" { Some(100) } else { digits.trim().parse::<i16>().ok().map(i32::from) };
    Some((number(first)?, number(last)?, text))
}
