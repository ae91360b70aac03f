//! The list of vows, fights and journeys.

use crate::commands::Query;
use crate::view::context::RenderContext;
use crate::view::controls::paging::{menus, paged};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

pub fn list(cx: &RenderContext<'_>, page: usize) -> Reply {
    let empty = if cx.game.tracks.is_empty() {
        "None is open. `/track create` begins a vow, a fight or a journey."
    } else {
        ""
    };
    let newest_first = || cx.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| {
        let boxes = cx.track(track.progress.ticks.get());
        format!("**{}** · {} {}\n{boxes}\n", escape(&track.name), track.progress.rank, track.kind())
    });
    let mut reply = paged(Embed::new("Tracks", empty), lines, page, Query::Tracks { page });
    let entries: Vec<Button> =
        newest_first().map(|(id, track)| Button::quiet(&*track.name, Query::Track(id))).collect();
    reply.rows.extend(menus("Turn to one", &entries));
    reply
}
