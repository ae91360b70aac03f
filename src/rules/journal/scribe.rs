//! Turns an action's events into its journal entry.

use super::entry::{Deed, JournalEntry};
use crate::rules::choice::menu::{Menu, Pick};
use crate::rules::choice::question::{Answer, Question};
use crate::rules::event::{Event, PartyEvent, SiteEvent, TrackEvent};
use crate::rules::game::Game;
use crate::rules::moves::name::Move;
use crate::rules::party::character::Experience;
use crate::rules::party::player::Person;
use crate::rules::party::stat::{Meter, Rating};
use crate::rules::play::Play;
use crate::rules::roll::score::Verdict;
use crate::values::{Id, Passage, PlayerId, Text};

/// `faced` is the site and the area that were ahead. `None` for an action that is no part of the story, such as a correction.
pub fn write(play: &Play<'_>, at: i64, faced: Option<(Id, Passage)>) -> Option<JournalEntry> {
    let game = &play.game;
    let roller = play.events.iter().find_map(|event| match event {
        Event::Rolled { roller, .. } => Some(*roller),
        _ => None,
    });
    let by = roller.unwrap_or(play.actor);
    let mut deeds: Vec<Deed> = Vec::new();
    for event in &play.events {
        match event {
            Event::Site(SiteEvent::Dangers { dangers, .. }) => deeds.extend(
                dangers
                    .iter()
                    .map(|danger| Deed::Danger { text: Passage::clipped(&danger.text), denizen: danger.denizen }),
            ),
            Event::Party(PartyEvent::Asset { after: Some(asset), .. })
                if play.events.contains(&Event::Made(Move::Advance)) =>
            {
                deeds.push(Deed::Learned(asset.name.clone()));
            }
            // A roll names who led it.
            Event::Site(SiteEvent::Led { .. }) if roller.is_some() => {}
            Event::Site(event) => deeds.extend(of_site(event, game)),
            Event::Party(
                PartyEvent::Meter { player, meter: Meter::Xp, asked: xp @ 1.., .. }
                | PartyEvent::WriteDown { player, meter: Meter::Xp, change: xp @ 1.. },
            ) if roller.is_some() => {
                deeds.extend(person(game, *player).map(|who| Deed::Earned { who, xp: Experience::clamped(*xp) }))
            }
            Event::Party(event) => deeds.extend(of_party(event, game, by)),
            Event::Track(event) => deeds.extend(of_track(event)),
            event => deeds.extend(of_move(event, game)),
        }
    }
    // What led up to the first roll, such as whom it aided, reads better after it.
    if let Some(first) =
        deeds.iter().position(|deed| matches!(deed, Deed::Delved { .. } | Deed::Move { .. } | Deed::OwnMove { .. }))
    {
        let words = deeds.iter().take_while(|deed| matches!(deed, Deed::Story(_) | Deed::TrackBegun { .. })).count();
        deeds[words..=first].rotate_right(1);
    }
    deeds.sort_by_key(|deed| matches!(deed, Deed::Earned { .. }));
    name_what_it_was_about(&mut deeds, play);
    let site = game.site.as_ref().map(|site| site.id).or(faced.as_ref().map(|(site, _)| *site));
    let delves = play.events.iter().filter_map(Event::roll).any(|(roll, _)| roll.made == Move::DelveTheDepths);
    // Words are about the area ahead, unless the party is still busy with the last one.
    let is_busy = game.underway.is_some() || game.site.as_ref().is_some_and(|site| site.danger.is_some() || site.found);
    let is_words = matches!(deeds[..], [Deed::Note(_) | Deed::Post(_)]);
    let area = faced
        .map(|(_, area)| area)
        .filter(|_| (delves || deeds.iter().any(Deed::is_in_area)) && !(is_words && is_busy));
    // Whoever has perished did this under their own name.
    let lost = deeds.iter().find_map(|deed| match deed {
        Deed::Perished(who) if who.id == by => Some(who.clone()),
        _ => None,
    });
    (!deeds.is_empty()).then(|| JournalEntry { id: play.step, at, by: lost.or(person(game, by)), site, area, deeds })
}

fn name_what_it_was_about(deeds: &mut [Deed], play: &Play<'_>) {
    let track = play.events.iter().find_map(|event| match event {
        Event::Track(TrackEvent::Concerns(id)) => play.game.tracks.get(id),
        Event::Track(TrackEvent::Ended(track)) => Some(track),
        _ => None,
    });
    for deed in deeds {
        if let Deed::Move { made, about, .. } = deed
            && made.rule().track.kind().is_some()
        {
            *about = track.map(|track| track.name.clone());
        }
    }
}

fn person(game: &Game, id: PlayerId) -> Option<Person> {
    Some(Person { id, name: game.players.get(&id)?.known_as().clone() })
}

