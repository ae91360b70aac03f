//! Takes one roll out of a game's history while keeping what has been done since.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::rules::{Game, Momentum, Rating, Ticks};
use crate::store::{Rows, Step};
use crate::values::{Id, PlayerId};

/// Fields whose changes add up, so that one can be taken out from under a later one.
const COUNTERS: [&str; 7] = ["momentum", "health", "spirit", "supply", "xp", "failure", "ticks"];

/// The game and rows as if `roll` and the choices that followed from it had not happened.
/// `None` if a later step cannot be told apart from them.
pub(super) fn without(roll: Id, steps: &[(Step, Game)], current: &Game) -> Option<(Game, Rows)> {
    let (mut game, mut after, mut followed) = (current.clone(), current, false);
    let (mut rows, mut touched_since) = (Rows::default(), BTreeSet::<Id>::new());
    for (step, before) in steps.iter().rev() {
        let sites = &step.rows_before.sites;
        if step.origin != roll {
            touched_since.extend(sites.keys().chain(step.rows_before.journal.keys()));
            followed = true;
        } else if sites.keys().chain([&step.id]).any(|id| touched_since.contains(id))
            || followed && hides_a_change(before, after, &game)
        {
            return None;
        } else {
            game = revert_game(before, after, &game)?;
            rows.sites.extend(sites.clone());
            rows.journal.insert(step.id, None);
        }
        after = before;
    }
    let possible = game.sheets().all(|(_, sheet)| sheet.momentum.get() <= sheet.highest_momentum());
    possible.then_some((game, rows))
}

/// Whether a counter that the roll moved has stood at a bound, where a later gain or loss would have left no trace.
fn hides_a_change(before: &Game, after: &Game, now: &Game) -> bool {
    let [before, after, now] = [before, after, now].map(counters);
    let find = |counters: &[Counter], wanted: &Counter| {
        counters.iter().find(|other| other.place == wanted.place).map(|found| (found.value, found.at_bound))
    };
    after
        .iter()
        .filter(|counter| find(&before, counter).is_some_and(|(value, _)| value != counter.value))
        .any(|counter| counter.at_bound || find(&now, counter).is_some_and(|(_, at_bound)| at_bound))
}

struct Counter {
    place: (u64, &'static str),
    value: i32,
    at_bound: bool,
}

fn counters(game: &Game) -> Vec<Counter> {
    let counter = |owner: u64, name, value: i32, bounds: [i32; 2]| Counter {
        place: (owner, name),
        value,
        at_bound: bounds.contains(&value),
    };
    let tracks = game
        .site
        .iter()
        .map(|site| (site.id, site.progress))
        .chain(game.tracks.iter().map(|(&id, track)| (id, track.progress)));
    let mut all: Vec<Counter> = tracks
        .map(|(id, progress)| counter(id.get().cast_unsigned(), "ticks", progress.ticks.get(), [0, Ticks::MAX]))
        .collect();
    all.push(counter(0, "supply", game.supply.get(), [0, Rating::MAX]));
    for (PlayerId(player), sheet) in game.sheets() {
        all.push(counter(player, "momentum", sheet.momentum.get(), [Momentum::MIN, sheet.highest_momentum()]));
        all.extend(
            [("health", sheet.health), ("spirit", sheet.spirit)]
                .map(|(name, meter)| counter(player, name, meter.get(), [0, Rating::MAX])),
        );
    }
    all
}

fn revert_game(before: &Game, after: &Game, now: &Game) -> Option<Game> {
    // Where a player's journal opens is no effect of their roll, and a note written since must not count as a clash.
    let aligned = |game: &Game| {
        let mut game = game.clone();
        game.players
            .iter_mut()
            .filter_map(|(id, player)| Some((player, now.players.get(id)?)))
            .for_each(|(player, now)| player.last_entry = now.last_entry);
        serde_json::to_value(game).ok()
    };
    let [before, after, now] = [before, after, now].map(aligned);
    serde_json::from_value(revert("", &before?, &after?, now?)?).ok()
}

/// Undoes within `now` the change from `before` to `after`. A field that is absent counts as null.
fn revert(name: &str, before: &Value, after: &Value, now: Value) -> Option<Value> {
    if before == after {
        return Some(now);
    }
    if *after == now {
        return Some(before.clone());
    }
    if let (true, Some(before), Some(after), Some(now)) =
        (COUNTERS.contains(&name), before.as_i64(), after.as_i64(), now.as_i64())
    {
        return Some((now - (after - before)).into());
    }
    // A player with no open choice has no such field.
    let fields = |value: &Value| value.as_object().cloned().or_else(|| (name == "choices").then(Map::new));
    let (before, after, mut now) = (fields(before)?, fields(after)?, fields(&now)?);
    for key in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let [before, after] = [&before, &after].map(|fields| fields.get(key).unwrap_or(&Value::Null));
        match revert(key, before, after, now.remove(key).unwrap_or_default())? {
            Value::Null => None,
            value => now.insert(key.clone(), value),
        };
    }
    Some(Value::Object(now))
}
