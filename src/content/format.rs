//! Detects the format of a homebrew file from its name and its text.

use crate::i18n::t;
use crate::values::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Toml,
    Delimited,
    Markdown,
    List,
}

/// A file's name, shortened for storage without cutting its extension.
#[derive(Clone, Debug)]
pub struct FileName {
    pub stem: String,
    extension: String,
}

impl FileName {
    pub fn new(name: &str) -> Self {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let stem = Name::clipped(stem).chars().take(Name::MAX - 10).collect::<String>().trim_end().to_owned();
        Self { stem, extension: extension.chars().filter(char::is_ascii_alphanumeric).take(9).collect() }
    }

    /// The format that the extension names, or `None` for an extension that is not known.
    /// The error is for a known format that cannot be read, and says what to send instead.
    pub(super) fn format(&self) -> Option<Result<Format, String>> {
        Some(match self.extension.to_lowercase().as_str() {
            "json" => Ok(Format::Json),
            "toml" => Ok(Format::Toml),
            "csv" | "tsv" | "tab" => Ok(Format::Delimited),
            "md" | "markdown" => Ok(Format::Markdown),
            "txt" | "text" => Ok(Format::List),
            "yaml" | "yml" => Err(t!(pack_is_yaml)),
            "xlsx" | "xls" | "ods" | "numbers" => Err(t!(pack_is_workbook)),
            "pdf" | "doc" | "docx" | "odt" | "rtf" | "html" => Err(t!(pack_is_document)),
            "zip" | "tgz" | "7z" | "rar" => Err(t!(pack_is_archive)),
            _ => return None,
        })
    }

    /// JSON and TOML are recognised by their text under any name, because Discord turns a long paste into `message.txt`.
    /// Foundry's `.db` is known only here, because the bot's own database has that extension too.
    pub(super) fn format_of(&self, text: &str) -> Result<Format, String> {
        let start = text.trim_start();
        let first = start.strip_prefix('[').map_or(start, str::trim_start);
        let is_object = first.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
        match self.format().or(self.extension.eq_ignore_ascii_case("db").then_some(Ok(Format::Json))) {
            _ if is_object => Ok(Format::Json),
            _ if text.lines().any(is_toml_section) => Ok(Format::Toml),
            Some(Ok(Format::Json | Format::List)) if start.starts_with("//") || start.starts_with("/*") => {
                Err(t!(pack_json_comment))
            }
            Some(Ok(Format::List)) if text.lines().any(|line| line.starts_with("datasworn_version:")) => {
                Err(t!(pack_is_yaml))
            }
            Some(Ok(Format::List)) if text.lines().any(is_table_rule) => Ok(Format::Markdown),
            Some(format) => format,
            None => Err(t!(pack_unknown_extension)),
        }
    }
}

impl std::fmt::Display for FileName {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}{}", self.stem, if self.extension.is_empty() { "" } else { "." }, self.extension)
    }
}

/// `[[table]]`, `[theme]`, `tables = [` or `table.name =`.
fn is_toml_section(line: &str) -> bool {
    let line = line.trim();
    let Some((key, _)) = line.split_once(if line.starts_with('[') { ']' } else { '=' }) else { return false };
    let key =
        key.split('.').next().unwrap_or(key).trim_matches(['[', ' ', '\t', '"', '\'']).trim_end_matches(['s', 'S']);
    ["theme", "domain", "table", "move", "asset"].iter().any(|section| key.eq_ignore_ascii_case(section))
        && !line.contains("](")
}

/// The line under a Markdown table's header.
fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|mark| "|-: ".contains(mark))
}
