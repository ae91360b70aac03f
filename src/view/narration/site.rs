//! Tells what happened in a site.

use super::teller::Teller;
use crate::dice::D100;
use crate::rules::{Danger, Progress, Rank, Site, SiteEvent, WeakResult};
use crate::values::PlayerId;
use crate::view::cards::denizen;
use crate::view::focus::InFocus;
use crate::view::reply::escape::escape;
use crate::view::reply::phrases;

/// Said once, on entering a site.
const ADVICE: &str = "Each press resolves an area. Haste rolls edge: fast and risky. Stealth rolls shadow: safest. \
    Observation rolls wits: the most opportunities.";

pub fn tell(teller: &mut Teller<'_>, event: &SiteEvent) {
    let scene = teller.scene;
    match event {
        SiteEvent::Discovered => discovered(teller),
        SiteEvent::ReadyMade(key) => {
            if let Some(site) = scene.library.get(key, |pack| &pack.sites) {
                let rank = Rank::from_level(site.rank);
                teller
                    .embed
                    .footnote(format!("A ready-made site, written as {rank}. /denizen list shows who lives here"));
            }
        }
        SiteEvent::Returned { dice, .. } => {
            teller.embed.title = "Return to a site".to_owned();
            let ([first, second], lower) = (dice.map(|die| scene.glyphs.challenge_die(die)), dice[0].min(dice[1]));
            teller.embed.line(format!(
                "Challenge dice {first} and {second}: the lower clears up to {}.",
                phrases::count(lower, "box", "boxes")
            ));
        }
        SiteEvent::SetAside(left) => {
            let standing =
                if left.found { "is completed" } else { "is set aside, and keeps its progress until you return" };
            teller.say("The party leaves", format!("**{}** {standing}.", escape(&left.name)));
            if scene.game.site.is_none() {
                teller.embed.line(scene.track(left.progress.ticks.get()));
            }
        }
        SiteEvent::Deleted(name) => {
            teller.say("Site deleted", format!("**{}** is gone. `/undo` brings it back.", escape(name)))
        }
        SiteEvent::Edited(before) => edited(teller, before),
        SiteEvent::Progress { before, after } => {
            teller.title("Site progress");
            if before.rank != after.rank {
                teller.embed.line(format!("Rank {} → **{}**", before.rank, after.rank));
            }
            if !matches!(teller.shown, InFocus::Site(_)) || before.ticks == after.ticks {
                teller
                    .embed
                    .line(format!("Progress {}", phrases::change(Progress { rank: after.rank, ..*before }, *after)));
            }
        }
        SiteEvent::Led { before, now } => led(teller, *before, *now),
        SiteEvent::WeakTable { roll, result, .. } => {
            teller.embed.footnote(format!("Table {roll}"));
            // Every other result speaks for itself.
            if *result == WeakResult::TwoMarksAndDanger {
                teller.embed.line("Progress is marked twice.");
            }
        }
        SiteEvent::Dangers { rolls, dangers } => revealed(teller, rolls, dangers),
        SiteEvent::Opportunity { roll, text } => {
            teller.title("Find an Opportunity");
            let source = roll.map_or_else(|| "picked instead".to_owned(), |roll| format!("rolled {roll}"));
            teller.embed.field(format!("Opportunity ({source})"), escape(text));
        }
        SiteEvent::Ahead(area) => {
            teller.title("The area ahead");
            teller.embed.footnote(area.roll.map(|roll| format!("Next area {roll}")).unwrap_or_default());
        }
        SiteEvent::Transition { kind, from, to } => {
            teller.say(
                "The site changes",
                format!("{} {} → **{}**", phrases::capital(kind), escape(&from.name), escape(&to.name)),
            );
        }
        SiteEvent::Found => {
            if let Some(objective) = scene.game.site.as_ref().and_then(|site| site.objective.as_ref()) {
                teller.embed.line(format!("Found: **{}**", escape(objective)));
            }
        }
        SiteEvent::Denizen { roll, slot, name } => {
            let who =
                name.as_ref().map_or(denizen::frequency(*slot).to_owned(), |name| format!("**{}**", escape(name)));
            let line = format!("Denizen (rolled {roll}, slot {slot}): {who}");
            match teller.embed.fields.last_mut() {
                Some(danger) => danger.value += &format!("\n{line}"),
                None => teller.say("A denizen", line),
            }
        }
        SiteEvent::DenizenSet { slot, before, after } => {
            let [before, after] =
                [before, after].map(|name| name.as_ref().map_or_else(|| "blank".to_owned(), |name| escape(name)));
            teller.say("Denizens", format!("Slot {slot} ({}): {before} → **{after}**", denizen::frequency(*slot)));
        }
        SiteEvent::Met(_) | SiteEvent::MovedOn | SiteEvent::At(_) => {}
    }
}

fn discovered(teller: &mut Teller<'_>) {
    teller.embed.title = "Discover a Site".to_owned();
    let Some(site) = &teller.scene.game.site else { return };
    for card in site.cards_in(teller.scene.library).filter(|card| !card.summary.is_empty()) {
        teller.embed.line(format!("**{}.** {}", escape(&card.name), escape(&card.summary)));
    }
    teller.embed.aside(ADVICE);
}

fn edited(teller: &mut Teller<'_>, before: &Site) {
    let Some(after) = &teller.scene.game.site else { return };
    let facts = |site: &Site| {
        let objective = site.objective.as_deref().unwrap_or("none").to_owned();
        [("Name", site.name.to_string()), ("Objective", objective), ("Cards", site.nature())]
    };
    for ((label, before), (_, after)) in facts(before).into_iter().zip(facts(after)) {
        if before != after {
            teller.embed.line(format!("{label}: {} → {}", escape(&before), escape(&after)));
        }
    }
    if before.progress != after.progress {
        teller.embed.line(format!("Progress {}", phrases::change(before.progress, after.progress)));
    }
    teller.say("Site corrected", if before == after { "It was so already." } else { "" });
}

fn led(teller: &mut Teller<'_>, before: Option<PlayerId>, now: PlayerId) {
    // A roll's own heading names who led it.
    if !teller.embed.title.is_empty() {
        return;
    }
    let name = teller.scene.name(now);
    let line = match before {
        None => format!("**{name}** leads the way."),
        Some(before) if before == now => format!("**{name}** leads already."),
        Some(before) => format!("Leader {} → **{name}**", teller.scene.name(before)),
    };
    teller.say("The lead", line);
}

fn revealed(teller: &mut Teller<'_>, rolls: &[D100], dangers: &[Danger]) {
    teller.title("Reveal a Danger");
    let name = match rolls {
        [first, more @ ..] if !more.is_empty() => {
            format!("Danger (rolled {first}, then {})", phrases::list(more, "and"))
        }
        _ => format!("Danger (rolled {})", phrases::list(rolls, "and")),
    };
    for danger in dangers {
        let card = danger.card.as_ref().map(|card| format!(" *({})*", escape(card))).unwrap_or_default();
        let worse = if danger.worse { " **It came up twice: make it worse.**" } else { "" };
        teller.embed.field(&name, format!("{}{card}{worse}", escape(&danger.text)));
    }
}
