//! Checking a database, backing it up, and restoring a backup. The first two only read, and are safe while the bot runs.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteLockingMode;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::NamedTempFile;

use super::disk::{self, folder_of};
use super::open::{Cause, CheckDepth, base_options, inspect};
use super::upgrade::Document;
use super::{OpenError, StoreError};
use crate::rules::Game;

/// Checks every page and reads every game. Says what it found.
pub async fn examine(path: &Path) -> Result<String, OpenError> {
    let examined = async {
        let size = std::fs::metadata(path).map_or(0, |file| file.len());
        if size == 0 {
            let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."));
            tempfile::tempfile_in(folder).map_err(Cause::access)?;
            return Ok(format!("{} will be created at the first start", path.display()));
        }
        let (mut connection, _) = inspect(path, CheckDepth::EveryPage).await?;
        let games = count_games(&mut connection).await?;
        connection.close().await?;
        File::options().append(true).open(path).map_err(Cause::access)?;
        Ok(format!("{} is whole: {games} games in {} KiB", path.display(), size / 1024))
    };
    examined.await.map_err(|cause| OpenError::new(path, cause))
}

async fn count_games(connection: &mut SqliteConnection) -> Result<usize, Cause> {
    let (mut rows, mut count) =
        (sqlx::query_as::<_, (i64, i64, Vec<u8>)>("SELECT id, format, state FROM games").fetch(connection), 0);
    while let Some((id, format, state)) = rows.try_next().await? {
        if Document::Game.read::<Game>(format, &state).is_err() {
            return Err(Cause::Corrupt(format!("the game of channel {} cannot be read", id.cast_unsigned())));
        }
        count += 1;
    }
    Ok(count)
}

/// `to` appears only once it is complete and has been checked, and never takes the place of another file.
pub async fn back_up(path: &Path, to: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(path.exists(), "there is no database at {} yet", path.display());
    anyhow::ensure!(!to.exists(), "{} exists already; give another name, or remove it", to.display());
    let copy = partial_copy(to)?;
    let (mut original, _) = inspect(path, CheckDepth::Header).await.map_err(|cause| OpenError::new(path, cause))?;
    sqlx::query("VACUUM INTO ?").bind(copy.path().to_string_lossy()).execute(&mut original).await?;
    original.close().await?;
    let checked = inspect(copy.path(), CheckDepth::EveryPage).await;
    checked.map_err(|cause| OpenError::new(copy.path(), cause))?.0.close().await?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(to)?;
    Ok(())
}

/// Replaces the database with a backup, unless the backup is damaged or the database is in use.
pub async fn restore(path: &Path, mut backup: impl Read) -> anyhow::Result<()> {
    let folder = folder_of(path);
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut copy = partial_copy(path)?;
    std::io::copy(&mut backup, &mut copy).context("the backup cannot be copied")?;
    let (connection, format) =
        inspect(copy.path(), CheckDepth::EveryPage).await.context("the backup cannot be used")?;
    connection.close().await?;
    anyhow::ensure!(format.is_some(), "the backup is empty");
    disk::give_to_folder_owner(copy.path())?;
    copy.as_file().sync_all()?;

    anyhow::ensure!(!is_in_use(path).await, "{} is in use; stop the bot first", path.display());
    // SQLite would apply the old database's write-ahead log to the restored one.
    for file in disk::log_files(path).iter().filter(|file| file.exists()) {
        std::fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))?;
    }
    copy.persist(path)?;
    Ok(())
}

/// Whether another process has the database open. One that is missing or corrupt is not in use.
async fn is_in_use(path: &Path) -> bool {
    let locked = async {
        let options = base_options(path).locking_mode(SqliteLockingMode::Exclusive).busy_timeout(Duration::ZERO);
        let mut connection = options.connect().await?;
        let locked = sqlx::raw_sql("BEGIN EXCLUSIVE; ROLLBACK").execute(&mut connection).await;
        connection.close().await.and(locked)
    };
    matches!(locked.await.map_err(StoreError::from), Err(StoreError::Busy))
}

/// A temporary file beside `destination`, which only its owner can read.
fn partial_copy(destination: &Path) -> anyhow::Result<NamedTempFile> {
    let folder = folder_of(destination);
    NamedTempFile::with_prefix_in(disk::partial_prefix(destination), folder)
        .map_err(|error| anyhow::anyhow!("cannot write in {}: {}", folder.display(), error.kind()))
}
