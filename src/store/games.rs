//! Reading a game and its sites.

use sqlx::SqliteConnection;

use super::error::StoreError;
use super::handle::{Store, StoreReader};
use super::job::stored_id;
use super::saved::{Head, JournalId, SavedGame};
use super::upgrade::Document;
use crate::rules::{Character, Game, Site};
use crate::values::{Name, PlayerId};

/// A game's format, serial, book, depth, origin and state.
type GameRow = (i64, i64, i64, Option<i64>, Option<i64>, Vec<u8>);

/// A character that its player could bring from another game.
pub struct CharacterInOtherGame {
    pub game: u64,
    /// The name of that game's channel. A DM has none.
    pub channel: Option<String>,
    /// The site that its party is in.
    pub site: Option<Name>,
    pub sheet: Character,
}

/// The game with an empty state, and its state as it is stored.
async fn fetch(connection: &mut SqliteConnection, id: u64) -> Result<(SavedGame, Option<Vec<u8>>), StoreError> {
    let query = sqlx::query_as("SELECT format, serial, book, depth, origin, state FROM games WHERE id = ?");
    let row: Option<GameRow> = query.bind(id.cast_signed()).fetch_optional(connection).await?;
    let empty = SavedGame::empty(id);
    let Some((format, serial, book, depth, origin, state)) = row else { return Ok((empty, None)) };
    let head = depth.zip(origin.map(stored_id).transpose()?).map(|(depth, origin)| Head { depth, origin });
    Ok((SavedGame { serial: Some(stored_id(serial)?), head, journal: JournalId(book), format, ..empty }, Some(state)))
}

async fn load(connection: &mut SqliteConnection, id: u64) -> Result<SavedGame, StoreError> {
    let (mut saved, state) = fetch(connection, id).await?;
    if let Some(state) = state {
        saved.game = Document::Game.read(saved.format, &state)?;
        saved.text = String::from_utf8(state).ok();
    }
    Ok(saved)
}

impl Store {
    pub async fn load(&self, game: u64) -> Result<SavedGame, StoreError> {
        load(&mut *self.readers.acquire().await?, game).await
    }

    /// As [`Store::load`], but a game that cannot be read comes back [damaged](SavedGame::is_damaged), fit only for erasing.
    pub async fn load_even_if_damaged(&self, game: u64) -> Result<SavedGame, StoreError> {
        let mut connection = self.readers.acquire().await?;
        match load(&mut connection, game).await {
            Err(StoreError::Unreadable(_)) => Ok(fetch(&mut connection, game).await?.0),
            loaded => loaded,
        }
    }

    /// The game as this process last saved it. A commit finds out if that is stale; any other answer must check.
    pub fn cached(&self, game: u64) -> Option<SavedGame> {
        self.kept.get(&game)?.read(game).ok()
    }

    /// Whether this interaction has changed a game already.
    pub async fn has_counted(&self, interaction: u64) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM interactions WHERE id = ?)");
        Ok(query.bind(interaction.cast_signed()).fetch_one(&self.readers).await?)
    }
}

impl StoreReader {
    pub async fn load(&mut self, game: u64) -> Result<SavedGame, StoreError> {
        load(&mut self.0, game).await
    }

    /// The sites set aside, oldest first.
    pub async fn sites(&mut self, book: JournalId) -> Result<Vec<Site>, StoreError> {
        let query = sqlx::query_as("SELECT format, state FROM sites WHERE book = ? ORDER BY id").bind(book.0);
        let rows: Vec<(i64, Vec<u8>)> = query.fetch_all(&mut *self.0).await?;
        rows.iter().map(|(format, text)| Document::Site.read(*format, text)).collect()
    }

    /// The player's characters in the other games where they have acted. The most recently played come first.
    pub async fn characters(&mut self, player: PlayerId, except: u64) -> Result<Vec<CharacterInOtherGame>, StoreError> {
        let rows: Vec<(i64, Option<String>, i64, Vec<u8>)> = sqlx::query_as(
            "SELECT id, name, format, state FROM seats JOIN games ON games.id = seats.game
             WHERE player = $1 AND acted AND game != $2
             AND iif(json_valid(state), state -> 'players' -> $3 -> 'character', NULL) IS NOT NULL
             ORDER BY played_at DESC, id DESC LIMIT 100",
        )
        .bind(player.0.cast_signed())
        .bind(except.cast_signed())
        .bind(format!("$.\"{player}\""))
        .fetch_all(&mut *self.0)
        .await?;
        let mut characters = Vec::new();
        for (id, channel, format, state) in rows {
            let id = id.cast_unsigned();
            match Document::Game.read::<Game>(format, &state) {
                Ok(game) => {
                    let Some(sheet) = game.character(player).cloned() else { continue };
                    characters.push(CharacterInOtherGame {
                        game: id,
                        channel,
                        site: game.site.map(|site| site.name),
                        sheet,
                    });
                }
                Err(error) => tracing::warn!(game = id, %error, "a game's characters were left out"),
            }
        }
        Ok(characters)
    }
}
