//! The lists of vows, fights, journeys, scene challenges, threats and failure tracks.

use super::scene;
use crate::commands::{Query, RollPress};
use crate::i18n::t;
use crate::rules::party::failure;
use crate::rules::{JournalEntry, JournalEvent, Move, Threat, Track, TrackKind};
use crate::values::Id;
use crate::view::controls::paging::{menus, page_buttons, paged, paged_above};
use crate::view::controls::rolls;
use crate::view::journal::sentence::{self, PartySize};
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, Style, escape};

/// How many ended vows make a page.
pub const PAST_VOWS_PER_PAGE: usize = 8;

pub fn list(cx: &RenderContext<'_>, page: usize, has_past_vows: bool) -> Reply {
    let empty = if cx.game.tracks.is_empty() { t!(track_list_empty) } else { String::new() };
    let newest_first = || cx.game.tracks_of(None).rev();
    let describe = |(_, track): (Id, &Track)| {
        let boxes = scene::with_countdown(cx.track(track.progress.ticks.get()), track);
        let heading =
            t!(track_list_entry, name = escape(&track.name), rank = track.progress.rank, track_kind = track.kind());
        format!("{heading}\n{boxes}\n")
    };
    let is_current = |(id, _): &(Id, &Track)| Some(*id) == cx.game.underway;
    let current = newest_first().find(is_current).map(describe).unwrap_or_default();
    let lines = newest_first().filter(|track| !is_current(track)).map(describe);
    let mut reply = paged_above(Embed::new(t!(track_list_title), empty), lines, &current, page, Query::Tracks { page });
    let past_vows = Button::quiet(t!(track_list_past_vows), Query::PastVows { page: 0 }).when(has_past_vows);
    // The tracks' menus may need all the other rows.
    match reply.rows.first_mut() {
        Some(ControlRow::Buttons(turning)) => turning.extend(past_vows),
        _ => reply = reply.row([past_vows]),
    }
    let entries: Vec<Button> =
        newest_first().map(|(id, track)| Button::quiet(&*track.name, Query::Track(id))).collect();
    reply.rows.extend(menus(&t!(track_list_menu), &entries));
    reply
}

/// One page of the vows that have ended, from the journal's `entries` that tell of it.
pub fn past_vows(entries: &[JournalEntry], page: usize, pages: usize) -> Reply {
    let mut embed = Embed::new(t!(track_list_past_vows), "");
    for entry in entries {
        let ends =
            entry.deeds.iter().filter(|deed| matches!(deed, JournalEvent::TrackEnded { kind: TrackKind::Vow, .. }));
        for ending in ends.filter_map(|end| sentence::describe(entry, end, PartySize::Party, escape)) {
            embed.line(t!(track_list_past_vow, date = sentence::date(entry), ending));
        }
    }
    if embed.description.is_empty() {
        embed.line(t!(track_list_no_past_vows));
    }
    if pages > 1 {
        embed.footnote(t!(control_page_number, page = page + 1, pages));
    }
    let open = Button::quiet(t!(track_list_open_tracks), Query::Tracks { page: 0 });
    Reply::public(embed).row(page_buttons(page, pages, Query::PastVows { page }).into_iter().chain([Some(open)]))
}

pub fn threat(cx: &RenderContext<'_>, threat: &Threat) -> String {
    let name = escape(&threat.name);
    let heading = match threat.vow.and_then(|vow| cx.game.tracks.get(&vow)) {
        Some(vow) => t!(threat_card_against, name, vow = escape(&vow.name)),
        None => format!("**{name}**"),
    };
    format!("{heading}\n{}", t!(threat_card_menace, track = cx.track(threat.menace.get() * 4)))
}

pub fn threats(cx: &RenderContext<'_>, page: usize) -> Reply {
    let threats = &cx.game.threats;
    let empty = if threats.is_empty() { t!(threat_list_empty) } else { String::new() };
    let embed = Embed::new(t!(threat_list_title), empty);
    let advance = threats.iter().filter(|(_, threat)| !threat.has_won()).map(|(id, threat)| {
        Button::quiet(
            t!(threat_list_advance, name = threat.name),
            rolls::once(cx, RollPress { threat: Some(*id), ..RollPress::new(Move::AdvanceAThreat) }),
        )
    });
    let entries: Vec<Button> = advance.collect();
    let mut reply =
        paged(embed, threats.values().map(|each| format!("{}\n", threat(cx, each))), page, Query::Threats { page });
    if !entries.is_empty() {
        reply.rows.push(ControlRow::Select(Select { prompt: t!(threat_list_menu), entries }));
    }
    reply
}

/// The actor's own track comes last, nearest to the button.
pub fn failures(cx: &RenderContext<'_>, page: usize) -> Reply {
    let others = cx
        .game
        .players
        .keys()
        .copied()
        .filter(|&player| player != cx.actor && failure::ticks(cx.game, player).get() > 0);
    let line = |player| {
        let is_new = !cx.game.players.contains_key(&player);
        let name = if is_new { t!(failure_list_you) } else { cx.name(player) };
        format!("**{name}**\n{}\n", cx.track(failure::ticks(cx.game, player).get()))
    };
    let embed = Embed { footer: t!(failure_list_hint), ..Embed::new(t!(failure_list_title), "") };
    let learn = Button::new(
        Style::Main,
        cx.move_name(Move::LearnFromYourFailures),
        rolls::once(cx, Move::LearnFromYourFailures),
    )
    .when(failure::may_learn(cx.game, cx.actor).is_ok());
    paged(embed, others.chain([cx.actor]).map(line), page, Query::Failure { page: 0 }).row([learn])
}
