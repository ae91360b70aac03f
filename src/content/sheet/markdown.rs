//! The tables in a Markdown file, or its lists if it has no table.

use std::mem::take;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use super::grid::{self, Cells, Header};
use super::{Found, block_id, dice_in, list, vault_asset};
use crate::content::table::one_line;
use crate::content::written::WrittenTable;
use crate::content::{Pack, links};
use crate::i18n::t;
use crate::text_file::FileError;
use crate::values::{Name, replace_between};

#[derive(Default)]
struct Page {
    front_matter: String,
    headings: Vec<Name>,
    first_paragraph: Option<String>,
    blocks: Vec<Block>,
}

struct Block {
    /// The indices of the headings that it is under, outermost first.
    under: Vec<usize>,
    /// Its block id, by which other notes link to it.
    id: Option<String>,
    content: Content,
}

enum Content {
    Table(Vec<Cells>),
    List(Vec<String>),
}

pub fn read(text: &str, stem: &str) -> Result<Pack, FileError> {
    let mut page = Page::parse(text);
    let title = page.property("name").and_then(|name| Name::try_from(name.to_owned()).ok());
    if let Some(asset) = page.asset(stem) {
        return asset;
    }
    let is_table = |block: &Block| matches!(block.content, Content::Table(_));
    let mut blocks = take(&mut page.blocks);
    if blocks.iter().any(is_table) {
        blocks.retain(is_table);
    }
    if blocks.is_empty() {
        return Err(t!(pack_markdown_without_table).into());
    }
    let mut blocks_under = vec![0; page.headings.len()];
    blocks.iter().flat_map(|block| &block.under).for_each(|&heading| blocks_under[heading] += 1);
    let (mut found, is_named_by_title) = (Found::default(), blocks.len() == 1 && title.is_some());
    for Block { under, id, content } in blocks {
        let heading = |index: Option<&usize>| index.filter(|_| !is_named_by_title).map(|&index| &*page.headings[index]);
        let nearest = heading(under.last()).or(title.as_deref()).unwrap_or(stem);
        let name = with_subtitle(heading(under.iter().find(|&&index| blocks_under[index] == 1)), nearest);
        let anchors = id.as_deref().into_iter().chain([nearest]);
        let aliases = anchors.flat_map(|anchor| [anchor.to_owned(), format!("{stem}#{anchor}")]).collect();
        let blank = WrittenTable { name, key: Some(nearest.to_owned()), aliases, ..WrittenTable::default() };
        match content {
            Content::Table(rows) => {
                let has_header = rows.first().is_some_and(|row| grid::filled(row).next().is_some());
                grid::read(&mut found, blank, rows, if has_header { Header::FirstRow } else { Header::Absent });
            }
            Content::List(items) => {
                let items: Vec<String> = items.iter().map(|item| list::unticked(item).1.to_owned()).collect();
                // A heading's dice may be no more than words, so they count only for a list that is a d66.
                let dice = dice_in(nearest).filter(|dice| dice == "d66" && items.len() == 36);
                let read = list::table(dice, &items);
                found.add(
                    &blank.name.clone(),
                    read.map(|WrittenTable { dice, rows, .. }| WrittenTable { dice, rows, ..blank }),
                );
            }
        }
    }
    found.into_pack(title.as_deref(), stem)
}

/// A table's name. `own` is the outermost heading that has no other table under it.
fn with_subtitle(own: Option<&str>, nearest: &str) -> String {
    match own {
        // "Category: Places" is a property.
        Some(own) if own == nearest || nearest.contains(": ") => own.to_owned(),
        Some(own) => format!("{own} ({nearest})"),
        None => nearest.to_owned(),
    }
}

