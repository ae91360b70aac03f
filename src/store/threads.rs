//! Which threads play their channel's game.

use std::time::Instant;

use super::statement::sql;
use super::{Audience, GameLocation, Parent, Store, StoreError};
use crate::commands::Membership;
use crate::rules::Optional;

/// A thread, and whether it plays its channel's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thread {
    pub id: u64,
    pub server: Option<u64>,
    pub parent: Parent,
    pub membership: Membership,
    /// Its channel has a game, and its players have yet to be told whether they play it.
    pub is_new: bool,
}

impl Thread {
    /// The location of the game that it plays.
    pub fn place(self) -> GameLocation {
        match self.membership {
            Membership::Joined => GameLocation { game: self.parent.channel, server: self.server, parent: None },
            Membership::Apart => GameLocation { game: self.id, server: self.server, parent: Some(self.parent) },
        }
    }
}

impl Store {
    /// Returns `None`, without a query, if the location is not a thread.
    pub async fn thread(&self, place: GameLocation) -> Result<Option<Thread>, StoreError> {
        let GameLocation { game: id, server, parent: Some(parent) } = place else { return Ok(None) };
        // The second value is the channel's setting, and only there for a thread with no game under a channel with one.
        let (joined, invited): (Option<bool>, Option<bool>) = sqlx::query_as(
            "SELECT (SELECT joined FROM threads WHERE id = $1), (
                 SELECT $3 IN (SELECT value FROM json_each(iif(json_valid(state), state, '{}'), '$.options'))
                 FROM games WHERE id = $2
                 AND NOT EXISTS (SELECT 1 FROM threads WHERE id = $1) AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1)
             )",
        )
        .bind(id.cast_signed())
        .bind(parent.channel.cast_signed())
        .bind(Optional::Threads.to_string())
        .fetch_one(&self.readers)
        .await?;
        let joins = joined.unwrap_or(invited == Some(true) && parent.audience == Audience::Public);
        let membership = if joins { Membership::Joined } else { Membership::Apart };
        Ok(Some(Thread { id, server, parent, membership, is_new: invited.is_some() }))
    }

    /// Stores a player's choice to join or leave the channel's game.
    pub async fn decide_thread(&self, thread: Thread, deadline: Instant) -> Result<(), StoreError> {
        self.put_thread("INSERT OR REPLACE INTO threads VALUES ($1, $2, $3, $4)", thread, deadline).await
    }

    /// Stores a new thread's default, unless a player has chosen or the channel's game has been erased meanwhile.
    pub async fn note_thread(&self, thread: Thread, deadline: Instant) -> Result<(), StoreError> {
        let put = "INSERT OR IGNORE INTO threads SELECT $1, $2, $3, $4 FROM games WHERE id = $2";
        self.put_thread(put, thread, deadline).await
    }

    async fn put_thread(&self, put: &'static str, thread: Thread, deadline: Instant) -> Result<(), StoreError> {
        let joined = i64::from(thread.membership == Membership::Joined);
        self.write(deadline, vec![sql!(put, thread.id, thread.parent.channel, thread.server, joined)]).await
    }
}
