//! Vows, fights and journeys: their cards and their buttons.

use super::controls::{paged, show_site};
use super::markdown::escape;
use super::{Button, Embed, Reply, Row, Scene, Style, Tone, roll, words};
use crate::commands::Call;
use crate::rules::{Move, Track, TrackKind};
use crate::values::Id;

fn heading(track: &Track) -> String {
    let per = match track.kind {
        TrackKind::Vow => "milestone",
        TrackKind::Fight => "harm",
        TrackKind::Journey => "waypoint",
    };
    format!(
        "{} · {}\n{}",
        words::capital(track.kind),
        words::pace(track.progress.rank, per),
        words::track(track.progress.ticks.get())
    )
}

pub(super) fn card(scene: &Scene<'_>, track: &Track) -> Embed {
    let mut embed =
        Embed { tone: Some(Tone::Site), ..Embed::new("", format!("### {}\n{}", escape(&track.name), heading(track))) };
    if track.kind == TrackKind::Fight {
        embed.line(format!("Deals {} harm.", track.progress.rank.level()));
        for (has, label) in [(true, "Has the initiative"), (false, "On the back foot")] {
            let players = scene.game.players.iter().filter(|(_, player)| player.initiative == Some(has));
            let names: Vec<String> = players.map(|(&id, _)| scene.name(id)).collect();
            embed.line(if names.is_empty() { String::new() } else { format!("{label}: {}", names.join(", ")) });
        }
    }
    embed
}

pub(super) fn controls(scene: &Scene<'_>, id: Id, track: &Track) -> Vec<Row> {
    let make =
        |style, made: Move| Button::new(style, scene.move_name(made), &roll::call(scene, made).with("track", id.tag()));
    let begun = track.progress.ticks.get() > 0;
    let resolve = Button::quiet(scene.move_name(track.kind.resolved_by()), &Call::new("odds").with("track", id.tag()))
        .filter(|_| begun);
    let main = match track.kind {
        TrackKind::Vow => vec![make(Style::Main, Move::SWEAR).filter(|_| !begun), make(Style::Main, Move::MILESTONE)],
        TrackKind::Journey => vec![make(Style::Main, Move::JOURNEY)],
        TrackKind::Fight => {
            let anyone = |initiative: &dyn Fn(Option<bool>) -> bool| {
                scene.game.players.values().any(|player| initiative(player.initiative))
            };
            vec![
                make(Style::Main, Move::ENTER_THE_FRAY).filter(|_| anyone(&|has| has.is_none())),
                make(Style::Main, Move::STRIKE).filter(|_| anyone(&|has| has == Some(true))),
                make(Style::Main, Move::CLASH).filter(|_| anyone(&|has| has == Some(false))),
                make(Style::Quiet, Move::TURN_THE_TIDE).filter(|_| {
                    scene
                        .game
                        .players
                        .iter()
                        .any(|(id, player)| player.initiative == Some(false) && !track.tide_turned.contains(id))
                }),
            ]
        }
    };
    [Row::of(main), Row::of([resolve, show_site().filter(|_| scene.game.site.is_some())])].concat()
}

pub fn show(scene: &Scene<'_>, id: Id, track: &Track) -> Reply {
    super::result::with_own_choices(scene, scene.actor, card(scene, track), &controls(scene, id, track))
}

pub fn list(scene: &Scene<'_>, page: usize) -> Reply {
    let empty = if scene.game.tracks.is_empty() {
        "None is open. `/track create` begins a vow, a fight or a journey."
    } else {
        ""
    };
    let newest_first = || scene.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| format!("**{}**\n{}\n", escape(&track.name), heading(track)));
    let open = newest_first()
        .take(5)
        .map(|(id, track)| Button::quiet(&*track.name, &Call::new("track list").with("track", id.tag())));
    paged(Embed::new("Tracks", empty), lines, page, &Call::new("track list")).row(open)
}

pub fn odds(scene: &Scene<'_>, id: Id, track: &Track) -> Reply {
    let made = track.kind.resolved_by();
    let mut embed =
        Embed::new(format!("{} now?", escape(scene.move_name(made))), format!("**{}**", escape(&track.name)));
    embed.line(roll::odds(track.progress, ["", "", ""]));
    Reply::private(embed).row([Button::new(Style::Main, "Roll", &roll::call(scene, made).with("track", id.tag()))])
}
