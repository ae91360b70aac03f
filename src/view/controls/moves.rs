//! The moves that are offered in a site, a fight, a journey, or between them.

use super::layout::ControlLayout;
use super::paging::{show_site, take_lead};
use super::rolls::DELVE_APPROACHES;
use super::{assets, rolls, scene};
use crate::commands::{Press, Query, RollPress};
use crate::i18n::t;
use crate::rules::ability::matching;
use crate::rules::party::meters;
use crate::rules::{Activity, Character, Debility, Initiative, Meter, Move, Scope, Site, Timing, Track, TrackKind};
use crate::values::{Id, PlayerId, Text};
use crate::view::{Button, Focus, RenderContext, ResolvedFocus, Style, cards};

/// From this many full boxes, a track's progress roll is a button.
const WORTH_ROLLING: i32 = 6;

pub fn layout(cx: &RenderContext<'_>, focus: Focus) -> ControlLayout {
    let mut layout = match focus.resolve(cx.game) {
        ResolvedFocus::Site(site) => in_site(cx, site),
        ResolvedFocus::Track(id, track) => on_track(cx, id, track),
        ResolvedFocus::Sheet(player, sheet) => return on_sheet(cx, player, sheet),
        ResolvedFocus::BetweenSites => between_sites(cx),
    };
    layout.menu_middle([
        Some(Button::quiet(t!(control_write_a_note), Query::NoteForm)),
        Button::quiet(t!(control_your_sheet), Query::Sheet(None)).when(!cx.game.party().is_empty()),
        Some(Button::quiet(t!(control_all_moves), Query::AllMoves)),
    ]);
    layout.menu_bottom(heal_companions(cx, cx.actor));
    layout.menu_bottom(assets::of_sheet(cx, cx.actor));
    layout.menu_bottom([Button::quiet(t!(control_ask_the_oracle), Query::OracleOdds)]);
    layout.menu_bottom(heal_allies(cx));
    // Aid Your Ally helps the leader, so anyone else is helped by name.
    for &ally in cx.game.players.keys().filter(|&&id| !cx.is_solo() && Some(id) != cx.game.leader) {
        let press = RollPress { ally: Some(ally), ..Move::AidYourAlly.into() };
        layout.menu_bottom([Button::quiet(t!(control_aid, name = cx.known_as(ally)), rolls::once(cx, press))]);
    }
    layout
}

fn in_site(cx: &RenderContext<'_>, site: &Site) -> ControlLayout {
    let locate = Button::quiet(cx.move_name(Move::LocateYourObjective), Query::Odds { track: None });
    let delve = |approach| rolls::once(cx, RollPress { approach: Some(approach), ..Move::DelveTheDepths.into() });
    let approaches =
        DELVE_APPROACHES.map(|approach| Button::new(Style::Main, t!(control_delve, approach), delve(approach)));
    let is_free = cx.game.site_is_free().is_ok();
    let mut layout = ControlLayout::new(approaches.map(|button| button.when(is_free)));
    if is_free && site.found {
        layout = ControlLayout::new([rolls::button(cx, Style::Main, Move::EscapeTheDepths)]);
        layout.menu_middle(
            DELVE_APPROACHES.map(|approach| Button::quiet(t!(control_delve_on, approach), delve(approach))),
        );
    } else if is_free && site.progress.boxes() >= WORTH_ROLLING {
        layout.add_main(locate.clone());
    }
    let delver = cx.game.leader.unwrap_or(cx.actor);
    let clauses =
        matching::applicable(cx.game, cx.library, delver, Activity::Move(Move::DelveTheDepths, &Scope::default()));
    if is_free && clauses.iter().any(|clause| clause.timing == Timing::Declared || !clause.grants.is_empty()) {
        layout.menu_middle([Button::quiet(t!(control_delve_with_an_ability), rolls::once(cx, Move::DelveTheDepths))]);
    }
    layout.menu_middle(support_moves(cx));
    layout.menu_middle([Move::Heal, Move::MakeCamp, Move::CheckYourGear].map(|made| rolls::entry(cx, made)));
    layout.menu_middle([
        locate.when(is_free && !site.found),
        rolls::entry(cx, Move::EscapeTheDepths).filter(|_| is_free),
        take_lead().when(!cx.is_solo()),
        Some(cards::site::map_button(site)),
    ]);

    layout
}