impl Page {
    fn parse(text: &str) -> Self {
        let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_WIKILINKS;
        // Obsidian does not show what is between `%%` and `%%`.
        let text = replace_between(text, "%%", "%%", |_| String::new());
        let (mut page, mut words, mut link_ends) = (Self::default(), String::new(), Vec::new());
        let (mut row, mut rows, mut items, mut depth) = (Cells::new(), Vec::new(), Vec::new(), 0);
        let mut open: Vec<(HeadingLevel, usize)> = Vec::new();
        for event in Parser::new_ext(text.trim_start(), options) {
            match event {
                Event::Text(piece) => words += &piece,
                // Dice Roller's `dice: 1d4` is shown as its dice. `dice: [[Note]]` is a link.
                Event::Code(code) => {
                    words += code.strip_prefix("dice:").filter(|dice| !dice.contains("[[")).unwrap_or(&code)
                }
                Event::InlineHtml(tag) if tag.starts_with("<br") => words.push('\n'),
                Event::SoftBreak | Event::HardBreak => words.push('\n'),
                Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                    let (start, end) = written_link(&tag);
                    words += &start;
                    link_ends.push(end);
                }
                Event::End(TagEnd::Link | TagEnd::Image) => words.extend(link_ends.pop()),
                Event::Start(Tag::Heading { .. } | Tag::TableCell) => words.clear(),
                Event::Start(Tag::Paragraph) if depth == 0 => words.clear(),
                Event::End(TagEnd::Paragraph) if depth == 0 => page.add_paragraph(&words),
                Event::End(TagEnd::Paragraph) => words.push('\n'),
                Event::End(TagEnd::MetadataBlock(_)) => page.front_matter = take(&mut words),
                Event::End(TagEnd::Heading(level)) => {
                    open.retain(|&(outer, _)| outer < level);
                    let heading = links::labels(&cleaned(&take(&mut words)));
                    if heading.contains(char::is_alphanumeric) {
                        open.push((level, page.headings.len()));
                        page.headings.push(Name::clipped(&heading));
                    }
                }
                Event::End(TagEnd::TableCell) => row.push(cleaned(&words)),
                Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(take(&mut row)),
                Event::End(TagEnd::Table) => {
                    let id = rows.last().and_then(|row| block_id(grid::cell(row, 0))).map(str::to_owned);
                    page.add_block(&open, id, Content::Table(take(&mut rows)));
                }
                Event::Start(Tag::List(_)) => depth += 1,
                Event::Start(Tag::Item) if depth == 1 => words.clear(),
                Event::Start(Tag::Item) => words.push('\n'),
                Event::End(TagEnd::Item) if depth == 1 => items.push(take(&mut words)),
                Event::End(TagEnd::List(_)) => {
                    depth -= 1;
                    if depth == 0 {
                        let id = items.last().and_then(|item| split_id(item).1).map(str::to_owned);
                        let items =
                            items.drain(..).map(|item| cleaned(split_id(&item).0)).filter(|item| !item.is_empty());
                        page.add_block(&open, id, Content::List(items.collect()));
                    }
                }
                _ => {}
            }
        }
        page
    }

    fn add_block(&mut self, open: &[(HeadingLevel, usize)], id: Option<String>, content: Content) {
        self.blocks.push(Block { under: open.iter().map(|&(_, index)| index).collect(), id, content });
    }

    fn add_paragraph(&mut self, words: &str) {
        match (self.blocks.last_mut(), block_id(words)) {
            (Some(block), Some(id)) => block.id = Some(id.to_owned()),
            (None, None) => _ = self.first_paragraph.get_or_insert_with(|| links::labels(&cleaned(words))),
            _ => {}
        }
    }

    fn property(&self, name: &str) -> Option<&str> {
        let value = self.front_matter.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
        Some(value.trim().trim_matches(['"', '\'']))
    }

    /// The note as an asset, if it says that it is one.
    fn asset(&self, stem: &str) -> Option<Result<Pack, FileError>> {
        self.property("type").filter(|kind| kind.eq_ignore_ascii_case("asset"))?;
        let items = self.blocks.iter().flat_map(|block| match &block.content {
            Content::List(items) => &items[..],
            Content::Table(_) => &[],
        });
        let items: Vec<&str> = items.map(String::as_str).collect();
        let heading = self.headings.first().map_or(stem, |heading| heading);
        vault_asset::read(heading, self.first_paragraph.as_deref(), &items, stem)
    }
}

/// What to write before and after a link's label, so that a row keeps the links that may lead to a table.
fn written_link(tag: &Tag<'_>) -> (String, String) {
    let wiki = |start: &str, target: &str| (format!("{start}[[{}|", target.trim_end_matches('\\')), "]]".to_owned());
    match tag {
        Tag::Link { link_type: LinkType::WikiLink { .. }, dest_url, .. } => wiki("", dest_url),
        Tag::Link { dest_url, .. } if dest_url.starts_with('#') => wiki("", &dest_url.replace("%20", " ")),
        Tag::Link { dest_url, .. } if links::is_table_id(dest_url) => ("[".to_owned(), format!("]({dest_url})")),
        Tag::Image { link_type: LinkType::WikiLink { .. }, dest_url, .. } if !dest_url.contains('.') => {
            wiki("!", dest_url)
        }
        _ => Default::default(),
    }
}

/// On one line, without Obsidian's `==highlights==`.
fn cleaned(words: &str) -> String {
    one_line(&replace_between(words, "==", "==", str::to_owned))
}

/// An item's text, and the block id at its end. `^3` is a weight.
fn split_id(item: &str) -> (&str, Option<&str>) {
    let id = item.trim_end().rsplit_once(char::is_whitespace).and_then(|(text, last)| Some((text, block_id(last)?)));
    id.filter(|(_, id)| id.len() > 3 || id.parse::<u16>().is_err()).map_or((item, None), |(text, id)| (text, Some(id)))
}
