//! The status panel: the few lines of game state under a story, and the controls under them.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::commands::Query;
use crate::content::CardKind;
use crate::i18n::{all_of, t};
use crate::rules::{
    Bonus, Character, Event, Initiative, Menu, Move, Pick, Prompt, Question, Report, Site, SiteEvent, Ticks, Track,
    TrackEvent, TrackKind,
};
use crate::values::{PlayerId, Text};
use crate::view::controls::layout::ControlLayout;
use crate::view::controls::{choices, follow_ups, moves, offers, open_steps, owed, picks, scene};
use crate::view::{Embed, EmbedKind, Focus, RenderContext, Reply, ResolvedFocus, cards, escape, phrases, start};

/// The longest name that shares a line with its ticks in ordinary type.
const SHORT_NAME: usize = 21;

/// How much is said of the site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// What changes from turn to turn.
    Brief,
    Full,
}

/// The part of a message that follows its story.
pub struct StatusPanel {
    pub status: Embed,
    pub layout: ControlLayout,
    /// Shows what the menu has no room for.
    more: Query,
}

impl StatusPanel {
    /// `report` is the result that the message tells.
    pub fn new(cx: &RenderContext<'_>, focus: Focus, report: Option<&Report>, detail: Detail) -> Self {
        let (subject, in_focus) = (report.map_or(cx.actor, Report::subject), focus.resolve(cx.game));

        let mut status = match in_focus {
            _ if report.is_some_and(offers_advances) => Embed::default(),
            // A camp's picks need the room, and the site is back with the last of them.
            ResolvedFocus::Site(_) if detail == Detail::Brief && report.is_some_and(|report| is_camped(cx, report)) => {
                Embed::default()
            }
            ResolvedFocus::Site(site) => of_site(cx, site, report, detail),
            ResolvedFocus::Track(_, track) => of_track(cx, track, ticks_before(report, in_focus)),
            // The result above it has said whose it is.
            ResolvedFocus::Sheet(player, sheet) if report.is_some_and(|report| report.actor == player) => {
                Embed { footer: String::new(), ..cards::sheet::card(cx, player, sheet) }
            }
            ResolvedFocus::Sheet(player, sheet) => cards::sheet::card(cx, player, sheet),
            ResolvedFocus::BetweenSites => Embed::default(),
        };
        status.kind = Some(EmbedKind::Status);
        let mut layout = moves::layout(cx, focus);
        if !matches!(in_focus, ResolvedFocus::Sheet(..)) {
            let is_fight = matches!(in_focus, ResolvedFocus::Track(_, track) if track.kind() == TrackKind::Fight);
            status.subtext(meters(cx, subject));
            if is_fight {
                status.subtext(fighters(cx, subject));
            }
            status.subtext(bonuses(cx));
        }
        scene::present(cx, &mut status, &mut layout, in_focus, report);
        choices::present(cx, &mut status, &mut layout, report);
        offers::present(cx, &mut status, &mut layout, report);
        owed::present(cx, &mut status, &mut layout, report);
        open_steps::add(cx, &mut layout, report);
        if let Some(report) = report {
            follow_ups::add(cx, &mut layout, report);
        }
        // It is a button again once the danger or the reward has been dealt with.
        if report.is_some() && layout.is_crowded() {
            layout.move_to_menu(&cx.move_name(Move::LocateYourObjective));
        }
        if !matches!(in_focus, ResolvedFocus::Sheet(..)) {
            start::guide::add(cx, &mut layout, report);
        }
        if let Some(closing) = report.and_then(Report::closing) {
            status = start::closing::card(cx, closing, &status);
        }
        let sheet = if let ResolvedFocus::Sheet(player, _) = in_focus { Some(player) } else { None };
        Self { status, layout, more: Query::MoreEntries { result: report.map(|report| report.origin), sheet, page: 0 } }
    }

    /// The whole message, with `story` at its head.
    pub fn under(self, mut story: Vec<Embed>) -> Reply {
        if !self.status.description.is_empty() {
            story.push(self.status);
        }
        Reply { embeds: story, rows: self.layout.rows(self.more), ..Reply::default() }
    }
}

