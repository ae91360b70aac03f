//! Reads text files as people save them: UTF-8, or UTF-16 with its BOM, and any line ending.

use std::io::Read;
use std::path::Path;

/// The largest pack or saved game that may be uploaded.
pub const UPLOAD_LIMIT: usize = 8 << 20;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not UTF-8 text, or UTF-16 with a BOM (line {line}); save it again as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// Reads one byte past the limit at most, which is enough to tell that a file is too large.
pub fn read_upload(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(UPLOAD_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// As [`read_upload`], over HTTP. The error has no URL in it, because Discord's are signed.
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

/// The text, with no BOM and with `\n` ending each line.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // No text holds a NUL, but UTF-16 that has lost its BOM is full of them.
    match text.find(|character| character == '\0' || (malformed && character == char::REPLACEMENT_CHARACTER)) {
        Some(fault) => Err(NotText { line: 1 + text[..fault].matches('\n').count() }),
        None => Ok(text),
    }
}

/// Where a JSON file goes wrong, and how, in words for the person who saved it.
pub fn json_fault(error: &serde_json::Error) -> (String, String) {
    let message = error.to_string();
    let cause = match message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause) {
        _ if error.is_eof() => "the file ends too soon, as if it were cut off".to_owned(),
        "recursion limit exceeded" => "it is nested too deeply".to_owned(),
        cause if error.is_syntax() => format!("it is not valid JSON ({cause})"),
        cause => cause.to_owned(),
    };
    (format!("line {}, column {}", error.line(), error.column()), cause)
}

/// Some tools write 5 as `5.0`.
pub fn whole_number(value: &mut serde_json::Value) {
    if let Some(number) = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 9e15)
    {
        *value = (number as i64).into();
    }
}

/// Takes off the code fence that comes along when text is copied from a chat.
pub fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inner.and_then(|inner| inner.find('\n').map(|start| &inner[start..])).unwrap_or(text)
}
