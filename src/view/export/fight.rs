//! Sums up the rolls of a fight in one sentence for each fighter.

use super::markdown::escape;
use crate::i18n::t;
use crate::rules::{JournalEntry, JournalEvent, Limit, Meter, Move, Outcome, Rating, TrackKind};
use crate::view::journal::sentence;

/// What each fighter has done since the last of the players' own words.
#[derive(Default)]
pub struct FightSummary(Vec<Fighter>);

#[derive(Default)]
struct Fighter {
    name: String,
    /// The outcomes of their attacks in order, each with how many times in a row it came.
    runs: Vec<(Outcome, usize)>,
    health: Option<Rating>,
}

impl FightSummary {
    /// Returns `false` for an event that the summary does not cover.
    pub fn add(&mut self, entry: &JournalEntry, event: &JournalEvent) -> bool {
        match *event {
            JournalEvent::Move { move_id: Move::Strike | Move::Clash, outcome: Some(outcome), .. } => {
                let Some(fighter) = self.fighter(entry) else { return false };
                match fighter.runs.last_mut() {
                    Some((last, count)) if *last == outcome => *count += 1,
                    _ => fighter.runs.push((outcome, 1)),
                }
            }
            JournalEvent::Hurt { meter: Meter::Health, left } => {
                self.fighter(entry).into_iter().for_each(|fighter| fighter.health = Some(left))
            }
            JournalEvent::Move { move_id: Move::EndureHarm | Move::PayThePrice, .. }
            | JournalEvent::TrackMarked { kind: None | Some(TrackKind::Fight), .. } => {}
            _ => return false,
        }
        true
    }

    fn fighter(&mut self, entry: &JournalEntry) -> Option<&mut Fighter> {
        let name = sentence::author(entry);
        if self.0.len() < Limit::Players.most() && self.0.iter().all(|fighter| fighter.name != name) {
            self.0.push(Fighter { name: name.clone(), ..Fighter::default() });
        }
        self.0.iter_mut().find(|fighter| fighter.name == name)
    }

    /// Empties the summary.
    pub fn take_sentences(&mut self) -> Vec<String> {
        self.0.drain(..).filter_map(Fighter::sentence).collect()
    }
}

impl Fighter {
    fn sentence(self) -> Option<String> {
        let run = |(outcome, count): (Outcome, usize)| t!(export_fight_run, outcome, count);
        let runs: Vec<String> = match self.runs[..] {
            [first, _, _, .., last] => vec![run(first), t!(export_fight_mixed_run), run(last)],
            _ => self.runs.into_iter().map(run).collect(),
        };
        let who = escape(&self.name);
        Some(match (&runs[..], self.health) {
            ([], None) => return None,
            ([], Some(health)) => t!(export_fight_health, who, health),
            (_, Some(health)) => t!(export_fight_runs_and_health, who, runs = runs.join(", "), health),
            ([last], None) => t!(export_fight_one_run, who, last),
            ([earlier @ .., last], None) => t!(export_fight_runs, who, earlier = earlier.join(", "), last),
        })
    }
}
