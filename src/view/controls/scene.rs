//! The controls of a scene challenge, and its lines in a status panel that shows something else.

use super::layout::ControlLayout;
use super::rolls;
use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::track::scene;
use crate::rules::{Event, Move, Report, RollChange, RollRef, Track, TrackEvent, TrackKind};
use crate::values::{Id, Text};
use crate::view::{Button, Embed, RenderContext, ResolvedFocus, Style, cards, escape};

/// The buttons of a scene challenge that is in focus. Once its countdown is full, only the closing roll is left.
pub fn main_buttons(cx: &RenderContext<'_>, id: Id, track: &Track) -> Vec<Button> {
    let make = |style, made: Move| rolls::offer(cx, style, RollPress { track: Some(id), ..made.into() });
    if !track.is_counting_down() {
        return Vec::from_iter(make(Style::Main, Move::ResolveTheScene));
    }
    let resolve = Button::quiet(cx.move_name(Move::ResolveTheScene), Query::Odds { track: Some(id) });
    let resolve = resolve.when(rolls::is_possible(cx, Move::ResolveTheScene));
    [make(Style::Main, Move::FaceDanger), make(Style::Quiet, Move::SecureAnAdvantage), resolve]
        .into_iter()
        .flatten()
        .collect()
}

/// Adds what a message must say of the current scene challenge, whatever is in focus.
pub fn present(
    cx: &RenderContext<'_>,
    status: &mut Embed,
    layout: &mut ControlLayout,
    in_focus: ResolvedFocus<'_>,
    report: Option<&Report>,
) {
    let shown = cx.game.tracks_of(TrackKind::Scene).find(|(id, _)| in_focus.id() == Some(*id));
    let Some((id, track)) = shown.or(scene::current(cx.game)) else { return };
    if matches!(in_focus, ResolvedFocus::Sheet(..)) {
        return;
    }
    let name = escape(&track.name);
    let tells =
        |event: &Event| matches!(event, Event::Track(TrackEvent::Changed { id: changed, .. }) if *changed == id);
    if shown.is_none() && !report.is_some_and(|report| report.events.iter().any(tells)) {
        status.subtext(cards::scene::with_countdown(t!(scene_beside, name, boxes = track.progress.boxes()), track));
    }
    if !track.is_counting_down() {
        status.line(t!(scene_time_is_up, name));
        if shown.is_none() {
            main_buttons(cx, id, track).into_iter().for_each(|button| layout.add_button(button));
        }
    } else if shown.is_none() {
        layout.add_entries([Button::quiet(
            t!(scene_continue, name = Text::<40>::clipped(&track.name)),
            Query::Track(id),
        )]);
    }
    if cx.game.site.is_some() || cx.game.newest(TrackKind::Fight).is_some() {
        let outside = Press::RollOutsideScene(Move::FaceDanger).since(cx.serial);
        layout.add_entries(
            Button::quiet(t!(scene_face_danger_outside), outside)
                .when(track.is_counting_down() && rolls::is_possible(cx, Move::FaceDanger)),
        );
        layout.add_entries(report.and_then(|report| take_out(cx, report)));
    }
}

/// Takes a Face Danger out of the scene challenge after all, while it is its player's last roll.
fn take_out(cx: &RenderContext<'_>, report: &Report) -> Option<Button> {
    let (roll, _) = report.events.iter().find_map(Event::roll)?;
    let roller = report.subject();
    let is_last = cx.game.players.get(&roller)?.last_roll == report.origin;
    let press = Press::Amend(RollRef { step: report.origin, nth: None }, RollChange::OutsideScene).only_for(roller);
    Button::quiet(t!(scene_roll_was_outside), press)
        .when(is_last && roll.move_id == Move::FaceDanger && roll.scope.scene.is_some())
}
