//! Turns an action's events into its journal entry.

use crate::rules::moves::rule::Exception;
use crate::rules::{
    Action, ChoiceAnswer, Event, Experience, Game, JournalEntry, JournalEvent, Menu, Meter, Move, PartyEvent, Person,
    Pick, Play, Question, Rating, SiteEvent, TrackEvent, Verdict, WordsEvent,
};
use crate::values::{Id, Passage, PlayerId, Text};

/// `ahead` is the site and its area ahead before the action. Returns `None` for an action outside the story, such as a
/// correction.
pub fn entry(play: &Play<'_>, action: &Action, at: i64, ahead: Option<(Id, Passage)>) -> Option<JournalEntry> {
    let game = &play.game;
    let roller = play.events.iter().find_map(|event| match event {
        Event::Rolled { roller, .. } => Some(*roller),
        _ => None,
    });
    let by = roller.unwrap_or(play.actor);
    let mut deeds: Vec<JournalEvent> = Vec::new();
    for event in &play.events {
        match event {
            Event::Site(SiteEvent::Dangers { dangers, .. }) => {
                deeds.extend(dangers.iter().map(|danger| JournalEvent::Danger {
                    text: Passage::clipped(&danger.text),
                    denizen: danger.denizen,
                }))
            }
            Event::Party(PartyEvent::Asset { before, after: Some(asset) })
                if play.events.contains(&Event::Made(Move::Advance)) =>
            {
                let had_rarity = before.as_ref().is_some_and(|before| before.rarity.is_some());
                let bought = asset.rarity.as_ref().filter(|_| !had_rarity).unwrap_or(&asset.name);
                deeds.push(JournalEvent::Learned(bought.clone()));
            }
            // A roll names who led it.
            Event::Site(SiteEvent::Led { .. }) if roller.is_some() => {}
            Event::Site(event) => deeds.extend(of_site(event, game)),
            Event::Party(
                PartyEvent::Meter { player, meter: Meter::Xp, asked: xp @ 1.., .. }
                | PartyEvent::WriteDown { player, meter: Meter::Xp, change: xp @ 1.. },
            ) if roller.is_some() => deeds
                .extend(person(game, *player).map(|who| JournalEvent::Earned { who, xp: Experience::clamped(*xp) })),
            Event::Party(event) => deeds.extend(of_party(event, game, by)),
            Event::Track(event) => {
                let marked = of_track(event).filter(|_| !action.corrects_a_track());
                deeds.extend(of_renaming(event).into_iter().chain(marked).chain(of_countdown(event)));
            }
            event => deeds.extend(of_move(event, game)),
        }
    }
    // What led up to the first roll, such as whom it aided, reads better after it.
    if let Some(first) = deeds.iter().position(|item| {
        matches!(item, JournalEvent::Delved { .. } | JournalEvent::Move { .. } | JournalEvent::OwnMove { .. })
    }) {
        let words = deeds
            .iter()
            .take_while(|item| {
                matches!(item, JournalEvent::Story(_) | JournalEvent::TrackBegun { .. } | JournalEvent::Pack { .. })
            })
            .count();
        deeds[words..=first].rotate_right(1);
    }
    deeds.sort_by_key(|item| matches!(item, JournalEvent::Earned { .. }));
    name_what_it_was_about(&mut deeds, play);
    let site = game.site.as_ref().map(|site| site.id).or(ahead.as_ref().map(|(site, _)| *site));
    let delves = play.events.iter().filter_map(Event::roll).any(|(roll, _)| roll.move_id == Move::DelveTheDepths);
    // A note belongs to the area ahead, unless the party is still busy in the last one.
    let is_busy = game.underway.is_some() || game.site.as_ref().is_some_and(|site| site.danger.is_some() || site.found);
    let is_words =
        matches!(deeds[..], [JournalEvent::Note(_) | JournalEvent::Post(_) | JournalEvent::ProxiedPost { .. }]);
    let area = ahead
        .map(|(_, area)| area)
        .filter(|_| (delves || deeds.iter().any(JournalEvent::is_in_area)) && !(is_words && is_busy));
    // A character who has just died is still the entry's author.
    let lost = deeds.iter().find_map(|item| match item {
        JournalEvent::Perished(who) if who.id == by => Some(who.clone()),
        _ => None,
    });
    (!deeds.is_empty()).then(|| JournalEntry { id: play.step, at, by: lost.or(person(game, by)), site, area, deeds })
}

