//! The replies to an action, to `/undo` and to `/redo`.

use super::status::{Detail, StatusPanel};
use super::{pings, shown};
use crate::commands::{Press, Surface};
use crate::i18n::t;
use crate::rules::{
    ChoiceAnswer, Event, Game, Menu, PartyEvent, Pick, Question, Report, SiteEvent, TrackEvent, WordsEvent,
};
use crate::view::controls::{picks, remember, telling};
use crate::view::narration::{events, party};
use crate::view::{
    Button, Embed, Focus, Placement, RenderContext, Reply, ResolvedFocus, escape, phrases, setup, start,
};

pub fn reply(cx: &RenderContext<'_>, report: &Report, surface: Surface) -> Reply {
    if let Some(question) = setup::next_question(cx, report) {
        return question;
    }
    // The post itself is in the channel already.
    if matches!(report.events[..], [Event::Posted(_) | Event::Words(WordsEvent::ProxiedPost { .. })]) {
        let story = events::tell(cx, report, ResolvedFocus::BetweenSites);
        let undo = Button::quiet(t!(control_undo), Press::Undo(report.origin));
        let mut reply = Reply { private: true, embeds: story, ..Reply::default() }.row([undo]);
        telling::offer(cx, &mut reply.rows, report);
        return reply;
    }
    if let Some(added) = remember::added(cx, report).filter(|_| surface == Surface::Control) {
        return added;
    }
    if let Some(hook) = start::hooks::rolled(cx, report) {
        let mut reply = start::hooks::page(cx, hook);
        reply.embeds.splice(..0, events::tell(cx, report, ResolvedFocus::BetweenSites));
        return Reply { placement: Placement::NextResult, ..reply };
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
    let pings = pings::called_on(cx, report);
    let map_of = report.closing().map(|closing| closing.site.id);
    let placement = match surface {
        _ if !pings.is_empty() || map_of.is_some() => Placement::NextResult,
        Surface::Sheet | Surface::PendingRoll => Placement::Replace,
        Surface::Control if is_minor(report) => Placement::Merge,
        Surface::Control | Surface::Typed => Placement::NextResult,
    };
    let in_focus = focus.resolve(cx.game);
    let story = if placement == Placement::Merge || surface == Surface::Sheet {
        events::tell_briefly(cx, report, in_focus).into_iter().map(|embed| without_heading(cx, report, embed)).collect()
    } else {
        events::tell(cx, report, in_focus)
    };
    let mut reply =
        Reply { placement, pings, map_of, ..StatusPanel::new(cx, focus, Some(report), detail).under(story) };
    telling::offer(cx, &mut reply.rows, report);
    reply
}

/// Whether it only adds a detail to the result that offered it.
fn is_minor(report: &Report) -> bool {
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

/// Moves the author and the title into a one-line description: `Kira · Relax · Spirit 3 → 4`.
fn without_heading(cx: &RenderContext<'_>, report: &Report, embed: Embed) -> Embed {
    let is_meter = |event: &Event| matches!(event, Event::Party(PartyEvent::Meter { .. }));
    // The line about a meter gives its change, so the title does not repeat it.
    let title = match report.events.first() {
        Some(first) if is_meter(first) => String::new(),
        Some(Event::Settled { answer: ChoiceAnswer::Pick(pick), .. }) if report.events.iter().any(is_meter) => {
            picks::short_label(*pick).unwrap_or(embed.title)
        }
        _ => embed.title,
    };
    let mut parts = vec![format!("**{}**", cx.name(report.subject()))];
    match plain_gain(report) {
        Some(change) => parts.push(phrases::with_detail(title, &change)),
        None => parts.extend([title, embed.description].into_iter().filter(|part| !part.is_empty())),
    }
    // Everyone picks at a camp, so its many lines are small text.
    let is_camp = matches!(report.events.first(), Some(Event::Settled { question: Question::Menu(Menu::Camp, _), .. }));
    let description = format!("{}{}", if is_camp { "-# " } else { "" }, parts.join(" · "));
    Embed { description, title: String::new(), author: String::new(), single_line: false, ..embed }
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

/// `keeps_words` says that the undo left another player's note, post or story in the journal.
pub fn undone(cx: &RenderContext<'_>, undoer: &str, was: &Game, taken: &Report, keeps_words: bool) -> Reply {
    let (game, then) = (cx.game, RenderContext { game: was, ..*cx });
    let doer = match &taken.events[..] {
        [Event::Words(WordsEvent::Told { by, .. })] if !was.players.contains_key(&by.id) => escape(&by.name),
        _ => then.full_name(taken.actor),
    };
    let undoer = escape(undoer);
    let line = t!(result_undone, undoer, doer, action = events::name(&then, taken));
    let mut embed = Embed::new(t!(result_undone_title), line);
    if let (Some(before), Some(after)) = (&was.site, &game.site)
        && before.id == after.id
        && before.progress != after.progress
    {
        embed.line(t!(result_progress, change = phrases::change(before.progress, after.progress)));
    }
    for (id, after) in &game.tracks {
        if let Some(before) = was.tracks.get(id).filter(|before| before.progress != after.progress) {
            embed.line(phrases::with_detail(escape(&after.name), &phrases::change(before.progress, after.progress)));
        }
    }
    for (player, after) in game.sheets() {
        let changes = was.character(player).map(|before| party::differences(before, after)).unwrap_or_default();
        if !changes.is_empty() {
            embed.line(phrases::with_detail(cx.name(player), &changes.join(", ")));
        }
    }
    if was.supply != game.supply {
        embed.line(t!(result_supply_restored, before = was.supply, after = game.supply));
    }
    let restored = game.leader.filter(|_| game.leader != was.leader && !then.is_solo());
    embed.line(restored.map(|leader| t!(result_leads_again, name = cx.name(leader))).unwrap_or_default());
    if keeps_words {
        embed.line(t!(result_words_kept));
    }
    let pings = Vec::from_iter(restored.filter(|&leader| leader != cx.actor));
    let heading = vec![embed];
    let question =
        setup::under(cx, taken.actor, &heading).filter(|_| matches!(taken.events.first(), Some(Event::Setup(_))));
    Reply { pings, placement: Placement::NextResult, ..question.unwrap_or_else(|| shown::current(cx, heading)) }
}

pub fn redone(cx: &RenderContext<'_>, by: &str, last: &Report) -> Reply {
    let mut reply = reply(cx, last, Surface::Typed);
    reply.embeds.insert(0, Embed::new(t!(result_redone_title), t!(result_redone, name = escape(by))));
    reply
}
