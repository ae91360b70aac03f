//! Who is notified of a result. Nobody is told twice about one thing.

use std::collections::BTreeSet;

use crate::rules::{Event, Game, Report, SiteEvent, Urgency};
use crate::values::{Id, PlayerId};
use crate::view::{Placement, RenderContext, Reply};

/// The other players whom the action gave the lead, a choice or a debt.
pub fn called_on(cx: &RenderContext<'_>, report: &Report) -> Vec<PlayerId> {
    let called = report.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } => Some(owner),
        Event::Prompted(owner, prompt) if prompt.paid_by().is_some() => Some(owner),
        Event::Site(SiteEvent::Led { before, now }) if before != Some(now) => Some(now),
        _ => None,
    });
    called.filter(|&player| player != cx.actor).collect::<BTreeSet<PlayerId>>().into_iter().collect()
}

/// Pings whoever has left a choice open that holds up the site or a track, when play goes on without them. `previous` is
/// the result before this one, so only the first result after theirs does it.
pub fn remind(cx: &RenderContext<'_>, reply: &mut Reply, previous: Id) {
    for (owner, _, choice) in cx.game.choices().filter(|(.., choice)| choice.origin == previous) {
        let holds_others = choice.question.urgency() == Urgency::BlocksSite || choice.question.holds_track().is_some();
        if holds_others && owner != cx.actor && !reply.private && !reply.pings.contains(&owner) {
            reply.pings.push(owner);
            reply.placement = Placement::NextResult;
        }
    }
}

/// For a roll that is played again: spares each player who is asked nothing that they were not asked `before`.
pub fn spare_those_told(reply: &mut Reply, before: &Game, after: &Game) {
    reply.pings.retain(|id| match (before.players.get(id), after.players.get(id)) {
        (Some(was), Some(now)) => was.choices != now.choices || was.debts != now.debts,
        _ => true,
    });
}
