//! Erasing for good: on request, and when a game's place is gone.

use super::{Db, StoreError, signed, to_json};
use crate::values::PlayerId;

/// How long a game outlives its channel or server. docs/privacy.md states it.
pub const GRACE_DAYS: i64 = 30;

/// What Discord has said about where games are played.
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

impl Db<'_> {
    pub async fn erase_game(&mut self, game: u64) -> Result<(), StoreError> {
        // Homebrew has a game's id as its scope only in a DM or at the terminal.
        sqlx::query(
            "DELETE FROM homebrew WHERE scope = $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = $1 AND server IS NOT NULL);
             DELETE FROM games WHERE id = $1; DELETE FROM sites WHERE game = $1; DELETE FROM steps WHERE game = $1;
             DELETE FROM journal WHERE game = $1; DELETE FROM staged WHERE game = $1; DELETE FROM seats WHERE game = $1",
        )
        .bind(signed(game))
        .execute(self.erasing().await?)
        .await?;
        Ok(())
    }

    /// From every game, with those games' undo history, whose snapshots hold the player too. Gives the number of games.
    pub async fn erase_player(&mut self, player: PlayerId) -> Result<usize, StoreError> {
        let games: Vec<i64> = sqlx::query_scalar("SELECT game FROM seats WHERE player = ?")
            .bind(signed(player.0))
            .fetch_all(self.reading().await?)
            .await?;
        for id in games.iter().map(|game| game.cast_unsigned()) {
            let mut game = self.load(id, None).await?.game;
            game.forget(player);
            let entries = self
                .entries_naming(id, player)
                .await?
                .into_iter()
                .map(|entry| (entry.id, entry.forget(player)))
                .collect();
            self.put_entries(id, &entries).await?;
            sqlx::query("UPDATE games SET state = $2 WHERE id = $1; DELETE FROM steps WHERE game = $1; DELETE FROM staged WHERE game = $1")
                .bind(signed(id))
                .bind(to_json(&game)?)
                .execute(self.erasing().await?)
                .await?;
        }
        let rest = sqlx::query("DELETE FROM seats WHERE player = $1; DELETE FROM staged WHERE player = $1");
        rest.bind(signed(player.0)).execute(self.erasing().await?).await?;
        Ok(games.len())
    }

    pub async fn note_presence(&mut self, presence: &Presence, now: i64) -> Result<(), StoreError> {
        let query = match *presence {
            // Only a server that the bot was once in can be missed: with commands alone, it is a member of none.
            Presence::Listed { shard, shards, ref servers } => sqlx::query(
                "UPDATE servers SET gone_at = $1 WHERE gone_at IS NULL AND (id >> 22) % $3 = $2 AND id NOT IN (SELECT value FROM json_each($4));
                 INSERT INTO servers (id) SELECT value FROM json_each($4) WHERE true ON CONFLICT DO UPDATE SET gone_at = NULL WHERE gone_at IS NOT NULL",
            )
            .bind(now)
            .bind(shard)
            .bind(shards.max(1))
            .bind(to_json(&servers.iter().map(|&server| signed(server)).collect::<Vec<_>>())?),
            Presence::Joined(server) => {
                sqlx::query("INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET gone_at = NULL WHERE gone_at IS NOT NULL").bind(signed(server))
            }
            Presence::Removed(server) => sqlx::query("INSERT OR REPLACE INTO servers (id, gone_at) VALUES (?, ?)").bind(signed(server)).bind(now),
            Presence::ChannelDeleted(channel) => sqlx::query("UPDATE games SET gone_at = $2 WHERE id = $1 OR parent = $1").bind(signed(channel)).bind(now),
        };
        query.execute(self.writing().await?).await?;
        Ok(())
    }

    /// Erases a few of the games whose place was gone before `cutoff`, and that nobody has played since. Gives how many.
    pub async fn erase_gone(&mut self, cutoff: i64) -> Result<usize, StoreError> {
        let sql = "SELECT id FROM games WHERE played_at < $1 AND (gone_at < $1 OR server IN (SELECT id FROM servers WHERE gone_at < $1)) LIMIT 10";
        let games: Vec<i64> = sqlx::query_scalar(sql).bind(cutoff).fetch_all(self.reading().await?).await?;
        for game in &games {
            self.erase_game(game.cast_unsigned()).await?;
        }
        sqlx::query(
            "DELETE FROM homebrew WHERE scope IN (SELECT id FROM servers WHERE gone_at < $1 EXCEPT SELECT server FROM games);
             DELETE FROM servers WHERE id IN (SELECT id FROM servers WHERE gone_at < $1 EXCEPT SELECT server FROM games);
             DELETE FROM staged WHERE staged_at < $1",
        )
        .bind(cutoff)
        .execute(self.writing().await?)
        .await?;
        Ok(games.len())
    }

    /// Drops a few of the interactions with ids below `oldest`. Gives how many.
    pub async fn prune_interactions(&mut self, oldest: u64) -> Result<u64, StoreError> {
        let query =
            sqlx::query("DELETE FROM interactions WHERE id IN (SELECT id FROM interactions WHERE id < ? LIMIT 5000)");
        Ok(query.bind(signed(oldest)).execute(self.writing().await?).await?.rows_affected())
    }
}
