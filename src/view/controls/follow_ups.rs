//! The controls that belong to one result: what it points at, and the means of correcting it.

use std::collections::BTreeMap;

use super::board::Board;
use super::{assets, moves, picks, rolls};
use crate::commands::{Look, Payment, Press, RollPress};
use crate::rules::roll::rarity;
use crate::rules::{
    Change, Event, Menu, Meter, Move, Optional, PartyEvent, Pick, Prompt, Question, Report, Roll, RollRef, SiteEvent,
    Switch, TrackEvent, TrackKind,
};
use crate::values::{Fingerprint, PlayerId};
use crate::view::cards;
use crate::view::reply::message::{Button, Style};
use crate::view::scene::Scene;

pub fn add(scene: &Scene<'_>, board: &mut Board, report: &Report) {
    for event in &report.events {
        lead_on(scene, board, event);
    }
    focus_rolls(scene, board, report);
    corrections(scene, board, report);
    let made = report.events.iter().rev().find_map(|event| match event {
        Event::Made(made) => Some(*made),
        event => event.roll().map(|(roll, _)| roll.made),
    });
    if let Some(made) = made.filter(|&made| Move::all().any(|other| other == made)) {
        board.usual([Button::quiet("Read this move", Look::rules(&format!("move:{}", made.key())))]);
    }
    board.usual([Button::quiet("Undo", Press::Undo(report.origin))]);
}

fn lead_on(scene: &Scene<'_>, board: &mut Board, event: &Event) {
    match event {
        Event::Site(SiteEvent::Dangers { dangers, .. }) => {
            board.pressing(cards::oracle::hint_buttons(scene, dangers.iter().flat_map(|danger| &danger.hints)));
        }
        Event::Site(SiteEvent::SetAside(left)) if scene.game.site.is_none() => {
            board.offer(cards::site::map_button(left));
            board.pressing(cards::site::return_button(left).when(!left.found));
        }
        Event::Site(SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name)) => {
            board.pressing(cards::denizen::entry_button(scene, name));
        }
        Event::Site(SiteEvent::ReadyMade(key)) => {
            board.offer(Button::quiet("About this site", Look::rules(&format!("site:{key}"))))
        }
        Event::Party(PartyEvent::Asset { after: Some(held), .. }) => {
            let setting_up = assets::setting_up(scene, scene.actor, held);
            if !setting_up.is_empty() {
                board.make_way();
                board.ask(&setting_up);
            }
            board.pressing(cards::asset::meter_buttons(scene.actor, held).into_iter().flatten());
        }
        Event::Rolled { roller, roll, .. } if roll.made == Move::Own && roll.scope.asset.is_some() => {
            let card = Look::Assets { player: Some(*roller), asset: roll.scope.asset, page: 0 };
            board.offer(Button::quiet("Read the card", card));
        }
        Event::Rolled { roll, .. }
            if matches!(roll.made, Move::EnterTheFray | Move::DrawTheCircle) && roll.scope.track.is_none() =>
        {
            board.offer(moves::begin(TrackKind::Fight));
        }
        // It may have settled the whole fight, or only a part.
        Event::Rolled { roll, .. } if roll.made == Move::Battle => {
            if let Some((id, fight)) = roll.scope.track.and_then(|id| scene.game.tracks.get_key_value(&id)) {
                board.offer(moves::close(*id, fight));
            }
        }
        Event::Party(PartyEvent::AbilitiesOffered) => {
            board.offer(cards::optional::switch(Optional::Assets, Switch::On))
        }
        Event::Party(PartyEvent::Bond { name: None, ticks: Some(_), change: 1 }) => {
            board.offer(Button::quiet("Name the bond", Look::BondForm))
        }
        Event::Prompted(player, Prompt::Meters) if scene.game.character(*player).is_some() => {
            board.offer(Button::quiet("Your sheet", Look::Sheet(None)));
        }
        Event::Prompted(player, Prompt::Advance) => {
            let Some(sheet) = scene.game.character(*player) else { return };
            board.prompt("Mark an ability, or more moves…");
            let upgrades: Vec<Button> =
                sheet.assets.iter().flat_map(|asset| assets::upgrades(scene, *player, asset)).collect();
            let take =
                Button::quiet("Take a new asset", Press::Look(Look::Cards(Payment::Experience)).only_for(*player));
            if sheet.xp.get() >= 3 {
                board.offer(Button { style: Style::Choice, ..take });
            } else {
                board.spare([take]);
            }
            board.instead_of_the_usual(upgrades);
        }
        Event::Party(PartyEvent::Meter { meter: Meter::Xp, before, after: after @ 2.., .. }) if after != before => {
            board.offer(rolls::button(scene, Style::Quiet, Move::Advance));
        }
        Event::Track(TrackEvent::Ended(track)) if track.kind != TrackKind::Vow => {
            board.pressing(moves::milestone(scene))
        }
        // A roll that is made again may be from before its track was begun.
        Event::Track(TrackEvent::Untracked(kind)) if scene.game.newest(*kind).is_none() => {
            board.offer(moves::begin(*kind))
        }
        // Anyone may tend the wound.
        Event::Prompted(patient, Prompt::Move(Move::Heal)) => {
            board.offer(rolls::button(scene, Style::Choice, RollPress { ally: Some(*patient), ..Move::Heal.into() }));
        }
        Event::Prompted(_, Prompt::Brink(hurt)) => {
            board.offer(Button::quiet("Roll on the table", Look::Oracle(Fingerprint::of(hurt.table()))));
        }
        _ => {}
    }
}

