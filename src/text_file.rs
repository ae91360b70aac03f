//! Reads text files in UTF-8, or in UTF-16 with a BOM, with any line ending, and describes what is wrong with one.

use std::fmt;
use std::io::Read;
use std::path::Path;

use crate::i18n::t;

/// The largest pack or saved game that may be uploaded.
pub const UPLOAD_LIMIT: usize = 8 << 20;

/// Why a file, or a part of it, cannot be used. It is already in the reader's language, so it must not be cached.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    /// Where in the file, outermost first, such as a table and then its row. Empty for the whole file.
    place: Vec<String>,
    /// One or more whole sentences.
    pub cause: String,
}

impl FileError {
    /// An error inside `place`. If `error` has a place already, that is taken to be a part of this one.
    pub fn at(place: String, error: impl Into<Self>) -> Self {
        let mut error = error.into();
        error.place.insert(0, place);
        error
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place[..] {
            [] => formatter.write_str(&self.cause),
            place => formatter.write_str(&t!(file_error_at, place = place.join(", "), cause = self.cause)),
        }
    }
}

impl From<String> for FileError {
    fn from(cause: String) -> Self {
        Self { place: Vec::new(), cause }
    }
}

impl From<serde_json::Error> for FileError {
    fn from(error: serde_json::Error) -> Self {
        Self::at(t!(file_line_and_column, line = error.line(), column = error.column()), json_cause(&error))
    }
}

/// Reads at most one byte more than [`UPLOAD_LIMIT`], which is enough to tell that a file is too large.
pub fn read_upload(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(UPLOAD_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Like [`read_upload`], over HTTP. The URL is removed from the error, because Discord's URLs hold a signature.
pub async fn download(request: reqwest::RequestBuilder) -> reqwest::Result<Vec<u8>> {
    let body = async {
        let (mut response, mut bytes) = (request.send().await?.error_for_status()?, Vec::new());
        while bytes.len() <= UPLOAD_LIMIT
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    };
    body.await.map_err(reqwest::Error::without_url)
}

/// Decodes a file, removing its BOM and ending each line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // A NUL is valid UTF-8, but it means a binary file, or UTF-16 without a BOM.
    match text.find(|character| character == '\0' || (malformed && character == char::REPLACEMENT_CHARACTER)) {
        Some(fault) => Err(t!(file_not_utf8, line = 1 + text[..fault].matches('\n').count()).into()),
        None => Ok(text),
    }
}

/// Describes a JSON error, without its position.
pub fn json_cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    match message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail) {
        _ if error.is_eof() => t!(file_cut_off),
        "recursion limit exceeded" => t!(file_nested_too_deeply),
        detail if error.is_syntax() => t!(file_invalid_json, detail),
        detail => t!(file_unexpected_value, detail),
    }
}

/// Turns `5.0`, which some tools write for 5, into an integer.
pub fn whole_number(value: &mut serde_json::Value) {
    if let Some(number) = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 9e15)
    {
        *value = (number as i64).into();
    }
}

/// Removes the Markdown code fence around text that was copied from a chat.
pub fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.find('\n').map(|start| &inner[start..])).unwrap_or(text)
}
