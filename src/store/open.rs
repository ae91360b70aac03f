//! Checks that a file is a database that this version may write to, opens it, and migrates it.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlStr, SqliteConnection, SqlitePool};

use super::commit::CACHED_STATEMENTS;
use super::{FORMAT, disk};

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

/// Each file of `migrations/`, with its number and name. Listed by hand, because sqlx's macro builds SQLite twice.
pub(super) static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let files = [
        (1, "games", include_str!("../../migrations/0001_games.sql")),
        (2, "books and redo", include_str!("../../migrations/0002_books_and_redo.sql")),
        (3, "players and words", include_str!("../../migrations/0003_players_and_words.sql")),
    ];
    let migrations = files.map(|(version, name, sql)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.into())
});

const APPLICATION_ID: i64 = 0x4445_4C56;

#[derive(Debug, thiserror::Error)]
#[error("the database {} cannot be used: {cause}", path.display())]
pub struct OpenError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(
        "it is corrupt, or not a SQLite database ({0}). It is untouched: restore a backup, or set DATABASE_URL to another file"
    )]
    Corrupt(String),
    #[error("it belongs to another program. It is untouched: set DATABASE_URL to another file")]
    Foreign,
    #[error(
        "a newer version of delvebot wrote it (migration {0}). It is untouched: upgrade delvebot, or restore a backup"
    )]
    Newer(i64),
    #[error("{0}. Check that the folder exists and that this user may write to it")]
    Access(String),
    #[error("{0}")]
    Migration(#[from] sqlx::migrate::MigrateError),
}

impl OpenError {
    pub(super) fn new(path: &Path, cause: Cause) -> Self {
        Self { path: path.to_owned(), cause }
    }
}

impl Cause {
    pub(super) fn access(error: std::io::Error) -> Self {
        Self::Access(error.to_string())
    }
}

impl From<sqlx::Error> for Cause {
    fn from(error: sqlx::Error) -> Self {
        let Some(inner) = error.as_database_error() else { return Self::Access(error.to_string()) };
        match inner.code().and_then(|code| code.parse::<i32>().ok()).map(|code| code & 0xff) {
            Some(11 | 26) => Self::Corrupt(inner.message().to_owned()),
            _ => Self::Access(inner.message().to_owned()),
        }
    }
}

pub(super) fn base_options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .disable_statement_logging()
        // The system caches the file too, so more than 512 KiB to a connection would only waste memory.
        .pragma("cache_size", "-512")
        // Overwrites the space that a row leaves, in the database and in a backup that is being written.
        .pragma("secure_delete", "ON")
}

/// How much of a file [`inspect`] checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CheckDepth {
    Header,
    EveryPage,
}

/// Checks a file without writing to it. Returns the connection, and the number of its last migration.
pub(super) async fn inspect(path: &Path, depth: CheckDepth) -> Result<(SqliteConnection, Option<i64>), Cause> {
    let mut connection = base_options(path).read_only(true).connect().await?;
    let (id, tables, migrated): (i64, i64, bool) = sqlx::query_as(
        "SELECT (SELECT application_id FROM pragma_application_id),
                count(*) FILTER (WHERE tbl_name != '_sqlx_migrations'),
                count(*) FILTER (WHERE tbl_name = '_sqlx_migrations') > 0
         FROM sqlite_schema",
    )
    .fetch_one(&mut connection)
    .await?;
    if id != APPLICATION_ID && (id != 0 || tables > 0) {
        return Err(Cause::Foreign);
    }
    let mut newest: Option<i64> = None;
    if migrated {
        newest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut connection).await?;
        if let Some(version) = newest.filter(|&version| !MIGRATIONS.version_exists(version)) {
            return Err(Cause::Newer(version));
        }
    }
    if depth == CheckDepth::EveryPage {
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
        if verdict != "ok" {
            return Err(Cause::Corrupt(verdict.replace('\n', " ")));
        }
    }
    Ok((connection, newest))
}
