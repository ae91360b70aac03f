//! A stretch of a fight, told as a passage and not as a line to each blow.

use super::markdown::text;
use crate::rules::{JournalEntry, JournalEvent, Limit, Meter, Move, Outcome, Rating, TrackKind};
use crate::view::journal::sentence;

/// What each fighter has done since the last of the players' own words.
#[derive(Default)]
pub struct Blows(Vec<Fighter>);

#[derive(Default)]
struct Fighter {
    name: String,
    /// Their blows in order, with like ones counted together.
    runs: Vec<(Outcome, usize)>,
    health: Option<Rating>,
}

impl Blows {
    /// Says whether the deed is one that the passage tells.
    pub fn count(&mut self, entry: &JournalEntry, deed: &JournalEvent) -> bool {
        match *deed {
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
            self.0.push(Fighter { name: name.to_owned(), ..Fighter::default() });
        }
        self.0.iter_mut().find(|fighter| fighter.name == name)
    }

    /// The passage so far, after which the count begins again.
    pub fn tell(&mut self) -> Vec<String> {
        self.0.drain(..).filter_map(Fighter::tell).collect()
    }
}

impl Fighter {
    fn tell(self) -> Option<String> {
        let mut deeds: Vec<String> = match self.runs[..] {
            [first, _, _, .., last] => vec![run(first), "fought to and fro".to_owned(), run(last)],
            _ => self.runs.into_iter().map(run).collect(),
        };
        deeds.extend(self.health.map(|left| format!("came out of it with {left} health")));
        let last = deeds.pop()?;
        let earlier = if deeds.is_empty() {
            String::new()
        } else {
            format!("{}, {} ", deeds.join(", "), if self.health.is_some() { "and" } else { "then" })
        };
        Some(format!("{} {earlier}{last}.", text(&self.name)))
    }
}

fn run((outcome, count): (Outcome, usize)) -> String {
    let deed = match outcome {
        Outcome::Strong => "struck home",
        Outcome::Weak => "drew blood at a cost",
        Outcome::Miss => "was outfought",
    };
    format!("{deed}{}", times(count))
}

fn times(count: usize) -> String {
    match count {
        1 => String::new(),
        2 => " twice".to_owned(),
        3 => " three times".to_owned(),
        _ => " again and again".to_owned(),
    }
}