fn offers_advances(report: &Report) -> bool {
    report.events.iter().any(|event| matches!(event, Event::Prompted(_, Prompt::Advance)))
}

fn is_camped(cx: &RenderContext<'_>, report: &Report) -> bool {
    let mut open = cx.game.choices().filter(|(.., choice)| choice.origin == report.origin);
    open.any(|(.., choice)| matches!(choice.question, Question::Menu(Menu::Camp, _)))
}

fn ticks_before(report: Option<&Report>, in_focus: ResolvedFocus<'_>) -> Option<Ticks> {
    report?.events.iter().find_map(|event| match (event, in_focus) {
        (
            Event::Site(SiteEvent::Progress { before, .. } | SiteEvent::Returned { before, .. }),
            ResolvedFocus::Site(_),
        ) => Some(before.ticks),
        (Event::Track(TrackEvent::Changed { id, before, .. }), _) if Some(*id) == in_focus.id() => {
            Some(before.progress.ticks)
        }
        _ => None,
    })
}

/// `0 → 8/40 ticks`
fn ticks(before: Option<Ticks>, now: Ticks) -> String {
    match before.filter(|&before| before != now) {
        Some(before) => t!(status_ticks_changed, before, now),
        None => t!(status_ticks, now),
    }
}

/// The ticks are next to the name, since a phone has no room for it beside the boxes.
fn of_site(cx: &RenderContext<'_>, site: &Site, report: Option<&Report>, detail: Detail) -> Embed {
    let (mut embed, now) = (Embed::default(), site.progress.ticks);
    let heading =
        format!("**{}** · {}", escape(&site.name), ticks(ticks_before(report, ResolvedFocus::Site(site)), now));
    if detail == Detail::Brief && site.name.chars().count() > SHORT_NAME {
        embed.subtext(heading);
    } else {
        embed.line(heading);
    }
    embed.line(format!("{} {}", cx.glyphs.boxes(now.get()), t!(rank_word, rank = site.progress.rank)));
    if detail == Detail::Full {
        embed.subtext(cards::site::nature(site));
        embed.line(cards::site::objective(site));
    } else if site.objective.is_some() {
        embed.subtext(cards::site::objective(site));
    }
    if let Some(leader) = cx.game.leader.filter(|&leader| !cx.is_solo() && !story_names_leader(report, leader)) {
        embed.subtext(t!(status_leader, name = escape(&cx.known_as(leader))));
    }
    if site.found && detail == Detail::Brief {
        if !report.is_some_and(is_escape) {
            embed.line(t!(status_objective_found));
        }
    } else {
        embed.line(t!(status_ahead, feature = escape(&site.ahead.feature)));
    }
    for &kind in CardKind::VARIANTS {
        for card in site.cards(kind).iter().filter(|card| cx.library.card(kind, &card.key).is_none()) {
            embed.subtext(t!(status_card_removed, card_kind = kind, name = escape(&card.name)));
        }
    }
    embed
}

fn is_escape(report: &Report) -> bool {
    report.events.iter().filter_map(Event::roll).any(|(roll, _)| roll.move_id == Move::EscapeTheDepths)
}

/// Whether the result is the leader's own, and the leader has not changed.
fn story_names_leader(report: Option<&Report>, leader: PlayerId) -> bool {
    let takes_over = |event: &Event| matches!(event, Event::Site(SiteEvent::Led { .. }));
    report.is_some_and(|report| report.subject() == leader && !report.events.iter().any(takes_over))
}

