//! Tells an action's events as a story.

use std::collections::BTreeSet;

use super::{lore, party, roll, site, tip, track, words};
use crate::i18n::t;
use crate::rules::{
    Bonus, ChoiceAnswer, Event, ModifierSource, Move, PartyEvent, Pick, Prompt, Question, Report, RevisionKind, Site,
    SiteEvent, Switch, TrackEvent, Verdict,
};
use crate::values::{Phrase, PlayerId};
use crate::view::cards::{ability, asset, optional, oracle};
use crate::view::controls::{assets, picks};
use crate::view::reply::source_text;
use crate::view::{Embed, RenderContext, ResolvedFocus, escape, phrases, setup, start};

/// Writes one embed of a story.
pub struct Narrator<'a> {
    pub cx: &'a RenderContext<'a>,
    /// Whose result it is.
    pub subject: PlayerId,
    /// What the status panel under the story shows, so that the story need not repeat it.
    pub shown: ResolvedFocus<'a>,
    pub embed: Embed,
    /// The abilities that the embed has named so far.
    pub named_abilities: BTreeSet<String>,
}

impl Narrator<'_> {
    /// Sets the title, unless an earlier event has set one.
    pub fn title(&mut self, title: String) {
        if self.embed.title.is_empty() {
            self.embed.title = title;
        }
    }

    /// As [`Self::title`], and adds a line.
    pub fn say(&mut self, title: String, line: impl AsRef<str>) {
        self.title(title);
        self.embed.line(line);
    }
}

/// One embed for the action, and one for each roll that it called for. `shown` is the status panel's subject.
pub fn tell(cx: &RenderContext<'_>, report: &Report, shown: ResolvedFocus<'_>) -> Vec<Embed> {
    tell_from(&Embed::default(), cx, report, shown)
}

/// As [`tell`], with each description on a single line.
pub fn tell_briefly(cx: &RenderContext<'_>, report: &Report, shown: ResolvedFocus<'_>) -> Vec<Embed> {
    tell_from(&Embed { single_line: true, ..Embed::default() }, cx, report, shown)
}

fn tell_from(blank: &Embed, cx: &RenderContext<'_>, report: &Report, shown: ResolvedFocus<'_>) -> Vec<Embed> {
    let (cx, subject) = (&RenderContext { actor: report.actor, ..*cx }, report.subject());
    let mut embeds: Vec<Embed> = Vec::new();
    for part in report.events.split(|event| *event == Event::CalledFor) {
        let mut narrator = Narrator { cx, subject, shown, embed: blank.clone(), named_abilities: BTreeSet::new() };
        // The player's words and the roll come first, whatever led up to it.
        let mut part = merged(part);
        start::story::drop_retold(&mut part);
        let (rolls, others): (Vec<&Event>, Vec<&Event>) =
            part.iter().partition(|event| event.roll().is_some() || matches!(event, Event::Story(_)));
        for event in rolls.into_iter().chain(others) {
            tell_event(&mut narrator, event);
        }
        embeds.pop_if(|earlier| earlier.description.is_empty());
        embeds.push(narrator.embed);
    }
    if let Some(first) = embeds.first_mut() {
        first.author = author(cx, report);
    }
    if let Some(last) = embeds.last_mut() {
        tip::tell(cx, last, report);
    }
    // A pick's typed dice were listed with its roll, as kept.
    let is_pick = matches!(report.events.first(), Some(Event::Settled { question: Question::Menu(..), .. }));
    if let Some(last) = embeds.last_mut().filter(|_| !is_pick) {
        phrases::note_dice(last, &report.dice);
    }
    embeds
}

/// Several changes to one thing are told as one.
fn merged(events: &[Event]) -> Vec<Event> {
    let mut merged: Vec<Event> = Vec::new();
    for event in events {
        if !merged.iter_mut().any(|earlier| absorb(earlier, event)) {
            merged.push(event.clone());
        }
    }
    merged
}

fn absorb(earlier: &mut Event, later: &Event) -> bool {
    match (earlier, later) {
        // A gain after a loss, such as after a burn, is told apart from it.
        (
            Event::Party(PartyEvent::Meter { player, meter, after, asked, .. }),
            Event::Party(PartyEvent::Meter { player: same, meter: which, before, after: last, asked: more }),
        ) if (*player, *meter, *after, asked.signum()) == (*same, *which, *before, more.signum()) => {
            (*after, *asked) = (*last, *asked + more)
        }
        (Event::Track(TrackEvent::Inflicted(harm)), Event::Track(TrackEvent::Inflicted(more))) => *harm += more,
        (
            Event::Track(TrackEvent::Changed { id, after, .. }),
            Event::Track(TrackEvent::Changed { id: same, after: last, .. }),
        ) if id == same => {
            after.clone_from(last);
        }
        _ => return false,
    }
    true
}

