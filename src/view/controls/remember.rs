//! The `Remember` buttons, and the replies to them.

use crate::commands::{Press, Query};
use crate::i18n::t;
use crate::rules::{Event, LoreEvent, Memorable, Report, Site};
use crate::values::{Fingerprint, Id, Name, Text};
use crate::view::narration::events;
use crate::view::{Button, RenderContext, Reply, ResolvedFocus, escape};

pub fn button(memorable: Memorable) -> Button {
    Button::quiet(t!(remember), Press::Remember(memorable))
}

pub fn denizen(site: &Site, name: &Name) -> Button {
    let memorable = Memorable::Denizen { site: site.id, name: Fingerprint::of(name) };
    Button::quiet(t!(remember_named, name = Text::<40>::clipped(name)), Press::Remember(memorable))
}

/// Tells of a new entry in a message of its own, so that the result that it came from keeps its controls.
pub fn added(cx: &RenderContext<'_>, report: &Report) -> Option<Reply> {
    let [Event::Lore(LoreEvent::Added(entry))] = &report.events[..] else { return None };
    let reply = Reply { embeds: events::tell(cx, report, ResolvedFocus::BetweenSites), ..Reply::default() };
    Some(reply.row([show(entry.id), Button::quiet(t!(control_undo), Press::Undo(report.origin))]))
}

pub fn already(id: Id, name: &Name) -> Reply {
    Reply::refusal(t!(remember_already_title), t!(remember_already, name = escape(name))).row([show(id)])
}

fn show(id: Id) -> Button {
    Button::quiet(t!(remember_show), Query::LoreEntry(id))
}
