//! The journal: what an action leaves behind, for the recap, the map and the exports.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Approach, Debility, Event, Game, Menu, Meter, Move, Outcome, PartyEvent, Person, Pick, Question, Rank,
    Rating, StoryEvent, Ticks, TrackEvent, TrackKind, Verdict,
};
use super::{Menace, Site};
use crate::content::CardKind;
use crate::values::{Id, Name, Passage, Phrase, PlayerId, Text};

/// Where a page of the journal begins or ends.
#[derive(Clone, Copy, Debug)]
pub enum Cursor {
    From(Id),
    Before(Id),
}

/// One step of play, told in terms that need neither the game nor its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The id of its step.
    pub id: Id,
    /// Seconds since 1970.
    pub at: i64,
    /// Under their character's name. `None` for a player who has been forgotten.
    pub by: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Id>,
    /// The area that the party faced, where the deeds belong to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub area: Option<Passage>,
    pub deeds: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Deed {
    Discovered {
        name: Name,
        nature: Text<400>,
        rank: Rank,
        objective: Option<Phrase>,
    },
    Returned {
        name: Name,
        before: Ticks,
        after: Ticks,
    },
    Left {
        site: Id,
        name: Name,
    },
    Led(Person),
    Delved {
        approach: Approach,
        outcome: Outcome,
    },
    Progress {
        before: Ticks,
        after: Ticks,
    },
    Deepened(Rank),
    Danger(Passage),
    Denizen(Name),
    Opportunity(Passage),
    /// Takes the place of the last one.
    OtherOpportunity(Passage),
    Transition {
        kind: CardKind,
        to: Name,
    },
    Found,
    Move {
        name: Name,
        outcome: Option<Outcome>,
        burned: bool,
    },
    Aided(Person),
    Paid(Pick),
    Oracle(Passage),
    Hurt {
        meter: Meter,
        left: Rating,
    },
    Debility {
        who: Person,
        debility: Debility,
        marked: bool,
    },
    Joined,
    TrackBegun {
        kind: TrackKind,
        name: Name,
        rank: Rank,
    },
    TrackMarked {
        name: Name,
        ticks: Ticks,
    },
    TrackEnded {
        kind: TrackKind,
        name: Name,
    },
    Threat {
        name: Name,
        menace: Menace,
    },
    Note(Passage),
}

impl Entry {
    /// `None` for an action that is no part of the story, such as a correction.
    pub(super) fn write(
        id: Id,
        at: i64,
        actor: PlayerId,
        faced: Option<(Id, Passage)>,
        game: &Game,
        events: &[Event],
    ) -> Option<Self> {
        let roller =
            events.iter().find_map(|event| if let Event::Rolled { roller, .. } = event { Some(*roller) } else { None });
        let by = roller.unwrap_or(actor);
        let mut deeds: Vec<Deed> = events.iter().flat_map(|event| deeds(event, game, by)).collect();
        // A roll names who led it, and an aid whom it was for, so these read better after it or not at all.
        deeds.retain(|deed| roller.is_none() || !matches!(deed, Deed::Led(_)));
        deeds.sort_by_key(|deed| !matches!(deed, Deed::Delved { .. } | Deed::Move { .. }));
        let in_area = |deed: &Deed| {
            matches!(
                deed,
                Deed::Delved { .. } | Deed::Progress { .. } | Deed::Danger(_) | Deed::Opportunity(_) | Deed::Note(_)
            )
        };
        let site = game.site.as_ref().map(|site| site.id).or(faced.as_ref().map(|(site, _)| *site));
        let area = faced.map(|(_, area)| area).filter(|_| deeds.iter().any(in_area));
        (!deeds.is_empty()).then(|| Self { id, at, by: person(game, by), site, area, deeds })
    }

    /// Takes out a player's name and their own words. What they did stays, as someone's.
    pub fn forget(mut self, player: PlayerId) -> Option<Self> {
        let theirs = self.by.take_if(|by| by.id == player).is_some();
        self.deeds.retain(|deed| match deed {
            Deed::Note(_) | Deed::Joined => !theirs,
            Deed::Led(who) | Deed::Aided(who) | Deed::Debility { who, .. } => who.id != player,
            _ => true,
        });
        (!self.deeds.is_empty()).then_some(self)
    }
}

fn person(game: &Game, id: PlayerId) -> Option<Person> {
    let player = game.players.get(&id)?;
    Some(Person { id, name: player.character.as_ref().map_or(&player.name, |sheet| &sheet.name).clone() })
}

