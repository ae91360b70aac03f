//! The tables in a Markdown file, or its lists if it has no table.

use std::collections::HashMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::grid::{self, Cells, Header};
use super::raw_table;
use crate::content::table::one_line;
use crate::content::{Pack, toml_pack};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::{Name, slug};

/// Each table and list comes with the heading above it.
#[derive(Default)]
struct Page {
    /// From its front matter.
    title: Option<Name>,
    tables: Vec<(Option<Name>, Vec<Cells>)>,
    lists: Vec<(Option<Name>, Vec<String>)>,
}

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    let Page { title, tables, lists } = page(text);
    let count = if tables.is_empty() { lists.len() } else { tables.len() };
    if count == 0 {
        return Err(t!(pack_markdown_without_table).into());
    }
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut name = |heading: Option<Name>| {
        let heading = heading.filter(|_| count > 1 || title.is_none());
        let name = heading.as_deref().or(title.as_deref()).unwrap_or(stem);
        match *uses.entry(slug(name)).and_modify(|count| *count += 1).or_insert(1) {
            1 => name.to_owned(),
            nth => format!("{name} {nth}"),
        }
    };
    let read = if tables.is_empty() {
        lists.into_iter().map(|(heading, items)| Ok(raw_table(&name(heading), None, items))).collect()
    } else {
        tables.into_iter().map(|(heading, rows)| grid::table(&name(heading), rows, Header::FirstRow)).collect()
    };
    toml_pack::of_tables(title.as_deref(), stem, read)
}

fn page(text: &str) -> Page {
    let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_WIKILINKS;
    let (mut page, mut heading, mut words) = (Page::default(), None::<Name>, String::new());
    let (mut row, mut rows, mut items, mut depth) = (Cells::new(), Vec::new(), Vec::new(), 0);
    for event in Parser::new_ext(text.trim_start(), options) {
        match event {
            Event::Text(piece) | Event::Code(piece) => words += &piece,
            Event::InlineHtml(tag) if tag.starts_with("<br") => words.push('\n'),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph) => words.push('\n'),
            Event::Start(Tag::Heading { .. } | Tag::TableCell) => words.clear(),
            Event::End(TagEnd::MetadataBlock(_)) => page.title = name_in(&std::mem::take(&mut words)),
            Event::End(TagEnd::Heading(_)) => heading = Name::try_from(std::mem::take(&mut words)).ok(),
            Event::End(TagEnd::TableCell) => row.push(one_line(&words)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(std::mem::take(&mut row)),
            Event::End(TagEnd::Table) => page.tables.push((heading.clone(), std::mem::take(&mut rows))),
            Event::Start(Tag::List(_)) => depth += 1,
            Event::Start(Tag::Item) if depth == 1 => words.clear(),
            Event::Start(Tag::Item) => words.push('\n'),
            Event::End(TagEnd::Item) if depth == 1 => items.push(one_line(&words)),
            Event::End(TagEnd::List(_)) => {
                depth -= 1;
                if depth == 0 {
                    page.lists.push((heading.clone(), std::mem::take(&mut items)));
                }
            }
            _ => {}
        }
    }
    page
}

fn name_in(front_matter: &str) -> Option<Name> {
    let name = front_matter.lines().find_map(|line| line.strip_prefix("name:"))?;
    Name::try_from(name.trim().trim_matches(['"', '\'']).to_owned()).ok()
}
