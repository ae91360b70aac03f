//! Opens the database, having first made sure that it is one this version may write to.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlStr, SqliteConnection, SqlitePool};

/// Each file of `migrations/`, with its number and name. Listed by hand, because sqlx's macro builds SQLite twice.
static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let files = [(1, "games", include_str!("../../migrations/0001_games.sql"))];
    let migrations = files.map(|(version, name, sql)| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    });
    Migrator::with_migrations(migrations.into())
});

const APPLICATION_ID: i64 = 0x4445_4C56;
/// A larger file would slow the start, and is left to `delvebot doctor`.
const CHECKED_AT_START: u64 = 16 << 20;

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

pub(super) async fn connect(path: &Path) -> Result<(SqliteConnection, SqliteConnectOptions), OpenError> {
    let connected = async {
        match std::fs::metadata(path).map_or(0, |file| file.len()) {
            0 => {
                let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
                folder.map_err(Cause::access)?;
            }
            size => inspect(path, size <= CHECKED_AT_START).await?.close().await?,
        }
        let options = plain(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What is erased must not linger in free pages.
            .pragma("secure_delete", "ON")
            // A longer log lets one checkpoint write a busy game's pages once, and not once per action.
            .pragma("wal_autocheckpoint", "4000")
            .pragma("journal_size_limit", "25000000")
            .row_buffer_size(256);
        let mut connection = options.clone().create_if_missing(true).connect().await?;
        MIGRATIONS.run(&mut connection).await?;
        Ok((connection, options))
    };
    connected.await.map_err(|cause| OpenError::new(path, cause))
}

pub(super) fn readers(options: &SqliteConnectOptions) -> SqlitePool {
    let options = plain(options.get_filename()).read_only(true).busy_timeout(Duration::from_millis(500));
    let pool = SqlitePoolOptions::new().max_connections(3).test_before_acquire(false);
    pool.acquire_timeout(Duration::from_millis(1500)).connect_lazy_with(options)
}

fn plain(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).disable_statement_logging()
}

/// Looks without writing.
pub(super) async fn inspect(path: &Path, thoroughly: bool) -> Result<SqliteConnection, Cause> {
    let mut connection = plain(path).read_only(true).connect().await?;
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
    if migrated {
        let newest: Option<i64> =
            sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut connection).await?;
        if let Some(version) = newest.filter(|&version| !MIGRATIONS.version_exists(version)) {
            return Err(Cause::Newer(version));
        }
    }
    if thoroughly {
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut connection).await?;
        if verdict != "ok" {
            return Err(Cause::Corrupt(verdict.replace('\n', " ")));
        }
    }
    Ok(connection)
}
