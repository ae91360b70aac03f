//! The moves that are offered in a site, a fight, a journey, or between them.

use super::layout::ControlLayout;
use super::paging::{show_site, show_status, show_track, take_lead};
use super::rolls::DELVE_APPROACHES;
use super::{assets, rolls, scene};
use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::ability::matching;
use crate::rules::party::meters;
use crate::rules::roll::legal;
use crate::rules::{Activity, Character, Initiative, Meter, Move, Scope, Site, Timing, Track, TrackKind};
use crate::values::{Id, PlayerId, Text};
use crate::view::{Button, Focus, RenderContext, ResolvedFocus, Style, cards};

pub fn layout(cx: &RenderContext<'_>, focus: Focus) -> ControlLayout {
    let mut layout = match focus.resolve(cx.game) {
        ResolvedFocus::Site(site) => in_site(cx, site),
        ResolvedFocus::Track(id, track) => on_track(cx, id, track),
        ResolvedFocus::Sheet(player, sheet) => return on_sheet(cx, player, sheet),
        ResolvedFocus::BetweenSites => between_sites(cx),
    };
    let has_abilities = cx.game.sheets().any(|(player, _)| !abilities(cx, player).is_empty());
    layout.add_standing([
        Some(show_status()),
        Button::quiet(t!(control_your_sheet), Query::Sheet(None)).when(!cx.game.party().is_empty()),
        Button::quiet(t!(control_abilities), Query::Abilities { page: 0 }).when(has_abilities),
        Some(Button::quiet(t!(control_write_a_note), Query::NoteForm)),
        Some(Button::quiet(t!(control_ask_the_oracle), Query::OracleOdds)),
        Some(Button::quiet(t!(control_all_moves), Query::AllMoves)),
    ]);
    layout
}

fn in_site(cx: &RenderContext<'_>, site: &Site) -> ControlLayout {
    let locate = Button::quiet(cx.move_name(Move::LocateYourObjective), Query::Odds { track: None })
        .when(rolls::is_possible(cx, Move::LocateYourObjective));
    let may_delve = rolls::is_possible(cx, Move::DelveTheDepths);
    let delve = |style, label, approach| {
        let press = RollPress { approach: Some(approach), ..Move::DelveTheDepths.into() };
        Button::new(style, label, rolls::once(cx, press)).when(may_delve)
    };
    let mut layout;
    if site.found {
        layout = ControlLayout::new([rolls::offer(cx, Style::Main, Move::EscapeTheDepths)]);
        layout
            .add_moves(DELVE_APPROACHES.map(|approach| delve(Style::Quiet, t!(control_delve_on, approach), approach)));
    } else {
        let approaches = DELVE_APPROACHES.map(|approach| delve(Style::Main, t!(control_delve, approach), approach));
        let likely = locate.clone().filter(|_| site.progress.is_worth_rolling());
        layout = ControlLayout::new(approaches.into_iter().chain([likely]));
    }
    let has_an_ability = cx.game.sheets().any(|(player, _)| {
        let clauses =
            matching::applicable(cx.game, cx.library, player, Activity::Move(Move::DelveTheDepths, &Scope::default()));
        clauses.iter().any(|clause| clause.timing == Timing::Declared || !clause.grants.is_empty())
    });
    layout.add_moves([Button::quiet(t!(control_delve_with_an_ability), rolls::once(cx, Move::DelveTheDepths))
        .when(may_delve && has_an_ability)]);
    layout.add_moves(support_moves(cx));
    layout.add_moves([Move::Heal, Move::MakeCamp, Move::CheckYourGear].map(|made| rolls::entry(cx, made)));
    layout.add_moves([
        locate,
        rolls::entry(cx, Move::EscapeTheDepths),
        rolls::entry(cx, Move::ReachAMilestone),
        Some(begin(TrackKind::Scene)),
        take_lead().when(!cx.is_solo()),
        Some(cards::site::map_button(site)),
    ]);
    layout
}

/// The moves that give a bonus to another move.
fn support_moves(cx: &RenderContext<'_>) -> [Option<Button>; 3] {
    let aid = rolls::entry(cx, Move::AidYourAlly).filter(|_| !cx.is_solo());
    [rolls::entry(cx, Move::SecureAnAdvantage), rolls::entry(cx, Move::GatherInformation), aid]
}

/// The way from a vow or a sheet back to wherever the party is.
fn way_on(cx: &RenderContext<'_>) -> Option<Button> {
    let button = match Focus::Underway.resolve(cx.game) {
        ResolvedFocus::Site(_) => show_site(),
        ResolvedFocus::Track(id, track) => {
            let travel = RollPress { track: Some(id), ..Move::UndertakeAJourney.into() };
            let travel = rolls::offer(cx, Style::Main, travel).filter(|_| track.kind() == TrackKind::Journey);
            travel.unwrap_or_else(|| show_track(id, track))
        }
        ResolvedFocus::Sheet(..) | ResolvedFocus::BetweenSites => offer_discover(cx)?,
    };
    Some(Button { style: Style::Main, ..button })
}

