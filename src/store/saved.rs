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
    /// Only a thread has one.
    pub parent: Option<Parent>,
}

/// A thread's channel, with which it is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parent {
    pub channel: u64,
    pub audience: Audience,
}

/// Whether all who can read a channel can read a thread of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Private,
}

/// Names a journal together with the sites set aside, or an uploaded file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JournalId(pub(super) i64);

impl JournalId {
    /// Negative, because the book of a game from format 1 has its channel's id.
    pub(super) fn blank() -> Self {
        Self(rand::random::<i64>() | i64::MIN)
    }
}

/// The newest step that has not been undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    /// Counts actions. Steps of one depth are undone together.
    pub depth: i64,
    pub origin: Id,
}

/// A stored game, or an empty one.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub id: u64,
    pub game: Game,
    /// The last id given out. `None` until the game's first action.
    pub serial: Option<Id>,
    pub head: Option<Head>,
    pub journal: JournalId,
    /// The state as it stands in the database. `None` if it is not there, or could not be read.
    pub(super) text: Option<String>,
    pub(super) format: i64,
}

/// A [`SavedGame`] without its parsed game, which takes ten times the room of its text.
pub(super) struct CachedGame {
    serial: Option<Id>,
    head: Option<Head>,
    book: JournalId,
    pub text: String,
}

impl CachedGame {
    /// `None` unless the game is stored in today's format.
    pub fn of(saved: &SavedGame) -> Option<Self> {
        let text = saved.text.clone().filter(|_| saved.format == FORMAT)?;
        Some(Self { serial: saved.serial, head: saved.head, book: saved.journal, text })
    }

    pub fn read(&self, id: u64) -> Result<SavedGame, StoreError> {
        let Self { serial, head, book, ref text } = *self;
        let game = Document::Game.read(FORMAT, text.as_bytes())?;
        Ok(SavedGame { id, game, serial, head, journal: book, text: Some(text.clone()), format: FORMAT })
    }
}

impl SavedGame {
    /// A game in which nothing has happened yet.
    pub fn empty(id: u64) -> Self {
        Self {
            id,
            game: Game::default(),
            serial: None,
            head: None,
            journal: JournalId::blank(),
            text: None,
            format: FORMAT,
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        (self.serial, self.format, &self.text) == (other.serial, other.format, &other.text)
    }

    /// The stored state could not be read, and `game` is an empty stand-in.
    pub fn is_damaged(&self) -> bool {
        self.serial.is_some() && self.text.is_none()
    }
}
