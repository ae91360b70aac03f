//! A game as it was last stored, with its sites and its players.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use super::statement::stored_id;
use super::upgrade::Document;
use super::{FORMAT, Store, StoreError, StoreReader};
use crate::i18n::Language;
use crate::rules::{Character, Game, Site};
use crate::values::{Id, Name, PlayerId};

/// A game's format, serial, journal, depth, origin and state.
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

/// Reads a game's row, and returns its state unparsed beside it.
async fn fetch(connection: &mut SqliteConnection, id: u64) -> Result<(SavedGame, Option<Vec<u8>>), StoreError> {
    let query = sqlx::query_as("SELECT format, serial, book, depth, origin, state FROM games WHERE id = ?");
    let row: Option<GameRow> = query.bind(id.cast_signed()).fetch_optional(connection).await?;
    let empty = SavedGame::empty(id);
    let Some((format, serial, journal, depth, origin, state)) = row else { return Ok((empty, None)) };
    let head = depth.zip(origin.map(stored_id).transpose()?).map(|(depth, origin)| HistoryHead { depth, origin });
    let saved = SavedGame { serial: Some(stored_id(serial)?), head, journal: JournalId(journal), format, ..empty };
    Ok((saved, Some(state)))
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

    /// Like [`Store::load`], but returns an unreadable game as [damaged](SavedGame::is_damaged), so that it can be erased.
    pub async fn load_even_if_damaged(&self, game: u64) -> Result<SavedGame, StoreError> {
        let mut connection = self.readers.acquire().await?;
        match load(&mut connection, game).await {
            Err(StoreError::Unreadable(_)) => Ok(fetch(&mut connection, game).await?.0),
            loaded => loaded,
        }
    }

    /// The game as this process last saved it. A commit fails if it is stale; without a commit, compare with `load`.
    pub fn cached(&self, game: u64) -> Option<SavedGame> {
        self.cache.get(&game)?.parse(game).ok()
    }

    /// The language of the game that [`Store::cached`] would give.
    pub fn cached_language(&self, game: u64) -> Option<Language> {
        Some(self.cache.get(&game)?.language)
    }

    /// The games that name or mention the player.
    pub async fn seats(&self, player: PlayerId) -> Result<Vec<u64>, StoreError> {
        let query = sqlx::query_scalar("SELECT game FROM seats WHERE player = ?").bind(player.0.cast_signed());
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(i64::cast_unsigned).collect())
    }

    /// Whether this interaction has changed a game already.
    pub async fn has_counted(&self, interaction: u64) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM interactions WHERE id = ?)");
        Ok(query.bind(interaction.cast_signed()).fetch_one(&self.readers).await?)
    }
}

impl StoreReader {
    /// Whether anyone else has ever played in this game's channel, even if what they did was undone or replaced.
    pub async fn has_other_players(&mut self, game: u64, player: PlayerId) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM seats WHERE game = ? AND player != ? AND played)");
        Ok(query.bind(game.cast_signed()).bind(player.0.cast_signed()).fetch_one(&mut *self.0).await?)
    }

    /// The players who have acted in the game since its last import.
    pub async fn active_players(&mut self, game: u64) -> Result<BTreeSet<PlayerId>, StoreError> {
        let query = sqlx::query_scalar("SELECT player FROM seats WHERE game = ? AND acted").bind(game.cast_signed());
        Ok(query.fetch_all(&mut *self.0).await?.into_iter().map(|id: i64| PlayerId(id.cast_unsigned())).collect())
    }

    pub async fn load(&mut self, game: u64) -> Result<SavedGame, StoreError> {
        load(&mut self.0, game).await
    }

    /// What the game's channel was called when it was last played in.
    pub async fn channel_name(&mut self, game: u64) -> Result<Option<Name>, StoreError> {
        let query = sqlx::query_scalar("SELECT name FROM games WHERE id = ?").bind(game.cast_signed());
        let name: Option<Option<String>> = query.fetch_optional(&mut *self.0).await?;
        Ok(name.flatten().as_deref().map(Name::clipped))
    }

    /// The sites set aside, oldest first.
    pub async fn sites(&mut self, journal: JournalId) -> Result<Vec<Site>, StoreError> {
        let query = sqlx::query_as("SELECT format, state FROM sites WHERE book = ? ORDER BY id").bind(journal.0);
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
                    let site = game.site.map(|site| site.name);
                    characters.push(CharacterInOtherGame { game: id, channel, site, sheet });
                }
                Err(error) => tracing::warn!(game = id, %error, "a game's characters were left out"),
            }
        }
        Ok(characters)
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameLocation {
    /// The channel, thread or DM, which is the game's id.
    pub game: u64,
    pub server: Option<u64>,
    /// Set only for a thread.
    pub parent: Option<Parent>,
}

impl GameLocation {
    /// The owner of the homebrew that is used here: the server, or the game itself where there is no server.
    pub fn scope(self) -> u64 {
        self.server.unwrap_or(self.game)
    }
}

/// The channel that a thread belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parent {
    pub channel: u64,
    pub audience: Audience,
}

/// Whether everyone who can read a thread's channel can read the thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// Identifies a game's journal entries together with its lore and its sites set aside. The SQL column is `book`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JournalId(pub(super) i64);

/// A new id for a journal or an upload. It is negative, because a journal from format 1 has its channel's id.
pub(super) fn random_book_id() -> i64 {
    rand::random::<i64>() | i64::MIN
}

/// The newest step that has not been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HistoryHead {
    /// The number of its action, from 1. Steps of the same depth are undone together.
    pub depth: i64,
    /// The step whose choice it settled, or its own id.
    pub origin: Id,
}

/// A stored game, or an empty one.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: u64,
    pub game: Game,
    /// The last id given out. `None` until the game's first action.
    pub serial: Option<Id>,
    pub head: Option<HistoryHead>,
    pub journal: JournalId,
    /// The stored JSON of `game`. `None` if it is not there, or could not be read.
    pub(super) text: Option<String>,
    pub(super) format: i64,
}

/// A [`SavedGame`] without its parsed game, which takes ten times the memory of its JSON.
pub(super) struct CachedGame {
    pub serial: Id,
    pub head: HistoryHead,
    pub journal: JournalId,
    pub language: Language,
    pub text: String,
}

impl CachedGame {
    pub fn parse(&self, id: u64) -> Result<SavedGame, StoreError> {
        let game = Document::Game.read(FORMAT, self.text.as_bytes())?;
        let (serial, head, text) = (Some(self.serial), Some(self.head), Some(self.text.clone()));
        Ok(SavedGame { id, game, serial, head, journal: self.journal, text, format: FORMAT })
    }
}

impl SavedGame {
    /// A game in which nothing has happened yet.
    pub fn empty(id: u64) -> Self {
        let journal = JournalId(random_book_id());
        Self { id, game: Game::default(), serial: None, head: None, journal, text: None, format: FORMAT }
    }

    /// `None` if there is no game yet, or it cannot be read.
    pub fn language(&self) -> Option<Language> {
        self.text.as_ref().map(|_| self.game.language)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.serial, self.format, &self.text) == (other.serial, other.format, &other.text)
    }

    /// The stored state could not be read, and `game` is empty.
    pub fn is_damaged(&self) -> bool {
        self.serial.is_some() && self.text.is_none()
    }
}
