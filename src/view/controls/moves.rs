//! The moves that suit the moment: in a site, a fight, a journey, or between them.

use super::assets;
use super::board::Board;
use crate::commands::{Look, Press, RollPress};
use crate::rules::ability::bearing;
use crate::rules::party::meters;
use crate::rules::{Character, Debility, Doing, Initiative, Meter, Move, Scope, Site, Timing, Track, TrackKind};
use crate::values::{Id, PlayerId, Text};
use crate::view::cards;
use crate::view::controls::paging::{show_site, take_lead};
use crate::view::controls::rolls::{self, APPROACHES};
use crate::view::focus::{Focus, InFocus};
use crate::view::reply::message::{Button, Style};
use crate::view::reply::phrases;
use crate::view::scene::Scene;

/// From this many full boxes, a track's progress roll is a button.
const WORTH_ROLLING: i32 = 6;

pub fn board(scene: &Scene<'_>, focus: Focus) -> Board {
    let mut board = match focus.subject(scene.game) {
        InFocus::Site(site) => in_site(scene, site),
        InFocus::Track(id, track) => on_track(scene, id, track),
        InFocus::Sheet(player, sheet) => return on_sheet(scene, player, sheet),
        InFocus::Road => on_the_road(scene),
    };
    board.usual([
        Some(Button::quiet("Write a note", Look::NoteForm)),
        Button::quiet("Your sheet", Look::Sheet(None)).when(!scene.game.party().is_empty()),
        Some(Button::quiet("All moves and oracles…", Look::AllMoves)),
    ]);
    board.spare(tend_companions(scene, scene.actor));
    board.spare(assets::of_sheet(scene, scene.actor));
    board.spare([Button::quiet("Ask the Oracle", Look::OracleOdds)]);
    board.spare(tend_allies(scene));
    // Aid Your Ally helps the leader, so anyone else is helped by name.
    for &ally in scene.game.players.keys().filter(|&&id| !scene.is_solo() && Some(id) != scene.game.leader) {
        let press = RollPress { ally: Some(ally), ..Move::AidYourAlly.into() };
        board.spare([Button::quiet(format!("Aid {}", scene.known_as(ally)), rolls::once(scene, press))]);
    }
    board
}

fn in_site(scene: &Scene<'_>, site: &Site) -> Board {
    let locate = Button::quiet(scene.move_name(Move::LocateYourObjective), Look::Odds { track: None });
    let approaches = APPROACHES.map(|(approach, label)| {
        let press = RollPress { approach: Some(approach), ..Move::DelveTheDepths.into() };
        Button::new(Style::Main, label, rolls::once(scene, press))
    });
    let is_free = scene.game.site_is_free().is_ok();
    let mut board = Board::new(approaches.map(|button| button.when(is_free)));
    if is_free && site.found {
        board = Board::new([rolls::button(scene, Style::Main, Move::EscapeTheDepths)]);
        board.usual(APPROACHES.map(|(approach, label)| {
            let press = RollPress { approach: Some(approach), ..Move::DelveTheDepths.into() };
            Button::quiet(format!("Delve on: {}", label.to_lowercase()), rolls::once(scene, press))
        }));
    } else if is_free && site.progress.boxes() >= WORTH_ROLLING {
        board.also(locate.clone());
    }
    let delver = scene.game.leader.unwrap_or(scene.actor);
    let clauses = bearing::on(scene.game, scene.library, delver, Doing::Move(Move::DelveTheDepths, &Scope::default()));
    if is_free && clauses.iter().any(|clause| clause.timing == Timing::Declared || !clause.grants.is_empty()) {
        board.usual([Button::quiet("Delve with an ability…", rolls::once(scene, Move::DelveTheDepths))]);
    }
    board.usual(helps(scene));
    board.usual([Move::Heal, Move::MakeCamp, Move::CheckYourGear].map(|made| rolls::entry(scene, made)));
    board.usual([
        locate.when(is_free && !site.found),
        rolls::entry(scene, Move::EscapeTheDepths).filter(|_| is_free),
        take_lead().when(!scene.is_solo()),
        Some(cards::site::map_button(site)),
    ]);

    board
}

