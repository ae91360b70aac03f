//! Reads a homebrew file of any supported format into a pack.

use serde_json::Value;

pub use super::format::FileName;
use super::format::Format;
use super::json::{self, field};
use super::sheet::{dataforged, delimited, foundry, list, markdown};
use super::written::Note;
use super::{Pack, Use, datasworn, limits, toml_pack};
use crate::i18n::t;
use crate::text_file::{self, FileError, UPLOAD_LIMIT};

/// How many faults a refusal names.
const MOST_NAMED: usize = 20;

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
    if let Some((_, date)) = pack.notes.iter().find(|(_, note)| matches!(note, Note::Date(_))) {
        return Err(date.to_string().into());
    }
    match (&pack.left_out[..], pack.withheld) {
        _ if pack.entries().next().is_some() => Ok((pack, text)),
        ([], 0) => Err(t!(pack_no_entries).into()),
        ([], _) => Err(t!(pack_noncommercial).into()),
        (errors, _) => {
            Err(errors.iter().take(MOST_NAMED).map(FileError::to_string).collect::<Vec<_>>().join(" ").into())
        }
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
    let array = if format == Format::Json { json::lines_as_array(text) } else { None };
    let text = array.as_ref().unwrap_or(text);
    limit(text, format)?;
    let mut pack = match format {
        Format::Json => read_json(serde_json::from_str(text)?, &file.stem, purpose)?,
        Format::Toml => toml_pack::read(text, &file.stem)?,
        Format::Delimited => delimited::read(text, &file.stem)?,
        Format::Markdown => markdown::read(text, &file.stem)?,
        Format::List => list::read(text, &file.stem)?,
    };
    pack.leave_out_faults();
    Ok(pack)
}

fn read_json(value: Value, stem: &str, purpose: Use) -> Result<Pack, FileError> {
    let version = field(&value, "datasworn_version");
    if !version.is_null() {
        let version = version.as_str().map_or_else(|| version.to_string(), str::to_owned);
        return datasworn::read(value, &version, stem, purpose);
    }
    if json::text(&value, "format").is_some_and(|name| name.contains("delvebot")) {
        return Err(t!(pack_is_saved_game).into());
    }
    let documents = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
    let pack = foundry::read(documents, stem).or_else(|| dataforged::read(&value, stem, purpose));
    match (pack, json::text(&value, "type")) {
        (Some(read), _) => read,
        (None, Some("oracle_rollable")) => datasworn::read_entry("oracles", value, stem, purpose),
        (None, _) => Err(t!(pack_unknown_json).into()),
    }
}
