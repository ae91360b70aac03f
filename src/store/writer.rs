//! The one task that writes. It commits waiting jobs in one transaction, so that they share a sync to disk.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Notify, mpsc, oneshot};

use super::StoreError;
use super::checkpoint::Log;
use super::commit::{self, Changes};

/// When this many jobs are waiting, the next is refused as busy.
const QUEUE: usize = 4096;
/// The most jobs in one transaction.
const BATCH: usize = 128;
/// How often a lock held by another process is tried again.
const LOCK_POLL: Duration = Duration::from_millis(10);

/// Whether a job may share a transaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Batching {
    Shared,
    /// For a job that needs its own count of changed rows, or whose batch has failed.
    Alone,
}

struct Job {
    deadline: Instant,
    changes: Changes,
    batching: Batching,
    answer: oneshot::Sender<Result<u64, StoreError>>,
}

pub(super) struct Writer {
    queue: mpsc::Sender<Job>,
    stopping: Arc<Notify>,
    stopped: mpsc::Sender<()>,
}

impl Writer {
    pub(super) fn start(opened: SqliteConnection, options: SqliteConnectOptions, log: Arc<Log>) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let (stopped, running) = mpsc::channel(1);
        let stopping = Arc::new(Notify::new());
        let (task, stop) = (Task { jobs, connection: None, opened: Some(opened), options, log }, stopping.clone());
        tokio::spawn(async move {
            task.run(&stop).await;
            drop(running);
        });
        Self { queue, stopping, stopped }
    }

    /// Returns the number of rows changed once the job is on disk. A job not started by `deadline` fails as busy.
    pub(super) async fn submit(
        &self,
        deadline: Instant,
        batching: Batching,
        changes: Changes,
    ) -> Result<u64, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.queue.try_send(Job { deadline, changes, batching, answer }).map_err(|_| StoreError::Busy)?;
        answered.await.unwrap_or(Err(StoreError::Busy))
    }

    pub(super) async fn stop(&self) {
        self.stopping.notify_one();
        self.stopped.closed().await;
    }
}

struct Task {
    jobs: mpsc::Receiver<Job>,
    /// Dropped after a fault: a new connection rolls back, and notices a file that is writable again.
    connection: Option<SqliteConnection>,
    /// The connection that migrated the database, until it is first used.
    opened: Option<SqliteConnection>,
    options: SqliteConnectOptions,
    log: Arc<Log>,
}

impl Task {
    async fn run(mut self, stop: &Notify) {
        let mut waiting = Vec::new();
        loop {
            tokio::select! {
                count = self.jobs.recv_many(&mut waiting, BATCH) => if count == 0 { break },
                () = stop.notified() => self.jobs.close(),
            }
            while !waiting.is_empty() {
                self.commit_batch(&mut waiting).await;
            }
        }
        self.disconnect().await;
    }

    /// Tries one transaction, and takes out of `waiting` the jobs that it has answered.
    async fn commit_batch(&mut self, waiting: &mut Vec<Job>) {
        let now = Instant::now();
        for late in waiting.extract_if(.., |job| job.deadline <= now) {
            drop(late.answer.send(Err(StoreError::Busy)));
        }
        if waiting.is_empty() {
            return;
        }
        let mut games = HashSet::new();
        let can_share = |job: &&Job| {
            job.batching == Batching::Shared && job.changes.expected.as_ref().is_none_or(|game| games.insert(game.id))
        };
        let count = waiting.iter().take(BATCH).take_while(can_share).count().max(1);
        let batch: Vec<&Changes> = waiting.iter().take(count).map(|job| &job.changes).collect();
        let committed = self.commit(&batch).await;
        if !matches!(committed, Ok(_) | Err(StoreError::Busy | StoreError::Conflict)) {
            self.disconnect().await;
        }
        match committed {
            Err(StoreError::Busy) => {
                tokio::time::sleep(LOCK_POLL).await;
                // Deadlines are checked only in `waiting`, so move the queued jobs there.
                let room = QUEUE.saturating_sub(waiting.len());
                waiting.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(room));
            }
            Err(_) if count > 1 => waiting.iter_mut().take(count).for_each(|job| job.batching = Batching::Alone),
            _ => waiting.drain(..count).for_each(|job| drop(job.answer.send(committed.clone()))),
        }
    }

    async fn commit(&mut self, batch: &[&Changes]) -> Result<u64, StoreError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let _writing = self.log.write_lock.lock().await;
        let changed = commit::commit(self.connection.insert(connection), batch).await?;
        self.log.grew(batch.iter().map(|changes| changes.log_pages()).sum());
        Ok(changed)
    }

    /// The connection has no busy timeout, because waiting inside SQLite could overrun the jobs' deadlines.
    async fn connect(&mut self) -> Result<SqliteConnection, StoreError> {
        let mut connection = match self.opened.take() {
            Some(connection) => connection,
            None => self.options.clone().busy_timeout(Duration::ZERO).connect().await?,
        };
        sqlx::raw_sql("PRAGMA busy_timeout = 0; PRAGMA temp_store = MEMORY").execute(&mut connection).await?;
        Ok(connection)
    }

    async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take().or(self.opened.take())
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }
}