/// What sets up another move.
fn helps(scene: &Scene<'_>) -> [Option<Button>; 3] {
    let aid = rolls::entry(scene, Move::AidYourAlly).filter(|_| !scene.is_solo() && scene.game.leader.is_some());
    [rolls::entry(scene, Move::SecureAnAdvantage), rolls::entry(scene, Move::GatherInformation), aid]
}

fn on_track(scene: &Scene<'_>, id: Id, track: &Track) -> Board {
    let make = |style, made: Move| rolls::button(scene, style, RollPress { track: Some(id), ..made.into() });
    let anyone = |initiative| scene.game.players.values().any(|player| player.initiative == initiative);
    let begun = track.progress.ticks.get() > 0;
    let sets_out = track.sworn && !begun && matches!(Focus::Underway.subject(scene.game), InFocus::Road);
    let mut board = match track.kind {
        TrackKind::Vow => Board::new([
            make(Style::Main, Move::SwearAnIronVow).when(!begun && !track.sworn),
            Button::new(Style::Choice, "Join the vow", Press::JoinVow(id))
                .when(!track.sworn_by.is_empty() && track.sworn_by.len() < scene.game.players.len()),
            Some(make(if begun { Style::Main } else { Style::Quiet }, Move::ReachAMilestone)),
            begin(TrackKind::Journey).when(sets_out),
            discover(scene).when(sets_out),
            show_site().when(scene.game.site.is_some()),
        ]),
        TrackKind::Journey => Board::new([make(Style::Main, Move::UndertakeAJourney)]),
        TrackKind::Fight => Board::new([
            make(Style::Main, Move::EnterTheFray).when(anyone(None)),
            make(Style::Main, Move::Strike).when(anyone(Some(Initiative::Held))),
            make(Style::Main, Move::Clash).when(anyone(Some(Initiative::Lost))),
        ]),
    };
    let resolve = Button::quiet(scene.move_name(track.kind.resolved_by()), Look::Odds { track: Some(id) });
    if track.progress.boxes() >= WORTH_ROLLING {
        board.also(resolve.clone());
    }
    board.usual([resolve]);
    let others: &[Move] = match track.kind {
        TrackKind::Vow => &[Move::Compel, Move::Sojourn],
        TrackKind::Journey => {
            &[Move::MakeCamp, Move::Resupply, Move::FaceDanger, Move::Heal, Move::CheckYourGear, Move::Sojourn]
        }
        TrackKind::Fight => &[Move::FaceDanger, Move::EndureHarm, Move::Compel, Move::CheckYourGear],
    };
    board.usual(others.iter().map(|&made| rolls::entry(scene, made)));
    board.usual(helps(scene));
    match track.kind {
        TrackKind::Vow => board.usual([
            // For someone who has no seat yet.
            Button::quiet("Join the vow", Press::JoinVow(id)).when(!track.sworn_by.is_empty()),
            Some(make(Style::Quiet, Move::ForsakeYourVow)),
            Some(begin(TrackKind::Journey)),
            Some(discover(scene)),
        ]),
        TrackKind::Journey => board.usual([begin(TrackKind::Fight), discover(scene)]),
        TrackKind::Fight => board.usual([Move::TurnTheTide, Move::Clash].map(|made| make(Style::Quiet, made))),
    }
    board.usual([show_site().when(scene.game.site.is_some()), close(id, track).when(track.kind != TrackKind::Vow)]);
    board
}

fn on_the_road(scene: &Scene<'_>) -> Board {
    let mut board = Board::new([Button { style: Style::Main, ..discover(scene) }]);
    if scene.game.newest(TrackKind::Vow).is_some() {
        board.also(begin(TrackKind::Journey));
    }
    board.usual([TrackKind::Journey, TrackKind::Fight, TrackKind::Vow].map(begin));
    let moves = [Move::Sojourn, Move::MakeCamp, Move::Resupply, Move::Heal, Move::FaceDanger, Move::Compel];
    board.usual(moves.map(|made| rolls::entry(scene, made)));
    board.usual([milestone(scene), rolls::entry(scene, Move::ForgeABond)]);
    board.usual(helps(scene));
    board.usual([Button::quiet("Vows and other tracks", Look::Tracks { page: 0 }).when(!scene.game.tracks.is_empty())]);
    board
}