fn name_what_it_was_about(deeds: &mut [JournalEvent], play: &Play<'_>) {
    let track = play.events.iter().find_map(|event| match event {
        Event::Track(TrackEvent::Concerns(id)) => play.game.tracks.get(id),
        Event::Track(TrackEvent::Ended(track)) => Some(track),
        _ => None,
    });
    for item in deeds {
        if let JournalEvent::Move { move_id, about, .. } = item
            && move_id.rule().track.kind().is_some()
        {
            *about = track.map(|track| track.name.clone());
        }
    }
}

fn person(game: &Game, id: PlayerId) -> Option<Person> {
    Some(Person { id, name: game.players.get(&id)?.known_as().clone() })
}

fn of_move(event: &Event, game: &Game) -> Option<JournalEvent> {
    Some(match event {
        Event::Rolled { verdict: Verdict::Pending, .. } => return None,
        Event::Rolled { roll, verdict, .. } => match (roll.move_id, roll.scope.approach, verdict.outcome(roll)) {
            (Move::DelveTheDepths, Some(approach), outcome) => JournalEvent::Delved { approach, outcome },
            (Move::Own, _, outcome) => JournalEvent::OwnMove { name: roll.scope.name.clone()?, outcome },
            (move_id, _, outcome) => JournalEvent::Move {
                move_id,
                outcome: Some(outcome),
                burned: matches!(verdict, Verdict::Burned(..)),
                about: roll.scope.name.clone(),
            },
        },
        Event::Made(move_id) if move_id.has(Exception::Journaled) => {
            JournalEvent::Move { move_id: *move_id, outcome: None, burned: false, about: None }
        }
        Event::Settled { question: Question::Menu(menu, _), answer: ChoiceAnswer::Pick(pick), .. } => {
            match (menu, pick) {
                (Menu::LostObjective, Pick::PressOn) => JournalEvent::Deepened(game.site.as_ref()?.progress.rank),
                (_, Pick::Forsake) => {
                    JournalEvent::Move { move_id: Move::ForsakeYourVow, outcome: None, burned: false, about: None }
                }
                (Menu::EscapePrice | Menu::FightCost, _) => JournalEvent::Paid(*pick),
                _ => return None,
            }
        }
        Event::Table(reading) => JournalEvent::Oracle(Passage::clipped(&reading.words())),
        Event::Note(text) => JournalEvent::Note(text.clone()),
        Event::Story(text) => JournalEvent::Story(text.clone()),
        Event::Words(WordsEvent::ProxiedPost { name, text }) => {
            JournalEvent::ProxiedPost { name: name.clone(), text: text.clone() }
        }
        Event::Posted(text) => JournalEvent::Post(text.clone()),
        Event::Asked { odds, answer } => JournalEvent::Asked { question: None, odds: *odds, answer: *answer },
        _ => return None,
    })
}

