//! The open database, and the errors of reading and writing it.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sqlx::{Sqlite, SqlitePool, Transaction};

use super::checkpoint::{Checkpointer, Log};
use super::commit::Changes;
use super::games::CachedGame;
use super::writer::{Batching, Writer};
use super::{OpenError, open};

const CACHE_BYTES: u64 = 8 << 20;
/// About how many games fit in the cache.
const CACHE_GAMES: usize = 4000;
/// How long a write may stay queued if no player is waiting for it.
pub(super) const BACKGROUND_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Store {
    writer: Writer,
    pub(super) checkpointer: Checkpointer,
    pub(super) readers: SqlitePool,
    slow_readers: SlowReaders,
    /// Each game as this process last saved it. Another process may have changed it since.
    pub(super) cache: Cache<u64, Arc<CachedGame>, ByBytes>,
}

/// A read transaction. The pool is small, so drop it before waiting for a write.
pub struct StoreReader(pub(super) Transaction<'static, Sqlite>);

/// A separate pool for reading whole journals, so that exports and maps leave the main pool free.
#[derive(Clone)]
pub struct SlowReaders(SqlitePool);

impl SlowReaders {
    pub async fn reader(&self) -> Result<StoreReader, StoreError> {
        Ok(StoreReader(self.0.begin().await?))
    }
}

#[derive(Clone)]
pub(super) struct ByBytes;

impl Weighter<u64, Arc<CachedGame>> for ByBytes {
    fn weight(&self, _: &u64, game: &Arc<CachedGame>) -> u64 {
        (size_of::<CachedGame>() + game.text.len()) as u64
    }
}

impl Store {
    /// Creates or migrates the database, as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let (connection, options) = open::connect(path).await?;
        let log = Arc::new(Log::default());
        Ok(Self {
            readers: open::readers(path),
            slow_readers: SlowReaders(open::readers(path)),
            checkpointer: Checkpointer::start(options.clone(), Arc::clone(&log)),
            writer: Writer::start(connection, options, log),
            cache: Cache::with_weighter(CACHE_GAMES, CACHE_BYTES, ByBytes),
        })
    }

    pub async fn reader(&self) -> Result<StoreReader, StoreError> {
        Ok(StoreReader(self.readers.begin().await?))
    }

    pub fn slow_readers(&self) -> SlowReaders {
        self.slow_readers.clone()
    }

    pub(super) async fn write(&self, deadline: Instant, changes: impl Into<Changes>) -> Result<(), StoreError> {
        self.writer.submit(deadline, Batching::Shared, changes.into()).await.map(drop)
    }

    /// Writes one small part of a long task, in a transaction of its own. Returns the number of rows changed.
    pub(super) async fn write_in_background(&self, changes: impl Into<Changes>) -> Result<u64, StoreError> {
        self.writer.submit(Instant::now() + BACKGROUND_TIMEOUT, Batching::Alone, changes.into()).await
    }

    /// Finishes the writes that are waiting, and checkpoints the write-ahead log.
    pub async fn close(&self) {
        self.readers.close().await;
        self.slow_readers.0.close().await;
        self.writer.stop().await;
        self.checkpointer.stop().await;
    }
}

/// Why a read or a write did not happen. No variant holds a player's text, so all are safe to log.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is busy")]
    Busy,
    #[error("the game changed after it was loaded")]
    Conflict,
    #[error("the disk is full")]
    Full,
    #[error("the disk failed: {0}")]
    Disk(String),
    #[error("the database is read-only")]
    ReadOnly,
    #[error("a stored document cannot be read (at column {0}); it has been left as it is")]
    Unreadable(usize),
    #[error("a game is stored in format {0}, which is newer than this version reads")]
    Newer(i64),
    #[error("a handler panicked")]
    Panicked,
    #[error("{0}")]
    Other(String),
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error.column())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
        // SQLite's primary result code is the low byte.
        match (code.map(|code| code & 0xff), error) {
            (Some(5 | 6), _) | (_, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed) => Self::Busy,
            (Some(8), _) => Self::ReadOnly,
            (Some(10), error) => Self::Disk(error.to_string()),
            (Some(13), _) => Self::Full,
            (_, error) => Self::Other(error.to_string()),
        }
    }
}
