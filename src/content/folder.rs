//! The operator's homebrew, in the data folder.

use std::path::{Path, PathBuf};

use super::homebrew::{self, FileName, Vet, WHOLE};
use super::{Library, Pack, PackError, Use};
use crate::text_file;
use crate::values::tidy;

/// Lays the operator's files over `pack` in order of path. Gives what each holds, or why it is not loaded.
pub fn add_files(
    pack: &mut Pack,
    data_dir: &Path,
    purpose: Use,
    vet: Vet,
) -> Vec<(PathBuf, Result<String, PackError>)> {
    let (mut paths, mut report) = (Vec::<PathBuf>::new(), Vec::new());
    for folder in [data_dir.to_owned(), data_dir.join("homebrew")] {
        let listed: std::io::Result<Vec<PathBuf>> =
            folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        // The data folder itself also holds the bot's own files, which have other endings.
        let is_meant = |path: &PathBuf| {
            let name = name(path);
            !name.starts_with('.') && (folder != data_dir || FileName::new(&name).format().is_some())
        };
        match listed {
            Ok(listed) => paths.extend(listed.into_iter().filter(is_meant)),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            Err(error) => report.push((folder, Err(PackError::new("the whole folder", error)))),
        }
    }
    paths.sort();
    let mut added = Vec::new();
    for path in paths {
        let read = read(&path, purpose, vet).map(|own| {
            let faults: String =
                own.left_out.iter().map(|fault| format!("\n  Left out: {}", tidy(&fault.to_string()))).collect();
            let told = (own.summary() + &faults, own.references().into_iter().map(tidy).collect::<Vec<_>>());
            pack.overlay(own);
            told
        });
        added.push((path, read));
    }
    let library = Library { base: pack, server: None };
    for (path, read) in added {
        let told = read.map(|(summary, references)| {
            let missing = references.iter().filter(|key| library.table(key).is_none());
            missing.fold(summary, |told, key| told + &format!("\n  It rolls on \"{key}\", which no file has"))
        });
        report.push((path, told));
    }
    report
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path, purpose: Use, vet: Vet) -> Result<Pack, PackError> {
    if !path.is_file() {
        return Err(PackError::new(WHOLE, "it is not a file, and folders are not looked into"));
    }
    let bytes = text_file::read_upload(path).map_err(|error| PackError::new(WHOLE, error))?;
    let (pack, _) = homebrew::read(&name(path), &bytes, purpose)?;
    vet(&pack)?;
    Ok(pack)
}
