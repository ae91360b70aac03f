//! The list of vows, fights and journeys.

use crate::commands::Look;
use crate::view::controls::paging::{menus, paged};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};
use crate::view::scene::Scene;

pub fn list(scene: &Scene<'_>, page: usize) -> Reply {
    let empty = if scene.game.tracks.is_empty() {
        "None is open. `/track create` begins a vow, a fight or a journey."
    } else {
        ""
    };
    let newest_first = || scene.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| {
        let boxes = scene.track(track.progress.ticks.get());
        format!("**{}** · {} {}\n{boxes}\n", escape(&track.name), track.progress.rank, track.kind)
    });
    let mut reply = paged(Embed::new("Tracks", empty), lines, page, Look::Tracks { page });
    let entries: Vec<Button> = newest_first().map(|(id, track)| Button::quiet(&*track.name, Look::Track(id))).collect();
    reply.rows.extend(menus("Turn to one", &entries));
    reply
}
