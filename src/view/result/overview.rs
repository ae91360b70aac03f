//! `/status`: everything that is going on in a game, and the controls that continue any of it.

use super::status::companions;
use crate::commands::Query;
use crate::i18n::t;
use crate::rules::{Site, Track, TrackKind};
use crate::values::{Id, Text};
use crate::view::controls::layout::distinct;
use crate::view::controls::paging::{
    MOST_ENTRIES, PAGE_LENGTH, menus, page_buttons, show_choices, show_site, show_track,
};
use crate::view::controls::{choices, moves, owed};
use crate::view::reply::{limits, screen};
use crate::view::{Button, Embed, EmbedKind, Focus, RenderContext, Reply, ResolvedFocus, Style, cards, escape, setup};

/// Some lines of the overview, and the entries that continue what they describe. A page holds whole parts.
#[derive(Clone, Default)]
struct Part {
    text: String,
    entries: Vec<Button>,
}

/// The site or track that the party is on ends every page.
pub fn page(cx: &RenderContext<'_>, set_aside: &[Site], page: usize) -> Reply {
    let underway = Focus::Underway.resolve(cx.game);
    let (current, way_on) = match underway {
        ResolvedFocus::Site(site) => (site_text(cx, site), show_site()),
        ResolvedFocus::Track(id, track) => (track_text(cx, track), show_track(id, track)),
        ResolvedFocus::Sheet(..) | ResolvedFocus::BetweenSites => (t!(overview_between_sites), moves::discover(cx)),
    };
    let parts = [party(cx), open(cx), sites_and_tracks(cx, underway.id()), sites_set_aside(cx, set_aside)].concat();
    let pages = paginate(parts, &current);
    let page = page.min(pages.len().saturating_sub(1));
    let shown = pages.get(page).cloned().unwrap_or_default();

    let mut embed = Embed { kind: Some(EmbedKind::Status), ..Embed::new(t!(overview_title), shown.text) };
    embed.line(current);
    if pages.len() > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages = pages.len()));
    }
    let mut reply = Reply::public(embed).row([
        Some(Button { style: Style::Main, ..way_on }),
        show_choices().when(cx.game.choices().next().is_some()),
        setup::resume_button(cx, cx.actor).or(setup::make_a_character().when(cx.game.character(cx.actor).is_none())),
        Some(Button::quiet(t!(control_all_moves), Query::AllMoves)),
    ]);
    reply.rows.extend(menus(&t!(overview_menu), &shown.entries));
    reply.row(page_buttons(page, pages.len(), Query::Status { page }))
}

fn paginate(parts: Vec<Part>, last: &str) -> Vec<Part> {
    let mut pages: Vec<Part> = Vec::new();
    for part in parts {
        let fits = |page: &Part| {
            let texts = [&*page.text, &part.text, last];
            texts.map(screen::lines).iter().sum::<usize>() <= screen::PAGE
                && texts.map(limits::length).iter().sum::<usize>() < PAGE_LENGTH
                && page.entries.len() + part.entries.len() <= MOST_ENTRIES
        };
        match pages.last_mut().filter(|page| fits(page)) {
            Some(page) => {
                page.text.extend(["\n", &part.text]);
                page.entries.extend(part.entries);
            }
            None => pages.push(part),
        }
    }
    pages
}

fn site_text(cx: &RenderContext<'_>, site: &Site) -> String {
    let mut text = Embed::new("", t!(overview_site, name = escape(&site.name), rank = site.progress.rank));
    text.line(cards::site::objective(site));
    text.line(
        site.danger
            .as_ref()
            .map_or_else(String::new, |danger| t!(status_danger, danger = escape(&Text::<120>::clipped(danger)))),
    );
    text.line(cx.track(site.progress.ticks.get()));
    text.description
}

fn track_text(cx: &RenderContext<'_>, track: &Track) -> String {
    let heading = t!(status_track, name = escape(&track.name), rank = track.progress.rank, track_kind = track.kind());
    format!("{heading}\n{}", cards::scene::with_countdown(cx.track(track.progress.ticks.get()), track))
}

/// All but the `current` one. Vows come last, since they can wait longest.
fn sites_and_tracks(cx: &RenderContext<'_>, current: Option<Id>) -> Vec<Part> {
    let site = cx.game.site.iter().filter(|site| Some(site.id) != current);
    let site = site.map(|site| Part { text: site_text(cx, site), entries: vec![show_site()] });
    let mut tracks: Vec<(Id, &Track)> = cx.game.tracks_of(None).rev().filter(|(id, _)| Some(*id) != current).collect();
    tracks.sort_by_key(|(_, track)| track.kind() == TrackKind::Vow);
    let tracks = tracks
        .into_iter()
        .map(|(id, track)| Part { text: track_text(cx, track), entries: vec![show_track(id, track)] });
    site.chain(tracks).collect()
}

fn party(cx: &RenderContext<'_>) -> Vec<Part> {
    let mut lines = Vec::new();
    for (player, sheet) in cx.game.sheets() {
        let (momentum, health, spirit) = (sheet.momentum, sheet.health, sheet.spirit);
        let mut facts = vec![t!(overview_meters, name = cx.name(player), momentum, health, spirit)];
        facts.extend(sheet.debilities.iter().map(|debility| t!(debility_word, debility)));
        facts.extend(companions(sheet));
        lines.push(facts.join(" · "));
    }
    let supply = (!lines.is_empty()).then(|| t!(overview_supply, supply = cx.game.supply));
    let leader = cx.game.leader.filter(|_| !cx.is_solo()).map(|leader| t!(status_leader, name = cx.name(leader)));
    lines.extend(supply.into_iter().chain(leader).reduce(|supply, leader| format!("{supply} · {leader}")));
    lines.into_iter().map(|text| Part { text, entries: Vec::new() }).collect()
}

/// Each open choice with its answers, and each debt with the ways to settle it.
fn open(cx: &RenderContext<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut add = |text: String, entries: Vec<Button>| {
        let entries = distinct(&[], entries);
        parts
            .extend(entries.chunks(MOST_ENTRIES).map(|entries| Part { text: text.clone(), entries: entries.to_vec() }));
    };
    for open in choices::gather(cx, None).iter().filter(|open| open.has_owner()) {
        let answers = open.buttons(cx, None).into_iter().map(|button| open.with_owner(cx, button));
        add(t!(overview_choice, names = open.names(cx), heading = escape(&open.heading())), answers.collect());
    }
    for debtor in owed::debtors(cx) {
        let ways = debtor.payments(cx).into_iter().chain(debtor.waves(cx));
        add(t!(status_owed, debts = debtor.line(cx)), ways.map(|button| debtor.with_name(cx, button)).collect());
    }
    parts
}

/// The unfinished ones first, and of those the newest.
fn sites_set_aside(cx: &RenderContext<'_>, sites: &[Site]) -> Vec<Part> {
    let mut sites: Vec<&Site> = sites.iter().rev().collect();
    sites.sort_by_key(|site| site.found);
    let part = |site: &Site| {
        let entry = cards::site::return_button(site).when(cx.game.site_is_free().is_ok());
        let text = t!(overview_set_aside, name = escape(&site.name), found = site.found, boxes = site.progress.boxes());
        Part { text, entries: Vec::from_iter(entry) }
    };
    sites.into_iter().map(part).collect()
}
