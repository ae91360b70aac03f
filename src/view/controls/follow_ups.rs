//! The controls that belong to one result: the next steps that it suggests, and the ways to correct it.

use std::collections::BTreeMap;

use super::layout::ControlLayout;
use super::{assets, foes, moves, picks, rarities, rolls, site_changes};
use crate::commands::{Payment, Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::roll::resolve;
use crate::rules::{
    Event, Menu, Meter, Move, Optional, PartyEvent, Pick, Prompt, Question, Report, Roll, RollChange, RollRef,
    SiteEvent, Switch, TrackEvent, TrackKind,
};
use crate::values::{Fingerprint, PlayerId};
use crate::view::{Button, RenderContext, Style, cards};

pub fn add(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: &Report) {
    for event in &report.events {
        add_for_event(cx, layout, event);
    }
    focus_rolls(cx, layout, report);
    corrections(cx, layout, report);
    let made = report.events.iter().rev().find_map(|event| match event {
        Event::Made(made) => Some(*made),
        event => event.roll().map(|(roll, _)| roll.move_id),
    });
    if let Some(made) = made.filter(|&made| Move::all().any(|other| other == made)) {
        layout.menu_middle([Button::quiet(t!(control_read_this_move), Query::rules(&format!("move:{}", made.key())))]);
    }
    layout.menu_middle([Button::quiet(t!(control_undo), Press::Undo(report.origin))]);
}

fn add_for_event(cx: &RenderContext<'_>, layout: &mut ControlLayout, event: &Event) {
    match event {
        Event::Site(SiteEvent::Dangers { dangers, .. }) => {
            layout.menu_top(cards::oracle::hint_buttons(cx, dangers.iter().flat_map(|danger| &danger.hints)));
        }
        Event::Site(SiteEvent::SetAside(left)) if cx.game.site.is_none() => {
            layout.add_button(cards::site::map_button(left));
            layout.menu_top(cards::site::return_button(left).when(!left.found));
        }
        Event::Site(SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name)) => {
            layout.menu_top(cards::site::foe_button(cx, name));
        }
        Event::Site(SiteEvent::Discovered | SiteEvent::Edited(_)) => {
            site_changes::buttons().into_iter().for_each(|button| layout.add_button(button))
        }
        Event::Track(TrackEvent::Opened(id, _)) => {
            foes::packs(cx, *id).into_iter().for_each(|button| layout.add_button(button))
        }
        Event::Site(SiteEvent::ReadyMade(key)) => {
            layout.add_button(Button::quiet(t!(control_about_this_site), Query::rules(&format!("site:{key}"))))
        }
        Event::Party(PartyEvent::Asset { after: Some(held), .. }) => {
            let setting_up = assets::setting_up(cx, cx.actor, held);
            if !setting_up.is_empty() {
                layout.move_main_to_menu();
                layout.try_add_choice(&setting_up);
            }
            layout.menu_top(cards::asset::meter_buttons(cx.actor, held).into_iter().flatten());
        }
        Event::Rolled { roller, roll, .. } if roll.move_id == Move::Own && roll.scope.asset.is_some() => {
            let card = Query::Assets { player: Some(*roller), asset: roll.scope.asset, page: 0 };
            layout.add_button(Button::quiet(t!(control_read_the_card), card));
        }
        Event::Rolled { roll, .. }
            if matches!(roll.move_id, Move::EnterTheFray | Move::DrawTheCircle) && roll.scope.track.is_none() =>
        {
            layout.add_button(moves::begin(TrackKind::Fight));
        }
        // It may have settled the whole fight, or only a part.
        Event::Rolled { roll, .. } if roll.move_id == Move::Battle => {
            if let Some((id, fight)) = roll.scope.track.and_then(|id| cx.game.tracks.get_key_value(&id)) {
                layout.add_button(moves::close(*id, fight));
            }
        }
        Event::Party(PartyEvent::AbilitiesOffered) => {
            layout.add_button(cards::optional::switch(Optional::Assets, Switch::On))
        }
        Event::Party(PartyEvent::Bond { name: None, ticks: Some(_), change: 1 }) => {
            layout.add_button(Button::quiet(t!(control_name_the_bond), Query::BondForm))
        }
        Event::Prompted(player, Prompt::Meters) if cx.game.character(*player).is_some() => {
            layout.add_button(Button::quiet(t!(control_your_sheet), Query::Sheet(None)));
        }
        Event::Prompted(player, Prompt::Advance) => {
            let Some(sheet) = cx.game.character(*player) else { return };
            layout.set_placeholder(t!(control_advance_menu));
            let upgrades: Vec<Button> = sheet
                .assets
                .iter()
                .flat_map(|asset| assets::upgrades(cx, *player, asset))
                .chain(rarities::affordable(cx, *player, sheet))
                .collect();
            let take = Button::quiet(
                t!(control_take_a_new_asset),
                Press::Show(Query::Cards(Payment::Experience)).only_for(*player),
            );
            if sheet.xp.get() >= 3 {
                layout.add_button(Button { style: Style::Choice, ..take });
            } else {
                layout.menu_bottom([take]);
            }
            layout.prepend_long_list(upgrades);
        }
        Event::Party(PartyEvent::Meter { meter: Meter::Xp, before, after: after @ 2.., .. }) if after != before => {
            layout.add_button(rolls::button(cx, Style::Quiet, Move::Advance));
        }
        Event::Track(TrackEvent::Ended(track)) if track.kind() != TrackKind::Vow => {
            layout.menu_top(moves::milestone(cx))
        }
        // A roll that is made again may be from before its track was begun.
        Event::Track(TrackEvent::Untracked(kind)) if cx.game.newest(*kind).is_none() => {
            layout.add_button(moves::begin(*kind))
        }
        // Anyone may tend the wound.
        Event::Prompted(patient, Prompt::Move(Move::Heal)) => {
            layout.add_button(rolls::button(
                cx,
                Style::Choice,
                RollPress { ally: Some(*patient), ..Move::Heal.into() },
            ));
        }
        Event::Prompted(_, Prompt::Brink(hurt)) => {
            layout
                .add_button(Button::quiet(t!(control_roll_on_the_table), Query::Oracle(Fingerprint::of(hurt.table()))));
        }
        _ => {}
    }
}

