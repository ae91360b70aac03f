//! Tells what kind of file a pack is, or why it is none.

use crate::values::Name;

pub const TAKEN: &str = "a table as .csv, .md or .txt, a pack as .toml, or Datasworn or Foundry .json";
const YAML: &str = "it is YAML. Send the JSON that Datasworn's tools build from it";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Toml,
    Delimited,
    Markdown,
    List,
}

/// A file's name, short enough to store and with its ending whole.
#[derive(Clone, Debug)]
pub struct FileName {
    pub stem: String,
    ending: String,
}

impl FileName {
    pub fn new(name: &str) -> Self {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        let stem = Name::clipped(stem).chars().take(Name::MAX - 10).collect::<String>().trim_end().to_owned();
        Self { stem, ending: ending.chars().filter(char::is_ascii_alphanumeric).take(9).collect() }
    }

    /// `None` for an ending that is not known. The error says what to send in place of such a file.
    pub(super) fn format(&self) -> Option<Result<Format, String>> {
        Some(match self.ending.to_lowercase().as_str() {
            "json" => Ok(Format::Json),
            "toml" => Ok(Format::Toml),
            "csv" | "tsv" | "tab" => Ok(Format::Delimited),
            "md" | "markdown" => Ok(Format::Markdown),
            "txt" | "text" => Ok(Format::List),
            "yaml" | "yml" => Err(YAML.to_owned()),
            "xlsx" | "xls" | "ods" | "numbers" => {
                Err("it is a workbook. Save the sheet as .csv and send that".to_owned())
            }
            "pdf" | "doc" | "docx" | "odt" | "rtf" | "html" => {
                Err("it is a document. Copy the table into a .txt file, one row to a line".to_owned())
            }
            "zip" | "tgz" | "7z" | "rar" => Err(format!("it is an archive. Unpack it, and send {TAKEN}")),
            _ => return None,
        })
    }

    /// JSON and TOML are known by their text under any name, as when Discord makes `message.txt` of a paste.
    pub(super) fn format_of(&self, text: &str) -> Result<Format, String> {
        let start = text.trim_start();
        let is_object = start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']));
        match self.format() {
            _ if is_object => Ok(Format::Json),
            _ if text.lines().any(is_toml_section) => Ok(Format::Toml),
            Some(Ok(Format::Json | Format::List)) if start.starts_with("//") || start.starts_with("/*") => {
                Err("it is JSON with a comment, which JSON does not allow. Take the comment out and send it again"
                    .to_owned())
            }
            Some(Ok(Format::List)) if text.lines().any(|line| line.starts_with("datasworn_version:")) => {
                Err(YAML.to_owned())
            }
            Some(Ok(Format::List)) if text.lines().any(is_table_rule) => Ok(Format::Markdown),
            Some(format) => format,
            None => Err(format!("its name's ending is not that of a pack. Send {TAKEN}")),
        }
    }
}

impl std::fmt::Display for FileName {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}{}", self.stem, if self.ending.is_empty() { "" } else { "." }, self.ending)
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
