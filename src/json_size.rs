//! Measures JSON from a file before any of it is built in memory.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::i18n::t;

/// How large a document may be.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most bytes in all its keys and strings together.
    pub bytes: usize,
    /// The most bytes in one string.
    pub text: usize,
    pub values: usize,
    /// The most members of one array or object.
    pub members: usize,
    pub allows_duplicate_keys: bool,
}

/// Counts the bytes in a document's keys and strings.
/// The outer error is for invalid JSON. The inner one describes the first limit that is exceeded.
pub fn measure(json: &str, limits: Limits) -> serde_json::Result<Result<usize, String>> {
    let mut counter = Counter { limits, bytes: 0, values: 0, exceeded: None };
    let walked = Walk { counter: &mut counter, name: "" }.deserialize(&mut serde_json::Deserializer::from_str(json));
    match counter.exceeded {
        Some(exceeded) => Ok(Err(exceeded)),
        None => walked.map(|()| Ok(counter.bytes)),
    }
}

struct Counter {
    limits: Limits,
    bytes: usize,
    values: usize,
    exceeded: Option<String>,
}

impl Counter {
    /// Records an exceeded limit. The returned error only stops the parser, and is never shown.
    fn require<E: de::Error>(&mut self, holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), E> {
        if holds {
            return Ok(());
        }
        self.exceeded = Some(otherwise());
        Err(E::custom("past a limit"))
    }

    fn text<E: de::Error>(&mut self, text: &str) -> Result<(), E> {
        let limits = self.limits;
        self.bytes += text.len();
        self.require(self.bytes <= limits.bytes, || t!(json_too_large, kib = limits.bytes >> 10))?;
        self.require(text.len() <= limits.text, || t!(json_text_too_long, limit = limits.text))
    }

    fn members<E: de::Error>(&mut self, count: usize, name: &str) -> Result<(), E> {
        let limit = self.limits.members;
        self.require(count <= limit, || t!(json_too_many_members, name, limit))
    }
}

/// Adds one value, with everything nested in it, to the counter.
struct Walk<'a> {
    counter: &'a mut Counter,
    /// The key of the nearest object member that contains the value.
    name: &'a str,
}

#[derive(Deserialize, PartialEq)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let most = self.counter.limits.values;
        self.counter.values += 1;
        self.counter.require(self.counter.values <= most, || t!(json_too_many_values, limit = most))?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let mut count = 0;
        while list.next_element_seed(Walk { counter: self.counter, name: self.name })?.is_some() {
            count += 1;
            self.counter.members(count, self.name)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (mut count, mut taken) = (0, Vec::new());
        while let Some(name) = map.next_key::<Key<'de>>()? {
            count += 1;
            self.counter.members(count, self.name)?;
            self.counter.text(&name.0)?;
            self.counter.require(!taken.contains(&name), || t!(json_duplicate_key, name = &*name.0))?;
            map.next_value_seed(Walk { counter: self.counter, name: &name.0 })?;
            if !self.counter.limits.allows_duplicate_keys {
                taken.push(name);
            }
        }
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.counter.text(text)
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JSON: &str = r#"{ "dice": [1, -2, 0.5], "a\"b": "words", "c": { "d": null, "d": true } }"#;
    const EXACT: Limits = Limits { bytes: 15, text: 5, values: 9, members: 3, allows_duplicate_keys: true };

    #[test]
    fn a_document_may_reach_each_limit_and_not_pass_it() {
        assert_eq!(measure(JSON, EXACT).unwrap().unwrap(), 15);
        for (limits, why) in [
            (Limits { bytes: 14, ..EXACT }, "is larger"),
            (Limits { text: 4, ..EXACT }, "4 bytes in one text"),
            (Limits { values: 8, ..EXACT }, "8 values"),
            (Limits { members: 2, ..EXACT }, "\"dice\" has more than the limit of 2 members"),
            (Limits { allows_duplicate_keys: false, ..EXACT }, "\"d\" appears twice"),
        ] {
            let exceeded = measure(JSON, limits).unwrap().unwrap_err();
            assert!(exceeded.contains(why), "{exceeded}");
        }
    }

    #[test]
    fn what_is_cut_off_or_too_deep_is_no_json() {
        assert!(measure("[1,", EXACT).unwrap_err().is_eof());
        assert!(measure(&"[".repeat(200), Limits { values: 999, ..EXACT }).unwrap_err().is_syntax());
    }
}
