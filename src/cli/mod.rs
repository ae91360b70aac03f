//! The binary's command line.

mod content;
mod doctor;
mod runtime;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::{Parser, Subcommand};
use tokio::runtime::Handle;

use crate::app::App;
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::{discord, logging, terminal};

/// How long to wait for the database to close at exit, after the requests in progress have been answered.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Referees site exploration in Ironsworn: Delve. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in this terminal, with no Discord account
    Play {
        /// Which game: any name, or the id of a Discord channel that is in the same database
        #[arg(long, default_value = "terminal")]
        game: String,
    },
    /// Install or list the text of the tables and moves
    #[command(subcommand)]
    Content(content::ContentTask),
    /// Check the token, the Discord application and its commands, the database and the text
    Doctor,
    /// Copy the database to a new file, safely, even while the bot runs
    Backup {
        /// Where the copy goes
        file: PathBuf,
    },
    /// Replace the database with a backup, while the bot is stopped
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
    },
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(std::io::stderr(), "delvebot: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> anyhow::Result<()> {
    let settings = Settings::load()?;
    logging::start(settings.log.as_deref(), if cli.task.is_none() { "info" } else { "warn" });
    let runtime = runtime::start().context("the async runtime did not start")?;
    let result = runtime.block_on(perform(cli.task, &settings));
    // Remaining tasks can be abandoned, because every action is committed before its reply is sent.
    runtime.shutdown_background();
    result
}

async fn perform(task: Option<Task>, settings: &Settings) -> anyhow::Result<()> {
    match task {
        None => serve(settings).await,
        Some(Task::Play { game }) => play(settings, &game).await,
        Some(Task::Doctor) => doctor::run(settings).await,
        Some(Task::Backup { file }) => {
            store::back_up(&settings.database, &file).await.context("no backup was made")?;
            Ok(writeln!(std::io::stdout(), "Saved and checked {}", file.display())?)
        }
        Some(Task::Restore { file }) => restore(settings, &file).await,
        Some(Task::Content(task)) => content::run(task, settings).await,
    }
}

async fn restore(settings: &Settings, file: &Path) -> anyhow::Result<()> {
    let backup: Box<dyn Read> = if file == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(file).with_context(|| format!("{} cannot be read", file.display()))?)
    };
    store::restore(&settings.database, backup).await.context("nothing was restored")?;
    Ok(writeln!(std::io::stdout(), "Checked the backup and restored it as {}", settings.database.display())?)
}

async fn serve(settings: &Settings) -> anyhow::Result<()> {
    let rest = discord::RestClient::new(settings)?;
    let (app, stop) = start(settings).await?;
    let served = discord::serve(Arc::clone(&app), rest, stop).await;
    close(&app).await;
    served
}

async fn play(settings: &Settings, game: &str) -> anyhow::Result<()> {
    let (app, stop) = start(settings).await?;
    let table = terminal::Session::new(Arc::clone(&app), Handle::current(), game);
    let played = tokio::select! {
        played = tokio::task::spawn_blocking(|| table.play()) => played?,
        () = stop => Ok(()),
    };
    close(&app).await;
    played
}

/// Returns the app, and a future that resolves on a signal to stop.
async fn start(settings: &Settings) -> anyhow::Result<(Arc<App>, impl Future<Output = ()>)> {
    if let Err(error) = content::offer(settings).await {
        tracing::warn!(%error, "the offer to install the official text may be made again");
    }
    let stop = runtime::stop_requested()?;
    let (data_dir, purpose) = (settings.data_dir.clone(), settings.purpose);
    let text = tokio::task::spawn_blocking(move || content::load(&data_dir, purpose));
    let store = Store::open(&settings.database).await?;
    Ok((Arc::new(App::new(store, text.await??, purpose)), stop))
}

async fn close(app: &App) {
    if tokio::time::timeout(CLOSE_TIMEOUT, app.store().close()).await.is_err() {
        tracing::warn!("the database was still busy at exit; the next start will tidy it");
    }
}
