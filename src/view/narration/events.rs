//! Tells an action's events as a story.

use super::teller::Teller;
use crate::content;
use crate::rules::{
    Answer, Event, Move, PartyEvent, Pick, Prompt, Question, Redoing, Report, SiteEvent, Switch, TrackEvent,
};
use crate::values::{Phrase, PlayerId, Text};
use crate::view::cards::{asset, optional, oracle};
use crate::view::controls::{assets, picks};
use crate::view::focus::InFocus;
use crate::view::narration::{party, roll, site, track};
use crate::view::reply::escape::escape;
use crate::view::reply::message::Embed;
use crate::view::reply::{phrases, source_text};
use crate::view::scene::Scene;

/// One embed for the action, and one for each roll that it called for. `shown` is what will stand under them.
pub fn tell(scene: &Scene<'_>, report: &Report, shown: InFocus<'_>) -> Vec<Embed> {
    let (scene, subject) = (&Scene { actor: report.actor, ..*scene }, report.subject());
    let mut embeds: Vec<Embed> = Vec::new();
    for part in report.events.split(|event| *event == Event::CalledFor) {
        let mut teller = Teller { scene, subject, shown, embed: Embed::default() };
        // The player's words and the roll come first, whatever led up to it.
        let part = merged(part);
        let (rolls, others): (Vec<&Event>, Vec<&Event>) =
            part.iter().partition(|event| event.roll().is_some() || matches!(event, Event::Story(_)));
        for event in rolls.into_iter().chain(others) {
            one(&mut teller, event);
        }
        embeds.pop_if(|earlier| earlier.description.is_empty());
        embeds.push(teller.embed);
    }
    if let Some(first) = embeds.first_mut() {
        first.author = author(scene, report);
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
fn author(scene: &Scene<'_>, report: &Report) -> String {
    let area = report.events.iter().find_map(|event| match event {
        Event::Site(SiteEvent::At(area)) => Some(area),
        _ => None,
    });
    let is_removal = matches!(report.events.first(), Some(Event::Party(PartyEvent::Removed(..))));
    match area {
        // They need no seat of their own.
        _ if is_removal && !scene.game.players.contains_key(&report.actor) => "A manager".to_owned(),
        Some(area) => {
            format!("{} · {}", scene.known_as(report.subject()), Phrase::clipped(content::without_detail(area)))
        }
        None => scene.plain_name(report.subject()),
    }
}

/// What an action is called, without its outcome, which a burn may have changed since.
pub fn name(scene: &Scene<'_>, report: &Report) -> String {
    match (report.events.first(), report.events.iter().find_map(Event::roll)) {
        (Some(Event::Redone(how)), _) => redoing(*how).to_owned(),
        (_, Some((roll, _))) => roll::name(scene, roll),
        _ => tell(scene, report, InFocus::Road).into_iter().next().unwrap_or_default().title,
    }
}

fn redoing(how: Redoing) -> &'static str {
    match how {
        Redoing::Adjusted => "Adjusted roll",
        Redoing::Seized => "Opportunity used",
        Redoing::Wielded => "Rarity wielded",
        Redoing::Rerolled => "Reroll",
    }
}

fn one(teller: &mut Teller<'_>, event: &Event) {
    let scene = teller.scene;
    match event {
        Event::Site(event) => site::tell(teller, event),
        Event::Party(event) => party::tell(teller, event),
        Event::Track(event) => track::tell(teller, event),
        Event::Rolled { roller, roll, verdict } => {
            roll::tell(scene, &mut teller.embed, roll, *verdict);
            asset::remind(scene, &mut teller.embed, *roller, roll.made, roll.scope.asset);
        }
        Event::Made(made) => {
            teller.title(escape(scene.move_name(*made)));
            // A move that does something speaks through that.
            if let Some(text) = scene.library.move_text(made.key()).filter(|_| made.only_prompts()) {
                teller.embed.line(source_text::opening(&text.text));
            }
            if *made == Move::TurnTheTide {
                teller.embed.line("You risk everything, and seize the initiative.");
            }
            asset::remind(scene, &mut teller.embed, teller.subject, *made, None);
        }
        Event::Table(reading) => {
            teller.embed.line(format!("Rolled {}: {}", reading.roll, oracle::outline(reading, 0, &mut Vec::new())))
        }
        Event::Asked { odds, answer } => {
            let said = if answer.yes { "yes" } else { "no" };
            teller.say("Ask the Oracle", format!("{}: rolled {}, **{said}**.", phrases::capital(odds), answer.roll));
        }
        Event::Settled { owner, question, answer } => settled(teller, *owner, question, answer),
        Event::Prompted(player, prompt) => prompted(teller, *player, *prompt),
        Event::WavedAway(Move::FaceDanger) => teller.title("The danger passes"),
        Event::WavedAway(made) => teller.title(format!("{}: waved away", phrases::move_name(*made))),
        Event::Lapsed(owner) => {
            teller.embed.footnote(format!("{}'s unclaimed reward has lapsed", scene.known_as(*owner)))
        }
        Event::Redone(how) => teller.embed.footnote(format!("{}: the earlier result is taken back", redoing(*how))),
        Event::Story(text) => teller.embed.line(format!("> {}", escape(text))),
        Event::Posted(text) => teller.say("Added to the journal", format!("> {}", escape(&Text::<120>::clipped(text)))),
        Event::Note(text) => teller.say("Noted in the journal", escape(text)),
        Event::Setting(rule, Switch::On) => {
            let (name, does) = optional::describe(*rule);
            teller.say("Optional rules", format!("**{name}: on.** {does}"));
        }
        Event::Setting(rule, Switch::Off) => {
            teller.say("Optional rules", format!("**{}: off.**", optional::describe(*rule).0))
        }
        Event::Imported => teller.title("Game imported"),
        Event::Erased { .. } => teller.title("Its details were erased with a player"),
        Event::Worded { title, text, .. } => teller.say(title, text),
        Event::Offered { .. } | Event::CalledFor => {}
    }
}

fn settled(teller: &mut Teller<'_>, owner: PlayerId, question: &Question, answer: &Answer) {
    match (question, answer) {
        (Question::Menu(menu, _), Answer::Pick(pick)) => teller.title(picks::settled_title(*menu, *pick)),
        (Question::Choose(choosing, _), _) => teller.title(escape(&choosing.name)),
        (Question::Claim(claim), _) => teller.title(escape(&assets::use_label(&claim.modifier, ""))),
        (Question::Milestone, _) => teller.title("Reach a Milestone"),
        (Question::OtherOpportunity, _) => teller.title("Picked another opportunity"),
        _ => {}
    }
    if owner != teller.scene.actor && !question.is_anyones() {
        teller.embed.footnote(format!("Chosen by {}", teller.scene.plain_name(teller.scene.actor)));
    }
    if *answer == Answer::Pick(Pick::StayInside) {
        teller.embed.line("The party is still in the site.");
    }
}

/// A debt is not told here, since the status shows it for as long as it is owed.
fn prompted(teller: &mut Teller<'_>, player: PlayerId, prompt: Prompt) {
    match prompt {
        Prompt::Forsake(_) => teller.embed.line("**The threat has won.** Whoever swore the vow must Forsake Your Vow."),
        Prompt::Brink(hurt) => {
            let whose = teller.of(player, &hurt.meter().to_string());
            teller.embed.line(format!("{whose} at 0? Mark a debility or roll on the table."));
        }
        Prompt::Meters => teller.embed.footnote("The bot leaves this move's gains and losses to you"),
        Prompt::Advance | Prompt::Move(_) | Prompt::Suffer(..) | Prompt::CompanionHarm(_) => {}
    }
}
