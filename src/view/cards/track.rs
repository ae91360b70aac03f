//! Vows, fights and journeys: their cards and their buttons.

use crate::commands::{Look, RollPress};
use crate::rules::{Initiative, Move, Player, Track, TrackKind};
use crate::values::{Id, PlayerId};
use crate::view::controls::paging::{paged, show_site};
use crate::view::narration::roll;
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, ControlRow, Embed, Reply, Style, Tone};
use crate::view::reply::phrases;
use crate::view::{Scene, result};

fn heading(track: &Track) -> String {
    let per = match track.kind {
        TrackKind::Vow => "milestone",
        TrackKind::Fight => "harm",
        TrackKind::Journey => "waypoint",
    };
    format!(
        "{} · {}\n{}",
        phrases::capital(track.kind),
        phrases::pace(track.progress.rank, per),
        phrases::track(track.progress.ticks.get())
    )
}

pub fn card(scene: &Scene<'_>, track: &Track) -> Embed {
    let mut embed =
        Embed { tone: Some(Tone::Site), ..Embed::new("", format!("### {}\n{}", escape(&track.name), heading(track))) };
    if track.kind == TrackKind::Fight {
        embed.line(format!("Deals {} harm.", track.progress.rank.level()));
        for (has, label) in [(Initiative::Held, "Has the initiative"), (Initiative::Lost, "On the back foot")] {
            let players = scene.game.players.iter().filter(|(_, player)| player.initiative == Some(has));
            let names: Vec<String> = players.map(|(&id, _)| scene.name(id)).collect();
            embed.line(if names.is_empty() { String::new() } else { format!("{label}: {}", names.join(", ")) });
        }
    }
    embed
}

pub fn controls(scene: &Scene<'_>, id: Id, track: &Track) -> Vec<ControlRow> {
    let make = |style, made: Move| {
        Button::new(style, scene.move_name(made), roll::once(scene, RollPress { track: Some(id), ..made.into() }))
    };
    let begun = track.progress.ticks.get() > 0;
    let resolve = Button::quiet(scene.move_name(track.kind.resolved_by()), Look::Odds { track: Some(id) }).when(begun);
    let anyone = |initiative| scene.game.players.values().any(|player| player.initiative == initiative);
    let may_turn = |(id, player): (&PlayerId, &Player)| {
        player.initiative == Some(Initiative::Lost) && !track.tide_turned.contains(id)
    };
    let main = match track.kind {
        TrackKind::Vow => {
            vec![make(Style::Main, Move::SwearAnIronVow).when(!begun), Some(make(Style::Main, Move::ReachAMilestone))]
        }
        TrackKind::Journey => vec![Some(make(Style::Main, Move::UndertakeAJourney))],
        TrackKind::Fight => vec![
            make(Style::Main, Move::EnterTheFray).when(anyone(None)),
            make(Style::Main, Move::Strike).when(anyone(Some(Initiative::Held))),
            make(Style::Main, Move::Clash).when(anyone(Some(Initiative::Lost))),
            make(Style::Quiet, Move::TurnTheTide).when(scene.game.players.iter().any(may_turn)),
        ],
    };
    [ControlRow::of(main), ControlRow::of([resolve, show_site().when(scene.game.site.is_some())])].concat()
}

pub fn show(scene: &Scene<'_>, id: Id, track: &Track) -> Reply {
    result::with_own_choices(scene, scene.actor, card(scene, track), &controls(scene, id, track))
}

pub fn list(scene: &Scene<'_>, page: usize) -> Reply {
    let empty = if scene.game.tracks.is_empty() {
        "None is open. `/track create` begins a vow, a fight or a journey."
    } else {
        ""
    };
    let newest_first = || scene.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| format!("**{}**\n{}\n", escape(&track.name), heading(track)));
    let open = newest_first().take(5).map(|(id, track)| Button::quiet(&*track.name, Look::Track(id)));
    paged(Embed::new("Tracks", empty), lines, page, Look::Tracks { page: 0 }).row(open)
}

pub fn odds(scene: &Scene<'_>, id: Id, track: &Track) -> Reply {
    let made = track.kind.resolved_by();
    let mut embed =
        Embed::new(format!("{} now?", escape(scene.move_name(made))), format!("**{}**", escape(&track.name)));
    embed.line(roll::odds(track.progress, ["", "", ""]));
    Reply::private(embed).row([Button::new(
        Style::Main,
        "Roll",
        roll::once(scene, RollPress { track: Some(id), ..made.into() }),
    )])
}