fn on_track(cx: &RenderContext<'_>, id: Id, track: &Track) -> ControlLayout {
    let make = |style, made: Move| rolls::offer(cx, style, RollPress { track: Some(id), ..made.into() });
    let anyone = |initiative| cx.game.players.values().any(|player| player.initiative == initiative);
    let begun = track.progress.ticks.get() > 0;
    let sets_out =
        track.is_sworn() && !begun && matches!(Focus::Underway.resolve(cx.game), ResolvedFocus::BetweenSites);
    let mut layout = match track.kind() {
        TrackKind::Vow => ControlLayout::new([
            make(Style::Main, Move::SwearAnIronVow).filter(|_| !begun && !track.is_sworn()),
            way_on(cx),
            begin(TrackKind::Journey).when(sets_out),
            Button::new(Style::Choice, t!(control_join_the_vow), Press::JoinVow(id))
                .when(!track.sworn_by().is_empty() && track.sworn_by().len() < cx.game.players.len()),
            make(Style::Quiet, Move::ReachAMilestone),
        ]),
        TrackKind::Scene => ControlLayout::new(scene::main_buttons(cx, id, track)),
        TrackKind::Journey => ControlLayout::new([make(Style::Main, Move::UndertakeAJourney)]),
        TrackKind::Fight => {
            let mut moves = [
                (None, Move::EnterTheFray),
                (Some(Initiative::Held), Move::Strike),
                (Some(Initiative::Lost), Move::Clash),
            ];
            moves.sort_by_key(|(initiative, _)| *initiative != cx.game.initiative(cx.actor));
            ControlLayout::new(moves.map(|(initiative, made)| make(Style::Main, made).filter(|_| anyone(initiative))))
        }
    };
    let resolved_by = track.kind().resolved_by();
    if rolls::is_possible(cx, RollPress { track: Some(id), ..resolved_by.into() }) {
        let resolve = Button::quiet(cx.move_name(resolved_by), Query::Odds { track: Some(id) });
        if track.progress.is_worth_rolling() && track.kind() != TrackKind::Scene {
            layout.add_main(resolve)
        } else {
            layout.add_moves([resolve])
        }
    }
    let others: &[Move] = match track.kind() {
        TrackKind::Vow => &[Move::Compel, Move::Sojourn],
        TrackKind::Journey => {
            &[Move::MakeCamp, Move::Resupply, Move::FaceDanger, Move::Heal, Move::CheckYourGear, Move::Sojourn]
        }
        TrackKind::Scene => &[Move::Compel, Move::CheckYourGear],
        TrackKind::Fight => &[Move::FaceDanger, Move::EndureHarm, Move::Heal, Move::Compel, Move::CheckYourGear],
    };
    layout.add_moves(others.iter().map(|&made| rolls::entry(cx, made)));
    layout.add_moves(support_moves(cx));
    match track.kind() {
        TrackKind::Vow => layout.add_moves([
            // For someone who is not in the party yet.
            Button::quiet(t!(control_join_the_vow), Press::JoinVow(id)).when(!track.sworn_by().is_empty()),
            make(Style::Quiet, Move::ForsakeYourVow),
            Some(begin(TrackKind::Journey)),
            offer_discover(cx),
        ]),
        TrackKind::Scene => layout.add_moves([begin(TrackKind::Fight)]),
        TrackKind::Journey => {
            layout.add_moves([Some(begin(TrackKind::Fight)), Some(begin(TrackKind::Scene)), offer_discover(cx)])
        }
        TrackKind::Fight => layout.add_moves([Move::TurnTheTide, Move::Clash].map(|made| make(Style::Quiet, made))),
    }
    layout.add_moves([show_site().when(cx.game.site.is_some()), close(id, track).when(track.kind() != TrackKind::Vow)]);
    layout
}

fn between_sites(cx: &RenderContext<'_>) -> ControlLayout {
    let journey = begin(TrackKind::Journey).when(cx.game.newest(TrackKind::Vow).is_some());
    let mut layout = ControlLayout::new([way_on(cx), journey]);
    layout.add_moves([TrackKind::Journey, TrackKind::Fight, TrackKind::Vow, TrackKind::Scene].map(begin));
    let moves = [Move::Sojourn, Move::MakeCamp, Move::Resupply, Move::Heal, Move::FaceDanger, Move::Compel];
    layout.add_moves(moves.map(|made| rolls::entry(cx, made)));
    layout.add_moves([Move::ReachAMilestone, Move::ForgeABond].map(|made| rolls::entry(cx, made)));
    layout.add_moves(support_moves(cx));
    layout
}