fn of_track(cx: &RenderContext<'_>, track: &Track, before: Option<Ticks>) -> Embed {
    let (name, rank) = (escape(&track.name), track.progress.rank);
    let heading = match track.kind() {
        TrackKind::Fight => t!(status_fight, name, rank, harm = rank.level()),
        TrackKind::Vow if !track.sworn_by().is_empty() && !cx.is_solo() => {
            let names = phrases::at_most(6, track.sworn_by().iter().map(|&id| escape(&cx.known_as(id))));
            t!(status_shared_vow, name, rank, characters = all_of(names))
        }
        track_kind => t!(status_track, name, rank, track_kind),
    };
    let mut embed = Embed::new("", heading);
    let now = track.progress.ticks;
    embed.line(cards::scene::with_countdown(format!("{} {}", cx.glyphs.boxes(now.get()), ticks(before, now)), track));
    if track.kind() == TrackKind::Fight {
        let who = |initiative: Initiative| {
            let players = cx.game.players.iter().filter(|(_, player)| player.initiative == Some(initiative));
            let names = phrases::at_most(6, players.map(|(&id, _)| escape(&cx.known_as(id))));
            (!names.is_empty()).then(|| t!(status_initiative, initiative, names = names.join(", ")))
        };
        let mut sides: Vec<String> = [Initiative::Held, Initiative::Lost].into_iter().filter_map(who).collect();
        let outside = cx.game.party().into_iter().filter(|&id| cx.game.initiative(id).is_none());
        let outside = phrases::at_most(6, outside.map(|id| escape(&cx.known_as(id))));
        if !sides.is_empty() && !outside.is_empty() {
            sides.push(t!(status_yet_to_enter, names = outside.join(", ")));
        }
        embed.line(if sides.is_empty() { t!(status_no_initiative) } else { sides.join(" · ") });
        let boasts: BTreeSet<Pick> =
            cx.game.players.values().flat_map(|player| player.boasts.iter().copied()).collect();
        embed.subtext(boasts.into_iter().map(picks::label).collect::<Vec<String>>().join(" · "));
    }
    embed
}

/// Nothing for a sheet on paper.
fn meters(cx: &RenderContext<'_>, player: PlayerId) -> String {
    let Some(sheet) = cx.game.character(player) else { return String::new() };
    let Character { momentum, health, spirit, .. } = sheet;
    let mut line = t!(status_meters, name = cx.name(player), momentum, health, spirit, supply = cx.game.supply);
    line.extend(sheet.debilities.iter().map(|debility| format!(" · {}", t!(debility_word, debility))));
    line
}

/// The health of the subject's companions, and then of every other character and theirs.
fn fighters(cx: &RenderContext<'_>, subject: PlayerId) -> String {
    let mut parts: Vec<String> = cx.game.character(subject).into_iter().flat_map(companions).collect();
    for (player, sheet) in cx.game.sheets().filter(|(player, _)| *player != subject) {
        parts.push(t!(status_health, name = escape(&cx.known_as(player)), health = sheet.health));
        parts.extend(companions(sheet));
    }
    parts.join(" · ")
}

/// `Hound 3/4`, for each asset that has health.
pub fn companions(sheet: &Character) -> impl Iterator<Item = String> {
    sheet.assets.iter().filter_map(|asset| {
        let meter = asset.meter.as_ref().filter(|meter| meter.is_health)?;
        Some(format!("{} {}/{}", escape(&Text::<24>::clipped(&asset.name)), meter.value, meter.max))
    })
}

fn bonuses(cx: &RenderContext<'_>) -> String {
    let mut held: Vec<String> = Vec::new();
    if cx.game.players.values().any(|player| player.bonuses.contains(&Bonus::Opportunity)) {
        held.push(t!(status_opportunity_bonus));
    }
    for (&id, player) in &cx.game.players {
        let own = player.bonuses.iter().filter(|&&bonus| !matches!(bonus, Bonus::Opportunity | Bonus::Favour));
        held.extend(own.map(|&bonus| t!(status_bonus, name = cx.name(id), bonus = cards::sheet::bonus(cx, bonus))));
    }
    if held.len() > 4 {
        let more = held.split_off(3).len();
        held.push(t!(status_more_bonuses, more));
    }
    if held.is_empty() { String::new() } else { t!(status_bonuses, bonuses = held.join(" · ")) }
}
