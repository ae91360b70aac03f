//! Writing a file, and making sure that it can be read back.

use std::io::Write;
use std::ops::ControlFlow;

use super::read::parse;
use super::{ArchiveError, File, LARGEST_UNPACKED, NAME, VERSION, malformed};
use crate::rules::{Game, JournalEntry, Site};
use crate::text_file::UPLOAD_LIMIT;
use crate::view::cards::help;

pub struct ExportFile {
    pub bytes: Vec<u8>,
    pub extension: &'static str,
}

/// Why there is no file.
#[derive(Debug)]
pub enum Unwritten {
    /// Even compressed, it passes this many bytes.
    TooLarge(usize),
    /// `/import` would refuse it.
    Unreadable(ArchiveError),
}

/// A file that is being written, up to the last entry so far.
pub struct Writer(Vec<u8>);

impl Writer {
    pub fn new(game: &Game, sites: &[Site]) -> Self {
        let (format, credit) = (NAME.to_owned(), Some(help::credit().replace(['<', '>'], "")));
        let file: File =
            File { format, version: VERSION, credit, game: game.clone(), sites: sites.to_vec(), journal: Vec::new() };
        // Whatever fails to be written is found out when the file is read back.
        let mut bytes = serde_json::to_vec(&file).unwrap_or_default();
        bytes.truncate(bytes.len().saturating_sub("]}".len()));
        Self(bytes)
    }

    /// Breaks once the file is past all use.
    pub fn add(&mut self, entry: &JournalEntry) -> ControlFlow<()> {
        if !self.0.ends_with(b"[") {
            self.0.push(b',');
        }
        match serde_json::to_writer(&mut self.0, entry) {
            Ok(()) if self.0.len() <= LARGEST_UNPACKED => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }

    /// Reads the file back, and gives it indented if that fits `limit`, else compact, else compressed.
    pub fn finish(self, limit: usize) -> Result<ExportFile, Unwritten> {
        let (Self(mut compact), limit) = (self, limit.min(UPLOAD_LIMIT));
        compact.extend(b"]}");
        if compact.len() > LARGEST_UNPACKED {
            return Err(Unwritten::Unreadable(malformed("journal", "it takes the file past the limit of 48 MiB")));
        }
        parse(&String::from_utf8_lossy(&compact), drop).map_err(Unwritten::Unreadable)?;
        if compact.len() <= limit {
            // It leaves room for an editor to save it again as UTF-16.
            let indented = (compact.len() <= limit / 6).then(|| indented(&compact)).flatten();
            let bytes = indented.filter(|bytes| bytes.len() <= limit).unwrap_or(compact);
            return Ok(ExportFile { bytes, extension: "json" });
        }
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        match packer.write_all(&compact).and_then(|()| packer.finish()) {
            Ok(bytes) if bytes.len() <= limit => Ok(ExportFile { bytes, extension: "json.gz" }),
            _ => Err(Unwritten::TooLarge(limit)),
        }
    }
}

fn indented(compact: &[u8]) -> Option<Vec<u8>> {
    serde_json::to_vec_pretty(&serde_json::from_slice::<File>(compact).ok()?).ok()
}
