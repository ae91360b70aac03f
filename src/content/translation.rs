//! The built-in text in another language. A file under `i18n/xx/content/` holds only the words of the built-in file of
//! the same name, and replaces them in its parsed TOML. docs/languages.md describes the format.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::{Pack, Source, load};
use crate::i18n::Language;
use crate::text_file::FileError;

/// Every string in a field with one of these names is words, however deep it lies.
const WORD_FIELDS: [&str; 21] = [
    "boons", "dangers", "denizens", "features", "group", "labels", "miss", "name", "outcomes", "places", "quest",
    "requires", "rows", "strong", "summary", "text", "vow", "weak", "when", "wordings", "words",
];
/// The fields that hold the rows of a table.
const ROW_FIELDS: [&str; 2] = ["places", "rows"];

/// Stands between a table's English row and its translation. The English still gives the row's range, and the order
/// in which its links are rolled, so the same dice give the same result in every language.
pub(super) const ROW_SEPARATOR: &str = " ⇒ ";

/// The content that all servers share, in each language. A translation is made when a game first needs it.
pub struct Translations {
    english: Arc<Pack>,
    others: [OnceLock<Arc<Pack>>; Language::COUNT],
}

impl Translations {
    pub fn new(english: Arc<Pack>) -> Self {
        Self { english, others: std::array::from_fn(|_| OnceLock::new()) }
    }

    pub fn get(&self, language: Language) -> &Arc<Pack> {
        if language.is_english() {
            return &self.english;
        }
        self.others[language as usize].get_or_init(|| {
            Language::English.sync_scope(|| translated(&self.english, language)).map_or_else(
                |error| {
                    tracing::error!(language = language.code(), %error, "a translation is unusable, so English is used");
                    Arc::clone(&self.english)
                },
                Arc::new,
            )
        })
    }
}

/// The translated built-in text replaces the English and the official text, but not the operator's homebrew.
fn translated(english: &Arc<Pack>, language: Language) -> Result<Pack, FileError> {
    let (mut own, _) = load::built_in_translation(language)?;
    let is_homebrew = |source: &Source| source.credit().is_some();
    own.themes.retain(|key, _| !english.themes.get(key).is_some_and(|card| is_homebrew(&card.source)));
    own.domains.retain(|key, _| !english.domains.get(key).is_some_and(|card| is_homebrew(&card.source)));
    own.tables.retain(|key, _| !english.tables.get(key).is_some_and(|table| is_homebrew(&table.source)));
    own.moves.retain(|key, _| !english.moves.get(key).is_some_and(|text| is_homebrew(&text.source)));
    own.assets.retain(|key, _| !english.assets.get(key).is_some_and(|text| is_homebrew(&text.source)));
    let quick_delves = std::mem::take(&mut own.quick_delves);
    let mut pack = Pack { quick_delves, english: Some(Arc::clone(english)), ..Pack::clone(english) };
    pack.overlay(own);
    Ok(pack)
}

/// Replaces the words of the parsed built-in file `name`. What is missing or faulty stays English, and is added to `faults`.
pub(super) fn translate(tree: &mut Value, name: &str, language: Language, faults: &mut Vec<String>) {
    if language.is_english() {
        return;
    }
    match language.content_file(name).map(toml::from_str::<Value>) {
        Some(Ok(words)) => Overlay { faults }.apply(tree, &words, name, Field::Other),
        Some(Err(error)) => faults.push(format!("{name}: {error}")),
        None => faults.push(format!("{name} is missing")),
    }
}

/// What the strings under a field are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Words,
    Rows,
    Other,
}

impl Field {
    fn within(self, name: &str) -> Self {
        match self {
            Self::Other if ROW_FIELDS.contains(&name) => Self::Rows,
            Self::Other if WORD_FIELDS.contains(&name) => Self::Words,
            same => same,
        }
    }

    fn has_words(self, value: &Value) -> bool {
        match value {
            Value::String(_) => self != Self::Other,
            Value::Array(items) => items.iter().any(|item| self.has_words(item)),
            Value::Object(fields) => fields.iter().any(|(name, value)| self.within(name).has_words(value)),
            _ => false,
        }
    }
}