/// Whoever has made all their picks of a Sojourn may roll again for one recovery.
fn focus_rolls(scene: &Scene<'_>, board: &mut Board, report: &Report) {
    let mut takers: BTreeMap<Pick, Vec<PlayerId>> = BTreeMap::new();
    for (&id, player) in scene.game.players.iter().filter(|(_, player)| !player.is_picking(Menu::Sojourn)) {
        for recovery in &player.recoveries {
            takers.entry(recovery.pick).or_default().push(id);
        }
    }
    let is_in_town = report.events.iter().any(|event| match event {
        Event::Settled { question: Question::Menu(menu, _), .. } => *menu == Menu::Sojourn,
        event => event.roll().is_some_and(|(roll, _)| roll.made == Move::SojournFocus),
    });
    for (pick, players) in takers {
        let press = rolls::once(scene, RollPress { recovery: Some(pick), ..Move::SojournFocus.into() });
        let what = picks::label(pick).split(':').next().unwrap_or_default();
        let button = match players[..] {
            [only] if !scene.is_solo() => {
                Button::quiet(format!("Focus on {what} ({})", scene.known_as(only)), press.only_for(only))
            }
            _ => Button::quiet(format!("Focus on {what}"), press),
        };
        if is_in_town { board.offer(button) } else { board.pressing([button]) }
    }
}

/// Other ways to score a roll's dice, while it is its player's last.
fn corrections(scene: &Scene<'_>, board: &mut Board, report: &Report) {
    let roller = report.subject();
    if scene.game.players.get(&roller).is_none_or(|player| player.last_roll != report.origin || player.rolled_progress)
    {
        return;
    }
    let made = RollRef { step: report.origin, nth: None };
    let adjust = |label: String, roll| Button::quiet(label, Press::Look(Look::AdjustForm(roll)).only_for(roller));
    let mut rolls = report.events.iter().filter_map(Event::roll).map(|(roll, _)| roll);
    let roll = rolls.next();
    board.usual([adjust("Adjust roll".to_owned(), made)]);
    if let Some(second) = rolls.next() {
        board.usual([adjust(format!("Adjust {}", scene.move_name(second.made)), RollRef { nth: Some(1), ..made })]);
    }
    let Some(score) = roll.and_then(Roll::action) else { return };
    let amend = |change| Press::Amend(made, change).only_for(roller);
    if score.passed_up {
        board.offer(Button::new(Style::Choice, "Add +1: this uses the opportunity", amend(Change::Seize)));
    }
    let has_rarity = scene.game.character(roller).is_some() && rarity::may_wield(scene.game, roller).is_ok();
    board.pressing(Button::quiet("That was my rarity's die", amend(Change::Wield)).when(has_rarity && !score.rarity));
}
