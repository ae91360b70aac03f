//! Reads a homebrew file of any supported format into a pack.

use serde_json::Value;

pub use super::format::FileName;
use super::format::Format;
use super::sheet::{delimited, foundry, markdown};
use super::{Pack, Use, datasworn, limits, toml_pack};
use crate::i18n::t;
use crate::text_file::{self, FileError, UPLOAD_LIMIT};

/// Checks the clauses of a pack's assets. The rules supply it, because only they can parse a clause.
pub type RulesCheck = fn(&Pack) -> Result<(), FileError>;

/// Decodes a new file, checks it against the limits and parses it. Also returns its text, which a server stores.
pub fn read(file: &str, bytes: &[u8], purpose: Use) -> Result<(Pack, String), FileError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(t!(file_too_large).into());
    }
    let text = text_file::decode(bytes).map_err(|error| match FileName::new(file).format() {
        Some(Ok(_)) => error,
        Some(Err(refusal)) => refusal.into(),
        None => t!(pack_not_text).into(),
    })?;
    if text.trim().is_empty() {
        return Err(t!(file_empty).into());
    }
    let pack = parse_within(file, &text, purpose, limits::of_text)?;
    limits::of_pack(&pack)?;
    match (&pack.left_out[..], pack.withheld) {
        _ if pack.entries().next().is_some() => Ok((pack, text)),
        ([], 0) => Err(t!(pack_no_entries).into()),
        ([], _) => Err(t!(pack_noncommercial).into()),
        (errors, _) => Err(errors.iter().map(FileError::to_string).collect::<Vec<_>>().join(" ").into()),
    }
}

/// Parses a stored pack. Faulty entries are left out, and the size limits do not apply.
pub fn parse(file: &str, text: &str, purpose: Use) -> Result<Pack, FileError> {
    parse_within(file, text, purpose, |_, _| Ok(()))
}

fn parse_within(
    file: &str,
    text: &str,
    purpose: Use,
    limit: fn(&str, Format) -> Result<(), FileError>,
) -> Result<Pack, FileError> {
    let (file, text) = (FileName::new(file), &text_file::unfenced(text).replace('\u{a0}', " "));
    let format = file.format_of(text)?;
    limit(text, format)?;
    let mut pack = match format {
        Format::Json => json(serde_json::from_str(text)?, &file.stem, purpose),
        Format::Toml => toml_pack::read(text, &file.stem),
        Format::Delimited => delimited::read(text, &file.stem),
        Format::Markdown => markdown::read(text, &file.stem),
        Format::List => super::sheet::read_list(text, &file.stem),
    }?;
    pack.leave_out_faults();
    Ok(pack)
}

fn json(value: Value, stem: &str, purpose: Use) -> Result<Pack, FileError> {
    let field =
        |wanted| value.as_object()?.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, field)| field);
    if let Some(version) = field("datasworn_version") {
        let version = version.as_str().map_or_else(|| version.to_string(), str::to_owned);
        return datasworn::read(value, &version, stem, purpose);
    }
    if field("results").is_some() {
        return foundry::read(value, stem);
    }
    let is_export = field("format").and_then(Value::as_str).is_some_and(|name| name.contains("delvebot"));
    Err(if is_export { t!(pack_is_saved_game) } else { t!(pack_unknown_json) }.into())
}
