//! The HTML export: the story as a book in one file, with no script and nothing to fetch. The templates escape all text.

use std::collections::BTreeMap;

use askama::Template;

use super::story::{Block, Chapter, Story};
use crate::i18n::{Language, all_of, t};
use crate::rules::{JournalEntry, Site};
use crate::values::Id;
use crate::view::journal::sentence;
use crate::view::map;
use crate::view::words::{Line, Span, Words};

/// Browsers are slow to open more than this, in bytes, even where Discord would carry it.
const LARGEST_VOLUME: usize = 16 << 20;
/// Room for a volume's styles and title page, in bytes.
const FRONT_MATTER: usize = 16 << 10;
/// A map is drawn in parts of no more stops than this, so that each fits a printed page.
const STOPS_PER_PAGE: usize = 14;
/// The title page names no more characters than this.
const MOST_NAMED: usize = 8;

pub struct Volume {
    pub html: String,
    /// Counts from 0.
    pub index: usize,
    /// How many volumes the book has.
    pub count: usize,
}

/// The `wanted` volume, or the last, of the book in volumes of about `limit` bytes at most. Only that one is kept in memory.
pub fn write(story: &Story<'_>, wanted: usize, limit: usize) -> askama::Result<Volume> {
    let mut by_site: BTreeMap<Option<Id>, Vec<&JournalEntry>> = BTreeMap::new();
    story.campaign.journal.iter().for_each(|entry| by_site.entry(entry.site).or_default().push(entry));
    let mut volumes =
        Volumes { wanted, room: limit.min(LARGEST_VOLUME).saturating_sub(FRONT_MATTER), ..Volumes::default() };
    for block in &story.blocks {
        match block {
            Block::Chapter(chapter) => volumes.begin(chapter.clone()),
            Block::Map(site) => {
                let entries = by_site.remove(&Some(site.id)).unwrap_or_default();
                for part in maps(story, site, entries) {
                    volumes.add(&part.render()?);
                }
            }
            block => volumes.add(&BlockHtml { story, block }.render()?),
        }
    }
    volumes.end_volume();
    let (sections, count) = (volumes.kept, volumes.count);
    let index = wanted.min(count - 1);
    let volume = (count > 1).then(|| t!(book_volume, number = index + 1, count));
    Ok(Volume { html: BookHtml { story, volume, sections }.render()?, index, count })
}

fn maps(story: &Story<'_>, site: &Site, entries: Vec<&JournalEntry>) -> impl Iterator<Item = MapHtml> {
    let game = &story.campaign.game;
    let stops = map::route::retrace(game, site, entries);
    let parts = stops.len().div_ceil(STOPS_PER_PAGE);
    let length = stops.len().div_ceil(parts.max(1)).max(1);
    (0..parts).filter_map(move |part| {
        let shown = stops.chunks(length).nth(part)?;
        let label = (parts > 1).then(|| t!(map_part, part = part + 1, parts));
        Some(MapHtml { svg: map::draw::svg(site, shown, label.as_deref()), alt_text: map::alt_text(site, shown) })
    })
}

/// A chapter, or as much of it as is in one volume.
struct Section {
    chapter: Option<Chapter>,
    html: String,
}

impl Section {
    /// With its heading and its line in the contents, in which every character may have to be escaped.
    fn size(&self) -> usize {
        let words = |chapter: &Chapter| chapter.title.len() + chapter.subtitle.as_ref().map_or(0, String::len);
        self.html.len() + self.chapter.as_ref().map_or(0, |chapter| 300 + 10 * words(chapter))
    }
}

#[derive(Default)]
struct Volumes {
    wanted: usize,
    /// How many bytes of sections a volume holds.
    room: usize,
    /// How many volumes have been ended.
    count: usize,
    kept: Vec<Section>,
    open: Vec<Section>,
    used: usize,
}

impl Volumes {
    fn begin(&mut self, chapter: Chapter) {
        self.push(Section { chapter: Some(chapter), html: String::new() });
    }

    fn push(&mut self, section: Section) {
        self.used += section.size();
        self.open.push(section);
    }