/// `Kira · A flooded stair`
fn author(cx: &RenderContext<'_>, report: &Report) -> String {
    let area = report.events.iter().find_map(|event| match event {
        Event::Site(SiteEvent::At(area)) => Some(area),
        _ => None,
    });
    let is_removal = matches!(report.events.first(), Some(Event::Party(PartyEvent::Removed(..))));
    match area {
        // A manager can remove a player without being in the party.
        _ if is_removal && !cx.game.players.contains_key(&report.actor) => t!(result_by_manager),
        Some(area) => {
            let (name, is_ahead) = (cx.known_as(report.subject()), |site: &Site| site.ahead.name() == area);
            let delves =
                report.events.iter().filter_map(Event::roll).any(|(roll, _)| roll.move_id == Move::DelveTheDepths);
            // The status panel names the area ahead, so any other is marked as behind.
            match cx.game.site.as_ref().filter(|_| !delves) {
                Some(site) if site.here.is_none() => t!(result_at_the_entrance, name),
                Some(site) if !is_ahead(site) => t!(result_just_past, name, area = Phrase::clipped(area)),
                _ => format!("{name} · {}", Phrase::clipped(area)),
            }
        }
        None => cx.plain_name(report.subject()),
    }
}

/// What an action is called, without its outcome, which a burn may have changed since.
pub fn name(cx: &RenderContext<'_>, report: &Report) -> String {
    match (report.events.first(), report.events.iter().find_map(Event::roll)) {
        (Some(Event::Redone(how)), _) => revision_name(*how),
        (_, Some((roll, _))) => roll::name(cx, roll),
        _ => tell(cx, report, ResolvedFocus::BetweenSites).into_iter().next().unwrap_or_default().title,
    }
}

fn revision_name(how: RevisionKind) -> String {
    match how {
        RevisionKind::Adjusted => t!(result_adjusted_roll),
        RevisionKind::Seized => t!(result_opportunity_used),
        RevisionKind::Wielded => t!(result_rarity_wielded),
        RevisionKind::AbilityUsed => t!(result_ability_used),
        RevisionKind::Rerolled => t!(result_reroll),
    }
}