fn of_site(event: &SiteEvent, game: &Game) -> Option<JournalEvent> {
    Some(match event {
        SiteEvent::Discovered => {
            let site = game.site.as_ref()?;
            let (name, objective) = (site.name.clone(), site.objective.clone());
            JournalEvent::Discovered {
                name,
                nature: Text::clipped(&site.nature()),
                rank: site.progress.rank,
                objective,
            }
        }
        SiteEvent::Returned { before, after, .. } => {
            JournalEvent::Returned { name: game.site.as_ref()?.name.clone(), before: before.ticks, after: after.ticks }
        }
        SiteEvent::SetAside(site) => JournalEvent::Left { site: site.id, name: site.name.clone() },
        SiteEvent::Led { before, now } if *before != Some(*now) => JournalEvent::Led(person(game, *now)?),
        SiteEvent::Progress { before, after } => JournalEvent::Progress { before: before.ticks, after: after.ticks },
        SiteEvent::Opportunity { roll: Some(_), text } => JournalEvent::Opportunity(Passage::clipped(text)),
        SiteEvent::Opportunity { roll: None, text } => JournalEvent::OtherOpportunity(Passage::clipped(text)),
        SiteEvent::Transition { kind, to, .. } => JournalEvent::Transition { kind: *kind, to: to.name.clone() },
        SiteEvent::Found => JournalEvent::Found,
        SiteEvent::Denizen { name: Some(name), .. } | SiteEvent::Met(name) => JournalEvent::Denizen(name.clone()),
        _ => return None,
    })
}

fn of_party(event: &PartyEvent, game: &Game, by: PlayerId) -> Option<JournalEvent> {
    Some(match *event {
        PartyEvent::Joined => JournalEvent::Joined,
        PartyEvent::Perished(id, ref name) => JournalEvent::Perished(Person { id, name: name.clone() }),
        PartyEvent::CompanionDead(ref name) => JournalEvent::CompanionDied(name.clone()),
        PartyEvent::Bond { ref name, change: 1, .. } => JournalEvent::Bonded(name.clone()),
        PartyEvent::Bond { ref name, .. } => JournalEvent::Unbonded(name.clone()),
        PartyEvent::Aiding(ally) => JournalEvent::Aided(person(game, ally)?),
        PartyEvent::Marked(player, debility) => {
            JournalEvent::Debility { who: person(game, player)?, debility, marked: true }
        }
        PartyEvent::Cleared(player, debility) => {
            JournalEvent::Debility { who: person(game, player)?, debility, marked: false }
        }
        PartyEvent::Meter { player, meter: meter @ (Meter::Health | Meter::Spirit), before, after, .. }
            if player == by && after < before =>
        {
            JournalEvent::Hurt { meter, left: Rating::clamped(after) }
        }
        _ => return None,
    })
}

fn of_track(event: &TrackEvent) -> Option<JournalEvent> {
    Some(match event {
        TrackEvent::Opened(_, track) => {
            JournalEvent::TrackBegun { kind: track.kind(), name: track.name.clone(), rank: track.progress.rank }
        }
        TrackEvent::Changed { before, after, .. } if before.pack() != after.pack() => {
            JournalEvent::Pack { name: after.name.clone(), size: after.pack()?, rank: after.progress.rank }
        }
        TrackEvent::Changed { before, after, .. } if before.progress != after.progress => JournalEvent::TrackMarked {
            name: after.name.clone(),
            ticks: after.progress.ticks,
            kind: Some(after.kind()),
        },
        TrackEvent::Ended(track) => JournalEvent::TrackEnded { kind: track.kind(), name: track.name.clone() },
        TrackEvent::ThreatBegun(threat) | TrackEvent::Menace { after: threat, .. } => {
            JournalEvent::Threat { name: threat.name.clone(), menace: threat.menace }
        }
        _ => return None,
    })
}

fn of_renaming(event: &TrackEvent) -> Option<JournalEvent> {
    let TrackEvent::Changed { before, after, .. } = event else { return None };
    (before.name != after.name)
        .then(|| JournalEvent::TrackRenamed { from: before.name.clone(), to: after.name.clone() })
}

fn of_countdown(event: &TrackEvent) -> Option<JournalEvent> {
    let TrackEvent::Changed { before, after, .. } = event else { return None };
    let boxes = after.countdown().filter(|&boxes| before.countdown() != Some(boxes))?;
    Some(JournalEvent::Countdown { name: after.name.clone(), boxes })
}
