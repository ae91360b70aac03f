//! The controls that belong to one result: the next steps that it suggests, and the ways to correct it.

use super::layout::ControlLayout;
use super::{asset_card, assets, foes, moves, rarities, remember, rolls, site_changes};
use crate::commands::{Payment, Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::roll::resolve;
use crate::rules::{
    Event, Move, Optional, PartyEvent, Prompt, Report, Roll, RollChange, RollRef, SiteEvent, Switch, TrackEvent,
};
use crate::values::Fingerprint;
use crate::view::{Button, RenderContext, Style, cards};

pub fn add(cx: &RenderContext<'_>, layout: &mut ControlLayout, report: &Report) {
    for event in &report.events {
        add_for_event(cx, layout, event);
    }
    layout.add_standing([Button::quiet(t!(control_undo), Press::Undo(report.origin))]);
    corrections(cx, layout, report);
    let made = report.events.iter().rev().find_map(|event| match event {
        Event::Made(made) => Some(*made),
        event => event.roll().map(|(roll, _)| roll.move_id),
    });
    if let Some(made) = made.filter(|&made| Move::all().any(|other| other == made)) {
        layout.add_entries([Button::quiet(t!(control_read_this_move), Query::rules(&format!("move:{}", made.key())))]);
    }
}

fn add_for_event(cx: &RenderContext<'_>, layout: &mut ControlLayout, event: &Event) {
    match event {
        Event::Site(SiteEvent::Dangers { dangers, .. }) => {
            layout.add_entries(cards::oracle::hint_buttons(cx, dangers.iter().flat_map(|danger| &danger.hints)));
        }
        Event::Site(SiteEvent::SetAside(left)) if cx.game.site.is_none() => {
            layout.add_extra_button(cards::site::map_button(left));
        }
        Event::Site(SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name)) => {
            layout.add_entries(cards::site::foe_button(cx, name));
            cx.game.site.iter().for_each(|site| layout.add_extra_button(remember::denizen(site, name)));
        }
        Event::Site(SiteEvent::DenizenSet { after: Some(name), .. }) => {
            layout.add_entries(cx.game.site.iter().map(|site| remember::denizen(site, name)));
        }
        Event::Site(SiteEvent::Discovered | SiteEvent::Edited(_)) => {
            site_changes::buttons().into_iter().for_each(|button| layout.add_extra_button(button))
        }
        Event::Track(TrackEvent::Opened(id, _)) => {
            foes::packs(cx, *id).into_iter().for_each(|button| layout.add_extra_button(button))
        }
        Event::Site(SiteEvent::ReadyMade(key)) => {
            layout.add_extra_button(Button::quiet(t!(control_about_this_site), Query::rules(&format!("site:{key}"))))
        }
        Event::Party(PartyEvent::Asset { after: Some(held), .. }) => {
            let setting_up = assets::setting_up(cx, cx.actor, held);
            if !setting_up.is_empty() {
                layout.move_main_to_menu();
                layout.try_add_choice(&setting_up);
            }
            layout.add_entries(cards::asset::meter_buttons(cx.actor, held).into_iter().flatten());
        }
        Event::Rolled { roller, roll, .. } if roll.move_id == Move::Own && roll.scope.asset.is_some() => {
            let card = Query::Assets { player: Some(*roller), asset: roll.scope.asset, page: 0 };
            layout.add_extra_button(Button::quiet(t!(control_read_the_card), card));
        }
        // It may have settled the whole fight, or only a part.
        Event::Rolled { roll, .. } if roll.move_id == Move::Battle => {
            if let Some((id, fight)) = roll.scope.track.and_then(|id| cx.game.tracks.get_key_value(&id)) {
                layout.add_extra_button(moves::close(*id, fight));
            }
        }
        Event::Party(PartyEvent::AbilitiesOffered) => {
            layout.add_extra_button(cards::optional::switch(Optional::Assets, Switch::On))
        }
        Event::Prompted(player, Prompt::Meters) if cx.game.character(*player).is_some() => {
            layout.add_extra_button(Button::quiet(t!(control_your_sheet), Query::Sheet(None)));
        }
        Event::Prompted(player, Prompt::Advance) => {
            let Some(sheet) = cx.game.character(*player) else { return };
            let upgrades: Vec<Button> = sheet
                .assets
                .iter()
                .filter_map(|asset| asset_card::upgrade_entry(*player, asset))
                .chain(rarities::affordable(cx, *player, sheet))
                .collect();
            let take = Button::quiet(
                t!(control_take_a_new_asset),
                Press::Show(Query::Cards(Payment::Experience)).only_for(*player),
            );
            if sheet.xp.get() >= 3 {
                layout.add_button(Button { style: Style::Choice, ..take });
            }
            if sheet.xp.get() >= 2 {
                layout.move_main_to_menu();
                layout.set_list(t!(control_advance_menu), upgrades);
            }
        }
        // Anyone may tend the wound.
        Event::Prompted(patient, Prompt::Move(Move::Heal)) => {
            if let Some(heal) = rolls::offer(cx, Style::Choice, RollPress { ally: Some(*patient), ..Move::Heal.into() })
            {
                layout.add_button(heal);
            }
        }
        Event::Prompted(_, Prompt::Brink(hurt)) => {
            layout
                .add_button(Button::quiet(t!(control_roll_on_the_table), Query::Oracle(Fingerprint::of(hurt.table()))));
        }
        _ => {}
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
    layout.add_standing([adjust(t!(control_adjust_roll), made)]);
    if let Some(second) = rolls.next() {
        layout.add_entries([adjust(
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
    if has_rarity && !score.rarity {
        layout.add_first_entry(Button::quiet(t!(control_rarity_die), amend(RollChange::Wield)));
    }
}
