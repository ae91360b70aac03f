//! Parses `.env`, allowing for curly quotes, Windows paths and other things that hand-written files have.

use std::collections::HashMap;

use crate::text_file::{self, FileError};

/// Gives the number of a line and never its text, because it may hold the token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EnvError {
    #[error(transparent)]
    NotText(#[from] FileError),
    #[error("line {0} is not of the form NAME=value, or has a quote that is not closed")]
    Line(usize),
}

pub fn parse(bytes: &[u8]) -> Result<HashMap<String, String>, EnvError> {
    let text = text_file::decode(bytes)?;
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let setting = |line: &str| dotenvy::from_read_iter(literal(line)?.as_bytes()).next()?.ok();
    lines.map(|(number, line)| setting(line).ok_or(EnvError::Line(number))).collect()
}

/// Puts the value in single quotes, where dotenvy takes spaces, `$` and a Windows path's backslashes as they are.
fn literal(line: &str) -> Option<String> {
    let (name, value) = line.strip_prefix("export ").unwrap_or(line).split_once('=')?;
    let (name, value) = (name.trim().to_uppercase(), value.trim());
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let value = match quotes.into_iter().find_map(|(open, close)| Some((value.strip_prefix(open)?, close))) {
        Some((rest, close)) => {
            rest.split_once(close).filter(|(_, after)| after.is_empty() || after.trim().starts_with('#'))?.0
        }
        None if value.starts_with('#') => "",
        None => value.split(" #").next()?.split("\t#").next()?.trim(),
    };
    // The space keeps a final backslash off the closing quote. Settings are trimmed when they are used.
    Some(format!("{name}='{} '", value.replace('\'', r#"'"'"'"#)))
}
