//! Reads text files as people save them: with a BOM, with CRLF, or in UTF-16.

use std::io::Read;
use std::path::Path;

/// The largest pack or saved game that may be uploaded.
pub const UPLOAD_LIMIT: usize = 8 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not UTF-8 or UTF-16 text (line {line}); save it again as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// Reads one byte past the limit at most, which is enough to tell that a file is too large.
pub fn read_upload(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(UPLOAD_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text, with no BOM and with `\n` ending each line.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // With no BOM, UTF-16 shows itself by the empty half of its first character.
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => std::str::from_utf8(bytes).map_err(|error| fault_after(&bytes[..error.valid_up_to()]))?.to_owned(),
    };
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| fault_after(text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(fault_after(text.as_bytes())) }
}

fn fault_after(good: &[u8]) -> NotText {
    NotText { line: 1 + good.iter().filter(|&&byte| byte == b'\n').count() }
}
