//! The official text: two pinned Datasworn packages in the data folder.

use std::fmt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::{Pack, Use, datasworn};

/// One file of one npm package.
pub struct Pin<'a> {
    pub package: &'a str,
    pub version: &'a str,
    pub file: &'a str,
    pub sha256: &'a str,
}

pub const PINS: [Pin<'static>; 2] = [
    Pin {
        package: "@datasworn/ironsworn-classic",
        version: "0.1.0-0",
        file: "classic.json",
        sha256: "7c669d602cf05576d74a966d3eac0657bc55ddbdab2829507362f00004ef52fc",
    },
    Pin {
        package: "@datasworn/ironsworn-classic-delve",
        version: "0.1.0-0",
        file: "delve.json",
        sha256: "49ffb97a6526548d17a50baae7c3f8d40fdcf0d64f670192fac6c8fe2338d4df",
    },
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InstallStatus {
    #[error("the official text is in use")]
    InUse,
    #[error("the built-in text is in use; `delvebot content install` adds the official text")]
    Absent,
    #[error(
        "the built-in text is in use, because the official text is damaged ({0}); `delvebot content install` mends it"
    )]
    Damaged(String),
}

impl Pin<'_> {
    pub fn matches(&self, bytes: &[u8]) -> bool {
        format!("{:x}", Sha256::digest(bytes)) == self.sha256
    }
}

pub fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("official")
}

/// Reads the official text. If any file is missing or damaged, none of it is used.
pub fn read(data_dir: &Path, pins: &[Pin<'_>], purpose: Use) -> Result<Pack, InstallStatus> {
    let folder = folder(data_dir);
    if pins.iter().all(|pin| matches!(folder.join(pin.file).try_exists(), Ok(false))) {
        return Err(InstallStatus::Absent);
    }
    let mut pack = Pack::default();
    for pin in pins {
        let damaged = |why: &dyn fmt::Display| InstallStatus::Damaged(format!("{}: {why}", pin.file));
        let bytes = crate::text_file::read_upload(&folder.join(pin.file)).map_err(|error| damaged(&error))?;
        if !pin.matches(&bytes) {
            return Err(damaged(&"its hash is wrong"));
        }
        pack.overlay(datasworn::read_official(&bytes, purpose).map_err(|error| damaged(&error))?);
    }
    Ok(pack)
}
