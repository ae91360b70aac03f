//! Checkpoints the write-ahead log on a second connection, so that commits do not wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Mutex, Notify, mpsc, oneshot};

use super::StoreError;

/// The log length that starts a checkpoint. With a long log, a busy game's pages are copied once for many actions.
const MAX_LOG_PAGES: usize = 4000;
/// The longest wait between checkpoints. It keeps the database file complete without its log, whichever process wrote
/// last. A checkpoint of an empty log writes nothing.
const INTERVAL: Duration = Duration::from_secs(2);
/// The first and the longest pause before the log is tried again, while a reader holds it.
const PAUSES: (Duration, Duration) = (Duration::from_millis(10), Duration::from_secs(2));
/// How long an erasure's answer waits for the log to be emptied. The emptying goes on after it.
const EMPTY_LOG_TIMEOUT: Duration = Duration::from_millis(500);

/// What the writer and the checkpointer share.
#[derive(Default)]
pub(super) struct Log {
    /// Held for a transaction, and for the end of a checkpoint.
    pub write_lock: Mutex<()>,
    pages: AtomicUsize,
    too_long: Notify,
}

impl Log {
    pub(super) fn grew(&self, pages: usize) {
        if self.pages.fetch_add(pages, Ordering::Relaxed) + pages >= MAX_LOG_PAGES {
            self.pages.store(0, Ordering::Relaxed);
            self.too_long.notify_one();
        }
    }
}

enum Command {
    Empty(oneshot::Sender<()>),
    Stop,
}

pub(super) struct Checkpointer(mpsc::UnboundedSender<Command>);

impl Checkpointer {
    pub(super) fn start(options: SqliteConnectOptions, log: Arc<Log>) -> Self {
        let (sender, commands) = mpsc::unbounded_channel();
        tokio::spawn(Task { options: options.busy_timeout(Duration::ZERO), log, connection: None }.run(commands));
        Self(sender)
    }

    /// Truncates the log, because its old pages still hold erased data.
    pub(super) async fn empty_log(&self) {
        let (done, emptied) = oneshot::channel();
        if self.0.send(Command::Empty(done)).is_ok() && tokio::time::timeout(EMPTY_LOG_TIMEOUT, emptied).await.is_err()
        {
            tracing::debug!("the log is in use, and will be emptied when it is free");
        }
    }

    pub(super) async fn stop(&self) {
        if self.0.send(Command::Stop).is_ok() {
            self.0.closed().await;
        }
    }
}

struct Task {
    options: SqliteConnectOptions,
    log: Arc<Log>,
    connection: Option<SqliteConnection>,
}

impl Task {
    async fn run(mut self, mut commands: mpsc::UnboundedReceiver<Command>) {
        let (mut erasures, mut pause) = (Vec::new(), PAUSES.0);
        let mut is_failing = false;
        loop {
            tokio::select! {
                command = commands.recv() => match command {
                    Some(Command::Empty(done)) => erasures.push(done),
                    Some(Command::Stop) | None => break,
                },
                () = self.log.too_long.notified() => {}
                () = tokio::time::sleep(INTERVAL) => {}
                () = tokio::time::sleep(pause), if !erasures.is_empty() => pause = (pause * 2).min(PAUSES.1),
            }
            let last_pass = if erasures.is_empty() { PASSIVE } else { TRUNCATE };
            match self.checkpoint(last_pass).await {
                Ok(()) => {
                    erasures.drain(..).for_each(|done| _ = done.send(()));
                    (pause, is_failing) = (PAUSES.0, false);
                }
                Err(StoreError::Busy) => {}
                Err(_) if is_failing => {}
                Err(error) => {
                    is_failing = true;
                    tracing::warn!(%error, "the write-ahead log was not folded into the database");
                }
            }
        }
        // Closing makes a checkpoint only if no other process has the database open.
        if let Err(error) = self.checkpoint(PASSIVE).await {
            tracing::debug!(%error, "the last checkpoint was not made");
        }
        if let Some(connection) = self.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }

    /// SQLite reuses the log only once all of it is checkpointed, which never happens while the writer is busy. So two
    /// passes run concurrently with the writer, and a third blocks it for the few pages written during the second.
    async fn checkpoint(&mut self, last_pass: &'static str) -> Result<(), StoreError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.options.connect().await?,
        };
        for _ in 0..2 {
            sqlx::query(PASSIVE).execute(&mut connection).await?;
        }
        let _writing = self.log.write_lock.lock().await;
        let is_busy: bool = sqlx::query_scalar(last_pass).fetch_one(&mut connection).await?;
        self.connection = Some(connection);
        if is_busy { Err(StoreError::Busy) } else { Ok(()) }
    }
}

const PASSIVE: &str = "PRAGMA wal_checkpoint(PASSIVE)";
const TRUNCATE: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