fn tell_event(narrator: &mut Narrator<'_>, event: &Event) {
    let cx = narrator.cx;
    match event {
        Event::Site(event) => site::tell(narrator, event),
        Event::Party(event) => party::tell(narrator, event),
        Event::Track(event) => track::tell(narrator, event),
        Event::Quick(event) => start::story::tell(narrator, event),
        Event::Setup(event) => setup::tell(narrator, *event),
        Event::Lore(event) => lore::tell(narrator, event),
        Event::Rolled { roller, roll, verdict } => {
            roll::tell(cx, &mut narrator.embed, roll, *verdict);
            let risked_all =
                roll.modifiers.iter().any(|modifier| modifier.source == ModifierSource::Bonus(Bonus::Tide));
            if risked_all && *verdict != Verdict::Pending && !verdict.outcome(roll).is_hit() {
                narrator.embed.line(t!(result_dire_price));
            }
            asset::remind(cx, &mut narrator.embed, *roller, roll.move_id, Some((roll, *verdict)));
        }
        Event::Made(made) => {
            narrator.title(escape(&cx.move_name(*made)));
            // A move with effects is told by their events.
            if let Some(text) = cx.library.move_text(made.key()).filter(|_| made.only_prompts()) {
                narrator.embed.line(source_text::to_discord(text.opening()));
            }
            if *made == Move::TurnTheTide {
                narrator.embed.line(t!(result_tide_turned));
            }
            if *made == Move::TakeAHiatus && cx.game.players.values().any(|player| player.character.is_none()) {
                narrator.embed.line(t!(result_hiatus_on_paper));
            }
            asset::remind(cx, &mut narrator.embed, narrator.subject, *made, None);
        }
        Event::Table(reading) => {
            let text = oracle::outline(reading, 0, &mut Vec::new());
            narrator.embed.line(t!(result_table, roll = reading.roll, text));
        }
        Event::Asked { odds, answer } => {
            let line = t!(result_oracle_answer, odds, roll = answer.roll, yes = answer.yes);
            narrator.say(t!(move_name, made = Move::AskTheOracle), line);
        }
        Event::Settled { owner, question, answer } => settled(narrator, *owner, question, answer),
        Event::Prompted(player, prompt) => prompted(narrator, *player, *prompt),
        Event::WavedAway(Move::FaceDanger) => narrator.title(t!(result_the_danger_passes)),
        Event::WavedAway(made) => narrator.title(t!(result_waved_away, made)),
        Event::Lapsed(owner) => narrator.embed.footnote(t!(result_reward_lapsed, name = cx.known_as(*owner))),
        Event::RewardLapsed(owner, menu) => {
            let made = crate::view::controls::picks::comes_from(*menu);
            narrator.embed.footnote(t!(result_reward_of_move_lapsed, name = cx.known_as(*owner), made));
        }
        Event::Redone(how) => narrator.embed.footnote(t!(result_revised, revision = revision_name(*how))),
        Event::Story(text) => narrator.embed.line(words::quote(cx, None, text)),
        Event::Posted(text) => narrator.say(t!(result_added_to_the_journal), words::quote(cx, None, text)),
        Event::Note(text) => {
            narrator.say(t!(result_noted_in_the_journal), words::Opening::of(cx, text, words::ALONE).text)
        }
        Event::Words(event) => words::tell(narrator, event),
        Event::Twist(reading) => {
            let line = t!(words_twist_rolled, text = escape(&reading.words()));
            narrator.say(t!(words_twist_title), line);
        }
        Event::Setting(rule, Switch::On) => {
            let (name, does) = optional::describe(*rule);
            narrator.say(t!(result_optional_rules), t!(result_rule_on, name, does));
        }
        Event::Setting(rule, Switch::Off) => {
            narrator.say(t!(result_optional_rules), t!(result_rule_off, name = optional::describe(*rule).0))
        }
        Event::Retitled(Some(title)) => narrator.say(t!(book_title), t!(book_title_set, title = escape(title))),
        Event::Retitled(None) => narrator.say(t!(book_title), t!(book_title_removed)),
        Event::Language(language) => narrator.say(t!(language_title), t!(language_set, language = language.name())),
        Event::Imported => narrator.title(t!(result_game_imported)),
        Event::Erased { .. } => narrator.title(t!(result_erased)),
        Event::Worded { title, text, .. } => narrator.say(title.to_string(), text),
        Event::Offered { .. } | Event::CalledFor | Event::Tip(_) => {}
    }
}

fn settled(narrator: &mut Narrator<'_>, owner: PlayerId, question: &Question, answer: &ChoiceAnswer) {
    match (question, answer) {
        (Question::Menu(menu, _), ChoiceAnswer::Pick(pick)) => narrator.title(picks::settled_title(*menu, *pick)),
        (Question::Choose(choosing, _), _) => {
            narrator.named_abilities.insert(choosing.name.to_string());
            narrator.title(escape(&choosing.name));
        }
        (Question::Claim(claim), _) => {
            narrator.named_abilities.extend(claim.modifier.ability().map(ability::name));
            narrator.title(escape(&assets::use_label(&claim.modifier, "")));
        }
        (Question::Milestone, _) => narrator.title(t!(move_name, made = Move::ReachAMilestone)),
        (Question::OtherOpportunity, _) => narrator.title(t!(result_picked_another_opportunity)),
        _ => {}
    }
    if owner != narrator.cx.actor && !question.is_anyones() {
        narrator.embed.footnote(t!(result_chosen_by, name = narrator.cx.plain_name(narrator.cx.actor)));
    }
    if *answer == ChoiceAnswer::Pick(Pick::StayInside) {
        narrator.embed.line(t!(result_still_inside));
    }
}

/// A debt is not told here, since the status shows it for as long as it is owed.
fn prompted(narrator: &mut Narrator<'_>, player: PlayerId, prompt: Prompt) {
    match prompt {
        Prompt::Forsake(_) => narrator.embed.line(t!(result_threat_won)),
        Prompt::Brink(hurt) => {
            let (name, own) = (narrator.cx.name(player), player == narrator.subject);
            narrator.embed.line(t!(result_meter_may_be_empty, name, own, meter = hurt.meter()));
        }
        Prompt::Meters => narrator.embed.footnote(t!(result_meters_by_hand)),
        Prompt::Advance => {
            if let Some(sheet) = narrator.cx.game.character(player) {
                narrator.embed.line(t!(result_experience_held, xp = sheet.xp));
            }
        }
        Prompt::Dying | Prompt::Move(_) | Prompt::MoveWith(..) | Prompt::Suffer(..) | Prompt::CompanionHarm(_) => {}
    }
}
