//! Loads the content that all servers share, when the bot starts.

use std::io;
use std::path::{Path, PathBuf};

use super::homebrew::{self, FileName, RulesCheck};
use super::official::{self, InstallStatus};
use super::{Library, Pack, Use, toml_pack, translation};
use crate::i18n::Language;
use crate::text_file::{self, FileError};
use crate::values::tidy;

/// The name and the text of a file under `builtin/`.
macro_rules! built_in_file {
    ($name:literal) => {
        ($name, include_str!(concat!("builtin/", $name)))
    };
}

/// Each of the operator's homebrew files, with a description of what it holds or the reason that it was not loaded.
type FileReports = Vec<(PathBuf, Result<String, FileError>)>;

/// The content, and where it came from.
pub struct Loaded {
    pub pack: Pack,
    pub official: InstallStatus,
    pub homebrew: FileReports,
}

/// Merges the built-in text, the official text and the operator's homebrew, in that order.
/// Only an error in the built-in text is fatal.
pub fn load(data_dir: &Path, purpose: Use, check: RulesCheck) -> Result<Loaded, FileError> {
    let (pack, official) = std::thread::scope(|threads| {
        let official = threads.spawn(|| official::read(data_dir, &official::PINS, purpose));
        (built_in(), official.join().unwrap_or_else(|_| Err(InstallStatus::Damaged("it could not be read".to_owned()))))
    });
    let mut pack = pack?;
    let official = official.map(|text| pack.overlay(text)).err().unwrap_or(InstallStatus::InUse);
    let homebrew = add_homebrew(&mut pack, data_dir, purpose, check);
    Ok(Loaded { pack, official, homebrew })
}

/// The text compiled into the binary.
pub fn built_in() -> Result<Pack, FileError> {
    Ok(built_in_translation(Language::English)?.0)
}

/// The built-in text in a language, and the faults for which parts of it stayed English.
pub fn built_in_translation(language: Language) -> Result<(Pack, Vec<String>), FileError> {
    let (mut pack, mut faults) = (Pack::default(), Vec::new());
    let mut read = |(name, text): (&str, &str)| {
        let mut tree = toml::from_str(text).map_err(|error| FileError::at(name.to_owned(), error.to_string()))?;
        translation::translate(&mut tree, name, language, &mut faults);
        Ok::<_, FileError>(tree)
    };
    for file in [
        built_in_file!("themes.toml"),
        built_in_file!("domains.toml"),
        built_in_file!("tables.toml"),
        built_in_file!("world.toml"),
        built_in_file!("moves.toml"),
        built_in_file!("assets.toml"),
    ] {
        pack.overlay(toml_pack::read_built_in(read(file)?)?);
    }
    pack.quick_delves = serde_json::from_value(read(built_in_file!("quick_delve.toml"))?)?;
    pack.truths = serde_json::from_value(read(built_in_file!("truths.toml"))?)?;
    pack.check()?;
    Ok((pack, faults))
}

/// Merges the operator's files into `pack`, in order of path.
fn add_homebrew(pack: &mut Pack, data_dir: &Path, purpose: Use, check: RulesCheck) -> FileReports {
    let (mut paths, mut reports) = (Vec::<PathBuf>::new(), Vec::new());
    for folder in [data_dir.to_owned(), data_dir.join("homebrew")] {
        let listed: io::Result<Vec<PathBuf>> =
            folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        // The data folder itself also holds the bot's own files, which have other extensions.
        let is_homebrew = |path: &PathBuf| {
            let name = file_name(path);
            !name.starts_with('.') && (folder != data_dir || FileName::new(&name).format().is_some())
        };
        match listed {
            Ok(listed) => paths.extend(listed.into_iter().filter(is_homebrew)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => reports.push((folder, Err(error.to_string().into()))),
        }
    }
    paths.sort();
    let mut added = Vec::new();
    for path in paths {
        let read = read_file(&path, purpose, check).map(|own| {
            let errors = own.left_out.iter().map(|error| format!("\n  Left out: {}", tidy(&error.to_string())));
            let notes = own.described_notes().map(|note| format!("\n  {note}"));
            let summary = own.summary().to_string() + &errors.chain(notes).collect::<String>();
            let references: Vec<String> = own.references().into_iter().map(tidy).collect();
            pack.overlay(own);
            (summary, references)
        });
        added.push((path, read));
    }
    // Files may refer to each other in any order, so references are checked once all are loaded.
    let library = Library { base: pack, server: None };
    let describe = |(summary, references): (String, Vec<String>)| {
        let missing = references.iter().filter(|key| library.linked(key).is_none());
        missing.fold(summary, |report, key| report + &format!("\n  It rolls on \"{key}\", which no file has"))
    };
    reports.extend(added.into_iter().map(|(path, read)| (path, read.map(describe))));
    reports
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read_file(path: &Path, purpose: Use, check: RulesCheck) -> Result<Pack, FileError> {
    if !path.is_file() {
        return Err("It is not a file, and subfolders are not read.".to_owned().into());
    }
    let bytes = text_file::read_upload(path).map_err(|error| error.to_string())?;
    let (pack, _) = homebrew::read(&file_name(path), &bytes, purpose)?;
    check(&pack)?;
    Ok(pack)
}
