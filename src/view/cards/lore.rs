//! The list of the lore.

use crate::commands::Query;
use crate::i18n::t;
use crate::rules::{LoreEntry, LoreKind};
use crate::view::controls::paging::{menus, page_buttons};
use crate::view::words::Words;
use crate::view::{Button, Embed, RenderContext, Reply, escape};

const ENTRIES_PER_PAGE: usize = 8;

/// By kind, and then by name.
pub fn list(cx: &RenderContext<'_>, mut lore: Vec<LoreEntry>, kind: Option<LoreKind>, page: usize) -> Reply {
    lore.retain(|entry| kind.is_none_or(|kind| entry.kind == kind));
    lore.sort_by_cached_key(|entry| (entry.kind, entry.name.to_lowercase()));
    let pages = lore.len().div_ceil(ENTRIES_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let shown = lore.chunks(ENTRIES_PER_PAGE).nth(page).unwrap_or_default();

    let title = kind.map_or_else(|| t!(lore_list_title), |kind| t!(lore_list_of_kind, kind));
    let mut embed = Embed::new(title, if shown.is_empty() { t!(lore_list_empty) } else { String::new() });
    for entry in shown {
        embed.line(heading(entry));
        embed.subtext(Words::parse(entry.text.as_deref().unwrap_or_default(), cx.game).opening(44).to_discord());
    }
    if pages > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages));
    }
    let entries: Vec<Button> =
        shown.iter().map(|entry| Button::quiet(&*entry.name, Query::LoreEntry(entry.id))).collect();
    let reply = Reply { rows: menus(&t!(lore_list_menu), &entries), ..Reply::public(embed) };
    reply.row(page_buttons(page, pages, Query::Lore { kind, page }))
}

/// `**Setara** · Person`
pub fn heading(entry: &LoreEntry) -> String {
    t!(lore_heading, name = escape(&entry.name), kind = entry.kind)
}