/// A loss and a gain for each meter. These may be pressed again and again.
fn on_sheet(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> ControlLayout {
    let pair = |meter: Meter| {
        [-1, 1].map(|change| {
            let label = t!(control_adjust_meter, meter, change = format!("{change:+}"));
            let is_possible = if change < 0 {
                meter != Meter::Xp || sheet.xp.get() > 0
            } else {
                meters::may_gain(cx.game, player, meter).is_ok()
            };
            Button::quiet(label, Press::Adjust(meter, change).only_for(player)).when(is_possible)
        })
    };
    let (steps, meters) =
        (assets::next_steps(cx, player, sheet), [pair(Meter::Momentum), pair(Meter::Health)].concat());
    // Until a new character is complete, the buttons are its remaining steps instead of its meters.
    let is_new = cx.game.players.get(&player).is_some_and(|seat| seat.last_outcome.is_none());
    let is_ready = !is_new || steps.len() < 2;
    let mut layout;
    if is_ready {
        layout = ControlLayout::new([way_on(cx)].into_iter().chain(meters.clone()));
        steps.iter().filter(|_| is_new).for_each(|step| layout.add_extra_button(step.clone()));
    } else {
        layout = ControlLayout::new(steps.clone());
    }
    layout.set_placeholder(if is_ready { t!(control_other_meters) } else { t!(control_meters) });
    layout.add_moves(meters);
    layout.add_moves([pair(Meter::Spirit), pair(Meter::Supply), pair(Meter::Xp)].concat());
    layout.add_standing([
        Some(show_status()),
        Button::quiet(t!(control_read_the_assets), Query::Assets { player: Some(player), asset: None, page: 0 })
            .when(!sheet.assets.is_empty()),
        show_site().when(cx.game.site.is_some()),
        Some(Button::quiet(t!(control_all_moves), Query::AllMoves)),
        rolls::entry(cx, Move::Advance).filter(|_| sheet.xp.get() > 0),
        Button::quiet(t!(control_bonds), Query::Bonds).when(sheet.bonds.get() > 0),
    ]);
    layout.add_entries(steps);
    layout.add_entries(cards::description::controls(player, sheet));
    layout.add_entries(abilities(cx, player));
    layout.add_entries(heal_companions(cx, player, sheet));
    layout.add_entries(sheet.assets.iter().flat_map(|asset| assets::setting_up(cx, player, asset)));
    layout.add_entries(sheet.assets.iter().flat_map(|asset| cards::asset::meter_buttons(player, asset)));
    layout.add_entries(sheet.assets.iter().flat_map(|asset| assets::modes(cx, player, asset)));
    layout.add_entries(sheet.assets.iter().map(|asset| assets::readiness(player, asset)));
    layout
}

/// A player's rituals and other abilities. There are none while they have a choice to settle first.
pub fn abilities(cx: &RenderContext<'_>, player: PlayerId) -> Vec<Button> {
    if cx.game.player_is_free(player).is_ok() { assets::of_sheet(cx, player) } else { Vec::new() }
}

/// Heal, for each of a player's companions that is hurt.
fn heal_companions(cx: &RenderContext<'_>, player: PlayerId, sheet: &Character) -> Vec<Button> {
    let may_heal = legal::may_make(cx.game, player, Move::Heal, None);
    let mut buttons = Vec::new();
    for asset in sheet.assets.iter().filter(|asset| may_heal && asset.is_hurt_companion()) {
        let press = rolls::once(cx, RollPress { asset: Some(asset.id), ..Move::Heal.into() }).only_for(player);
        buttons.push(Button::quiet(t!(control_heal, name = Text::<40>::clipped(&asset.name)), press));
    }
    buttons
}

/// Ends a track with no roll, as when a foe flees.
pub fn close(id: Id, track: &Track) -> Button {
    Button::quiet(t!(control_end_track, name = Text::<40>::clipped(&track.name)), Press::EndTrack(id))
}

pub fn begin(kind: TrackKind) -> Button {
    Button::quiet(t!(control_begin_track, track_kind = kind), Query::Ranks(Some(kind)))
}

pub fn discover(cx: &RenderContext<'_>) -> Button {
    Button::quiet(cx.move_name(Move::DiscoverASite), Query::Ranks(None))
}

/// `None` while a choice holds the party in its site.
pub fn offer_discover(cx: &RenderContext<'_>) -> Option<Button> {
    discover(cx).when(rolls::is_possible(cx, Move::DiscoverASite))
}
