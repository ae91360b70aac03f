//! Gathers the text at the start.

use super::{Pack, PackError, Use, folder, homebrew, official, short};

/// All the text that the bot starts with, and how it came by it.
pub struct Loaded {
    pub pack: Pack,
    pub official: official::InstallStatus,
    /// Each of the operator's files, with what it holds or why it was passed over.
    pub homebrew: Vec<(std::path::PathBuf, Result<String, PackError>)>,
}

/// The built-in text, then the official text over it, then the operator's homebrew. Only the first has to load.
pub fn load(data_dir: &std::path::Path, purpose: Use, vet: homebrew::Vet) -> Result<Loaded, PackError> {
    let (pack, official) = std::thread::scope(|threads| {
        let official = threads.spawn(|| official::read(data_dir, &official::PINS, purpose));
        (
            built_in(),
            official
                .join()
                .unwrap_or_else(|_| Err(official::InstallStatus::Damaged("it could not be read".to_owned()))),
        )
    });
    let mut pack = pack?;
    let official = official.map_or_else(
        |standing| standing,
        |text| {
            pack.overlay(text);
            official::InstallStatus::InUse
        },
    );
    let homebrew = folder::add_files(&mut pack, data_dir, purpose, vet);
    Ok(Loaded { pack, official, homebrew })
}

/// The text compiled into the binary.
pub fn built_in() -> Result<Pack, PackError> {
    let files = [
        include_str!("builtin/themes.toml"),
        include_str!("builtin/domains.toml"),
        include_str!("builtin/tables.toml"),
        include_str!("builtin/world.toml"),
        include_str!("builtin/moves.toml"),
        include_str!("builtin/assets.toml"),
    ];
    let mut pack = Pack::default();
    for text in files {
        pack.overlay(short::read_built_in(text)?);
    }
    pack.check()?;
    Ok(pack)
}
