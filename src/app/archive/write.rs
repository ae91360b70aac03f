//! Writing a file, and making sure that it can be read back.

use std::io::Write;
use std::ops::ControlFlow;

use super::read::parse;
use super::{File, MAX_UNPACKED_BYTES, NAME, VERSION};
use crate::i18n::t;
use crate::rules::{Campaign, JournalEntry};
use crate::text_file::{FileError, UPLOAD_LIMIT};
use crate::view::cards::help;

pub struct ExportFile {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
}

/// Why a game could not be exported.
#[derive(Debug)]
pub enum ExportError {
    /// Even compressed, the file is larger than this many bytes.
    TooLarge(usize),
    /// `/import` would refuse it.
    Unreadable(FileError),
}

/// Builds the file one journal entry at a time. It holds the JSON so far, without the closing `]}`.
pub struct Writer(Vec<u8>);

impl Writer {
    /// Takes all of the campaign but its journal.
    pub fn new(campaign: &Campaign) -> Self {
        let (game, sites, lore) = (campaign.game.clone(), campaign.sites.clone(), campaign.lore.clone());
        let (format, credit) = (NAME.to_owned(), Some(help::credit().replace(['<', '>'], "")));
        let file: File = File { format, version: VERSION, credit, game, sites, lore, journal: Vec::new() };
        // `finish` reads the file back, so it will report a failure here.
        let mut bytes = serde_json::to_vec(&file).unwrap_or_default();
        bytes.truncate(bytes.len().saturating_sub("]}".len()));
        Self(bytes)
    }

    /// Returns `Break` once the file is too large to be imported.
    pub fn add(&mut self, entry: &JournalEntry) -> ControlFlow<()> {
        if !self.0.ends_with(b"[") {
            self.0.push(b',');
        }
        match serde_json::to_writer(&mut self.0, entry) {
            Ok(()) if self.0.len() <= MAX_UNPACKED_BYTES => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }

    /// Reads the file back, and returns the first form that fits `limit`: indented, compact or gzipped.
    pub fn finish(self, limit: usize) -> Result<ExportFile, ExportError> {
        let (Self(mut compact), limit) = (self, limit.min(UPLOAD_LIMIT));
        compact.extend(b"]}");
        if compact.len() > MAX_UNPACKED_BYTES {
            return Err(ExportError::Unreadable(t!(export_journal_too_large).into()));
        }
        parse(&String::from_utf8_lossy(&compact), drop).map_err(ExportError::Unreadable)?;
        if compact.len() <= limit {
            // Indent only a file that would still fit if an editor saved it as UTF-16.
            let indented = (compact.len() <= limit / 6).then(|| indented(&compact)).flatten();
            let bytes = indented.filter(|bytes| bytes.len() <= limit).unwrap_or(compact);
            return Ok(ExportFile { bytes, extension: "json" });
        }
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        match packer.write_all(&compact).and_then(|()| packer.finish()) {
            Ok(bytes) if bytes.len() <= limit => Ok(ExportFile { bytes, extension: "json.gz" }),
            _ => Err(ExportError::TooLarge(limit)),
        }
    }
}

fn indented(compact: &[u8]) -> Option<Vec<u8>> {
    serde_json::to_vec_pretty(&serde_json::from_slice::<File>(compact).ok()?).ok()
}
