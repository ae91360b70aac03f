//! `delvebot content`, and the offer to install at the first start.

use std::io::{IsTerminal, Write, stdin, stdout};

use anyhow::Context;
use clap::Subcommand;

use crate::content::install::{PackageSource, install};
use crate::content::official::{self, InstallStatus, PINS};
use crate::content::{self, Pack};
use crate::rules::ability::check;
use crate::settings::Settings;
use crate::view::cards::help;

#[derive(Subcommand)]
pub(super) enum ContentTask {
    /// Install the official text of Ironsworn and Delve into the data folder
    Install {
        /// A folder that holds the two packages, or a base URL that serves npm packages' files
        #[arg(long, value_name = "FOLDER_OR_URL")]
        from: Option<String>,
    },
    /// Say which text is in use, and which homebrew files are loaded
    List,
}

pub(super) async fn run(task: ContentTask, settings: &Settings) -> anyhow::Result<()> {
    match task {
        ContentTask::Install { from } => {
            fetch(settings, from.as_deref()).await?;
            Ok(writeln!(stdout(), "A bot that is running will use it from its next start.")?)
        }
        ContentTask::List => list(settings),
    }
}

async fn fetch(settings: &Settings, from: Option<&str>) -> anyhow::Result<()> {
    let installed = install(&settings.data_dir, &PINS, &PackageSource::choose(from), &mut stdout()).await;
    installed.context("the official text was not installed, and the text in use is unchanged")?;
    let credit = help::credit().replace(['<', '>'], "");
    Ok(writeln!(stdout(), "Installed in {}.\n{credit}", official::folder(&settings.data_dir).display())?)
}

fn list(settings: &Settings) -> anyhow::Result<()> {
    let (loaded, mut out) = (content::load(&settings.data_dir, settings.purpose, check::pack)?, stdout());
    writeln!(out, "Data folder: {}\nText: {}", settings.data_dir.display(), loaded.official)?;
    for pin in PINS.iter().filter(|_| loaded.official == InstallStatus::InUse) {
        writeln!(out, "  {}@{}", pin.package, pin.version)?;
    }
    for (path, read) in &loaded.homebrew {
        let summary = read.clone().unwrap_or_else(|error| format!("NOT LOADED: {error}"));
        writeln!(out, "Homebrew {}: {summary}", path.display())?;
    }
    Ok(writeln!(out, "In all: {}", loaded.pack.summary())?)
}

/// Offers to install the official text, once, and only on a terminal. A failed install does not stop the bot.
pub(super) async fn offer(settings: &Settings) -> std::io::Result<()> {
    let asked = settings.data_dir.join("install-offered");
    let on_terminal = stdin().is_terminal() && stdout().is_terminal();
    if !on_terminal || asked.exists() || official::folder(&settings.data_dir).exists() {
        return Ok(());
    }
    write!(
        stdout(),
        "The bot has text of its own. Download the books' official tables and moves too (1.4 MB)? [y/N] "
    )?;
    stdout().flush()?;
    let mut answer = String::new();
    stdin().read_line(&mut answer)?;
    if !answer.trim().to_lowercase().starts_with('y') {
        writeln!(stdout(), "`delvebot content install` does it at any time.")?;
    } else if let Err(error) = fetch(settings, None).await {
        writeln!(stdout(), "{error:#}\n`delvebot content install` tries again.")?;
    }
    std::fs::create_dir_all(&settings.data_dir)?;
    std::fs::write(asked, "")
}

/// Loads the text, and logs which it is.
pub(super) fn load(data_dir: &std::path::Path, purpose: content::Use) -> anyhow::Result<Pack> {
    let loaded = content::load(data_dir, purpose, check::pack)?;
    match &loaded.official {
        damaged @ InstallStatus::Damaged(_) => tracing::warn!("{damaged}"),
        status => tracing::info!("{status}"),
    }
    for (path, read) in &loaded.homebrew {
        match read {
            Ok(summary) => tracing::info!("homebrew {}: {summary}", path.display()),
            Err(error) => tracing::warn!("homebrew {} is not loaded: {error}", path.display()),
        }
    }
    Ok(loaded.pack)
}
