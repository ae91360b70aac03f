//! What a player who returns needs to know.

use std::collections::BTreeSet;

use crate::i18n::{all_of, t};
use crate::rules::{Event, Game, Meter, PartyEvent, Report, SiteEvent, TrackEvent, TrackKind};
use crate::values::{PlayerId, Text};
use crate::view::controls::choices;
use crate::view::narration::party;
use crate::view::{Embed, RenderContext, escape, phrases};

/// `missed` is the game as the player left it, and what has been done since.
pub fn recap(cx: &RenderContext<'_>, missed: Option<&(Game, Vec<Report>)>) -> Embed {
    let mut embed = Embed::new(t!(recap_title), "");
    let changed = missed.map(|(then, since)| changes(cx, then, since)).unwrap_or_default();
    let vows = cx.game.tracks_of(TrackKind::Vow).rev().map(|(_, vow)| {
        let name = escape(&Text::<40>::clipped(&vow.name));
        t!(recap_vow, name, rank = vow.progress.rank, ticks = vow.progress.ticks)
    });
    // The most lines of each part keep the whole to one screen.
    for (name, mut lines, most) in
        [(t!(recap_changes), changed, 7), (t!(recap_vows), vows.collect(), 3), (t!(recap_waiting), waiting(cx), 3)]
    {
        if lines.len() > most {
            let more = lines.split_off(most - 1).len();
            lines.push(t!(recap_more, more));
        }
        embed.field(name, lines.join("\n"));
    }
    embed
}

fn changes(cx: &RenderContext<'_>, then: &Game, since: &[Report]) -> Vec<String> {
    let now = cx.game;
    let by = |touches: &dyn Fn(&Event) -> bool| {
        let actors: BTreeSet<PlayerId> =
            since.iter().filter(|report| report.events.iter().any(touches)).map(|report| report.actor).collect();
        let names = all_of(phrases::at_most(4, actors.iter().map(|&actor| escape(&cx.known_as(actor)))));
        if names.is_empty() { names } else { format!(" ({names})") }
    };
    let mut lines: Vec<String> = Vec::new();
    if let (Some(before), Some(after)) = (then.character(cx.actor), now.character(cx.actor)) {
        let own = |event: &Event| match *event {
            Event::Party(PartyEvent::Meter { player, meter, .. }) => player == cx.actor && meter != Meter::Supply,
            Event::Party(PartyEvent::Marked(player, _) | PartyEvent::Cleared(player, _)) => player == cx.actor,
            _ => false,
        };
        let differences = party::differences(before, after);
        lines.extend((!differences.is_empty()).then(|| format!("{}{}", differences.join(", "), by(&own))));
    }
    if then.supply != now.supply {
        let who = by(&|event| matches!(event, Event::Party(PartyEvent::Meter { meter: Meter::Supply, .. })));
        lines.push(t!(recap_supply, before = then.supply, after = now.supply) + &who);
    }
    let on_site = by(&|event| {
        use SiteEvent::{Discovered, Edited, Progress, Returned, SetAside};
        matches!(event, Event::Site(Progress { .. } | Edited(_) | Discovered | Returned { .. } | SetAside(_)))
    });
    match (&then.site, &now.site) {
        (Some(before), Some(after)) if before.id == after.id && before.progress == after.progress => {}
        (Some(before), Some(after)) if before.id == after.id => {
            let change = phrases::change(before.progress, after.progress);
            lines.push(phrases::with_detail(escape(&after.name), &format!("{change}{on_site}")));
        }
        (_, Some(after)) => {
            lines.push(t!(recap_entered, name = escape(&after.name), ticks = after.progress.ticks) + &on_site)
        }
        (Some(before), None) => lines.push(t!(recap_left, name = escape(&before.name)) + &on_site),
        (None, None) => {}
    }
    for (id, track) in now.tracks.iter().rev().chain(then.tracks.iter().filter(|(id, _)| !now.tracks.contains_key(id)))
    {
        let who = by(&|event| match event {
            Event::Track(TrackEvent::Opened(other, _) | TrackEvent::Changed { id: other, .. }) => other == id,
            Event::Track(TrackEvent::Ended(ended)) => ended.name == track.name,
            _ => false,
        });
        let name = escape(&Text::<40>::clipped(&track.name));
        lines.extend(match (then.tracks.get(id), now.tracks.get(id)) {
            (Some(before), Some(after)) if before.progress == after.progress => None,
            (Some(before), Some(after)) => {
                Some(phrases::with_detail(name, &format!("{}{who}", phrases::change(before.progress, after.progress))))
            }
            (None, _) => {
                Some(t!(recap_track_begun, name, track_kind = track.kind(), ticks = track.progress.ticks) + &who)
            }
            (_, None) => Some(t!(recap_track_ended, name, track_kind = track.kind()) + &who),
        });
    }
    for (player, after) in now.sheets().filter(|(player, _)| *player != cx.actor) {
        let differences = then.character(player).map(|before| party::differences(before, after)).unwrap_or_default();
        lines.extend((!differences.is_empty()).then(|| {
            phrases::with_detail(escape(&cx.known_as(player)), &differences[..differences.len().min(3)].join(", "))
        }));
    }
    lines
}

fn waiting(cx: &RenderContext<'_>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if cx.game.leader == Some(cx.actor) && cx.game.site.is_some() && !cx.is_solo() {
        lines.push(t!(recap_leading));
    }
    let debts = cx.game.players.get(&cx.actor).into_iter().flat_map(|player| &player.debts);
    let owed: Vec<String> = debts.filter_map(|debt| debt.paid_by()).map(|made| cx.move_name(made)).collect();
    lines.extend((!owed.is_empty()).then(|| t!(recap_owed, moves = phrases::tally(&owed))));
    let own = choices::gather(cx, None).into_iter().filter(|open| open.has_owner() && open.is_for(cx.actor));
    let open = phrases::at_most(6, own.map(|open| escape(&open.heading())));
    lines.extend((!open.is_empty()).then(|| t!(recap_choices, choices = phrases::tally(&open))));
    lines
}
