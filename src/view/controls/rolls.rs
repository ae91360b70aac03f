//! Buttons that make a move, and only once.

use crate::commands::{ButtonId, Press, RollPress};
use crate::i18n::t;
use crate::rules::moves::rule::Tracked;
use crate::rules::roll::legal;
use crate::rules::{Approach, Move};
use crate::values::{PlayerId, Text};
use crate::view::{Button, RenderContext, Style};

/// The stats of Delve the Depths, in the order of their buttons.
pub const DELVE_APPROACHES: [Approach; 3] = [Approach::Edge, Approach::Shadow, Approach::Wits];

/// `press`, which makes this move, guarded against a double tap.
pub fn guarded(cx: &RenderContext<'_>, made: Move, press: Press) -> ButtonId {
    match &cx.game.site {
        Some(site) if made.in_site() => press.at_attempt(site.attempt),
        _ => press.since(cx.serial),
    }
}

/// The id of a button that makes this roll, guarded against a double tap.
pub fn once(cx: &RenderContext<'_>, roll: impl Into<RollPress>) -> ButtonId {
    let roll = roll.into();
    guarded(cx, roll.made, Press::Roll(roll))
}

/// A button under the move's own name, with its target where there could be another.
pub fn button(cx: &RenderContext<'_>, style: Style, roll: impl Into<RollPress>) -> Button {
    let roll = roll.into();
    Button::new(style, label(cx, roll), once(cx, roll))
}

fn label(cx: &RenderContext<'_>, roll: RollPress) -> String {
    let name = cx.move_name(roll.made);
    let track = roll.track.and_then(|id| cx.game.tracks.get(&id)).filter(|track| {
        roll.made.rule().track != Tracked::WholeFight && cx.game.tracks_of(track.kind()).nth(1).is_some()
    });
    let ally = roll.ally.filter(|_| !cx.is_solo()).map(|ally| cx.known_as(ally));
    match track.map(|track| Text::<24>::clipped(&track.name)).or(ally) {
        Some(target) => t!(control_move_on_target, name, target),
        None => name,
    }
}

/// Whether anyone at the table could make this roll now. Delve the Depths is the leader's, if there is one.
pub fn is_possible(cx: &RenderContext<'_>, roll: impl Into<RollPress>) -> bool {
    let roll = roll.into();
    let may_make = |&player: &PlayerId| legal::may_make(cx.game, player, roll.made, roll.track);
    match cx.game.leader {
        Some(leader) if roll.made == Move::DelveTheDepths => may_make(&leader),
        _ => cx.game.players.keys().chain([&cx.actor]).any(may_make),
    }
}

/// As [`button`], but `None` for a move that nobody could make now.
pub fn offer(cx: &RenderContext<'_>, style: Style, roll: impl Into<RollPress>) -> Option<Button> {
    let roll = roll.into();
    is_possible(cx, roll).then(|| button(cx, style, roll))
}

/// As [`offer`], for a menu.
pub fn entry(cx: &RenderContext<'_>, made: Move) -> Option<Button> {
    offer(cx, Style::Quiet, made)
}
