//! The lists of vows, fights, journeys, threats and failure tracks.

use crate::commands::{Query, RollPress};
use crate::i18n::t;
use crate::rules::party::failure;
use crate::rules::{Move, Threat};
use crate::view::controls::paging::{menus, paged};
use crate::view::controls::rolls;
use crate::view::{Button, ControlRow, Embed, RenderContext, Reply, Select, Style, escape};

pub fn list(cx: &RenderContext<'_>, page: usize) -> Reply {
    let empty = if cx.game.tracks.is_empty() { t!(track_list_empty) } else { String::new() };
    let newest_first = || cx.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| {
        let boxes = cx.track(track.progress.ticks.get());
        let heading =
            t!(track_list_entry, name = escape(&track.name), rank = track.progress.rank, track_kind = track.kind());
        format!("{heading}\n{boxes}\n")
    });
    let mut reply = paged(Embed::new(t!(track_list_title), empty), lines, page, Query::Tracks { page });
    let entries: Vec<Button> =
        newest_first().map(|(id, track)| Button::quiet(&*track.name, Query::Track(id))).collect();
    reply.rows.extend(menus(&t!(track_list_menu), &entries));
    reply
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