fn discovered(site: &Site) -> Deed {
    Deed::Discovered {
        name: site.name.clone(),
        nature: Text::clipped(&site.nature()),
        rank: site.progress.rank,
        objective: site.objective.clone(),
    }
}

fn deeds(event: &Event, game: &Game, by: PlayerId) -> Vec<Deed> {
    let named = |made: Move| Name::clipped(&crate::values::title_case(made.key()));
    let deed = match event {
        Event::Discovered => game.site.as_ref().map(discovered),
        Event::Returned { before, after, .. } => game.site.as_ref().map(|site| Deed::Returned {
            name: site.name.clone(),
            before: before.ticks,
            after: after.ticks,
        }),
        Event::SetAside(site) => Some(Deed::Left { site: site.id, name: site.name.clone() }),
        Event::Led { before, now } if *before != Some(*now) => person(game, *now).map(Deed::Led),
        Event::Rolled { verdict: Verdict::MayBurn, .. } => None,
        Event::Rolled { made, throw, verdict, .. } => Some(match throw.action().and_then(|score| score.approach) {
            Some(approach) if *made == Move::DELVE => Deed::Delved { approach, outcome: verdict.outcome(throw) },
            _ => Deed::Move {
                name: named(*made),
                outcome: Some(verdict.outcome(throw)),
                burned: matches!(verdict, Verdict::Burned(..)),
            },
        }),
        Event::Made(
            made @ (Move::PAY_THE_PRICE | Move::TURN_THE_TIDE | Move::MILESTONE | Move::FORSAKE | Move::HIATUS),
        ) => Some(Deed::Move { name: named(*made), outcome: None, burned: false }),
        Event::SiteProgress { before, after } => Some(Deed::Progress { before: before.ticks, after: after.ticks }),
        Event::Settled { question: Question::Menu(menu, _), answer: Answer::Pick(pick), .. } => match (menu, pick) {
            (Menu::LostObjective, Pick::PressOn) => game.site.as_ref().map(|site| Deed::Deepened(site.progress.rank)),
            (Menu::EscapePrice | Menu::FightCost, _) => Some(Deed::Paid(*pick)),
            _ => None,
        },
        Event::Dangers { dangers, .. } => {
            return dangers.iter().map(|danger| Deed::Danger(Passage::clipped(&danger.text))).collect();
        }
        Event::Opportunity { roll: Some(_), text } => Some(Deed::Opportunity(Passage::clipped(text))),
        Event::Opportunity { roll: None, text } => Some(Deed::OtherOpportunity(Passage::clipped(text))),
        Event::Transition { kind, to, .. } => Some(Deed::Transition { kind: *kind, to: to.name.clone() }),
        Event::Found => Some(Deed::Found),
        Event::Table { reading, .. } => Some(Deed::Oracle(Passage::clipped(&reading.words()))),
        Event::Party(event) => party_deed(event, game, by),
        Event::Track(TrackEvent::Opened(_, track)) => {
            Some(Deed::TrackBegun { kind: track.kind, name: track.name.clone(), rank: track.progress.rank })
        }
        Event::Track(TrackEvent::Changed { before, after, .. }) if before.progress != after.progress => {
            Some(Deed::TrackMarked { name: after.name.clone(), ticks: after.progress.ticks })
        }
        Event::Track(TrackEvent::Ended(track)) => Some(Deed::TrackEnded { kind: track.kind, name: track.name.clone() }),
        Event::Story(StoryEvent::Note(text)) => Some(Deed::Note(text.clone())),
        Event::Story(StoryEvent::Denizen { name, .. } | StoryEvent::Met(name)) => name.clone().map(Deed::Denizen),
        Event::Story(StoryEvent::ThreatBegun(threat) | StoryEvent::Menace { after: threat, .. }) => {
            Some(Deed::Threat { name: threat.name.clone(), menace: threat.menace })
        }
        _ => None,
    };
    deed.into_iter().collect()
}

fn party_deed(event: &PartyEvent, game: &Game, by: PlayerId) -> Option<Deed> {
    match *event {
        PartyEvent::Joined => Some(Deed::Joined),
        PartyEvent::Aiding(ally) => person(game, ally).map(Deed::Aided),
        PartyEvent::Debility { player, debility, marked } => {
            Some(Deed::Debility { who: person(game, player)?, debility, marked })
        }
        PartyEvent::Meter { player, meter: meter @ (Meter::Health | Meter::Spirit), before, after, .. }
            if player == by && after < before =>
        {
            Some(Deed::Hurt { meter, left: Rating::clamped(after) })
        }
        _ => None,
    }
}
