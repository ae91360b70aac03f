//! Shares out the usual stats of a new character.

use super::pick;
use crate::rules::{Approach, ByStat, Play, Rating};

const USUAL: [i32; 5] = [3, 2, 2, 1, 1];

/// Whether they are 3, 2, 2, 1 and 1, in any order.
pub fn are_usual(stats: &ByStat<Rating>) -> bool {
    let mut values = Approach::STATS.map(|stat| stats.get(stat).unwrap_or_default().get());
    values.sort_by(|one, other| other.cmp(one));
    values == USUAL
}

/// The stats that have no value yet.
pub fn missing(given: &ByStat<Option<Rating>>) -> Vec<Approach> {
    Approach::STATS.into_iter().filter(|&stat| given.get(stat).flatten().is_none()).collect()
}

/// A value for each missing stat, highest first. A given value that is not a usual one uses up the nearest.
pub fn values_left(given: &ByStat<Option<Rating>>) -> Vec<Rating> {
    let mut left = USUAL.to_vec();
    for value in Approach::STATS.into_iter().filter_map(|stat| given.get(stat).flatten()) {
        if let Some((nearest, _)) = left.iter().enumerate().min_by_key(|(_, usual)| usual.abs_diff(value.get())) {
            left.remove(nearest);
        }
    }
    left.into_iter().map(Rating::clamped).collect()
}

/// Gives a missing stat the highest value that is left.
pub(super) fn assign(given: &mut ByStat<Option<Rating>>, stat: Approach) {
    let highest = values_left(given).first().copied();
    if let Some(value) = given.get_mut(stat) {
        *value = value.or(highest);
    }
}

/// Deals the values that are left to the missing stats, at random.
pub(super) fn roll(play: &mut Play<'_>, mut given: ByStat<Option<Rating>>) -> ByStat<Rating> {
    while let Some(stat) = pick(play, missing(&given)) {
        assign(&mut given, stat);
    }
    let [edge, heart, iron, shadow, wits] = Approach::STATS.map(|stat| given.get(stat).flatten().unwrap_or_default());
    ByStat { edge, heart, iron, shadow, wits }
}
