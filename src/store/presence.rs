//! Tracks the bot's servers, and erases the games of deleted channels and of servers that it has left.

use std::time::Instant;

use super::commit::{Changes, ExpectedGame};
use super::erase::game_erasure;
use super::handle::BACKGROUND_TIMEOUT;
use super::statement::{sql, stored_id, to_json};
use super::{Store, StoreError};

/// A gateway event about a server or a channel.
#[derive(Clone, Debug)]
pub enum Presence {
    /// Every server of one shard, whether it is up or in an outage.
    Listed {
        shard: u32,
        shards: u32,
        servers: Vec<u64>,
    },
    Joined(u64),
    Removed(u64),
    ChannelDeleted(u64),
}

/// What [`Store::erase_gone`] erased.
pub struct Erased {
    pub games: usize,
    /// The scopes whose homebrew may have been deleted too.
    pub scopes: Vec<u64>,
}

impl Store {
    /// The one server in which commands were last registered, if it was not everywhere.
    pub async fn command_server(&self) -> Result<Option<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = 'command_server'");
        Ok(query.fetch_optional(&self.readers).await?.map(i64::cast_unsigned))
    }

    pub async fn set_command_server(&self, server: Option<u64>, deadline: Instant) -> Result<(), StoreError> {
        let replace = "DELETE FROM settings WHERE name = 'command_server';
                       INSERT INTO settings SELECT 'command_server', $1 WHERE $1 IS NOT NULL";
        self.write(deadline, vec![sql!(replace, server)]).await
    }

    pub async fn note_presence(&self, presence: &Presence, now: i64) -> Result<(), StoreError> {
        let statement = match *presence {
            // Only servers that the bot was a member of count as gone. Its commands also work where it is not one.
            Presence::Listed { shard, shards, ref servers } => sql!(
                "UPDATE servers SET gone_at = $1 WHERE gone_at IS NULL AND (id >> 22) % $3 = $2 AND id NOT IN (SELECT value FROM json_each($4));
                 INSERT INTO servers (id) SELECT value FROM json_each($4) WHERE true ON CONFLICT DO UPDATE SET gone_at = NULL WHERE gone_at IS NOT NULL",
                now,
                i64::from(shard),
                i64::from(shards.max(1)),
                to_json(&servers.iter().map(|server| server.cast_signed()).collect::<Vec<_>>())?,
            ),
            Presence::Joined(server) => sql!(
                "INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET gone_at = NULL WHERE gone_at IS NOT NULL",
                server,
            ),
            Presence::Removed(server) => sql!("INSERT OR REPLACE INTO servers (id, gone_at) VALUES (?, ?)", server, now),
            Presence::ChannelDeleted(channel) => {
                sql!("UPDATE games SET gone_at = $2 WHERE id = $1 OR parent = $1;
                 DELETE FROM threads WHERE id = $1 OR channel = $1", channel, now)
            }
        };
        self.write(Instant::now() + BACKGROUND_TIMEOUT, vec![statement]).await
    }

    /// Erases the games whose channel or server was gone before `cutoff`, and that nobody has played since.
    pub async fn erase_gone(&self, cutoff: i64) -> Result<Erased, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, serial, server FROM games
             WHERE played_at < $1 AND (gone_at < $1 OR server IN (SELECT id FROM servers WHERE gone_at < $1))",
        );
        let gone: Vec<(i64, i64, Option<i64>)> = query.bind(cutoff).fetch_all(&self.readers).await?;
        let query = sqlx::query_scalar("SELECT id FROM servers WHERE gone_at < ?").bind(cutoff);
        let scopes = query.fetch_all(&self.readers).await?.into_iter().map(i64::cast_unsigned).collect();
        let mut erased = Erased { games: 0, scopes };
        for (game, serial, server) in gone {
            let (game, server) = (game.cast_unsigned(), server.map(i64::cast_unsigned));
            let expected = Some(ExpectedGame { id: game, serial: Some(stored_id(serial)?), state: None });
            match self.write_in_background(Changes { expected, ..vec![game_erasure(game, server)].into() }).await {
                Ok(_) => erased.games += 1,
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
            self.cache.remove(&game);
            erased.scopes.extend(server.is_none().then_some(game));
        }
        let rest = sql!(
            "DELETE FROM homebrew WHERE scope IN (SELECT id FROM servers WHERE gone_at < $1 EXCEPT SELECT server FROM games);
             DELETE FROM threads WHERE server IN (SELECT id FROM servers WHERE gone_at < $1 EXCEPT SELECT server FROM games);
             DELETE FROM servers WHERE id IN (SELECT id FROM servers WHERE gone_at < $1 EXCEPT SELECT server FROM games);
             DELETE FROM staged WHERE staged_at < $1; DELETE FROM held WHERE held_at < $1",
            cutoff,
        );
        self.write_in_background(vec![rest]).await?;
        Ok(erased)
    }

    /// Drops the interactions with ids below `oldest`.
    pub async fn prune_interactions(&self, oldest: u64) -> Result<(), StoreError> {
        let chunk = "DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE id < ? LIMIT 5000)";
        while self.write_in_background(vec![sql!(chunk, oldest)]).await? > 0 {}
        Ok(())
    }
}
