//! Which players a result pings. A player is pinged when they must act, and not again when a roll is only revised.

use std::collections::BTreeSet;

use crate::rules::{Event, Game, Report, SiteEvent, Urgency};
use crate::values::{Id, PlayerId};
use crate::view::{Placement, RenderContext, Reply};

/// The players, other than the actor, who have just become the leader, been offered a choice, or come to owe a move.
pub fn called_on(cx: &RenderContext<'_>, report: &Report) -> Vec<PlayerId> {
    let called = report.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } => Some(owner),
        Event::Prompted(owner, prompt) if prompt.paid_by().is_some() => Some(owner),
        Event::Site(SiteEvent::Led { before, now }) if before != Some(now) => Some(now),
        _ => None,
    });
    called.filter(|&player| player != cx.actor).collect::<BTreeSet<PlayerId>>().into_iter().collect()
}

/// Pings the owner of each open choice that blocks the site or a track, when another player acts in the meantime.
///
/// `previous` is the id of the result before this one. Only choices that it raised count, so each is reminded of once.
pub fn remind(cx: &RenderContext<'_>, reply: &mut Reply, previous: Id) {
    for (owner, _, choice) in cx.game.choices().filter(|(.., choice)| choice.origin == previous) {
        let holds_others = choice.question.urgency() == Urgency::BlocksSite || choice.question.holds_track().is_some();
        if holds_others && owner != cx.actor && !reply.private && !reply.pings.contains(&owner) {
            reply.pings.push(owner);
            reply.placement = Placement::NextResult;
        }
    }
}

/// After a reroll or an adjustment, removes the ping of each player whose choices and owed moves are the same as `before`.
pub fn spare_those_told(reply: &mut Reply, before: &Game, after: &Game) {
    reply.pings.retain(|id| match (before.players.get(id), after.players.get(id)) {
        (Some(was), Some(now)) => was.choices != now.choices || was.debts != now.debts,
        _ => true,
    });
}
