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

/// Asks in private before something is destroyed.
pub(super) fn confirm(embed: Embed, label: &str, call: &Call) -> Reply {
    Reply::private(embed)
        .row([Button::new(Style::Destructive, label, call), Button::quiet("Cancel", &Call::new("cancel"))])
}

/// Fills `embed` with one page of `lines`, and adds the buttons that turn it. A page is never cut within a line.
pub(super) fn paged(mut embed: Embed, lines: impl IntoIterator<Item = String>, page: usize, call: &Call) -> Reply {
    let mut pages: Vec<String> = Vec::new();
    for line in lines {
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

pub(super) fn turners(page: usize, pages: usize, call: &Call) -> [Option<Button>; 2] {
    let turn =
        |label, to: Option<usize>| Button::quiet(label, &call.clone().with("page", to.filter(|&to| to < pages)?));
    [turn("Previous page", page.checked_sub(1)), turn("Next page", Some(page + 1))]
}
