//! Public results that were stored but never reached Discord. The game's next public reply begins with them, so that
//! nobody repeats an action that has counted. They are held in memory only, so a restart loses them.
//!
//! A reply that Discord refuses is not held: its player gets it in private, as plain text.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::store::{Audience, GameLocation, Store, Thread};
use crate::values::PlayerId;
use crate::view::reply::placement;
use crate::view::{Embed, Reply};

const CAPACITY: usize = 512;
const CAPACITY_PER_GAME: usize = 8;
const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Default)]
pub(super) struct MissedResults(Mutex<State>);

#[derive(Default)]
struct State {
    /// Oldest first.
    results: Vec<MissedResult>,
    last_erasure: Option<Instant>,
}

pub(super) struct MissedResult {
    /// The channel or thread in which it should have been shown.
    pub place: GameLocation,
    pub game: u64,
    pub actor: PlayerId,
    /// When its interaction came.
    pub received: Instant,
    pub story: Vec<Embed>,
}

impl MissedResult {
    /// What was played in a private thread is shown nowhere else, even if the thread has joined its channel's game.
    fn may_be_shown_in(&self, place: GameLocation) -> bool {
        match self.place.parent {
            Some(parent) if parent.audience == Audience::Private => self.place.game == place.game,
            _ => channel_of(self.place) == channel_of(place),
        }
    }
}

impl MissedResults {
    /// Holds the results of a reply that was lost, whose interaction came at `received`. If anything has been erased
    /// since then they are dropped, because they may quote it.
    pub(super) fn hold(&self, lost: Vec<MissedResult>, received: Instant) {
        let mut state = self.state();
        if state.last_erasure.is_some_and(|erased| erased >= received) {
            return;
        }
        let results = &mut state.results;
        for result in lost {
            let game = result.game;
            results.insert(results.partition_point(|other| other.received <= result.received), result);
            let of_game: Vec<usize> = (0..results.len()).filter(|&index| results[index].game == game).collect();
            if of_game.len() > CAPACITY_PER_GAME {
                results.remove(of_game[0]);
            } else if results.len() > CAPACITY {
                results.remove(0);
            }
        }
    }

    /// Puts as many of the game's missed results as fit at the start of a public reply, and returns those.
    pub(super) async fn prepend_to(&self, reply: &mut Reply, place: GameLocation, store: &Store) -> Vec<MissedResult> {
        if reply.private || !self.state().results.iter().any(|result| result.may_be_shown_in(place)) {
            return Vec::new();
        }
        let Some(game) = game_of(place, store).await else { return Vec::new() };
        let is_due = |result: &MissedResult| result.game == game && result.may_be_shown_in(place);
        let results = &mut self.state().results;
        let stories = results.iter().filter(|result| is_due(result)).map(|result| &result.story[..]);
        let count = placement::begin_with_missed(reply, stories);
        results.extract_if(.., |result| is_due(result)).take(count).collect()
    }

    /// Drops the results that may quote what has just been erased.
    pub(super) fn erase(&self, is_affected: impl Fn(&MissedResult) -> bool) {
        let mut state = self.state();
        state.last_erasure = Some(Instant::now());
        state.results.retain(|result| !is_affected(result));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let expired = state.results.partition_point(|result| result.received.elapsed() > KEPT_FOR);
        state.results.drain(..expired);
        state
    }
}

/// The game that is played in a place: its own, or its channel's in a joined thread. `None` if the database fails.
pub(super) async fn game_of(place: GameLocation, store: &Store) -> Option<u64> {
    Some(store.thread(place).await.ok()?.map_or(place, Thread::place).game)
}

fn channel_of(place: GameLocation) -> u64 {
    place.parent.map_or(place.game, |parent| parent.channel)
}
