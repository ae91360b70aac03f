//! Looking a database over, and copying it. Both only read it, so both are safe while the bot runs.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::{Connection, SqliteConnection};

use super::open::{Cause, OpenError, inspect};
use super::{FORMAT, from_json};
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
        let mut connection = inspect(path, true).await?;
        let games = count_games(&mut connection).await?;
        connection.close().await?;
        std::fs::File::options().append(true).open(path).map_err(Cause::access)?;
        Ok(format!("{} is whole: {games} games in {} KiB", path.display(), size / 1024))
    };
    examined.await.map_err(|cause| OpenError::new(path, cause))
}

async fn count_games(connection: &mut SqliteConnection) -> Result<usize, Cause> {
    let (mut rows, mut count) =
        (sqlx::query_as::<_, (i64, i64, String)>("SELECT id, format, state FROM games").fetch(connection), 0);
    while let Some((id, format, state)) = rows.try_next().await? {
        if format > FORMAT || from_json::<Game>(&state).is_err() {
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
    let folder = to.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let partial = tempfile::NamedTempFile::new_in(folder)
        .map_err(|error| anyhow::anyhow!("cannot write in {}: {}", folder.display(), error.kind()))?;
    let mut connection = inspect(path, false).await.map_err(|cause| OpenError::new(path, cause))?;
    sqlx::query("VACUUM INTO ?").bind(partial.path().to_string_lossy()).execute(&mut connection).await?;
    connection.close().await?;
    inspect(partial.path(), true).await.map_err(|cause| OpenError::new(to, cause))?.close().await?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(to)?;
    Ok(())
}
