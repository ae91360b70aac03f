//! Fetches the official text. What is installed changes only once every file has passed its hash.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail, ensure};

use super::official::{self, Pin};
use crate::text_file::{UPLOAD_LIMIT, read_upload};

/// Serves the files inside npm packages.
const MIRROR: &str = "https://cdn.jsdelivr.net/npm";
const TIMEOUT: Duration = Duration::from_secs(90);

pub enum PackageSource {
    Npm(PathBuf),
    /// Has each file at `BASE/PACKAGE@VERSION/json/FILE`.
    Web(String),
    Folder(PathBuf),
}

impl PackageSource {
    /// `from` is a folder or a base URL. Without it, npm is used if it is on the PATH.
    pub fn choose(from: Option<&str>) -> Self {
        match from {
            Some(url) if url.starts_with("http://") || url.starts_with("https://") => {
                Self::Web(url.trim_end_matches('/').to_owned())
            }
            Some(folder) => Self::Folder(folder.into()),
            None => which::which("npm").map_or_else(|_| Self::Web(MIRROR.to_owned()), Self::Npm),
        }
    }

    async fn fetch(&self, pin: &Pin<'_>) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Npm(npm) => npm_pack(npm, pin).await,
            Self::Web(base) => {
                let url = format!("{base}/{}@{}/json/{}", pin.package, pin.version, pin.file);
                let client = reqwest::Client::builder()
                    .connect_timeout(Duration::from_secs(15))
                    .read_timeout(Duration::from_secs(20))
                    .build()?;
                Ok(crate::text_file::download(client.get(url)).await?)
            }
            Self::Folder(folder) => in_folder(folder, pin),
        }
    }
}

pub async fn install(
    data_dir: &Path,
    pins: &[Pin<'_>],
    origin: &PackageSource,
    progress: &mut impl Write,
) -> anyhow::Result<()> {
    let mut files = Vec::new();
    for (number, pin) in (1..).zip(pins) {
        writeln!(progress, "[{number}/{}] Fetching {}@{}", pins.len(), pin.package, pin.version)?;
        let fetched = tokio::time::timeout(TIMEOUT, origin.fetch(pin)).await.context("it timed out").flatten();
        let bytes = fetched.with_context(|| format!("could not fetch {}", pin.package))?;
        let file = pin.file;
        ensure!(
            pin.matches(&bytes),
            "{file} has the wrong SHA-256 hash: it is cut short, altered, or of another version"
        );
        writeln!(progress, "      {} KiB, hash checked", bytes.len() / 1024)?;
        files.push((file, bytes));
    }
    let folder = official::folder(data_dir);
    let written = files.iter().try_for_each(|(name, bytes)| replace(&folder, name, bytes));
    written.with_context(|| format!("could not write to {}", folder.display()))
}

/// Writes a file atomically: a crash leaves the old file or the new one, never a part of either.
fn replace(folder: &Path, name: &str, bytes: &[u8]) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // The umask decides who may read it, because the bot may run as another user than the installer.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut partial = builder.suffix(".partial").tempfile_in(folder)?;
    partial.write_all(bytes)?;
    partial.as_file().sync_all()?;
    partial.persist(folder.join(name))?;
    Ok(())
}

async fn npm_pack(npm: &Path, pin: &Pin<'_>) -> anyhow::Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let mut command = tokio::process::Command::new(npm);
    command.args(["pack", "--ignore-scripts", "--loglevel=error", "--fetch-retries=0"]);
    command.arg(format!("{}@{}", pin.package, pin.version));
    command.current_dir(scratch.path()).stdin(Stdio::null()).kill_on_drop(true);
    let output = command.output().await.context("npm did not run")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let reason = complaint.lines().next().unwrap_or("no reason given");
    ensure!(output.status.success(), "npm pack failed ({reason}). Check the network, or use --from");
    in_folder(scratch.path(), pin)
}

/// Finds the file as a download, `npm install`, `npm pack` or another installation would have left it.
fn in_folder(folder: &Path, pin: &Pin<'_>) -> anyhow::Result<Vec<u8>> {
    let Pin { package, version, file, .. } = pin;
    let inner = format!("package/json/{file}");
    let places = [
        file.to_string(),
        format!("json/{file}"),
        inner.clone(),
        format!("{package}/json/{file}"),
        format!("{package}@{version}/json/{file}"),
        format!("node_modules/{package}/json/{file}"),
    ];
    if let Some(path) = places.iter().map(|place| folder.join(place)).find(|path| path.is_file()) {
        return Ok(read_upload(&path)?);
    }
    let tarball = format!("{}-{version}.tgz", package.trim_start_matches('@').replace('/', "-"));
    let packed = match std::fs::File::open(folder.join(&tarball)) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
            bail!("{} has neither {file} nor {tarball}", folder.display())
        }
        opened => opened.with_context(|| format!("{tarball} in {} cannot be read", folder.display()))?,
    };
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(packed)).entries()? {
        let entry = entry?;
        if entry.path()? == Path::new(&inner) {
            let mut bytes = Vec::new();
            entry.take(UPLOAD_LIMIT as u64).read_to_end(&mut bytes)?;
            return Ok(bytes);
        }
    }
    bail!("{tarball} does not hold {inner}")
}
