//! The database's files in the file system: their names, owner and permissions.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The write-ahead log and its index.
pub(super) fn log_files(database: &Path) -> [PathBuf; 2] {
    ["-wal", "-shm"].map(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        name.into()
    })
}

/// How the name of an unfinished copy begins.
pub(super) fn partial_prefix(destination: &Path) -> String {
    format!("{}.partial-", file_name(destination))
}

/// Deletes the copies that an interrupted restore, or an earlier version's upgrade, left unfinished.
pub(super) fn remove_partial_copies(database: &Path) {
    let prefix = partial_prefix(database);
    for file in files_beside(database).filter(|file| file_name(file).starts_with(&prefix)) {
        if let Err(error) = fs::remove_file(&file) {
            tracing::warn!(%error, "the unfinished copy {} was not deleted", file.display());
        }
    }
}

/// The copies that earlier versions made before an upgrade, such as `delvebot.db.format-1.bak`.
pub fn upgrade_copies(database: &Path) -> Vec<PathBuf> {
    let prefix = format!("{}.format-", file_name(database));
    let is_copy = |name: String| name.starts_with(&prefix) && name.ends_with(".bak");
    let mut copies: Vec<PathBuf> = files_beside(database).filter(|file| is_copy(file_name(file))).collect();
    copies.sort();
    copies
}

fn files_beside(path: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder_of(path)).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Creates an empty database with mode 0600. SQLite gives its log files the same mode.
pub(super) fn create(database: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(database))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(database).map(drop)
}

/// Takes away other users' access to an existing database and its log files.
#[cfg(unix)]
pub(super) fn make_private(database: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let database = database.canonicalize()?;
    for file in log_files(&database).into_iter().chain([database]) {
        let mode = file.metadata().map_or(0, |metadata| metadata.permissions().mode());
        if mode & 0o077 != 0 {
            fs::set_permissions(file, fs::Permissions::from_mode(mode & 0o600))?;
        }
    }
    Ok(())
}

/// Lets the service open a file that root has put in its folder. For any other user, it does nothing.
#[cfg(unix)]
pub(super) fn give_to_folder_owner(file: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = folder_of(file).metadata()?;
    if file.metadata()?.uid() == 0 {
        chown(file, Some(folder.uid()), Some(folder.gid()))?;
    }
    Ok(())
}

/// Elsewhere, a file takes its folder's access rules.
#[cfg(not(unix))]
pub(super) fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn give_to_folder_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