    fn add(&mut self, html: &str) {
        if self.used + html.len() > self.room {
            self.make_room();
        }
        if self.open.is_empty() {
            self.push(Section { chapter: None, html: String::new() });
        }
        if let Some(section) = self.open.last_mut() {
            section.html.push_str(html);
            self.used += html.len();
        }
    }

    /// The open chapter moves whole to a new volume, unless it is long. Then it is continued there.
    fn make_room(&mut self) {
        let is_short = self.open.len() > 1 && self.open.last().is_some_and(|last| last.size() < self.room / 2);
        if let Some(moved) = self.open.pop_if(|_| is_short) {
            self.end_volume();
            self.push(moved);
        } else if let Some(last) = self.open.last().filter(|last| !last.html.is_empty()) {
            let chapter = last.chapter.clone().map(|it| Chapter { subtitle: Some(t!(book_continued)), ..it });
            self.end_volume();
            self.push(Section { chapter, html: String::new() });
        }
    }

    fn end_volume(&mut self) {
        let sections = std::mem::take(&mut self.open);
        if self.count <= self.wanted {
            self.kept = sections;
        }
        (self.count, self.used) = (self.count + 1, 0);
    }
}

#[derive(Template)]
#[template(path = "book.html")]
struct BookHtml<'a> {
    story: &'a Story<'a>,
    volume: Option<String>,
    sections: Vec<Section>,
}

impl BookHtml<'_> {
    fn language(&self) -> String {
        Language::current().code().to_owned()
    }

    fn kind(&self) -> String {
        t!(book_kind)
    }

    fn byline(&self) -> Option<String> {
        let names: Vec<_> = self.story.campaign.game.sheets().map(|(_, sheet)| &sheet.name).collect();
        (1..=MOST_NAMED).contains(&names.len()).then(|| t!(book_byline, names = all_of(names)))
    }

    fn dates(&self) -> Option<String> {
        let journal = &self.story.campaign.journal;
        let (first, last) = (sentence::date(journal.first()?), sentence::date(journal.last()?));
        Some(if first == last { first } else { t!(journal_page_dates, first, last) })
    }

    fn contents(&self) -> String {
        t!(book_contents)
    }

    fn label(&self, chapter: &Chapter) -> Option<String> {
        chapter.number.map(|number| t!(book_chapter, number))
    }

    fn credit(&self) -> LinesHtml {
        LinesHtml::of_catalogue(&t!(export_credit))
    }
}

#[derive(Template)]
#[template(path = "block.html")]
struct BlockHtml<'a> {
    story: &'a Story<'a>,
    block: &'a Block<'a>,
}

impl BlockHtml<'_> {
    fn paragraphs(&self, words: &str) -> Vec<LinesHtml> {
        let paragraphs = Words::parse(words, &self.story.campaign.game).paragraphs();
        paragraphs.into_iter().map(|lines| LinesHtml { lines }).collect()
    }

    fn sentence(&self, markdown: &str) -> LinesHtml {
        LinesHtml::of_catalogue(markdown)
    }

    fn oracle(&self) -> String {
        t!(export_oracle)
    }
}

#[derive(Template)]
#[template(path = "lines.html")]
struct LinesHtml {
    lines: Vec<Line>,
}

impl LinesHtml {
    fn of_catalogue(markdown: &str) -> Self {
        Self { lines: Words::of_catalogue(markdown).paragraphs().concat() }
    }

    /// The line in parts, each with whether it is a spoiler.
    fn parts<'a>(&self, line: &'a [Span]) -> Vec<(bool, &'a [Span])> {
        let parts = line.chunk_by(|left, right| left.style.spoiler == right.style.spoiler);
        parts.map(|spans| (spans.iter().any(|span| span.style.spoiler), spans)).collect()
    }

    fn reveal(&self) -> String {
        t!(book_spoiler)
    }
}

#[derive(Template)]
#[template(path = "map.html")]
struct MapHtml {
    /// Its text has been escaped.
    svg: String,
    alt_text: String,
}
