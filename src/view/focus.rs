//! The site, track or sheet that a message's status panel shows, and whose moves its controls offer.

use crate::rules::{
    Character, Event, Game, Goal, Move, PartyEvent, Question, Report, Scope, SetupEvent, Site, SiteEvent, Track,
    TrackEvent, TrackKind,
};
use crate::values::{Id, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Site,
    Track(Id),
    Sheet(PlayerId),
    /// Wherever the party is: in its fight, journey or scene challenge, or else in its site.
    Underway,
}

/// A [`Focus`] that has been looked up in the game.
#[derive(Clone, Copy)]
pub enum ResolvedFocus<'a> {
    Site(&'a Site),
    Track(Id, &'a Track),
    Sheet(PlayerId, &'a Character),
    /// Between sites, with no journey begun.
    BetweenSites,
}

impl Focus {
    /// What an action was about.
    pub fn of(game: &Game, report: &Report) -> Self {
        for event in &report.events {
            match *event {
                Event::Setup(SetupEvent::Finished(Goal::Character)) => return Self::Sheet(report.actor),
                // What a quick delve does to its vow and sheets never takes the focus from where the party is.
                Event::Quick(_) => return Self::Underway,
                // The story prints the new ability in full, so the sheet would not fit under it.
                Event::Made(Move::Advance) => return Self::Underway,
                // Likewise for a new asset with no ability marked, whose story prints all three.
                Event::Party(PartyEvent::Asset { after: Some(ref asset), .. }) if asset.marks() == 0 => {
                    return Self::Underway;
                }
                Event::Party(
                    PartyEvent::Joined | PartyEvent::Bond { .. } | PartyEvent::Edited(_) | PartyEvent::Asset { .. },
                ) if report.dice.used.is_empty() && !matches!(report.events.first(), Some(Event::Settled { .. })) => {
                    return Self::Sheet(report.actor);
                }
                Event::Party(PartyEvent::Given { to }) => return Self::Sheet(to),
                Event::Settled { question: Question::Milestone, .. } => return Self::Underway,
                Event::Settled { question: Question::Menu(_, Scope { track: Some(id), .. }), .. }
                    if game.tracks.contains_key(&id) =>
                {
                    return Self::Track(id);
                }
                Event::Site(SiteEvent::Progress { .. } | SiteEvent::Edited(_) | SiteEvent::Ahead(_)) => {
                    return Self::Site;
                }
                // A roll that counts toward a scene challenge may be made in a fight, which then stays in focus.
                Event::Rolled { ref roll, .. } if roll.scope.scene.is_some() => return Self::Underway,
                Event::Track(TrackEvent::Concerns(id) | TrackEvent::Changed { id, .. })
                    if game.tracks.contains_key(&id) =>
                {
                    return Self::Track(id);
                }
                _ => {}
            }
        }
        Self::Underway
    }

    pub fn resolve(self, game: &Game) -> ResolvedFocus<'_> {
        let track = |id: Id| game.tracks.get(&id).map(|track| ResolvedFocus::Track(id, track));
        let site = || game.site.as_ref().map(ResolvedFocus::Site);
        let named = match self {
            Self::Site => site(),
            Self::Track(id) => track(id),
            Self::Sheet(player) => game.character(player).map(|sheet| ResolvedFocus::Sheet(player, sheet)),
            Self::Underway => None,
        };
        let newest = || game.newest(TrackKind::Scene).or(game.newest(TrackKind::Journey)).and_then(|(id, _)| track(id));
        named.or(game.underway.and_then(track)).or_else(site).or_else(newest).unwrap_or(ResolvedFocus::BetweenSites)
    }
}

impl ResolvedFocus<'_> {
    /// The id of the site or the track whose boxes are shown.
    pub fn id(self) -> Option<Id> {
        match self {
            Self::Site(site) => Some(site.id),
            Self::Track(id, _) => Some(id),
            Self::Sheet(..) | Self::BetweenSites => None,
        }
    }
}
