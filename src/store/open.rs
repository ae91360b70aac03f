//! Opens the database, and brings it up to this version's format.

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

use super::backup;
use super::schema::{Cause, MIGRATIONS, OpenError, Scrutiny, inspect, plain};
use super::upgrade::FORMAT;

/// A larger file would slow the start, and is left to `delvebot doctor`.
const CHECKED_AT_START: u64 = 16 << 20;

pub(super) async fn connect(path: &Path) -> Result<(SqliteConnection, SqliteConnectOptions), OpenError> {
    let connected = async {
        match std::fs::metadata(path).map_or(0, |file| file.len()) {
            0 => {
                let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
                folder.map_err(Cause::access)?;
            }
            size => {
                let scrutiny = if size <= CHECKED_AT_START { Scrutiny::EveryPage } else { Scrutiny::Header };
                let (connection, format) = inspect(path, scrutiny).await?;
                connection.close().await?;
                if let Some(format) = format.filter(|&format| format < FORMAT) {
                    backup::set_aside(path, format).await.map_err(|error| Cause::NotCopied(format!("{error:#}")))?;
                }
            }
        }
        let options = plain(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What is erased must not linger in free pages.
            .pragma("secure_delete", "ON")
            // Checkpoints have a connection of their own.
            .pragma("wal_autocheckpoint", "0")
            .pragma("journal_size_limit", "25000000");
        let mut connection = options.clone().create_if_missing(true).connect().await?;
        MIGRATIONS.run(&mut connection).await?;
        Ok((connection, options))
    };
    connected.await.map_err(|cause| OpenError::new(path, cause))
}

pub(super) fn readers(path: &Path) -> SqlitePool {
    let options = plain(path).read_only(true).busy_timeout(Duration::from_millis(500));
    let pool = SqlitePoolOptions::new().max_connections(3).test_before_acquire(false);
    pool.acquire_timeout(Duration::from_millis(1500)).connect_lazy_with(options)
}
