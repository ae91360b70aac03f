//! Folds the write-ahead log into the database, on a connection of its own, while play goes on.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Mutex, MutexGuard, Notify, mpsc, oneshot};

use super::error::StoreError;

/// A longer log lets one checkpoint write a busy game's pages once, and not once per action.
const PAGES: usize = 4000;
/// The longest wait between checkpoints. It keeps the database file complete without its log, whichever process wrote
/// last. A checkpoint of an empty log writes nothing.
const INTERVAL: Duration = Duration::from_secs(2);
/// The first and the longest pause before the log is tried again, while a reader holds it.
const PAUSES: (Duration, Duration) = (Duration::from_millis(10), Duration::from_secs(2));
/// How long an erasure's answer waits for the log to be emptied. The emptying goes on after it.
const PATIENCE: Duration = Duration::from_millis(500);

/// What the writer and the checkpointer share.
#[derive(Default)]
pub(super) struct Log {
    turn: Mutex<()>,
    pages: AtomicUsize,
    long: Notify,
}

impl Log {
    /// Held for a transaction, and for the end of a checkpoint.
    pub(super) async fn turn(&self) -> MutexGuard<'_, ()> {
        self.turn.lock().await
    }

    pub(super) fn grew(&self, pages: usize) {
        if self.pages.fetch_add(pages, Ordering::Relaxed) + pages >= PAGES {
            self.pages.store(0, Ordering::Relaxed);
            self.long.notify_one();
        }
    }
}

enum Errand {
    Empty(oneshot::Sender<()>),
    Stop,
}

pub(super) struct Checkpointer(mpsc::UnboundedSender<Errand>);

impl Checkpointer {
    pub(super) fn start(options: SqliteConnectOptions, log: Arc<Log>) -> Self {
        let (sender, errands) = mpsc::unbounded_channel();
        tokio::spawn(Task { options: options.busy_timeout(Duration::ZERO), log, connection: None }.run(errands));
        Self(sender)
    }

    /// Cuts the log to nothing, since its old pages hold what has been erased.
    pub(super) async fn empty_log(&self) {
        let (done, emptied) = oneshot::channel();
        if self.0.send(Errand::Empty(done)).is_ok() && tokio::time::timeout(PATIENCE, emptied).await.is_err() {
            tracing::debug!("the log is in use, and will be emptied when it is free");
        }
    }

    pub(super) async fn stop(&self) {
        if self.0.send(Errand::Stop).is_ok() {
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
    async fn run(mut self, mut errands: mpsc::UnboundedReceiver<Errand>) {
        let (mut erasures, mut pause) = (Vec::new(), PAUSES.0);
        let mut is_failing = false;
        loop {
            tokio::select! {
                errand = errands.recv() => match errand {
                    Some(Errand::Empty(done)) => erasures.push(done),
                    Some(Errand::Stop) | None => break,
                },
                () = self.log.long.notified() => {}
                () = tokio::time::sleep(INTERVAL) => {}
                () = tokio::time::sleep(pause), if !erasures.is_empty() => pause = (pause * 2).min(PAUSES.1),
            }
            let ending = if erasures.is_empty() { PASSIVE } else { TRUNCATE };
            match self.checkpoint(ending).await {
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

    /// SQLite starts the log afresh only when all of it has been folded in, which a busy writer would never allow. So two
    /// passes run beside the writer, and it waits only for the few pages that it wrote during the second.
    async fn checkpoint(&mut self, ending: &'static str) -> Result<(), StoreError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.options.connect().await?,
        };
        for _ in 0..2 {
            sqlx::query(PASSIVE).execute(&mut connection).await?;
        }
        let _turn = self.log.turn().await;
        let held: bool = sqlx::query_scalar(ending).fetch_one(&mut connection).await?;
        self.connection = Some(connection);
        if held { Err(StoreError::Busy) } else { Ok(()) }
    }
}

const PASSIVE: &str = "PRAGMA wal_checkpoint(PASSIVE)";
const TRUNCATE: &str = "PRAGMA wal_checkpoint(TRUNCATE)";
