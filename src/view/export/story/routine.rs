//! Finds a run of routine rolls, which no player told and of which nothing came but progress, and makes it one sentence.

use std::cmp::Ordering;

use super::Markdown;
use crate::i18n::{all_of, t};
use crate::rules::{JournalEntry, JournalEvent, Move, Outcome, TrackKind};
use crate::values::Name;
use crate::view::export::markdown::escape;
use crate::view::journal::sentence;

/// A sentence names no more areas, people or moves than this.
const MOST_NAMED: usize = 4;

/// What the entries of a run have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Activity<'a> {
    Delving,
    Fighting,
    Travelling(Option<&'a Name>),
    Milestones(&'a Name),
    Other,
}

pub struct Run<'a> {
    activity: Activity<'a>,
    pub entries: &'a [JournalEntry],
}

fn activity(entry: &JournalEntry) -> Option<Activity<'_>> {
    let is_delving = |event: &JournalEvent| match event {
        JournalEvent::Progress { before, after } => after >= before,
        event => matches!(event, JournalEvent::Delved { .. } | JournalEvent::Opportunity(_)),
    };
    match &entry.deeds[..] {
        events if entry.area.is_some() && events.iter().all(is_delving) => Some(Activity::Delving),
        [JournalEvent::TrackMarked { name, kind: Some(TrackKind::Vow), .. }]
        | [JournalEvent::Move { move_id: Move::ReachAMilestone, .. }, JournalEvent::TrackMarked { name, .. }] => {
            Some(Activity::Milestones(name))
        }
        [JournalEvent::Move { move_id, outcome: Some(_), burned: false, about }, rest @ ..]
            if rest.iter().all(|event| matches!(event, JournalEvent::TrackMarked { .. })) =>
        {
            match move_id {
                Move::Strike | Move::Clash => Some(Activity::Fighting),
                Move::UndertakeAJourney => Some(Activity::Travelling(about.as_ref())),
                Move::FaceDanger
                | Move::SecureAnAdvantage
                | Move::GatherInformation
                | Move::Heal
                | Move::Resupply
                | Move::MakeCamp
                | Move::CheckYourGear
                | Move::Compel
                | Move::ActionRoll => Some(Activity::Other),
                _ => None,
            }
        }
        _ => None,
    }
}

fn roll(entry: &JournalEntry) -> Option<(Move, Outcome)> {
    entry.deeds.iter().find_map(|event| match *event {
        JournalEvent::Delved { outcome, .. } => Some((Move::DelveTheDepths, outcome)),
        JournalEvent::Move { move_id, outcome, .. } => Some((move_id, outcome?)),
        _ => None,
    })
}

/// The first few different items, in order.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if found.len() <= MOST_NAMED && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}

impl<'a> Run<'a> {
    /// The run with which `journal` begins. Two rolls of different moves are not yet a run.
    pub fn starting(journal: &'a [JournalEntry]) -> Option<Self> {
        let first = journal.first()?;
        let shared = activity(first).filter(|&shared| roll(first).is_some() || shared != Activity::Delving)?;
        let belongs = |entry: &&JournalEntry| activity(entry) == Some(shared) && entry.site == first.site;
        let entries = &journal[..journal.iter().take_while(belongs).count()];
        let moves: Vec<Move> = entries.iter().filter_map(roll).map(|(made, _)| made).take(3).collect();
        let is_run = match (shared, &moves[..]) {
            (Activity::Milestones(_), _) => entries.len() > 1,
            (Activity::Other, [first, second]) => first == second,
            _ => moves.len() > 1,
        };
        is_run.then_some(Self { activity: shared, entries })
    }

    /// `passed` are the areas that the party went through before the one where the run ends.
    pub fn sentence(&self, passed: &[&str]) -> Markdown {
        let rolled = || self.entries.iter().filter_map(|entry| Some((entry, roll(entry)?)));
        let names = distinct(rolled().map(|(entry, _)| sentence::author(entry)));
        let people = names.len();
        let who = if people > MOST_NAMED { t!(export_party) } else { all_of(names.iter().map(|name| escape(name))) };
        let counts = [Outcome::Strong, Outcome::Weak, Outcome::Miss]
            .map(|wanted| (wanted, rolled().filter(|(_, (_, outcome))| *outcome == wanted).count()));
        let tally = counts.iter().filter(|(_, count)| *count > 0);
        let tally = tally.map(|(outcome, count)| t!(export_tally, outcome, count)).collect::<Vec<_>>().join(", ");
        let trend = match counts[0].1.cmp(&counts[2].1) {
            Ordering::Greater => "well",
            Ordering::Equal => "mixed",
            Ordering::Less => "badly",
        };
        match self.activity {
            Activity::Milestones(name) => t!(export_run_milestones, name = escape(name)),
            Activity::Fighting => t!(export_run_fighting, who, people, trend, tally),
            Activity::Travelling(_) => t!(export_run_travelling, who, people, trend, tally),
            Activity::Delving if passed.is_empty() => t!(export_run_attempts, who, people, tally),
            Activity::Delving if passed.len() > MOST_NAMED => {
                t!(export_run_many_areas, who, people, count = passed.len(), tally)
            }
            Activity::Delving => {
                let areas = passed.iter().map(|area| t!(export_area, area = escape(area.trim_end_matches('.'))));
                t!(export_run_areas, who, people, areas = all_of(areas), tally)
            }
            Activity::Other => {
                let moves = distinct(rolled().map(|(_, (made, _))| made));
                let moves = moves.iter().map(|made| t!(move_name, made)).collect::<Vec<_>>().join(", ");
                t!(export_run_other, who, people, trend, moves, tally)
            }
        }
    }
}