/// Whoever has made all their picks of a Sojourn may roll again for one recovery.
fn focus_rolls(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: &Report) {
    let mut takers: BTreeMap<Pick, Vec<PlayerId>> = BTreeMap::new();
    for (&id, player) in cx.game.players.iter().filter(|(_, player)| !player.is_picking(Menu::Sojourn)) {
        for recovery in &player.recoveries {
            takers.entry(recovery.pick).or_default().push(id);
        }
    }
    let is_in_town = report.events.iter().any(|event| match event {
        Event::Settled { question: Question::Menu(menu, _), .. } => *menu == Menu::Sojourn,
        event => event.roll().is_some_and(|(roll, _)| roll.move_id == Move::SojournFocus),
    });
    for (pick, players) in takers {
        let press = rolls::once(cx, RollPress { recovery: Some(pick), ..Move::SojournFocus.into() });
        let recovery = picks::short_label(pick).unwrap_or_else(|| picks::label(pick));
        let button = match players[..] {
            [only] if !cx.is_solo() => {
                Button::quiet(t!(control_focus_for, recovery, name = cx.known_as(only)), press.only_for(only))
            }
            _ => Button::quiet(t!(control_focus, recovery), press),
        };
        if is_in_town { layout.add_button(button) } else { layout.menu_top([button]) }
    }
}

/// Other ways to score a roll's dice, while it is its player's last.
fn corrections(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: &Report) {
    let roller = report.subject();
    if cx.game.players.get(&roller).is_none_or(|player| player.last_roll != report.origin || player.rolled_progress) {
        return;
    }
    let made = RollRef { step: report.origin, nth: None };
    let adjust = |label: String, roll| Button::quiet(label, Press::Show(Query::AdjustForm(roll)).only_for(roller));
    let mut rolls = report.events.iter().filter_map(Event::roll).map(|(roll, _)| roll);
    let roll = rolls.next();
    layout.menu_middle([adjust(t!(control_adjust_roll), made)]);
    if let Some(second) = rolls.next() {
        layout.menu_middle([adjust(
            t!(control_adjust_move, name = cx.move_name(second.move_id)),
            RollRef { nth: Some(1), ..made },
        )]);
    }
    let Some(score) = roll.and_then(Roll::action) else { return };
    let amend = |change| Press::Amend(made, change).only_for(roller);
    if score.passed_up {
        layout.add_button(Button::new(Style::Choice, t!(control_use_opportunity), amend(RollChange::Seize)));
    }
    let has_rarity = cx.game.character(roller).is_some() && resolve::may_wield_rarity(cx.game, roller).is_ok();
    layout.menu_top(Button::quiet(t!(control_rarity_die), amend(RollChange::Wield)).when(has_rarity && !score.rarity));
}
