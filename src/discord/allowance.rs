//! The day's gateway sessions. Discord resets the token of a bot that begins more than it is allowed.

use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;

use super::Access;
use super::rest::Failure;

/// Sessions that are never begun on purpose: more than a stuck client can use up before it is made anew.
const RESERVE: u64 = 50;

/// Where the gateway is, and how much of it the bot may use.
#[derive(Deserialize)]
pub(super) struct SessionStartLimit {
    pub url: String,
    pub shards: NonZero<u32>,
    session_start_limit: Limit,
}

#[derive(Deserialize)]
struct Limit {
    remaining: u64,
    /// In milliseconds.
    reset_after: u64,
}

impl SessionStartLimit {
    pub(super) async fn look_up(access: &Access) -> Result<Self, Failure> {
        access.get("/gateway/bot").await
    }

    pub(super) fn remaining(&self) -> u64 {
        self.session_start_limit.remaining
    }

    pub(super) fn beyond_reserve(&self) -> u64 {
        self.remaining().saturating_sub(RESERVE)
    }

    /// How long until every shard can connect without touching the reserve, if they cannot now.
    pub(super) fn wait(&self) -> Option<Duration> {
        let renewal = Duration::from_secs(self.session_start_limit.reset_after / 1000 + 1);
        (self.beyond_reserve() < self.shards.get().into()).then_some(renewal)
    }
}
