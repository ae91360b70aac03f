//! The list of vows, fights and journeys.

use crate::commands::Query;
use crate::i18n::t;
use crate::view::context::RenderContext;
use crate::view::controls::paging::{menus, paged};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Button, Embed, Reply};

pub fn list(cx: &RenderContext<'_>, page: usize) -> Reply {
    let empty = if cx.game.tracks.is_empty() { t!(track_list_empty) } else { String::new() };
    let newest_first = || cx.game.tracks_of(None).rev();
    let lines = newest_first().map(|(_, track)| {
        let boxes = cx.track(track.progress.ticks.get());
        let heading =
            t!(track_list_entry, name = escape(&track.name), rank = track.progress.rank, track_kind = track.kind());
        format!("{heading}\n{boxes}\n")
    });
    let mut reply = paged(Embed::new(t!(track_list_title), empty), lines, page, Query::Tracks { page });
    let entries: Vec<Button> =
        newest_first().map(|(id, track)| Button::quiet(&*track.name, Query::Track(id))).collect();
    reply.rows.extend(menus(&t!(track_list_menu), &entries));
    reply
}