struct Overlay<'a> {
    faults: &'a mut Vec<String>,
}

impl Overlay<'_> {
    fn apply(&mut self, english: &mut Value, words: &Value, path: &str, field: Field) {
        match (english, words) {
            (Value::String(english), Value::String(words)) => self.replace(english, words, path, field),
            (Value::Object(fields), Value::Object(_)) => {
                let entries = fields.iter_mut().map(|(name, value)| (name.clone(), field.within(name), value));
                self.by_name(entries, words, path);
            }
            // Entries that have keys are found by them.
            (Value::Array(items), Value::Object(_)) => {
                let key = |item: &Value| item["key"].as_str().unwrap_or_default().to_owned();
                self.by_name(items.iter_mut().map(|item| (key(item), field, item)), words, path);
            }
            (Value::Array(items), Value::Array(words)) if items.len() == words.len() => {
                for (number, (item, words)) in (1..).zip(items.iter_mut().zip(words)) {
                    self.apply(item, words, &format!("{path}.{number}"), field);
                }
            }
            (Value::Array(items), _) => self.faults.push(format!("{path} must have {} entries", items.len())),
            _ => self.faults.push(format!("{path} does not have the shape of the English")),
        }
    }

    fn by_name<'v>(
        &mut self,
        entries: impl Iterator<Item = (String, Field, &'v mut Value)>,
        words: &Value,
        path: &str,
    ) {
        let mut unused: Vec<&String> = words.as_object().into_iter().flat_map(|fields| fields.keys()).collect();
        for (name, field, english) in entries.filter(|(_, field, english)| field.has_words(english)) {
            unused.retain(|other| **other != name);
            match words.get(&name) {
                Some(words) => self.apply(english, words, &format!("{path}.{name}"), field),
                None => self.faults.push(format!("{path}.{name} is missing")),
            }
        }
        self.faults.extend(unused.into_iter().map(|name| format!("{path}.{name} is not words of the English")));
    }

    fn replace(&mut self, english: &mut String, words: &str, path: &str, field: Field) {
        if links(english) != links(words) {
            self.faults.push(format!("{path} must have the links {:?}", links(english)));
        } else if english.is_empty() != words.trim().is_empty() {
            self.faults.push(format!("{path} must be empty only if the English is"));
        } else if field == Field::Rows {
            english.extend([ROW_SEPARATOR, words]);
        } else {
            words.clone_into(english);
        }
    }
}

/// What stands in braces, sorted.
fn links(text: &str) -> Vec<&str> {
    let mut links: Vec<&str> = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
    links.sort_unstable();
    links
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_words_are_replaced_and_a_faulty_part_stays_english() {
        let mut tree = json!({ "table": [
            { "key": "a", "name": "Birds", "dice": "d6", "rows": ["1-5: Crow", "6: Two {b}"] },
            { "key": "b", "name": "Fish", "rows": ["Cod", "Eel"] },
        ] });
        let words = json!({ "table": {
            "a": { "name": "Aves", "dice": "d8", "rows": ["Cuervo", "Dos {c}"] },
            "b": { "rows": ["Bacalao"] },
        } });
        let mut faults = Vec::new();
        Overlay { faults: &mut faults }.apply(&mut tree, &words, "file", Field::Other);
        let expected = json!({ "table": [
            { "key": "a", "name": "Aves", "dice": "d6", "rows": ["1-5: Crow ⇒ Cuervo", "6: Two {b}"] },
            { "key": "b", "name": "Fish", "rows": ["Cod", "Eel"] },
        ] });
        assert_eq!(tree, expected);
        faults.sort();
        let expected = [
            "file.table.a.dice is not words of the English",
            "file.table.a.rows.2 must have the links [\"b\"]",
            "file.table.b.name is missing",
            "file.table.b.rows must have 2 entries",
        ];
        assert_eq!(faults, expected);
    }
}
