//! Packs that people write: Datasworn JSON, or the short TOML.

use std::path::{Path, PathBuf};

use super::{Pack, PackError, Source, Use, datasworn, short};
use crate::text_file::{self, UPLOAD_LIMIT};

const WHOLE: &str = "the whole file";

/// The rules' own check of a pack, since only they can read an asset's clauses.
pub type Vet = fn(&Pack) -> Result<(), PackError>;

/// Decodes, parses and checks a file. Gives its text too, which is what a server stores.
pub fn read(bytes: &[u8], beneath: &Pack, purpose: Use) -> Result<(Pack, String), PackError> {
    if bytes.len() > UPLOAD_LIMIT {
        return Err(PackError::new(WHOLE, "it is larger than the limit of 8 MiB"));
    }
    let text = text_file::decode(bytes).map_err(|error| PackError::new(WHOLE, error))?;
    let pack = parse(&text, purpose)?;
    match (pack.entries().next(), pack.withheld) {
        (None, 0) => return Err(PackError::new(WHOLE, "it is empty: it has no theme, domain or table")),
        (None, _) => {
            return Err(PackError::new(WHOLE, "its licence is non-commercial, and DELVEBOT_NONCOMMERCIAL is not set"));
        }
        _ => pack.check(Some(beneath))?,
    }
    Ok((pack, text))
}

/// Goes by what the text begins with, since a file's name is often wrong.
pub fn parse(text: &str, purpose: Use) -> Result<Pack, PackError> {
    let text = &text_file::unfenced(text).replace('\u{a0}', " ");
    if text.trim_start().starts_with('{') {
        datasworn::read(text, purpose)
    } else {
        short::read(text, Source::Homebrew)
    }
}

/// Lays the operator's files over `pack` in order of name. One that is bad is passed over.
pub(super) fn add_files(
    pack: &mut Pack,
    data_dir: &Path,
    purpose: Use,
    vet: Vet,
) -> Vec<(PathBuf, Result<String, PackError>)> {
    let (mut paths, mut report) = (Vec::<PathBuf>::new(), Vec::new());
    for folder in [data_dir.to_owned(), data_dir.join("homebrew")] {
        let listed: std::io::Result<Vec<PathBuf>> =
            folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        match listed {
            Ok(listed) => paths.extend(listed),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            Err(error) => report.push((folder, Err(PackError::new("the whole folder", error)))),
        }
    }
    let is_pack = |path: &PathBuf| {
        path.is_file()
            && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml") || end.eq_ignore_ascii_case("json"))
    };
    paths.retain(is_pack);
    paths.sort();
    let mut add = |path: &Path| {
        let bytes = text_file::read_upload(path).map_err(|error| PackError::new(WHOLE, error))?;
        let (own, _) = read(&bytes, pack, purpose)?;
        vet(&own)?;
        let summary = own.summary();
        pack.overlay(own);
        Ok(summary)
    };
    report.extend(paths.into_iter().map(|path| (path.clone(), add(&path))));
    report
}
