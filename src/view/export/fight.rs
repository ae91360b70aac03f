//! A stretch of a fight, told as a passage and not as a line to each blow.

use super::markdown::text;
use crate::rules::{Deed, JournalEntry, Limit, Meter, Move, Outcome, Rating, TrackKind};
use crate::view::journal::sentence;

/// What each fighter has done since the last of the players' own words.
#[derive(Default)]
pub struct Blows(Vec<Fighter>);

#[derive(Default)]
struct Fighter {
    name: String,
    telling: usize,
    traded: usize,
    missed: usize,
    health: Option<Rating>,
}

impl Blows {
    /// Says whether the deed is one that the passage tells.
    pub fn count(&mut self, entry: &JournalEntry, deed: &Deed) -> bool {
        match *deed {
            Deed::Move { made: Move::Strike | Move::Clash, outcome: Some(outcome), .. } => {
                let Some(fighter) = self.fighter(entry) else { return false };
                *match outcome {
                    Outcome::Strong => &mut fighter.telling,
                    Outcome::Weak => &mut fighter.traded,
                    Outcome::Miss => &mut fighter.missed,
                } += 1;
            }
            Deed::Hurt { meter: Meter::Health, left } => {
                self.fighter(entry).into_iter().for_each(|fighter| fighter.health = Some(left))
            }
            Deed::Move { made: Move::EndureHarm | Move::PayThePrice, .. }
            | Deed::TrackMarked { kind: None | Some(TrackKind::Fight), .. } => {}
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
        let tell = |fighter: Fighter| {
            let deeds = [
                (fighter.telling > 0).then(|| format!("struck home{}", times(fighter.telling))),
                (fighter.traded > 0).then(|| format!("drew blood and was driven back{}", times(fighter.traded))),
                (fighter.missed > 0).then(|| format!("was outfought{}", times(fighter.missed))),
                fighter.health.map(|left| format!("was hurt, down to {left} health")),
            ];
            let deeds: Vec<String> = deeds.into_iter().flatten().collect();
            let (last, rest) = deeds.split_last()?;
            Some(format!(
                "{} {}{last}.",
                text(&fighter.name),
                rest.iter().map(|deed| format!("{deed}, ")).collect::<String>()
                    + if rest.is_empty() { "" } else { "and " }
            ))
        };
        self.0.drain(..).filter_map(tell).collect()
    }
}

fn times(count: usize) -> String {
    match count {
        1 => String::new(),
        2 => " twice".to_owned(),
        3 => " three times".to_owned(),
        _ => " again and again".to_owned(),
    }
}
