//! Tells what happened in a site.

use super::events::Narrator;
use crate::dice::D100;
use crate::i18n::{all_of, t};
use crate::rules::{Danger, Move, Progress, Rank, Site, SiteEvent, WeakResult};
use crate::values::PlayerId;
use crate::view::cards::site::denizen_frequency;
use crate::view::{ResolvedFocus, escape, phrases};

pub fn tell(narrator: &mut Narrator<'_>, event: &SiteEvent) {
    let cx = narrator.cx;
    match event {
        SiteEvent::Discovered => discovered(narrator),
        SiteEvent::ReadyMade(key) => {
            if let Some(site) = cx.library.get(key, |pack| &pack.sites) {
                narrator.embed.footnote(t!(result_ready_made_site, rank = Rank::from_level(site.rank)));
            }
        }
        SiteEvent::Returned { dice, .. } => {
            narrator.embed.title = t!(result_returned_title);
            let [first, second] = dice.map(|die| cx.glyphs.challenge_die(die));
            narrator.embed.line(t!(result_returned, first, second, boxes = dice[0].min(dice[1])));
        }
        SiteEvent::SetAside(left) => {
            narrator.say(t!(result_left_title), t!(result_left, name = escape(&left.name), found = left.found));
            if cx.game.site.is_none() {
                narrator.embed.line(cx.track(left.progress.ticks.get()));
            }
        }
        SiteEvent::Deleted(name) => narrator.say(t!(result_site_deleted), t!(result_site_gone, name = escape(name))),
        SiteEvent::Edited(before) => edited(narrator, before),
        SiteEvent::Progress { before, after } => {
            narrator.title(t!(result_site_progress));
            if before.rank != after.rank {
                narrator.embed.line(t!(result_rank_changed, old_rank = before.rank, rank = after.rank));
            }
            if !matches!(narrator.shown, ResolvedFocus::Site(_)) || before.ticks == after.ticks {
                let change = phrases::change(Progress { rank: after.rank, ..*before }, *after);
                narrator.embed.line(t!(result_progress, change));
            }
        }
        SiteEvent::Led { before, now } => led(narrator, *before, *now),
        SiteEvent::WeakTable { roll, result, .. } => {
            narrator.embed.line(match result {
                WeakResult::MarkAndDanger => t!(result_weak_mark_and_danger),
                WeakResult::Mark => t!(result_weak_mark),
                WeakResult::MarkOrOpportunity => t!(result_weak_mark_or_opportunity),
                WeakResult::MarkAndOpportunity => t!(result_weak_mark_and_opportunity),
                WeakResult::TwoMarksAndDanger => t!(result_marked_twice),
            });
            narrator.embed.footnote(t!(result_weak_hit_table, roll));
        }
        SiteEvent::Dangers { rolls, dangers } => revealed(narrator, rolls, dangers),
        SiteEvent::Opportunity { roll, text } => {
            narrator.title(t!(move_name, made = Move::FindAnOpportunity));
            let heading = roll.map_or_else(|| t!(result_opportunity_picked), |roll| t!(result_opportunity, roll));
            narrator.embed.field(heading, escape(text));
        }
        SiteEvent::Ahead(area) => {
            narrator.title(t!(result_the_area_ahead));
            narrator.embed.footnote(area.roll.map(|roll| t!(result_next_area, roll)).unwrap_or_default());
        }
        SiteEvent::Transition { kind, from, to } => {
            let (before, after) = (escape(&from.name), escape(&to.name));
            narrator.say(t!(result_the_site_changes), t!(result_card_changed, card_kind = kind, before, after));
        }
        SiteEvent::Found => {
            if let Some(objective) = cx.game.site.as_ref().and_then(|site| site.objective.as_ref()) {
                narrator.embed.line(t!(result_found, objective = escape(objective)));
            }
        }
        SiteEvent::Denizen { roll, slot, name } => {
            // The slot's number is needed only to fill it.
            let line = match name {
                Some(name) => t!(result_denizen_named, roll, name = escape(name)),
                None => t!(result_denizen, roll, slot, who = denizen_frequency(*slot)),
            };
            match narrator.embed.fields.last_mut() {
                Some(danger) => danger.value += &format!("\n{line}"),
                None => narrator.say(t!(result_a_denizen), line),
            }
        }
        SiteEvent::DenizenSet { slot, before, after } => {
            let [before, after] =
                [before, after].map(|name| name.as_ref().map_or_else(|| t!(result_blank_slot), |name| escape(name)));
            let frequency = denizen_frequency(*slot);
            narrator.say(t!(result_denizens), t!(result_denizen_set, slot, frequency, before, after));
        }
        SiteEvent::Met(_) | SiteEvent::MovedOn | SiteEvent::At(_) => {}
    }
}

fn discovered(narrator: &mut Narrator<'_>) {
    narrator.embed.title = t!(move_name, made = Move::DiscoverASite);
    let Some(site) = &narrator.cx.game.site else { return };
    for card in site.cards_in(narrator.cx.library).filter(|card| !card.summary.is_empty()) {
        narrator.embed.line(format!("**{}.** {}", escape(&card.name), escape(&card.summary)));
    }
    narrator.embed.subtext(t!(result_site_advice));
}

fn edited(narrator: &mut Narrator<'_>, before: &Site) {
    let Some(after) = &narrator.cx.game.site else { return };
    let facts = |site: &Site| {
        let objective = site.objective.as_deref().map_or_else(|| t!(result_no_objective), str::to_owned);
        [
            (t!(result_label_name), site.name.to_string()),
            (t!(result_label_objective), objective),
            (t!(result_label_cards), site.nature()),
        ]
    };
    for ((label, before), (_, after)) in facts(before).into_iter().zip(facts(after)) {
        if before != after {
            narrator.embed.line(t!(result_site_edit, label, before = escape(&before), after = escape(&after)));
        }
    }
    if before.progress != after.progress {
        narrator.embed.line(t!(result_progress, change = phrases::change(before.progress, after.progress)));
    }
    narrator.say(t!(result_site_corrected), if before == after { t!(result_unchanged) } else { String::new() });
}

fn led(narrator: &mut Narrator<'_>, before: Option<PlayerId>, now: PlayerId) {
    // A roll's own heading names who led it.
    if !narrator.embed.title.is_empty() {
        return;
    }
    let name = narrator.cx.name(now);
    let line = match before {
        None => t!(result_leads, name),
        Some(before) if before == now => t!(result_leads_already, name),
        Some(before) => t!(result_leader_changed, before = narrator.cx.name(before), name),
    };
    narrator.say(t!(result_lead_title), line);
}

fn revealed(narrator: &mut Narrator<'_>, rolls: &[D100], dangers: &[Danger]) {
    narrator.title(t!(move_name, made = Move::RevealADanger));
    let name = match rolls {
        [first, more @ ..] if !more.is_empty() => t!(result_dangers, first, more = all_of(more)),
        _ => t!(result_danger, roll = all_of(rolls)),
    };
    for danger in dangers {
        let card = danger.card.as_ref().map(|card| format!(" *({})*", escape(card))).unwrap_or_default();
        let text = escape(&danger.text) + &card;
        narrator.embed.field(&name, if danger.worse { t!(result_danger_twice, danger = text) } else { text });
    }
}
