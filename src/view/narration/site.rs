//! Tells what happened in a site.

use super::narrator::Narrator;
use crate::dice::D100;
use crate::rules::{Danger, Progress, Rank, Site, SiteEvent, WeakResult};
use crate::values::PlayerId;
use crate::view::cards::site::denizen_frequency;
use crate::view::focus::InFocus;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

/// Said once, on entering a site.
const ADVICE: &str = "Each press resolves an area. Haste rolls edge: fast and risky. Stealth rolls shadow: safest. \
    Observation rolls wits: the most opportunities.";

pub fn tell(narrator: &mut Narrator<'_>, event: &SiteEvent) {
    let cx = narrator.cx;
    match event {
        SiteEvent::Discovered => discovered(narrator),
        SiteEvent::ReadyMade(key) => {
            if let Some(site) = cx.library.get(key, |pack| &pack.sites) {
                let rank = Rank::from_level(site.rank);
                narrator
                    .embed
                    .footnote(format!("A ready-made site, written as {rank}. /denizen list shows who lives here"));
            }
        }
        SiteEvent::Returned { dice, .. } => {
            narrator.embed.title = "Return to a site".to_owned();
            let ([first, second], lower) = (dice.map(|die| cx.glyphs.challenge_die(die)), dice[0].min(dice[1]));
            narrator.embed.line(format!(
                "Challenge dice {first} and {second}: the lower clears up to {}.",
                phrases::count(lower, "box", "boxes")
            ));
        }
        SiteEvent::SetAside(left) => {
            let standing =
                if left.found { "is completed" } else { "is set aside, and keeps its progress until you return" };
            narrator.say("The party leaves", format!("**{}** {standing}.", escape(&left.name)));
            if cx.game.site.is_none() {
                narrator.embed.line(cx.track(left.progress.ticks.get()));
            }
        }
        SiteEvent::Deleted(name) => {
            narrator.say("Site deleted", format!("**{}** is gone. `/undo` brings it back.", escape(name)))
        }
        SiteEvent::Edited(before) => edited(narrator, before),
        SiteEvent::Progress { before, after } => {
            narrator.title("Site progress");
            if before.rank != after.rank {
                narrator.embed.line(format!("Rank {} → **{}**", before.rank, after.rank));
            }
            if !matches!(narrator.shown, InFocus::Site(_)) || before.ticks == after.ticks {
                narrator
                    .embed
                    .line(format!("Progress {}", phrases::change(Progress { rank: after.rank, ..*before }, *after)));
            }
        }
        SiteEvent::Led { before, now } => led(narrator, *before, *now),
        SiteEvent::WeakTable { roll, result, .. } => {
            narrator.embed.footnote(format!("Table {roll}"));
            // Every other result speaks for itself.
            if *result == WeakResult::TwoMarksAndDanger {
                narrator.embed.line("Progress is marked twice.");
            }
        }
        SiteEvent::Dangers { rolls, dangers } => revealed(narrator, rolls, dangers),
        SiteEvent::Opportunity { roll, text } => {
            narrator.title("Find an Opportunity");
            let source = roll.map_or_else(|| "picked instead".to_owned(), |roll| format!("rolled {roll}"));
            narrator.embed.field(format!("Opportunity ({source})"), escape(text));
        }
        SiteEvent::Ahead(area) => {
            narrator.title("The area ahead");
            narrator.embed.footnote(area.roll.map(|roll| format!("Next area {roll}")).unwrap_or_default());
        }
        SiteEvent::Transition { kind, from, to } => {
            narrator.say(
                "The site changes",
                format!("{} {} → **{}**", phrases::capital(kind), escape(&from.name), escape(&to.name)),
            );
        }
        SiteEvent::Found => {
            if let Some(objective) = cx.game.site.as_ref().and_then(|site| site.objective.as_ref()) {
                narrator.embed.line(format!("Found: **{}**", escape(objective)));
            }
        }
        SiteEvent::Denizen { roll, slot, name } => {
            let who = name.as_ref().map_or(denizen_frequency(*slot).to_owned(), |name| format!("**{}**", escape(name)));
            let line = format!("Denizen (rolled {roll}, slot {slot}): {who}");
            match narrator.embed.fields.last_mut() {
                Some(danger) => danger.value += &format!("\n{line}"),
                None => narrator.say("A denizen", line),
            }
        }
        SiteEvent::DenizenSet { slot, before, after } => {
            let [before, after] =
                [before, after].map(|name| name.as_ref().map_or_else(|| "blank".to_owned(), |name| escape(name)));
            narrator.say("Denizens", format!("Slot {slot} ({}): {before} → **{after}**", denizen_frequency(*slot)));
        }
        SiteEvent::Met(_) | SiteEvent::MovedOn | SiteEvent::At(_) => {}
    }
}

fn discovered(narrator: &mut Narrator<'_>) {
    narrator.embed.title = "Discover a Site".to_owned();
    let Some(site) = &narrator.cx.game.site else { return };
    for card in site.cards_in(narrator.cx.library).filter(|card| !card.summary.is_empty()) {
        narrator.embed.line(format!("**{}.** {}", escape(&card.name), escape(&card.summary)));
    }
    narrator.embed.aside(ADVICE);
}

fn edited(narrator: &mut Narrator<'_>, before: &Site) {
    let Some(after) = &narrator.cx.game.site else { return };
    let facts = |site: &Site| {
        let objective = site.objective.as_deref().unwrap_or("none").to_owned();
        [("Name", site.name.to_string()), ("Objective", objective), ("Cards", site.nature())]
    };
    for ((label, before), (_, after)) in facts(before).into_iter().zip(facts(after)) {
        if before != after {
            narrator.embed.line(format!("{label}: {} → {}", escape(&before), escape(&after)));
        }
    }
    if before.progress != after.progress {
        narrator.embed.line(format!("Progress {}", phrases::change(before.progress, after.progress)));
    }
    narrator.say("Site corrected", if before == after { "It was so already." } else { "" });
}

fn led(narrator: &mut Narrator<'_>, before: Option<PlayerId>, now: PlayerId) {
    // A roll's own heading names who led it.
    if !narrator.embed.title.is_empty() {
        return;
    }
    let name = narrator.cx.name(now);
    let line = match before {
        None => format!("**{name}** leads the way."),
        Some(before) if before == now => format!("**{name}** leads already."),
        Some(before) => format!("Leader {} → **{name}**", narrator.cx.name(before)),
    };
    narrator.say("The lead", line);
}

fn revealed(narrator: &mut Narrator<'_>, rolls: &[D100], dangers: &[Danger]) {
    narrator.title("Reveal a Danger");
    let name = match rolls {
        [first, more @ ..] if !more.is_empty() => {
            format!("Danger (rolled {first}, then {})", phrases::list(more, "and"))
        }
        _ => format!("Danger (rolled {})", phrases::list(rolls, "and")),
    };
    for danger in dangers {
        let card = danger.card.as_ref().map(|card| format!(" *({})*", escape(card))).unwrap_or_default();
        let worse = if danger.worse { " **It came up twice: make it worse.**" } else { "" };
        narrator.embed.field(&name, format!("{}{card}{worse}", escape(&danger.text)));
    }
}