/// The moves that give a bonus to another move.
fn support_moves(cx: &RenderContext<'_>) -> [Option<Button>; 3] {
    let aid = rolls::entry(cx, Move::AidYourAlly).filter(|_| !cx.is_solo() && cx.game.leader.is_some());
    [rolls::entry(cx, Move::SecureAnAdvantage), rolls::entry(cx, Move::GatherInformation), aid]
}

fn on_track(cx: &RenderContext<'_>, id: Id, track: &Track) -> ControlLayout {
    let make = |style, made: Move| rolls::button(cx, style, RollPress { track: Some(id), ..made.into() });
    let anyone = |initiative| cx.game.players.values().any(|player| player.initiative == initiative);
    let begun = track.progress.ticks.get() > 0;
    let sets_out =
        track.is_sworn() && !begun && matches!(Focus::Underway.resolve(cx.game), ResolvedFocus::BetweenSites);
    let mut layout = match track.kind() {
        TrackKind::Vow => ControlLayout::new([
            make(Style::Main, Move::SwearAnIronVow).when(!begun && !track.is_sworn()),
            Button::new(Style::Choice, t!(control_join_the_vow), Press::JoinVow(id))
                .when(!track.sworn_by().is_empty() && track.sworn_by().len() < cx.game.players.len()),
            Some(make(if begun { Style::Main } else { Style::Quiet }, Move::ReachAMilestone)),
            begin(TrackKind::Journey).when(sets_out),
            discover(cx).when(sets_out),
            show_site().when(cx.game.site.is_some()),
        ]),
        TrackKind::Scene => ControlLayout::new(scene::main_buttons(cx, id, track)),
        TrackKind::Journey => ControlLayout::new([make(Style::Main, Move::UndertakeAJourney)]),
        TrackKind::Fight => ControlLayout::new([
            make(Style::Main, Move::EnterTheFray).when(anyone(None)),
            make(Style::Main, Move::Strike).when(anyone(Some(Initiative::Held))),
            make(Style::Main, Move::Clash).when(anyone(Some(Initiative::Lost))),
        ]),
    };
    let resolve = Button::quiet(cx.move_name(track.kind().resolved_by()), Query::Odds { track: Some(id) });
    if track.progress.boxes() >= WORTH_ROLLING && track.kind() != TrackKind::Scene {
        layout.add_main(resolve.clone());
    }
    layout.menu_middle([resolve]);
    let others: &[Move] = match track.kind() {
        TrackKind::Vow => &[Move::Compel, Move::Sojourn],
        TrackKind::Journey => {
            &[Move::MakeCamp, Move::Resupply, Move::FaceDanger, Move::Heal, Move::CheckYourGear, Move::Sojourn]
        }
        TrackKind::Scene => &[Move::Compel, Move::CheckYourGear],
        TrackKind::Fight => &[Move::FaceDanger, Move::EndureHarm, Move::Compel, Move::CheckYourGear],
    };
    layout.menu_middle(others.iter().map(|&made| rolls::entry(cx, made)));
    layout.menu_middle(support_moves(cx));
    match track.kind() {
        TrackKind::Vow => layout.menu_middle([
            // For someone who is not in the party yet.
            Button::quiet(t!(control_join_the_vow), Press::JoinVow(id)).when(!track.sworn_by().is_empty()),
            Some(make(Style::Quiet, Move::ForsakeYourVow)),
            Some(begin(TrackKind::Journey)),
            Some(discover(cx)),
        ]),
        TrackKind::Scene => layout.menu_middle([begin(TrackKind::Fight)]),
        TrackKind::Journey => layout.menu_middle([begin(TrackKind::Fight), discover(cx)]),
        TrackKind::Fight => layout.menu_middle([Move::TurnTheTide, Move::Clash].map(|made| make(Style::Quiet, made))),
    }
    layout
        .menu_middle([show_site().when(cx.game.site.is_some()), close(id, track).when(track.kind() != TrackKind::Vow)]);
    layout
}

