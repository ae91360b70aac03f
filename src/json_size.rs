//! Measures JSON from a file before any of it is built in memory.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

/// How large a document may be.
#[derive(Clone, Copy)]
pub struct Room {
    /// Of all its names and texts.
    pub bytes: usize,
    /// In bytes, of any one text.
    pub text: usize,
    pub values: usize,
    /// Of any one list or map.
    pub members: usize,
    /// Whether a map may have a name twice.
    pub repeats: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Excess {
    #[error("it is larger than the limit of {} KiB", .0 >> 10)]
    Bytes(usize),
    #[error("it has more than the limit of {0} bytes in one text")]
    Text(usize),
    #[error("it holds more than the limit of {0} values")]
    Values(usize),
    #[error("{0:?} has more than the limit of {1} members")]
    Members(String, usize),
    #[error("{0:?} stands twice")]
    Twice(String),
}

/// Gives the bytes of its names and texts, or the first limit that it passes. The outer error is for what is no JSON.
pub fn measure(json: &str, room: Room) -> serde_json::Result<Result<usize, Excess>> {
    let mut tally = Tally { room, bytes: 0, values: 0, excess: None };
    let walked = Walk { tally: &mut tally, name: "" }.deserialize(&mut serde_json::Deserializer::from_str(json));
    match tally.excess {
        Some(excess) => Ok(Err(excess)),
        None => walked.map(|()| Ok(tally.bytes)),
    }
}

struct Tally {
    room: Room,
    bytes: usize,
    values: usize,
    excess: Option<Excess>,
}

impl Tally {
    /// The error only stops the parser, and is never shown.
    fn require<E: de::Error>(&mut self, holds: bool, otherwise: impl FnOnce() -> Excess) -> Result<(), E> {
        if holds {
            return Ok(());
        }
        self.excess = Some(otherwise());
        Err(E::custom("past a limit"))
    }

    fn text<E: de::Error>(&mut self, text: &str) -> Result<(), E> {
        let room = self.room;
        self.bytes += text.len();
        self.require(self.bytes <= room.bytes, || Excess::Bytes(room.bytes))?;
        self.require(text.len() <= room.text, || Excess::Text(room.text))
    }

    fn members<E: de::Error>(&mut self, count: usize, of: &str) -> Result<(), E> {
        let most = self.room.members;
        self.require(count <= most, || Excess::Members(of.to_owned(), most))
    }
}

/// Adds one value, and all that is in it, to the tally.
struct Walk<'a> {
    tally: &'a mut Tally,
    /// The nearest name above it.
    name: &'a str,
}

#[derive(Deserialize, PartialEq)]
#[serde(transparent)]
struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let most = self.tally.room.values;
        self.tally.values += 1;
        self.tally.require(self.tally.values <= most, || Excess::Values(most))?;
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
        while list.next_element_seed(Walk { tally: self.tally, name: self.name })?.is_some() {
            count += 1;
            self.tally.members(count, self.name)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let (mut count, mut taken) = (0, Vec::new());
        while let Some(name) = map.next_key::<Name<'de>>()? {
            count += 1;
            self.tally.members(count, self.name)?;
            self.tally.text(&name.0)?;
            self.tally.require(!taken.contains(&name), || Excess::Twice(name.0.to_string()))?;
            map.next_value_seed(Walk { tally: self.tally, name: &name.0 })?;
            if !self.tally.room.repeats {
                taken.push(name);
            }
        }
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.tally.text(text)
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
    const EXACT: Room = Room { bytes: 15, text: 5, values: 9, members: 3, repeats: true };

    #[test]
    fn a_document_may_reach_each_limit_and_not_pass_it() {
        assert_eq!(measure(JSON, EXACT).unwrap().unwrap(), 15);
        for (room, why) in [
            (Room { bytes: 14, ..EXACT }, "it is larger"),
            (Room { text: 4, ..EXACT }, "4 bytes in one text"),
            (Room { values: 8, ..EXACT }, "8 values"),
            (Room { members: 2, ..EXACT }, "\"dice\" has more than the limit of 2 members"),
            (Room { repeats: false, ..EXACT }, "\"d\" stands twice"),
        ] {
            let excess = measure(JSON, room).unwrap().unwrap_err().to_string();
            assert!(excess.contains(why), "{excess}");
        }
    }

    #[test]
    fn what_is_cut_off_or_too_deep_is_no_json() {
        assert!(measure("[1,", EXACT).unwrap_err().is_eof());
        assert!(measure(&"[".repeat(200), Room { values: 999, ..EXACT }).unwrap_err().is_syntax());
    }
}