/// A loss and a gain for each meter. These may be pressed again and again.
fn on_sheet(scene: &Scene<'_>, player: PlayerId, sheet: &Character) -> Board {
    let pair = |meter: Meter| {
        [-1, 1].map(|change| {
            let label = format!("{} {change:+}", phrases::capital(phrases::meter(meter)));
            let is_possible = if change < 0 {
                meter != Meter::Xp || sheet.xp.get() > 0
            } else {
                meters::may_gain(scene.game, player, meter).is_ok()
            };
            Button::quiet(label, Press::Adjust(meter, change).only_for(player)).when(is_possible)
        })
    };
    let (steps, meters) =
        (assets::next_steps(scene, player, sheet), [pair(Meter::Momentum), pair(Meter::Health)].concat());
    // Until a new character is made up, the steps take the place of the meters.
    let is_new = scene.game.players.get(&player).is_some_and(|seat| seat.last_outcome.is_none());
    let is_ready = !is_new || steps.len() < 2;
    let mut board = if is_ready { Board::new(meters.clone()) } else { Board::new(steps.clone()) };
    if is_new && is_ready {
        board.ask(&steps);
    }
    board.pressing(steps);
    board.usual(meters);
    board.pressing(assets::of_sheet(scene, player));
    board.pressing(tend_companions(scene, player));
    board.prompt(if is_ready { "Other meters, assets, moves…" } else { "Meters, assets, moves…" });
    board.usual([pair(Meter::Spirit), pair(Meter::Supply), pair(Meter::Xp)].concat());
    board.usual([
        Button::quiet("Read the assets", Look::Assets { player: Some(player), asset: None, page: 0 })
            .when(!sheet.assets.is_empty()),
        show_site().when(scene.game.site.is_some()),
        Some(Button::quiet("All moves and oracles…", Look::AllMoves)),
    ]);
    board.usual([
        rolls::entry(scene, Move::Advance).filter(|_| sheet.xp.get() > 0),
        Button::quiet("Bonds", Look::Bonds).when(sheet.bonds.get() > 0),
    ]);
    board.spare(sheet.assets.iter().flat_map(|asset| cards::asset::meter_buttons(player, asset)).flatten());
    board.spare(sheet.assets.iter().flat_map(|asset| assets::modes(scene, player, asset)));
    board.spare(sheet.assets.iter().map(|asset| assets::readiness(player, asset)));
    board
}

/// Heal, for each character who is hurt, or who may be on paper. The plain move treats whoever presses it.
fn tend_allies(scene: &Scene<'_>) -> Vec<Button> {
    let is_hurt = |sheet: &Character| sheet.health.get() < 5 || sheet.debilities.contains(&Debility::Wounded);
    let patients = scene.game.players.iter().filter(|(_, player)| player.character.as_deref().is_none_or(is_hurt));
    let mut buttons = Vec::new();
    for (&patient, _) in patients.filter(|_| !scene.is_solo()) {
        let press = rolls::once(scene, RollPress { ally: Some(patient), ..Move::Heal.into() });
        buttons.push(Button::quiet(format!("Heal {}", scene.known_as(patient)), press));
    }
    buttons
}

/// Heal, for each of a player's companions that is hurt.
fn tend_companions(scene: &Scene<'_>, player: PlayerId) -> Vec<Button> {
    let assets = scene.game.character(player).map_or(&[][..], |sheet| &sheet.assets);
    let mut buttons = Vec::new();
    for asset in assets.iter().filter(|asset| asset.is_hurt_companion()) {
        let press = rolls::once(scene, RollPress { asset: Some(asset.id), ..Move::Heal.into() }).only_for(player);
        buttons.push(Button::quiet(format!("Heal {}", Text::<40>::clipped(&asset.name)), press));
    }
    buttons
}

/// `None` while no vow is open.
pub fn milestone(scene: &Scene<'_>) -> Option<Button> {
    scene.game.newest(TrackKind::Vow).and_then(|_| rolls::entry(scene, Move::ReachAMilestone))
}

/// Ends a track with no roll, as when a foe flees.
pub fn close(id: Id, track: &Track) -> Button {
    Button::quiet(format!("It is over: {}", Text::<40>::clipped(&track.name)), Press::EndTrack(id))
}

pub fn begin(kind: TrackKind) -> Button {
    Button::quiet(format!("Begin a {kind}"), Look::Ranks(Some(kind)))
}

pub fn discover(scene: &Scene<'_>) -> Button {
    Button::quiet(scene.move_name(Move::DiscoverASite), Look::Ranks(None))
}
