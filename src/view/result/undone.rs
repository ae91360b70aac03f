//! The replies to `/undo` and `/redo`.

use super::{played, shown};
use crate::commands::Surface;
use crate::i18n::t;
use crate::rules::{Game, Report};
use crate::view::context::RenderContext;
use crate::view::narration::{events, party};
use crate::view::reply::escape::escape;
use crate::view::reply::message::{Embed, Placement, Reply};
use crate::view::reply::phrases;

/// `keeps_words` says that the undo left another player's note, post or story in the journal.
pub fn reply(cx: &RenderContext<'_>, undoer: &str, was: &Game, taken: &Report, keeps_words: bool) -> Reply {
    let (game, then) = (cx.game, RenderContext { game: was, ..*cx });
    let (undoer, doer) = (escape(undoer), then.full_name(taken.actor));
    let line = t!(result_undone, undoer, doer, action = events::name(&then, taken));
    let mut embed = Embed::new(t!(result_undone_title), line);
    if let (Some(before), Some(after)) = (&was.site, &game.site)
        && before.id == after.id
        && before.progress != after.progress
    {
        embed.line(t!(result_progress, change = phrases::change(before.progress, after.progress)));
    }
    for (id, after) in &game.tracks {
        if let Some(before) = was.tracks.get(id).filter(|before| before.progress != after.progress) {
            embed.line(phrases::with_detail(escape(&after.name), &phrases::change(before.progress, after.progress)));
        }
    }
    for (player, after) in game.sheets() {
        let changes = was.character(player).map(|before| party::differences(before, after)).unwrap_or_default();
        if !changes.is_empty() {
            embed.line(phrases::with_detail(cx.name(player), &changes.join(", ")));
        }
    }
    if was.supply != game.supply {
        embed.line(t!(result_supply_restored, before = was.supply, after = game.supply));
    }
    let restored = game.leader.filter(|_| game.leader != was.leader && !then.is_solo());
    embed.line(restored.map(|leader| t!(result_leads_again, name = cx.name(leader))).unwrap_or_default());
    if keeps_words {
        embed.line(t!(result_words_kept));
    }
    let pings = Vec::from_iter(restored.filter(|&leader| leader != cx.actor));
    Reply { pings, placement: Placement::After, ..shown::current(cx, vec![embed]) }
}

pub fn put_back(cx: &RenderContext<'_>, by: &str, last: &Report) -> Reply {
    let mut reply = played::reply(cx, last, Surface::Typed);
    reply.embeds.insert(0, Embed::new(t!(result_redone_title), t!(result_redone, name = escape(by))));
    reply
}
