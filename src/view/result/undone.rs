//! The replies to `/undo` and `/redo`.

use super::{played, shown};
use crate::commands::Surface;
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
    let mut embed =
        Embed::new("Undone", format!("{undoer} took back an action by {doer}: **{}**", events::name(&then, taken)));
    let mut lines: Vec<String> = Vec::new();
    if let (Some(before), Some(after)) = (&was.site, &game.site)
        && before.id == after.id
        && before.progress != after.progress
    {
        lines.push(format!("Progress {}", phrases::change(before.progress, after.progress)));
    }
    for (id, after) in &game.tracks {
        if let Some(before) = was.tracks.get(id).filter(|before| before.progress != after.progress) {
            lines.push(format!("{}: {}", escape(&after.name), phrases::change(before.progress, after.progress)));
        }
    }
    for (player, after) in game.sheets() {
        let changes = was.character(player).map(|before| party::differences(before, after)).unwrap_or_default();
        if !changes.is_empty() {
            lines.push(format!("{}: {}", cx.name(player), changes.join(", ")));
        }
    }
    if was.supply != game.supply {
        lines.push(format!("Supply {} → **{}**", was.supply, game.supply));
    }
    let restored = game.leader.filter(|_| game.leader != was.leader && !then.is_solo());
    lines.extend(restored.map(|leader| format!("**{}** leads again.", cx.name(leader))));
    lines.extend(keeps_words.then(|| "What other players wrote stays in the journal.".to_owned()));
    embed.line(lines.join("\n"));
    let pings = Vec::from_iter(restored.filter(|&leader| leader != cx.actor));
    Reply { pings, placement: Placement::After, ..shown::current(cx, vec![embed]) }
}

pub fn put_back(cx: &RenderContext<'_>, by: &str, last: &Report) -> Reply {
    let mut reply = played::reply(cx, last, Surface::Typed);
    reply.embeds.insert(0, Embed::new("Redone", format!("{} put back what was undone.", escape(by))));
    reply
}
