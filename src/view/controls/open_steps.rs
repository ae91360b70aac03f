//! The steps that are open though nothing asks for them. Each is read from the game, so that it stays on offer for as
//! long as it can be taken. The result that opened it shows it as a button, and any other has it in the menu.

use std::collections::BTreeMap;

use super::layout::ControlLayout;
use super::{moves, picks, rolls};
use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::{Bonus, Event, Menu, Meter, Move, PartyEvent, Pick, Question, Report, TrackEvent, TrackKind};
use crate::values::{PlayerId, Text};
use crate::view::{Button, RenderContext, Style, setup};

/// The experience that the cheapest advance costs.
const LEAST_COST: i32 = 2;

/// `report` is the result that the message tells.
pub fn add(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: Option<&Report>) {
    let subject = report.map_or(cx.actor, Report::subject);
    let events = report.map_or(&[][..], |report| &report.events);
    begin_track(cx, layout, events);
    focus_rolls(cx, layout, events);
    name_bond(cx, layout, subject, events);
    advance(cx, layout, subject, events);
    make_amends(cx, layout, subject, events);
    return_to_site(cx, layout);
    setup::add_controls(cx, layout, subject, events);
}

fn settles(event: &Event, wanted: Menu) -> bool {
    matches!(event, Event::Settled { question: Question::Menu(menu, _), .. } if *menu == wanted)
}

/// A fight or a journey is being played, and has no track.
fn begin_track(cx: &RenderContext<'_>, layout: &mut ControlLayout, events: &[Event]) {
    let has_begun = cx.game.players.values().any(|player| player.early_initiative.is_some());
    let kind = cx.game.loose_marks.map(|(kind, _)| kind).or(has_begun.then_some(TrackKind::Fight));
    let Some(kind) = kind.filter(|&kind| cx.game.newest(kind).is_none()) else { return };
    let is_about_it = |event: &Event| {
        matches!(event, Event::Track(TrackEvent::Untracked(_) | TrackEvent::Initiative(..)) | Event::Settled { .. })
    };
    if events.iter().any(is_about_it) {
        layout.add_button(moves::begin(kind));
    } else {
        layout.add_entries([moves::begin(kind)]);
    }
}

/// Whoever has made all their picks of a Sojourn may roll again for one recovery.
fn focus_rolls(cx: &RenderContext<'_>, layout: &mut ControlLayout, events: &[Event]) {
    let mut takers: BTreeMap<Pick, Vec<PlayerId>> = BTreeMap::new();
    for (&id, player) in &cx.game.players {
        if !player.is_picking(Menu::Sojourn) && cx.game.player_is_free(id).is_ok() {
            player.recoveries.iter().for_each(|recovery| takers.entry(recovery.pick).or_default().push(id));
        }
    }
    let is_in_town = events.iter().any(|event| {
        settles(event, Menu::Sojourn) || event.roll().is_some_and(|(roll, _)| roll.move_id == Move::SojournFocus)
    });
    for (pick, players) in takers {
        let press = rolls::once(cx, RollPress { recovery: Some(pick), ..Move::SojournFocus.into() });
        let recovery = picks::short_label(pick).unwrap_or_else(|| picks::label(pick));
        let button = match players[..] {
            _ if cx.is_solo() => Button::quiet(t!(control_focus, recovery), press),
            [only] => Button::quiet(t!(control_focus_for, recovery, name = cx.known_as(only)), press.only_for(only)),
            _ => {
                let names: Vec<String> = players.iter().map(|&id| cx.known_as(id).to_string()).collect();
                Button::quiet(t!(control_focus_for, recovery, name = Text::<36>::clipped(&names.join(", "))), press)
            }
        };
        if is_in_town { layout.add_button(button) } else { layout.add_entries([button]) }
    }
}

fn name_bond(cx: &RenderContext<'_>, layout: &mut ControlLayout, subject: PlayerId, events: &[Event]) {
    if cx.game.character(subject).is_none_or(|sheet| sheet.unnamed_bonds() <= 0) {
        return;
    }
    let button = Button::quiet(t!(control_name_the_bond), Query::BondForm);
    let is_forged = |event: &Event| {
        matches!(event, Event::Party(PartyEvent::Bond { name: None, change: 1, .. }))
            || settles(event, Menu::BondForged)
    };
    if events.iter().any(is_forged) { layout.add_extra_button(button) } else { layout.add_entries([button]) }
}

fn advance(cx: &RenderContext<'_>, layout: &mut ControlLayout, subject: PlayerId, events: &[Event]) {
    let button = || rolls::button(cx, Style::Quiet, Move::Advance);
    let is_earned = |event: &Event| matches!(event, Event::Party(PartyEvent::Meter { meter: Meter::Xp, before, after: after @ LEAST_COST.., .. }) if after != before);
    if events.iter().any(is_earned) {
        layout.add_extra_button(button());
    } else if cx.game.character(subject).is_some_and(|sheet| sheet.xp.get() >= LEAST_COST) {
        layout.add_entries([button()]);
    }
}

/// The vow that may follow a weak hit to fulfil one.
fn make_amends(cx: &RenderContext<'_>, layout: &mut ControlLayout, subject: PlayerId, events: &[Event]) {
    let has_bonus = cx.game.players.get(&subject).is_some_and(|player| player.bonuses.contains(&Bonus::Amends));
    if !has_bonus || cx.game.player_is_free(subject).is_err() {
        return;
    }
    let button = Button::quiet(t!(control_make_amends), rolls::once(cx, Move::SwearAnIronVow).only_for(subject));
    let is_fresh = events.iter().filter_map(Event::roll).any(|(roll, _)| roll.move_id == Move::FulfillYourVow);
    if is_fresh { layout.add_extra_button(button) } else { layout.add_entries([button]) }
}

/// The unfinished site that the party left last. `/status` has the others.
fn return_to_site(cx: &RenderContext<'_>, layout: &mut ControlLayout) {
    let Some(site) = cx.game.unfinished_site.as_ref().filter(|_| cx.game.site.is_none()) else { return };
    let button =
        Button::quiet(t!(control_return_at_a_cost, name = Text::<40>::clipped(&site.name)), Press::Return(site.id));
    if cx.game.underway.is_none() { layout.add_extra_button(button) } else { layout.add_entries([button]) }
}
