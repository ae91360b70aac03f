//! All SQL: one writer that commits actions durably, and readers that never wait for it.
//!
//! Numbered parameters are written `$1`. With `?1`, sqlx miscounts across statements that skip a number.

mod batch;
mod care;
mod erase;
mod error;
mod games;
mod homebrew;
mod id;
mod journal;
mod open;
mod settings;
mod steps;
mod writer;

use std::path::Path;
use std::time::Instant;

use futures_util::future::BoxFuture;
use sqlx::{SqliteConnection, SqlitePool};

pub use care::{back_up, examine};
pub use erase::{GRACE_DAYS, Presence};
pub use error::StoreError;
pub use games::{Place, Saved};
pub use homebrew::StoredPack;
pub use journal::Unparsed;
pub use open::OpenError;
pub use steps::{Change, Replay, Rows, Step};

/// The version of the JSON documents that this build writes.
pub const FORMAT: i64 = 1;

pub struct Store {
    writer: writer::Writer,
    readers: SqlitePool,
}

/// A connection within a transaction.
pub struct Db<'c> {
    connection: &'c mut SqliteConnection,
    transaction: &'c mut batch::Batch,
    /// A job that fails after writing spoils the transaction; one that fails before does not.
    written: bool,
    /// Old pages in the write-ahead log hold something that has been erased.
    erased: bool,
}

impl Store {
    /// Creates and migrates the database as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let (connection, options) = open::connect(path).await?;
        Ok(Self { readers: open::readers(&options), writer: writer::Writer::start(connection, options) })
    }

    /// Runs `job` and returns once what it wrote is on disk. A job that has not begun by `deadline` never will.
    pub async fn write<T, F>(&self, deadline: Instant, job: F) -> Result<T, StoreError>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Db<'_>) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        self.writer.submit(deadline, None, job).await
    }

    /// As [`Store::write`], for a job that begins by loading the game of `key`, and changes no other.
    pub async fn write_game<T, F>(&self, deadline: Instant, key: batch::Key, job: F) -> Result<T, StoreError>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Db<'_>) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        self.writer.submit(deadline, Some(key), job).await
    }

    /// Runs `job` on one consistent view of the database.
    pub async fn read<T, F>(&self, job: F) -> Result<T, StoreError>
    where
        F: for<'a> FnOnce(&'a mut Db<'_>) -> BoxFuture<'a, Result<T, StoreError>>,
    {
        let mut transaction = self.readers.begin().await?;
        job(&mut Db {
            connection: &mut transaction,
            transaction: &mut batch::Batch::default(),
            written: false,
            erased: false,
        })
        .await
    }

    /// Finishes the writes that are waiting, and folds the write-ahead log into the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
    }
}

impl Db<'_> {
    /// Steps that were held back are written first, so that any SQL sees them.
    async fn reading(&mut self) -> Result<&mut SqliteConnection, StoreError> {
        if self.transaction.has_saves() {
            let written = std::mem::replace(&mut self.written, true);
            self.transaction.flush(self.connection).await?;
            self.written = written;
        }
        Ok(self.connection)
    }

    async fn erasing(&mut self) -> Result<&mut SqliteConnection, StoreError> {
        self.erased = true;
        self.transaction.drop_loaded();
        self.writing().await
    }

    async fn writing(&mut self) -> Result<&mut SqliteConnection, StoreError> {
        self.written = true;
        self.reading().await
    }
}

/// SQLite has only signed integers, and Discord's ids are unsigned.
fn signed(id: u64) -> i64 {
    id.cast_signed()
}

fn to_json(value: &impl serde::Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(|error| StoreError::unreadable(&error))
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, StoreError> {
    serde_json::from_str(text).map_err(|error| StoreError::unreadable(&error))
}
