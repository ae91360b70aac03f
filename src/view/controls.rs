//! Buttons that many replies share, and paging.

use super::fit::length;
use super::{Button, Embed, Reply, Style};
use crate::commands::Call;

/// Leaves room on a phone's screen for the buttons under a page.
pub(super) const PAGE_LENGTH: usize = 2000;

pub(super) fn show_site() -> Option<Button> {
    Button::quiet("Show the site", &Call::new("site show"))
}

pub(super) fn take_lead() -> Option<Button> {
    Button::quiet("Take the lead", &Call::new("leader"))
}

/// Names a table or an entry by its key, or by its label where the key would not fit a button.
pub(super) fn by_key(call: Call, option: &str, key: &str, label: &str) -> Call {
    let start: String = label.chars().take(30).collect();
    [key, label, &start]
        .into_iter()
        .find(|text| length(text) <= 64)
        .into_iter()
        .fold(call, |call, text| call.with(option, text))
}

/// Asks in private before something is destroyed.
pub(super) fn confirm(embed: Embed, label: &str, call: &Call) -> Reply {
    Reply::private(embed)
        .row([Button::new(Style::Destructive, label, call), Button::quiet("Cancel", &Call::new("cancel"))])
}

/// Fills `embed` with one page of `lines`, and adds the buttons that turn it.
pub(super) fn paged(mut embed: Embed, lines: impl IntoIterator<Item = String>, page: usize, call: &Call) -> Reply {
    let mut pages: Vec<String> = Vec::new();
    for line in lines.into_iter().flat_map(pieces) {
        match pages.last_mut().filter(|text| length(text) + length(&line) < PAGE_LENGTH) {
            Some(text) => text.extend(["\n", &line]),
            None => pages.push(line),
        }
    }
    let page = page.min(pages.len().saturating_sub(1));
    embed.line(pages.get(page).map_or("", |text| text.trim()));
    if pages.len() > 1 {
        embed.footnote(format!("Page {} of {}", page + 1, pages.len()));
    }
    Reply::public(embed).row(turners(page, pages.len(), call))
}

/// A line that is longer than a page is cut at spaces.
fn pieces(line: String) -> Vec<String> {
    if length(&line) <= PAGE_LENGTH * 3 / 2 {
        return vec![line];
    }
    let mut pieces: Vec<String> = Vec::new();
    for word in line.split_inclusive(' ') {
        match pieces.last_mut().filter(|piece| piece.len() + word.len() <= PAGE_LENGTH) {
            Some(piece) => piece.push_str(word),
            None => pieces.push(word.to_owned()),
        }
    }
    pieces
}

pub(super) fn turners(page: usize, pages: usize, call: &Call) -> [Option<Button>; 2] {
    let turn =
        |label, to: Option<usize>| Button::quiet(label, &call.clone().with("page", to.filter(|&to| to < pages)?));
    [turn("Previous page", page.checked_sub(1)), turn("Next page", Some(page + 1))]
}
