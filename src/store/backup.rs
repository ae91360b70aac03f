//! Looking a database over, and copying it. Both only read it, so both are safe while the bot runs.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Connection, SqliteConnection};
use tempfile::NamedTempFile;

use super::schema::{Cause, OpenError, Scrutiny, inspect};
use super::upgrade::Document;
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
        let (mut connection, _) = inspect(path, Scrutiny::EveryPage).await?;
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
    copy(path, folder_of(to), ".tmp").await?.persist_noclobber(to)?;
    Ok(())
}

/// Keeps the database as it is before a migration, as `NAME.format-1.bak`.
///
/// No file is replaced: an earlier copy that differs keeps its name, and this one is `NAME.format-1.2.bak`.
pub(super) async fn set_aside(path: &Path, format: i64) -> anyhow::Result<()> {
    let (folder, name) = (folder_of(path), path.file_name().unwrap_or_default().to_string_lossy());
    let unfinished = format!("{name}.partial-");
    for file in std::fs::read_dir(folder)?.flatten() {
        if file.file_name().to_string_lossy().starts_with(&unfinished) {
            std::fs::remove_file(file.path())?;
        }
    }
    let copy = copy(path, folder, &unfinished).await?;
    let (mut to, mut number) = (folder.join(format!("{name}.format-{format}.bak")), 1);
    while to.exists() {
        if same_bytes(copy.path(), &to)? {
            return Ok(());
        }
        number += 1;
        to = folder.join(format!("{name}.format-{format}.{number}.bak"));
    }
    copy.persist_noclobber(&to)?;
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    tracing::info!("the database is being upgraded; {} is a copy of it as it was", to.display());
    Ok(())
}

/// A checked copy that is on disk, under a passing name.
async fn copy(path: &Path, folder: &Path, prefix: &str) -> anyhow::Result<NamedTempFile> {
    let copy = NamedTempFile::with_prefix_in(prefix, folder)
        .map_err(|error| anyhow::anyhow!("cannot write in {}: {}", folder.display(), error.kind()))?;
    let (mut original, _) = inspect(path, Scrutiny::Header).await.map_err(|cause| OpenError::new(path, cause))?;
    sqlx::query("VACUUM INTO ?").bind(copy.path().to_string_lossy()).execute(&mut original).await?;
    original.close().await?;
    let checked = inspect(copy.path(), Scrutiny::EveryPage).await;
    checked.map_err(|cause| OpenError::new(copy.path(), cause))?.0.close().await?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn same_bytes(one: &Path, other: &Path) -> std::io::Result<bool> {
    let (mut one, mut other) = (BufReader::new(File::open(one)?), BufReader::new(File::open(other)?));
    loop {
        let length = one.fill_buf()?.len();
        if one.buffer() != other.fill_buf()? {
            return Ok(false);
        }
        if length == 0 {
            return Ok(true);
        }
        one.consume(length);
        other.consume(length);
    }
}
