//! The open database.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sqlx::{Sqlite, SqlitePool, Transaction};

use super::checkpoint::{Checkpointer, Log};
use super::error::StoreError;
use super::job::Write;
use super::open;
use super::saved::CachedGame;
use super::schema::OpenError;
use super::writer::{Batching, Writer};

/// About how many bytes of games are kept in memory, and how many games that makes.
const KEPT: (u64, usize) = (8 << 20, 4000);
/// How long a job that no action waits for may wait itself.
const UNHURRIED: Duration = Duration::from_secs(60);

pub struct Store {
    writer: Writer,
    checkpointer: Checkpointer,
    pub(super) readers: SqlitePool,
    slow_readers: SlowReaders,
    /// Each game as this process last saved it. Another process may have changed it since.
    pub(super) kept: Cache<u64, Arc<CachedGame>, ByBytes>,
}

/// One consistent view of the database. There are few, so none is held across a write.
pub struct StoreReader(pub(super) Transaction<'static, Sqlite>);

/// Connections apart from those that answer requests, for reading a whole journal.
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
    fn weight(&self, _: &u64, kept: &Arc<CachedGame>) -> u64 {
        (size_of::<CachedGame>() + kept.text.len()) as u64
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
            kept: Cache::with_weighter(KEPT.1, KEPT.0, ByBytes),
        })
    }

    pub async fn reader(&self) -> Result<StoreReader, StoreError> {
        Ok(StoreReader(self.readers.begin().await?))
    }

    pub fn slow_readers(&self) -> SlowReaders {
        self.slow_readers.clone()
    }

    pub(super) async fn write(&self, deadline: Instant, writes: Vec<Write>) -> Result<(), StoreError> {
        self.writer.submit(deadline, Batching::Shared, writes).await.map(drop)
    }

    /// Writes one small part of a long task, in a transaction of its own. Gives the number of rows changed.
    pub(super) async fn chore(&self, writes: Vec<Write>) -> Result<u64, StoreError> {
        self.writer.submit(unhurried(), Batching::Alone, writes).await
    }

    pub(super) async fn empty_log(&self) {
        self.checkpointer.empty_log().await;
    }

    /// Finishes the writes that are waiting, and folds the write-ahead log into the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.slow_readers.0.close().await;
        self.writer.stop().await;
        self.checkpointer.stop().await;
    }
}

pub(super) fn unhurried() -> Instant {
    Instant::now() + UNHURRIED
}
