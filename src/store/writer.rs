//! The one task that writes. Jobs that are waiting share a transaction, and so a single wait for the disk.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Notify, mpsc, oneshot};

use super::checkpoint::Log;
use super::error::StoreError;
use super::job::{self, Write};

/// Past this many waiting jobs, the next is refused at once.
const QUEUE: usize = 4096;
/// Bounds how long the first job of a transaction waits for the last.
const BATCH: usize = 128;
/// How often a lock held by another process is tried again.
const LOCK_POLL: Duration = Duration::from_millis(10);

/// Whether a job may share a transaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Batching {
    Shared,
    /// Its changed rows are to be counted, or its batch has failed.
    Alone,
}

struct Job {
    deadline: Instant,
    writes: Vec<Write>,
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

    /// Returns once the job is on disk, with the rows that its transaction changed. One not begun by `deadline` never is.
    pub(super) async fn submit(
        &self,
        deadline: Instant,
        batching: Batching,
        writes: Vec<Write>,
    ) -> Result<u64, StoreError> {
        let (answer, answered) = oneshot::channel();
        self.queue.try_send(Job { deadline, writes, batching, answer }).map_err(|_| StoreError::Busy)?;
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
                self.serve(&mut waiting).await;
            }
        }
        self.disconnect().await;
    }

    /// Tries one transaction, and takes out of `waiting` the jobs that it has answered.
    async fn serve(&mut self, waiting: &mut Vec<Job>) {
        let now = Instant::now();
        for late in waiting.extract_if(.., |job| job.deadline <= now) {
            drop(late.answer.send(Err(StoreError::Busy)));
        }
        if waiting.is_empty() {
            return;
        }
        let count = waiting.iter().take(BATCH).take_while(|job| job.batching == Batching::Shared).count().max(1);
        let writes: Vec<&Write> = waiting.iter().take(count).flat_map(|job| &job.writes).collect();
        let committed = self.commit(&writes).await;
        if !matches!(committed, Ok(_) | Err(StoreError::Busy | StoreError::Conflict)) {
            self.disconnect().await;
        }
        match committed {
            Err(StoreError::Busy) => {
                tokio::time::sleep(LOCK_POLL).await;
                // Deadlines are watched only here, and a patient job must not keep a hurried one in the queue.
                let room = QUEUE.saturating_sub(waiting.len());
                waiting.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(room));
            }
            Err(_) if count > 1 => waiting.iter_mut().take(count).for_each(|job| job.batching = Batching::Alone),
            _ => waiting.drain(..count).for_each(|job| drop(job.answer.send(committed.clone()))),
        }
    }

    async fn commit(&mut self, writes: &[&Write]) -> Result<u64, StoreError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let _writing = self.log.turn().await;
        let changed = job::commit(self.connection.insert(connection), writes).await?;
        self.log.grew(writes.iter().map(|write| write.pages()).sum());
        Ok(changed)
    }

    /// The connection waits for no lock itself, since it would outlast the jobs' deadlines.
    async fn connect(&mut self) -> Result<SqliteConnection, StoreError> {
        let mut connection = match self.opened.take() {
            Some(connection) => connection,
            None => self.options.clone().busy_timeout(Duration::ZERO).connect().await?,
        };
        let setup = format!("PRAGMA busy_timeout = 0; PRAGMA temp_store = MEMORY; {}", job::views());
        sqlx::raw_sql(AssertSqlSafe(setup)).execute(&mut connection).await?;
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
