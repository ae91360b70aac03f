//! The reply to an action.

use std::collections::BTreeSet;

use super::status::{Detail, StatusPanel};
use crate::commands::{Press, Surface};
use crate::rules::{ChoiceAnswer, Event, Menu, PartyEvent, Pick, Prompt, Question, Report, SiteEvent, TrackEvent};
use crate::values::PlayerId;
use crate::view::context::RenderContext;
use crate::view::focus::{Focus, InFocus};
use crate::view::narration::events;
use crate::view::reply::message::{Button, Embed, Placement, Reply};

pub fn reply(cx: &RenderContext<'_>, report: &Report, surface: Surface) -> Reply {
    // The post itself is in the channel already.
    if matches!(report.events[..], [Event::Posted(_)]) {
        let story = events::tell(cx, report, InFocus::Road);
        return Reply { private: true, embeds: story, ..Reply::default() }
            .row([Button::quiet("Undo", Press::Undo(report.origin))]);
    }
    let focus = if surface == Surface::Sheet { Focus::Sheet(report.actor) } else { Focus::of(cx.game, report) };
    let arrives = |event: &Event| {
        matches!(
            event,
            Event::Site(
                SiteEvent::Discovered
                    | SiteEvent::Returned { .. }
                    | SiteEvent::Edited(_)
                    | SiteEvent::Transition { .. }
            )
        )
    };
    let detail = if report.events.iter().any(arrives) { Detail::Full } else { Detail::Brief };
    let pings = pings(cx, report);
    let placement = match surface {
        _ if !pings.is_empty() => Placement::After,
        Surface::Sheet | Surface::PendingRoll => Placement::Instead,
        Surface::Control if is_small(report) => Placement::Within,
        Surface::Control | Surface::Typed => Placement::After,
    };
    let mut story = events::tell(cx, report, focus.subject(cx.game));
    if placement == Placement::Within || surface == Surface::Sheet {
        story = story.into_iter().map(|embed| in_a_line(cx, report, embed)).collect();
    }
    Reply { placement, pings, ..StatusPanel::new(cx, focus, Some(report), detail).under(story) }
}

/// Whether it only adds a detail to the result that offered it.
fn is_small(report: &Report) -> bool {
    let is_pick = match report.events.first() {
        Some(Event::Settled { .. } | Event::WavedAway(_) | Event::Site(SiteEvent::Led { .. })) => true,
        Some(Event::Party(PartyEvent::Asset { before: Some(before), after: Some(after) })) => before.mode != after.mode,
        _ => false,
    };
    let is_news = |event: &Event| {
        matches!(
            event,
            Event::Rolled { .. }
                | Event::Table(_)
                | Event::Site(SiteEvent::Dangers { .. } | SiteEvent::SetAside(_))
                | Event::Track(TrackEvent::Opened(..) | TrackEvent::Ended(_))
        )
    };
    is_pick && !report.events.iter().any(is_news)
}

/// `Kira · Relax · Spirit 3 → 4`
fn in_a_line(cx: &RenderContext<'_>, report: &Report, embed: Embed) -> Embed {
    let who = format!("**{}**", cx.name(report.subject()));
    if let Some(change) = plain_gain(report) {
        let description = format!("{who} · {}: {change}", embed.title);
        return Embed { description, title: String::new(), author: String::new(), ..embed };
    }
    // A meter's own line says all that its title does.
    let is_meter = matches!(report.events.first(), Some(Event::Party(PartyEvent::Meter { .. })));
    let mut parts = vec![who.as_str()];
    // So does what follows the colon of a pick's label.
    let is_told = report.events.iter().any(|event| matches!(event, Event::Party(PartyEvent::Meter { .. })));
    let title = embed.title.split_once(": +").filter(|_| is_told).map_or(embed.title.as_str(), |(name, _)| name);
    parts.extend((!is_meter && !title.is_empty()).then_some(title));
    parts.extend(embed.description.lines());
    let description = parts.iter().map(|part| part.trim_start_matches("-# ")).collect::<Vec<&str>>().join(" · ");
    // Everyone picks at a camp, so these lines are many.
    let is_camp = matches!(report.events.first(), Some(Event::Settled { question: Question::Menu(Menu::Camp, _), .. }));
    let description = if is_camp { format!("-# {description}") } else { description };
    Embed { description, title: String::new(), author: String::new(), ..embed }
}

/// `2 → 3`, for a pick whose label names the one meter that it has changed.
fn plain_gain(report: &Report) -> Option<String> {
    let [
        Event::Settled { answer: ChoiceAnswer::Pick(pick), .. },
        Event::Party(PartyEvent::Meter { before, after, .. }),
    ] = &report.events[..]
    else {
        return None;
    };
    let is_named = matches!(pick, Pick::Momentum | Pick::TwoMomentum | Pick::ThreeMomentum | Pick::Spirit);
    (is_named && before != after).then(|| format!("{before} → **{after}**"))
}

/// Whoever the lead, a choice or a debt has fallen to, other than the player who acted.
fn pings(cx: &RenderContext<'_>, report: &Report) -> Vec<PlayerId> {
    let called = report.events.iter().filter_map(|event| match *event {
        Event::Offered { owner, .. } | Event::Prompted(owner, Prompt::Suffer(..)) => Some(owner),
        Event::Site(SiteEvent::Led { before, now }) if before != Some(now) => Some(now),
        _ => None,
    });
    called.filter(|&player| player != cx.actor).collect::<BTreeSet<PlayerId>>().into_iter().collect()
}