fn between_sites(cx: &RenderContext<'_>) -> ControlLayout {
    let mut layout = ControlLayout::new([Button { style: Style::Main, ..discover(cx) }]);
    if cx.game.newest(TrackKind::Vow).is_some() {
        layout.add_main(begin(TrackKind::Journey));
    }
    layout.menu_middle([TrackKind::Journey, TrackKind::Fight, TrackKind::Vow, TrackKind::Scene].map(begin));
    let moves = [Move::Sojourn, Move::MakeCamp, Move::Resupply, Move::Heal, Move::FaceDanger, Move::Compel];
    layout.menu_middle(moves.map(|made| rolls::entry(cx, made)));
    layout.menu_middle([milestone(cx), rolls::entry(cx, Move::ForgeABond)]);
    layout.menu_middle(support_moves(cx));
    layout.menu_middle([Button::quiet(t!(control_tracks), Query::Tracks { page: 0 }).when(!cx.game.tracks.is_empty())]);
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
    let mut layout = if is_ready { ControlLayout::new(meters.clone()) } else { ControlLayout::new(steps.clone()) };
    if is_new && is_ready {
        layout.try_add_choice(&steps);
    }
    layout.menu_top(steps);
    layout.menu_middle(meters);
    layout.menu_top(assets::of_sheet(cx, player));
    layout.menu_top(heal_companions(cx, player));
    layout.set_placeholder(if is_ready { t!(control_other_meters) } else { t!(control_meters) });
    layout.menu_middle([pair(Meter::Spirit), pair(Meter::Supply), pair(Meter::Xp)].concat());
    layout.menu_middle([
        Button::quiet(t!(control_read_the_assets), Query::Assets { player: Some(player), asset: None, page: 0 })
            .when(!sheet.assets.is_empty()),
        show_site().when(cx.game.site.is_some()),
        Some(Button::quiet(t!(control_all_moves), Query::AllMoves)),
    ]);
    layout.menu_middle([
        rolls::entry(cx, Move::Advance).filter(|_| sheet.xp.get() > 0),
        Button::quiet(t!(control_bonds), Query::Bonds).when(sheet.bonds.get() > 0),
    ]);
    layout.menu_bottom(sheet.assets.iter().flat_map(|asset| cards::asset::meter_buttons(player, asset)).flatten());
    layout.menu_bottom(sheet.assets.iter().flat_map(|asset| assets::modes(cx, player, asset)));
    layout.menu_bottom(sheet.assets.iter().map(|asset| assets::readiness(player, asset)));
    layout
}

/// Heal, for each character who is hurt, or who may be on paper. The plain move treats whoever presses it.
fn heal_allies(cx: &RenderContext<'_>) -> Vec<Button> {
    let is_hurt = |sheet: &Character| sheet.health.get() < 5 || sheet.debilities.contains(&Debility::Wounded);
    let patients = cx.game.players.iter().filter(|(_, player)| player.character.as_deref().is_none_or(is_hurt));
    let mut buttons = Vec::new();
    for (&patient, _) in patients.filter(|_| !cx.is_solo()) {
        let press = rolls::once(cx, RollPress { ally: Some(patient), ..Move::Heal.into() });
        buttons.push(Button::quiet(t!(control_heal, name = cx.known_as(patient)), press));
    }
    buttons
}

/// Heal, for each of a player's companions that is hurt.
fn heal_companions(cx: &RenderContext<'_>, player: PlayerId) -> Vec<Button> {
    let assets = cx.game.character(player).map_or(&[][..], |sheet| &sheet.assets);
    let mut buttons = Vec::new();
    for asset in assets.iter().filter(|asset| asset.is_hurt_companion()) {
        let press = rolls::once(cx, RollPress { asset: Some(asset.id), ..Move::Heal.into() }).only_for(player);
        buttons.push(Button::quiet(t!(control_heal, name = Text::<40>::clipped(&asset.name)), press));
    }
    buttons
}

/// `None` while no vow is open.
pub fn milestone(cx: &RenderContext<'_>) -> Option<Button> {
    cx.game.newest(TrackKind::Vow).and_then(|_| rolls::entry(cx, Move::ReachAMilestone))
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
