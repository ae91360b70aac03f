//! Tells an action's events as a story.

use super::narrator::Narrator;
use crate::rules::{
    ChoiceAnswer, Event, Move, PartyEvent, Pick, Prompt, Question, Report, RevisionKind, SiteEvent, Switch, TrackEvent,
};
use crate::values::{Phrase, PlayerId, Text};
use crate::view::cards::{asset, optional, oracle};
use crate::view::context::RenderContext;
use crate::view::controls::{assets, picks};
use crate::view::focus::InFocus;
use crate::view::narration::{party, roll, site, track};
use crate::view::reply::escape::escape;
use crate::view::reply::message::Embed;
use crate::view::reply::{phrases, source_text};

/// One embed for the action, and one for each roll that it called for. `shown` is what will stand under them.
pub fn tell(cx: &RenderContext<'_>, report: &Report, shown: InFocus<'_>) -> Vec<Embed> {
    let (cx, subject) = (&RenderContext { actor: report.actor, ..*cx }, report.subject());
    let mut embeds: Vec<Embed> = Vec::new();
    for part in report.events.split(|event| *event == Event::CalledFor) {
        let mut narrator = Narrator { cx, subject, shown, embed: Embed::default() };
        // The player's words and the roll come first, whatever led up to it.
        let part = merged(part);
        let (rolls, others): (Vec<&Event>, Vec<&Event>) =
            part.iter().partition(|event| event.roll().is_some() || matches!(event, Event::Story(_)));
        for event in rolls.into_iter().chain(others) {
            one(&mut narrator, event);
        }
        embeds.pop_if(|earlier| earlier.description.is_empty());
        embeds.push(narrator.embed);
    }
    if let Some(first) = embeds.first_mut() {
        first.author = author(cx, report);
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
        // They need no seat of their own.
        _ if is_removal && !cx.game.players.contains_key(&report.actor) => "A manager".to_owned(),
        Some(area) => {
            format!("{} · {}", cx.known_as(report.subject()), Phrase::clipped(area))
        }
        None => cx.plain_name(report.subject()),
    }
}

/// What an action is called, without its outcome, which a burn may have changed since.
pub fn name(cx: &RenderContext<'_>, report: &Report) -> String {
    match (report.events.first(), report.events.iter().find_map(Event::roll)) {
        (Some(Event::Redone(how)), _) => redoing(*how).to_owned(),
        (_, Some((roll, _))) => roll::name(cx, roll),
        _ => tell(cx, report, InFocus::Road).into_iter().next().unwrap_or_default().title,
    }
}

fn redoing(how: RevisionKind) -> &'static str {
    match how {
        RevisionKind::Adjusted => "Adjusted roll",
        RevisionKind::Seized => "Opportunity used",
        RevisionKind::Wielded => "Rarity wielded",
        RevisionKind::Rerolled => "Reroll",
    }
}

fn one(narrator: &mut Narrator<'_>, event: &Event) {
    let cx = narrator.cx;
    match event {
        Event::Site(event) => site::tell(narrator, event),
        Event::Party(event) => party::tell(narrator, event),
        Event::Track(event) => track::tell(narrator, event),
        Event::Rolled { roller, roll, verdict } => {
            roll::tell(cx, &mut narrator.embed, roll, *verdict);
            asset::remind(cx, &mut narrator.embed, *roller, roll.move_id, roll.scope.asset);
        }
        Event::Made(made) => {
            narrator.title(escape(&cx.move_name(*made)));
            // A move that does something speaks through that.
            if let Some(text) = cx.library.move_text(made.key()).filter(|_| made.only_prompts()) {
                narrator.embed.line(source_text::set(text.opening()));
            }
            if *made == Move::TurnTheTide {
                narrator.embed.line("You risk everything, and seize the initiative.");
            }
            asset::remind(cx, &mut narrator.embed, narrator.subject, *made, None);
        }
        Event::Table(reading) => {
            narrator.embed.line(format!("Rolled {}: {}", reading.roll, oracle::outline(reading, 0, &mut Vec::new())))
        }
        Event::Asked { odds, answer } => {
            let said = if answer.yes { "yes" } else { "no" };
            narrator.say("Ask the Oracle", format!("{}: rolled {}, **{said}**.", phrases::capital(odds), answer.roll));
        }
        Event::Settled { owner, question, answer } => settled(narrator, *owner, question, answer),
        Event::Prompted(player, prompt) => prompted(narrator, *player, *prompt),
        Event::WavedAway(Move::FaceDanger) => narrator.title("The danger passes"),
        Event::WavedAway(made) => narrator.title(format!("{}: waved away", phrases::move_name(*made))),
        Event::Lapsed(owner) => {
            narrator.embed.footnote(format!("{}'s unclaimed reward has lapsed", cx.known_as(*owner)))
        }
        Event::Redone(how) => narrator.embed.footnote(format!("{}: the earlier result is taken back", redoing(*how))),
        Event::Story(text) => narrator.embed.line(format!("> {}", escape(text))),
        Event::Posted(text) => {
            narrator.say("Added to the journal", format!("> {}", escape(&Text::<120>::clipped(text))))
        }
        Event::Note(text) => narrator.say("Noted in the journal", escape(text)),
        Event::Setting(rule, Switch::On) => {
            let (name, does) = optional::describe(*rule);
            narrator.say("Optional rules", format!("**{name}: on.** {does}"));
        }
        Event::Setting(rule, Switch::Off) => {
            narrator.say("Optional rules", format!("**{}: off.**", optional::describe(*rule).0))
        }
        Event::Imported => narrator.title("Game imported"),
        Event::Erased { .. } => narrator.title("Its details were erased with a player"),
        Event::Worded { title, text, .. } => narrator.say(title, text),
        Event::Offered { .. } | Event::CalledFor => {}
    }
}

fn settled(narrator: &mut Narrator<'_>, owner: PlayerId, question: &Question, answer: &ChoiceAnswer) {
    match (question, answer) {
        (Question::Menu(menu, _), ChoiceAnswer::Pick(pick)) => narrator.title(picks::settled_title(*menu, *pick)),
        (Question::Choose(choosing, _), _) => narrator.title(escape(&choosing.name)),
        (Question::Claim(claim), _) => narrator.title(escape(&assets::use_label(&claim.modifier, ""))),
        (Question::Milestone, _) => narrator.title("Reach a Milestone"),
        (Question::OtherOpportunity, _) => narrator.title("Picked another opportunity"),
        _ => {}
    }
    if owner != narrator.cx.actor && !question.is_anyones() {
        narrator.embed.footnote(format!("Chosen by {}", narrator.cx.plain_name(narrator.cx.actor)));
    }
    if *answer == ChoiceAnswer::Pick(Pick::StayInside) {
        narrator.embed.line("The party is still in the site.");
    }
}

/// A debt is not told here, since the status shows it for as long as it is owed.
fn prompted(narrator: &mut Narrator<'_>, player: PlayerId, prompt: Prompt) {
    match prompt {
        Prompt::Forsake(_) => {
            narrator.embed.line("**The threat has won.** Whoever swore the vow must Forsake Your Vow.")
        }
        Prompt::Brink(hurt) => {
            let whose = narrator.of(player, &hurt.meter().to_string());
            narrator.embed.line(format!("{whose} at 0? Mark a debility or roll on the table."));
        }
        Prompt::Meters => narrator.embed.footnote("The bot leaves this move's gains and losses to you"),
        Prompt::Advance | Prompt::Move(_) | Prompt::Suffer(..) | Prompt::CompanionHarm(_) => {}
    }
}
