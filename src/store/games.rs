//! Reading a game and its sites.

use super::batch::{self, LOAD};
use super::{Db, FORMAT, StoreError, from_json, signed, to_json};
use crate::rules::{Character, Game, Site};
use crate::values::{Id, PlayerId};

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The channel, thread or DM, which is the game's id.
    pub game: u64,
    pub server: Option<u64>,
    /// A thread's channel, with which it is deleted.
    pub parent: Option<u64>,
}

/// A game as it is stored, or an empty one.
#[derive(Clone, Debug)]
pub struct Saved {
    pub game: Game,
    /// `game` as it was stored, which becomes the next step's snapshot.
    pub(super) text: String,
    /// The last id given out. `None` until the game's first action.
    pub serial: Option<Id>,
    /// The depth and origin of the newest step.
    pub head: Option<(i64, Id)>,
    /// The interaction that was asked about has been applied already.
    pub repeated: bool,
}

impl Db<'_> {
    pub async fn load(&mut self, game: u64, interaction: Option<u64>) -> Result<Saved, StoreError> {
        let (_, format, serial, text, depth, origin, repeated) = match self.transaction.take_loaded(game) {
            Some(row) => row,
            None => {
                sqlx::query_as(LOAD).bind(batch::keys([(game, interaction)])?).fetch_one(self.reading().await?).await?
            }
        };
        if let Some(format) = format.filter(|&format| format > FORMAT) {
            return Err(StoreError::Newer(format));
        }
        let text = text.map_or_else(|| to_json(&Game::default()), Ok)?;
        Ok(Saved { game: from_json(&text)?, text, serial, head: depth.zip(origin), repeated })
    }

    /// The sites set aside, oldest first.
    pub async fn sites(&mut self, game: u64) -> Result<Vec<Site>, StoreError> {
        let query = sqlx::query_scalar("SELECT state FROM sites WHERE game = ? ORDER BY id").bind(signed(game));
        let texts: Vec<String> = query.fetch_all(self.reading().await?).await?;
        texts.iter().map(|text| from_json(text)).collect()
    }

    /// The player's characters in other games, each with its game. The most recently played come first.
    pub async fn characters(&mut self, player: PlayerId, except: u64) -> Result<Vec<(u64, Character)>, StoreError> {
        let rows: Vec<(i64, String)> = sqlx::query_as(
            "SELECT id, sheet FROM (
                 SELECT id, played_at, iif(json_valid(state), state -> 'players' -> $3 -> 'character', NULL) AS sheet
                 FROM seats JOIN games ON games.id = seats.game WHERE player = $1 AND game != $2
             ) WHERE sheet IS NOT NULL ORDER BY played_at DESC, id DESC LIMIT 100",
        )
        .bind(signed(player.0))
        .bind(signed(except))
        .bind(format!("$.\"{player}\""))
        .fetch_all(self.reading().await?)
        .await?;
        Ok(rows.iter().filter_map(|(game, sheet)| Some((game.cast_unsigned(), from_json(sheet).ok()?))).collect())
    }

    pub(super) async fn put_site(&mut self, game: u64, id: Id, site: Option<&Site>) -> Result<(), StoreError> {
        let query = match site {
            Some(site) => {
                sqlx::query("INSERT OR REPLACE INTO sites (state, game, id) VALUES (?, ?, ?)").bind(to_json(site)?)
            }
            None => sqlx::query("DELETE FROM sites WHERE game = ? AND id = ?"),
        };
        query.bind(signed(game)).bind(id).execute(self.writing().await?).await?;
        Ok(())
    }
}
