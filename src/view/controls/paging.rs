//! Buttons that many replies share, and paging.

use crate::commands::{ButtonId, Press, Query};
use crate::i18n::t;
use crate::rules::Track;
use crate::values::{Id, Text};
use crate::view::reply::limits::length;
use crate::view::reply::screen;
use crate::view::{Button, ControlRow, Embed, Reply, Select, Style};

/// Emoji take little room on a screen, and many characters of Discord's limit.
pub const PAGE_LENGTH: usize = 3500;
/// In one menu.
pub const MOST_ENTRIES: usize = 25;

pub fn show_site() -> Button {
    Button::quiet(t!(control_show_the_site), Query::Site)
}

pub fn show_track(id: Id, track: &Track) -> Button {
    Button::quiet(t!(control_show_track, name = Text::<30>::clipped(&track.name)), Query::Track(id))
}

pub fn show_status() -> Button {
    Button::quiet(t!(control_status), Query::Status { page: 0 })
}

pub fn show_choices() -> Button {
    Button::quiet(t!(control_open_choices), Query::Choices { page: 0 })
}

pub fn take_lead() -> Button {
    Button::quiet(t!(control_take_the_lead), Press::TakeLead)
}

/// Asks in private before something is destroyed.
pub fn confirm(embed: Embed, label: impl Into<String>, press: ButtonId) -> Reply {
    Reply::private(embed).row([
        Button::new(Style::Destructive, label, press),
        Button::quiet(t!(control_cancel), Press::ShowInPlace(Query::Cancelled)),
    ])
}

/// Fills `embed` with one page of `lines`, and adds the buttons that turn it.
pub fn paged(embed: Embed, lines: impl IntoIterator<Item = String>, page: usize, list: Query) -> Reply {
    paged_above(embed, lines, "", page, list)
}

/// As [`paged`], with `last` at the end of every page. A list of tracks puts the current one there.
pub fn paged_above(
    mut embed: Embed,
    lines: impl IntoIterator<Item = String>,
    last: &str,
    page: usize,
    list: Query,
) -> Reply {
    let room = screen::PAGE.saturating_sub(if last.is_empty() { 0 } else { screen::lines(last) + 1 });
    let mut pages: Vec<String> = Vec::new();
    for line in lines.into_iter().flat_map(|line| screen::split_long_line(&line)) {
        let fits = |text: &str| {
            screen::lines(text) + screen::lines(&line) <= room
                && length(text) + length(&line) + length(last) < PAGE_LENGTH
        };
        match pages.last_mut().filter(|text| fits(text)) {
            Some(text) => text.extend(["\n", &line]),
            None => pages.push(line),
        }
    }
    let page = page.min(pages.len().saturating_sub(1));
    embed.line([pages.get(page).map_or("", |text| text.trim()), last].join("\n\n").trim());
    if pages.len() > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages = pages.len()));
    }
    Reply::public(embed).row(page_buttons(page, pages.len(), list))
}

/// A private list to pick from, a menu to a page.
pub fn paged_menu(mut embed: Embed, entries: &[Button], page: usize, list: Query) -> Reply {
    let pages = entries.len().div_ceil(MOST_ENTRIES);
    let page = page.min(pages.saturating_sub(1));
    if pages > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages));
    }
    let rows = menus(&t!(picker_pick_one), entries.chunks(MOST_ENTRIES).nth(page).unwrap_or_default());
    Reply { rows, ..Reply::question(embed) }.row(page_buttons(page, pages, list))
}

pub fn page_buttons(page: usize, pages: usize, list: Query) -> [Option<Button>; 2] {
    let turn = |label, to: Option<usize>| Button::quiet(label, Press::ShowInPlace(list.at_page(to?))).when(to? < pages);
    [turn(t!(control_previous_page), page.checked_sub(1)), turn(t!(control_next_page), Some(page + 1))]
}

/// As many menus as it takes to offer every entry.
pub fn menus(prompt: &str, entries: &[Button]) -> Vec<ControlRow> {
    let count = entries.len().div_ceil(MOST_ENTRIES);
    let menu = |(entries, number): (&[Button], usize)| {
        let prompt = t!(control_numbered_menu, prompt, number, count);
        ControlRow::Select(Select { prompt, entries: entries.to_vec() })
    };
    entries.chunks(MOST_ENTRIES).zip(1..).map(menu).collect()
}
