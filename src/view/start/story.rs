//! Tells the events of a quick delve.

use crate::i18n::{all_of, t};
use crate::rules::quick_delve::QuickEvent;
use crate::rules::{Approach, Event, PartyEvent, SiteEvent, TrackEvent};
use crate::values::{Fingerprint, Key};
use crate::view::escape;
use crate::view::narration::events::Narrator;

/// Removes the events that a quick delve's own event tells as well.
pub fn drop_retold(events: &mut Vec<Event>) {
    events.dedup_by(|event, before| {
        matches!((before, event), (Event::Quick(QuickEvent::Milestone(..)), Event::Track(TrackEvent::Changed { .. })))
    });
    if matches!(events.first(), Some(Event::Quick(QuickEvent::HeroTaken(_) | QuickEvent::Begun(_)))) {
        events.retain(|event| {
            !matches!(
                event,
                Event::Party(PartyEvent::Joined)
                    | Event::Site(SiteEvent::Discovered)
                    | Event::Track(TrackEvent::Opened(..))
            )
        });
    }
}

pub fn tell(narrator: &mut Narrator<'_>, event: &QuickEvent) {
    let (cx, name) = (narrator.cx, narrator.cx.name(narrator.subject));
    match event {
        QuickEvent::HeroTaken(key) => hero(narrator, key),
        QuickEvent::Begun(key) => {
            let Some(hook) = cx.library.hook(Fingerprint::of(key)) else { return };
            let denizens = all_of(hook.words.denizens.iter().map(|name| escape(name)));
            narrator.say(t!(quick_begun_title, name = escape(&hook.words.site)), t!(quick_begun));
            narrator.embed.line(t!(quick_vow, vow = escape(&hook.words.vow)));
            narrator.embed.subtext(t!(quick_denizens, denizens));
        }
        QuickEvent::Joined => narrator.say(t!(quick_joined_title), t!(quick_joined, name)),
        QuickEvent::Milestone(milestone, boxes) => narrator.embed.line(t!(quick_milestone, milestone, boxes)),
        // Each of these has a card of its own.
        QuickEvent::HookRolled(_) | QuickEvent::Closed(_) => {}
    }
}

fn hero(narrator: &mut Narrator<'_>, key: &Key) {
    let cx = narrator.cx;
    let Some(hero) = cx.library.hero(Fingerprint::of(key)) else { return };
    narrator.say(t!(quick_hero_title, name = escape(&hero.words.name)), escape(&hero.words.line));
    let Some(sheet) = cx.game.character(narrator.subject) else { return };
    let stat = |approach| sheet.rating(approach).map(|value| t!(quick_hero_stat, approach, value));
    narrator.embed.subtext(Approach::STATS.into_iter().filter_map(stat).collect::<Vec<String>>().join(" · "));
    narrator.embed.subtext(sheet.assets.iter().map(|asset| escape(&asset.name)).collect::<Vec<String>>().join(" · "));
}
