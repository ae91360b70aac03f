//! The controls with which a site's card changes its name, objective, theme and domain.

use strum::VariantArray;

use super::paging::{MOST_ENTRIES, page_buttons};
use crate::commands::{Press, Query};
use crate::content::{Card, CardKind};
use crate::i18n::t;
use crate::rules::Site;
use crate::values::{Fingerprint, Text};
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, escape};

pub fn buttons() -> [Button; 2] {
    [
        Button::quiet(t!(site_card_change_words), Query::SiteForm),
        Button::quiet(t!(site_card_change_cards), Query::SiteCards { page: 0 }),
    ]
}

/// A menu of the other themes, and one of the other domains.
pub fn cards(cx: &RenderContext<'_>, site: &Site, page: usize) -> Reply {
    let menus: Vec<(CardKind, Vec<Button>)> =
        CardKind::VARIANTS.iter().map(|&kind| (kind, entries(cx, site, kind))).collect();
    let pages = menus.iter().map(|(_, entries)| entries.len().div_ceil(MOST_ENTRIES)).max().unwrap_or_default();
    let page = page.min(pages.saturating_sub(1));
    let now = t!(site_card_pick_cards, name = escape(&site.name), nature = escape(&site.nature()));
    let mut reply = Reply::question(Embed::new(t!(site_card_change_cards), now));
    reply.rows.extend(menus.iter().filter_map(|(card_kind, entries)| {
        let entries = entries.chunks(MOST_ENTRIES).nth(page)?.to_vec();
        Some(ControlRow::Select(Select { prompt: t!(site_card_pick_card, card_kind), entries }))
    }));
    reply.row(page_buttons(page, pages, Query::SiteCards { page }))
}

fn entries(cx: &RenderContext<'_>, site: &Site, kind: CardKind) -> Vec<Button> {
    let is_other = |card: &&Card| site.cards(kind).iter().all(|own| *own.key != *card.key);
    let entry = |card: &Card| Button {
        hint: (!card.summary.is_empty()).then(|| Text::clipped(&card.summary)),
        ..Button::quiet(
            &*Text::<80>::clipped(&card.label()),
            Press::SiteCard(site.id, kind, Fingerprint::of(&card.key)),
        )
    };
    cx.library.cards(kind).into_iter().filter(is_other).map(entry).collect()
}
