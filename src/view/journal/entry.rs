//! One journal entry in a message: in short, or whole and in pages. Also the controls for the words in it.

use super::sentence::{self, PartySize, speaker};
use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Cursor, JournalEntry, JournalEvent};
use crate::values::Text;
use crate::view::controls::paging::{PAGE_LENGTH, menus, page_buttons};
use crate::view::narration::words::{BESIDE_A_ROLL, Opening, quoted};
use crate::view::reply::limits::{clip, length};
use crate::view::reply::screen;
use crate::view::words::Words;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, escape};

/// The lines after which the rest of an entry is left for `Read on`.
const LONGEST_SUMMARY: usize = 12;

/// The entry as Markdown, in blocks: a run of the bot's sentences, or a part of a player's words, as `parts` divides them.
fn blocks(cx: &RenderContext<'_>, entry: &JournalEntry, mut parts: impl FnMut(&str) -> Vec<String>) -> Vec<String> {
    let party_size = if cx.is_solo() { PartySize::Alone } else { PartySize::Party };
    let delved = entry.deeds.iter().any(|event| matches!(event, JournalEvent::Delved { .. }));
    let mut blocks = Vec::from_iter(entry.area.as_ref().filter(|_| delved).map(|area| format!("*{}*", escape(area))));
    for run in entry.deeds.chunk_by(|one, next| one.words().is_none() && next.words().is_none()) {
        let Some((event, text)) = run.first().and_then(|event| Some((event, event.words()?))) else {
            let sentences = run.iter().filter_map(|event| sentence::describe(entry, event, party_size, escape));
            blocks.extend(screen::split_long_line(&sentences.collect::<Vec<String>>().join(" ")));
            continue;
        };
        let mut parts = parts(text);
        if let JournalEvent::Asked { odds, answer, .. } = event {
            let question = parts.pop().unwrap_or_default();
            parts.push(t!(journal_asked, question, is_match = answer.is_match, yes = answer.yes, odds));
            blocks.extend(parts);
        } else {
            if let Some(words) = parts.first_mut() {
                *words = t!(words_spoken, who = escape(&speaker(entry, event)), words = words.clone());
            }
            blocks.extend(parts.iter().map(|part| quoted(part)));
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}

/// The entry in about half a screen at most.
pub fn summary(cx: &RenderContext<'_>, entry: &JournalEntry) -> Opening {
    let mut is_whole = true;
    let blocks = blocks(cx, entry, |text| {
        let opening = Opening::of(cx, text, BESIDE_A_ROLL);
        is_whole &= opening.is_whole;
        vec![opening.text]
    });
    let mut parts = packed(blocks, LONGEST_SUMMARY).into_iter();
    let mut text = parts.next().unwrap_or_default();
    if parts.next().is_some() {
        (text, is_whole) = (text + "\n…", false);
    }
    clip(&mut text, PAGE_LENGTH);
    Opening { text, is_whole }
}

/// Joins blocks for as long as they fit in `lines`.
fn packed(blocks: Vec<String>, lines: usize) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for block in blocks {
        let fits = |page: &str| {
            screen::lines(page) + screen::lines(&block) <= lines && length(page) + length(&block) < PAGE_LENGTH
        };
        match pages.last_mut().filter(|page| fits(page)) {
            Some(page) => page.extend(["\n", &block]),
            None => pages.push(block),
        }
    }
    pages
}

/// All of `words`, in parts that each fit a screen.
fn divided(words: &Words) -> Vec<String> {
    let mut most = screen::LINE * (screen::PAGE - 4);
    loop {
        let parts: Vec<String> = words.pages(most).iter().map(Words::to_discord).collect();
        if most <= 1 || parts.iter().all(|part| screen::lines(part) <= screen::PAGE && length(part) < PAGE_LENGTH) {
            return parts;
        }
        most = most * 3 / 4;
    }
}

/// One page of the whole entry.
pub fn read(cx: &RenderContext<'_>, entry: &JournalEntry, page: usize, may_manage: bool) -> Reply {
    let pages = packed(blocks(cx, entry, |text| divided(&Words::parse(text, cx.game))), screen::PAGE + 2);
    let page = page.min(pages.len().saturating_sub(1));
    let mut embed = Embed::new(t!(journal_page_title), pages.get(page).cloned().unwrap_or_default());
    embed.footnote(sentence::date(entry));
    if pages.len() > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages = pages.len()));
    }
    let journal = Press::ShowInPlace(Query::Journal(Some(Cursor::Before(entry.id.next()))));
    let turns = page_buttons(page, pages.len(), Query::Entry { id: entry.id, page });
    let mut reply = Reply::private(embed)
        .row(turns.into_iter().chain([Some(Button::quiet(t!(words_back_to_the_journal), journal))]));
    reply.rows.extend(menu(&changes(cx, entry, may_manage)));
    reply
}

/// The words by which a menu names a passage. Not escaped, and without its spoilers.
fn excerpt(cx: &RenderContext<'_>, text: &str) -> Text<36> {
    Text::clipped(&Words::parse(text, cx.game).to_plain())
}

/// The menu entry that opens the whole entry.
pub fn read_on(cx: &RenderContext<'_>, entry: &JournalEntry) -> Button {
    let label = match entry.deeds.iter().filter_map(JournalEvent::words).max_by_key(|text| text.len()) {
        Some(text) => t!(words_menu_read, excerpt = excerpt(cx, text)),
        None => t!(words_read_on),
    };
    Button::quiet(label, Press::ShowInPlace(Query::Entry { id: entry.id, page: 0 }))
}

/// The menu entries that edit or remove those of the entry's words that the reader may.
pub fn changes(cx: &RenderContext<'_>, entry: &JournalEntry, may_manage: bool) -> Vec<Button> {
    let mut entries = Vec::new();
    for (passage, event, text) in entry.passages() {
        let (is_own, excerpt) = (entry.owner_of(event) == cx.actor, excerpt(cx, text));
        let hint = Some(Text::<100>::clipped(&Text::<40>::clipped(&speaker(entry, event))));
        let edit = Button::quiet(t!(words_menu_edit, excerpt), Query::EditWordsForm(passage)).when(is_own);
        let remove =
            Button::quiet(t!(words_menu_remove, excerpt), Press::RemoveWords(passage)).when(is_own || may_manage);
        entries.extend(edit.into_iter().chain(remove).map(|button| Button { hint: hint.clone(), ..button }));
    }
    entries
}

pub fn menu(entries: &[Button]) -> Vec<ControlRow> {
    menus(&t!(words_menu), entries)
}
