//! A game as it was last stored.

use super::error::StoreError;
use super::upgrade::{Document, FORMAT};
use crate::rules::Game;
use crate::values::Id;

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

/// Identifies a game's journal entries together with its sites set aside. The SQL column is `book`.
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

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.serial, self.format, &self.text) == (other.serial, other.format, &other.text)
    }

    /// The stored state could not be read, and `game` is empty.
    pub fn is_damaged(&self) -> bool {
        self.serial.is_some() && self.text.is_none()
    }
}