fn of_move(event: &Event, game: &Game) -> Option<Deed> {
    Some(match event {
        Event::Rolled { verdict: Verdict::Pending, .. } => return None,
        Event::Rolled { roll, verdict, .. } => match (roll.made, roll.scope.approach, verdict.outcome(roll)) {
            (Move::DelveTheDepths, Some(approach), outcome) => Deed::Delved { approach, outcome },
            (Move::Own, _, outcome) => Deed::OwnMove { name: roll.scope.name.clone()?, outcome },
            (made, _, outcome) => Deed::Move {
                made,
                outcome: Some(outcome),
                burned: matches!(verdict, Verdict::Burned(..)),
                about: roll.scope.name.clone(),
            },
        },
        Event::Made(
            made @ (Move::PayThePrice
            | Move::TurnTheTide
            | Move::ReachAMilestone
            | Move::ForsakeYourVow
            | Move::TakeAHiatus),
        ) => Deed::Move { made: *made, outcome: None, burned: false, about: None },
        Event::Settled { question: Question::Menu(menu, _), answer: Answer::Pick(pick), .. } => match (menu, pick) {
            (Menu::LostObjective, Pick::PressOn) => Deed::Deepened(game.site.as_ref()?.progress.rank),
            (_, Pick::Forsake) => Deed::Move { made: Move::ForsakeYourVow, outcome: None, burned: false, about: None },
            (Menu::EscapePrice | Menu::FightCost, _) => Deed::Paid(*pick),
            _ => return None,
        },
        Event::Table(reading) => Deed::Oracle(Passage::clipped(&reading.words())),
        Event::Note(text) => Deed::Note(text.clone()),
        Event::Story(text) => Deed::Story(text.clone()),
        Event::Posted(text) => Deed::Post(text.clone()),
        Event::Asked { odds, answer } => Deed::Asked { question: None, odds: *odds, answer: *answer },
        _ => return None,
    })
}

fn of_site(event: &SiteEvent, game: &Game) -> Option<Deed> {
    Some(match event {
        SiteEvent::Discovered => {
            let site = game.site.as_ref()?;
            let (name, objective) = (site.name.clone(), site.objective.clone());
            Deed::Discovered { name, nature: Text::clipped(&site.nature()), rank: site.progress.rank, objective }
        }
        SiteEvent::Returned { before, after, .. } => {
            Deed::Returned { name: game.site.as_ref()?.name.clone(), before: before.ticks, after: after.ticks }
        }
        SiteEvent::SetAside(site) => Deed::Left { site: site.id, name: site.name.clone() },
        SiteEvent::Led { before, now } if *before != Some(*now) => Deed::Led(person(game, *now)?),
        SiteEvent::Progress { before, after } => Deed::Progress { before: before.ticks, after: after.ticks },
        SiteEvent::Opportunity { roll: Some(_), text } => Deed::Opportunity(Passage::clipped(text)),
        SiteEvent::Opportunity { roll: None, text } => Deed::OtherOpportunity(Passage::clipped(text)),
        SiteEvent::Transition { kind, to, .. } => Deed::Transition { kind: *kind, to: to.name.clone() },
        SiteEvent::Found => Deed::Found,
        SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name) => Deed::Denizen(name.clone()),
        _ => return None,
    })
}

fn of_party(event: &PartyEvent, game: &Game, by: PlayerId) -> Option<Deed> {
    Some(match *event {
        PartyEvent::Joined => Deed::Joined,
        PartyEvent::Perished(id, ref name) => Deed::Perished(Person { id, name: name.clone() }),
        PartyEvent::CompanionDead(ref name) => Deed::CompanionDied(name.clone()),
        PartyEvent::Bond { ref name, change: 1, .. } => Deed::Bonded(name.clone()),
        PartyEvent::Bond { ref name, .. } => Deed::Unbonded(name.clone()),
        PartyEvent::Aiding(ally) => Deed::Aided(person(game, ally)?),
        PartyEvent::Marked(player, debility) => Deed::Debility { who: person(game, player)?, debility, marked: true },
        PartyEvent::Cleared(player, debility) => Deed::Debility { who: person(game, player)?, debility, marked: false },
        PartyEvent::Meter { player, meter: meter @ (Meter::Health | Meter::Spirit), before, after, .. }
            if player == by && after < before =>
        {
            Deed::Hurt { meter, left: Rating::clamped(after) }
        }
        _ => return None,
    })
}

fn of_track(event: &TrackEvent) -> Option<Deed> {
    Some(match event {
        TrackEvent::Opened(_, track) => {
            Deed::TrackBegun { kind: track.kind, name: track.name.clone(), rank: track.progress.rank }
        }
        TrackEvent::Changed { before, after, .. } if before.progress != after.progress => {
            Deed::TrackMarked { name: after.name.clone(), ticks: after.progress.ticks, kind: Some(after.kind) }
        }
        TrackEvent::Ended(track) => Deed::TrackEnded { kind: track.kind, name: track.name.clone() },
        TrackEvent::ThreatBegun(threat) | TrackEvent::Menace { after: threat, .. } => {
            Deed::Threat { name: threat.name.clone(), menace: threat.menace }
        }
        _ => return None,
    })
}
