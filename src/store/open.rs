//! Opens the database, and brings it up to this version's format.

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

use super::commit::CACHED_STATEMENTS;
use super::disk;
use super::schema::{Cause, CheckDepth, MIGRATIONS, OpenError, base_options, inspect};
use super::upgrade::FORMAT;

/// Checking a larger file would slow the start, so that is done only before a migration and by `delvebot doctor`.
const CHECKED_AT_START: u64 = 16 << 20;

pub(super) async fn connect(path: &Path) -> Result<(SqliteConnection, SqliteConnectOptions), OpenError> {
    let connected = async {
        let mut is_older = false;
        match std::fs::metadata(path).map_or(0, |file| file.len()) {
            0 => disk::create(path).map_err(Cause::access)?,
            size => {
                let (connection, format) = inspect(path, CheckDepth::Header).await?;
                connection.close().await?;
                is_older = format.is_some_and(|format| format < FORMAT);
                if size <= CHECKED_AT_START || is_older {
                    inspect(path, CheckDepth::EveryPage).await?.0.close().await?;
                }
            }
        }
        if let Err(error) = disk::make_private(path) {
            tracing::warn!(%error, "other users can read {}; give it mode 0600", path.display());
        }
        disk::remove_partial_copies(path);
        let options = base_options(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .statement_cache_capacity(CACHED_STATEMENTS)
            // Checkpoints have a connection of their own.
            .pragma("wal_autocheckpoint", "0")
            .pragma("journal_size_limit", "25000000");
        let mut connection = options.clone().create_if_missing(true).connect().await?;
        // Each migration is a transaction. No copy is made first, since `/forget` could not reach into one.
        MIGRATIONS.run(&mut connection).await?;
        if is_older {
            // An earlier release's backups have copies of rows in their pages' unused space, which no erasure reaches.
            let rebuilt = sqlx::raw_sql("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await;
            if let Err(error) = rebuilt {
                tracing::warn!(%error, "the upgraded database was not rebuilt; `backup` and `restore` do that too");
            }
        }
        Ok((connection, options))
    };
    connected.await.map_err(|cause| OpenError::new(path, cause))
}

pub(super) fn readers(path: &Path) -> SqlitePool {
    let options = base_options(path).read_only(true).busy_timeout(Duration::from_millis(500));
    let pool = SqlitePoolOptions::new().max_connections(3).test_before_acquire(false);
    pool.acquire_timeout(Duration::from_millis(1500)).connect_lazy_with(options)
}
