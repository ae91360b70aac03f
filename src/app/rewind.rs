//! Takes one roll out of a game's history while keeping what other players have done since.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::rules::Game;
use crate::store::{Rows, Step};
use crate::values::Id;

/// The game and rows as if `roll` and the choices that followed from it had not happened.
/// `None` if a later step has changed something that they changed.
pub(super) fn without(roll: Id, steps: &[(Step, Game)], current: &Game) -> Option<(Game, Rows)> {
    let (mut game, mut after) = (current.clone(), current);
    let (mut rows, mut touched_since) = (Rows::default(), BTreeSet::<Id>::new());
    for (step, before) in steps.iter().rev() {
        let sites = &step.rows_before.sites;
        if step.origin != roll {
            touched_since.extend(sites.keys().chain(step.rows_before.journal.keys()));
        } else if sites.keys().chain([&step.id]).any(|id| touched_since.contains(id)) {
            return None;
        } else {
            game = revert_game(before, after, &game)?;
            rows.sites.extend(sites.clone());
            rows.journal.insert(step.id, None);
        }
        after = before;
    }
    Some((game, rows))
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
    serde_json::from_value(revert(&before?, &after?, now?)?).ok()
}

/// Undoes within `now` the change from `before` to `after`. A field that is absent counts as null.
fn revert(before: &Value, after: &Value, now: Value) -> Option<Value> {
    if before == after {
        return Some(now);
    }
    if *after == now {
        return Some(before.clone());
    }
    let (Value::Object(before), Value::Object(after), Value::Object(mut now)) = (before, after, now) else {
        return None;
    };
    for key in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
        let [before, after] = [before, after].map(|fields| fields.get(key).unwrap_or(&Value::Null));
        match revert(before, after, now.remove(key).unwrap_or_default())? {
            Value::Null => None,
            value => now.insert(key.clone(), value),
        };
    }
    Some(Value::Object(now))
}
