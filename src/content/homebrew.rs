//! Packs that people write, in any of their formats.

use serde_json::Value;

pub use super::format::FileName;
use super::format::{Format, TAKEN};
use super::sheet::{delimited, foundry, list, markdown};
use super::{Pack, PackError, Use, datasworn, limits, short};
use crate::text_file::{self, UPLOAD_LIMIT};

pub(super) const WHOLE: &str = "the whole file";

/// The rules' own check of a pack, since only they can read an asset's clauses.
pub type Vet = fn(&Pack) -> Result<(), PackError>;

/// Decodes a new file, holds it to the limits and parses it. Gives its text too, which is what a server stores.
pub fn read(file: &str, bytes: &[u8], purpose: Use) -> Result<(Pack, String), PackError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(PackError::new(WHOLE, "it is larger than the limit of 8 MiB"));
    }
    let text = text_file::decode(bytes).map_err(|error| match FileName::new(file).format() {
        Some(Ok(_)) => PackError::new(WHOLE, error),
        Some(Err(refusal)) => PackError::new(WHOLE, refusal),
        None => PackError::new(WHOLE, format!("it is not text. Send {TAKEN}")),
    })?;
    if text.trim().is_empty() {
        return Err(PackError::new(WHOLE, "it is empty"));
    }
    let pack = parse_within(file, &text, purpose, limits::of_text)?;
    limits::of_pack(&pack)?;
    if pack.entries().next().is_none() {
        return Err(why_empty(&pack));
    }
    Ok((pack, text))
}

fn why_empty(pack: &Pack) -> PackError {
    match (&pack.left_out[..], pack.withheld) {
        ([], 0) => PackError::new(WHOLE, "it is empty: it has no theme, domain or table"),
        ([], _) => PackError::new(WHOLE, "its licence is non-commercial, and DELVEBOT_NONCOMMERCIAL is not set"),
        ([first, others @ ..], _) => {
            let others: String = others.iter().map(|fault| format!("; {fault}")).collect();
            PackError::new(&first.place, format!("{}{others}", first.cause))
        }
    }
}

/// Parses a stored pack. Whatever in it is faulty is left out.
pub fn parse(file: &str, text: &str, purpose: Use) -> Result<Pack, PackError> {
    parse_within(file, text, purpose, |_, _| Ok(()))
}

fn parse_within(
    file: &str,
    text: &str,
    purpose: Use,
    limit: fn(&str, Format) -> Result<(), PackError>,
) -> Result<Pack, PackError> {
    let (file, text) = (FileName::new(file), &text_file::unfenced(text).replace('\u{a0}', " "));
    let format = file.format_of(text).map_err(|refusal| PackError::new(WHOLE, refusal))?;
    limit(text, format)?;
    let mut pack = match format {
        Format::Json => json(serde_json::from_str(text)?, &file.stem, purpose),
        Format::Toml => short::read(text, &file.stem),
        Format::Delimited => delimited::read(text, &file.stem),
        Format::Markdown => markdown::read(text, &file.stem),
        Format::List => list::read(text, &file.stem),
    }?;
    pack.leave_out_faults();
    Ok(pack)
}

fn json(value: Value, stem: &str, purpose: Use) -> Result<Pack, PackError> {
    let field =
        |wanted| value.as_object()?.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, field)| field);
    if let Some(version) = field("datasworn_version") {
        let version = version.as_str().map_or_else(|| version.to_string(), str::to_owned);
        return datasworn::read(value, &version, stem, purpose);
    }
    if field("results").is_some() {
        return foundry::read(value, stem);
    }
    let cause = if field("format").and_then(Value::as_str).is_some_and(|name| name.contains("delvebot")) {
        "it is a saved game, which /import takes".to_owned()
    } else {
        format!(
            "it is JSON, but not Datasworn or a Foundry table. Another tool's campaign or character cannot be read. Send {TAKEN}"
        )
    };
    Err(PackError::new(WHOLE, cause))
}
