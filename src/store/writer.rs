//! The one task that writes. Jobs that are waiting share a transaction, and so a single wait for the disk.

use std::panic::AssertUnwindSafe;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{Notify, mpsc, oneshot};

use super::batch::{Batch, Key};
use super::{Db, StoreError};

/// Past this many waiting jobs, the next is refused at once.
const QUEUE: usize = 4096;
/// Bounds how long the first job of a transaction waits for the last.
const BATCH: usize = 128;
/// How often a lock held by another process is tried again.
const LOCK_POLL: Duration = Duration::from_millis(10);

/// Tells a job's caller whether the transaction was committed.
type Receipt = Box<dyn FnOnce(Result<(), StoreError>) + Send>;
/// Runs on the transaction, or is told why there is none. Gives a receipt, and the job's own failure.
type Work = Box<
    dyn for<'a, 'c> FnOnce(Result<&'a mut Db<'c>, StoreError>) -> BoxFuture<'a, (Receipt, Option<StoreError>)> + Send,
>;

struct Job {
    deadline: Instant,
    key: Option<Key>,
    work: Work,
}

pub(super) struct Writer {
    queue: mpsc::Sender<Job>,
    stopping: std::sync::Arc<Notify>,
    stopped: mpsc::Sender<()>,
}

impl Writer {
    pub(super) fn start(connection: SqliteConnection, options: SqliteConnectOptions) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let (stopped, running) = mpsc::channel(1);
        let stopping = std::sync::Arc::new(Notify::new());
        let (task, stop) = (Task { jobs, connection: Some(connection), options, impatient: false }, stopping.clone());
        tokio::spawn(async move {
            task.run(&stop).await;
            drop(running);
        });
        Self { queue, stopping, stopped }
    }

    pub(super) async fn submit<T, F>(&self, deadline: Instant, key: Option<Key>, job: F) -> Result<T, StoreError>
    where
        T: Send + 'static,
        F: for<'a> FnOnce(&'a mut Db<'_>) -> BoxFuture<'a, Result<T, StoreError>> + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let work: Work = Box::new(move |db| {
            Box::pin(async move {
                let ran = AssertUnwindSafe(async move { job(db?).await }).catch_unwind().await;
                let result = ran.unwrap_or(Err(StoreError::Panicked));
                let failure = result.as_ref().err().cloned();
                let receipt: Receipt =
                    Box::new(move |committed| drop(answer.send(result.and_then(|value| committed.map(|()| value)))));
                (receipt, failure)
            })
        });
        self.queue.try_send(Job { deadline, key, work }).map_err(|_| StoreError::Busy)?;
        answered.await.unwrap_or(Err(StoreError::Busy))
    }

    pub(super) async fn stop(&self) {
        self.stopping.notify_one();
        self.stopped.closed().await;
    }
}

impl Job {
    async fn refuse(self, error: StoreError) {
        let (receipt, _) = (self.work)(Err(error)).await;
        receipt(Ok(()));
    }
}

struct Task {
    jobs: mpsc::Receiver<Job>,
    /// Dropped after a failure: a new connection rolls back, and notices a file that is writable again.
    connection: Option<SqliteConnection>,
    options: SqliteConnectOptions,
    /// The connection has been told not to wait for locks itself, since it would outlast the jobs' deadlines.
    impatient: bool,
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

    /// Tries once for a transaction, and takes out of `waiting` the jobs that it has answered.
    async fn serve(&mut self, waiting: &mut Vec<Job>) {
        let now = Instant::now();
        for late in waiting.extract_if(.., |job| job.deadline <= now) {
            late.refuse(StoreError::Busy).await;
        }
        if waiting.is_empty() {
            return;
        }
        let count = waiting.len().min(BATCH);
        match self.begin(waiting.iter().take(count).filter_map(|job| job.key).collect()).await {
            Ok((connection, transaction)) => {
                let batch = waiting.drain(..count).collect();
                let (receipts, committed, erased) = transact(connection, transaction, batch).await;
                if erased && committed.is_ok() {
                    empty_log(connection).await;
                }
                if committed.is_err() {
                    self.disconnect().await;
                }
                receipts.into_iter().for_each(|receipt| receipt(committed.clone()));
            }
            Err(StoreError::Busy) => {
                tokio::time::sleep(LOCK_POLL).await;
                // Deadlines are watched only here, and a patient job must not keep a hurried one in the queue.
                let room = QUEUE.saturating_sub(waiting.len());
                waiting.extend(std::iter::from_fn(|| self.jobs.try_recv().ok()).take(room));
            }
            Err(error) => {
                self.disconnect().await;
                for job in waiting.drain(..count) {
                    job.refuse(error.clone()).await;
                }
            }
        }
    }

    async fn begin(&mut self, wanted: Vec<Key>) -> Result<(&mut SqliteConnection, Batch), StoreError> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.options.clone().busy_timeout(Duration::ZERO).connect().await?,
        };
        let connection = self.connection.insert(connection);
        if !std::mem::replace(&mut self.impatient, true) {
            sqlx::query("PRAGMA busy_timeout = 0").execute(&mut *connection).await?;
        }
        let transaction = Batch::begin(connection, wanted.into_iter()).await?;
        Ok((connection, transaction))
    }

    async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take()
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "the database did not close cleanly");
        }
    }
}

/// Gives the receipts, whether it was committed, and whether anything was erased.
async fn transact(
    connection: &mut SqliteConnection,
    mut transaction: Batch,
    batch: Vec<Job>,
) -> (Vec<Receipt>, Result<(), StoreError>, bool) {
    let (mut receipts, mut spoiled, mut erased) = (Vec::with_capacity(batch.len()), None, false);
    for job in batch {
        let mut db = Db { connection, transaction: &mut transaction, written: false, erased: false };
        let offered = match &spoiled {
            Some(error) => Err(StoreError::clone(error)),
            None if job.deadline <= Instant::now() => Err(StoreError::Busy),
            None => Ok(&mut db),
        };
        let skipped = offered.is_err();
        let (receipt, failure) = (job.work)(offered).await;
        // What was read ahead for this job knows its interaction, and would mislead the game's next.
        if let (true, Some((game, _))) = (skipped, job.key) {
            db.transaction.take_loaded(game);
        }
        receipts.push(receipt);
        erased |= db.erased;
        // SQLite may have rolled back by itself after a failed read, and later writes would then commit one by one.
        let spoils = |error: &StoreError| db.written || matches!(error, StoreError::Full | StoreError::Other(_));
        spoiled = spoiled.or(failure.filter(spoils));
    }
    let committed = match spoiled {
        Some(error) => Err(error),
        None => transaction.commit(connection).await,
    };
    (receipts, committed, erased)
}

/// A reader can hold this up. The log is then overwritten in the course of play, and removed at the next stop.
async fn empty_log(connection: &mut SqliteConnection) {
    for _ in 0..20 {
        if sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
            .fetch_one(&mut *connection)
            .await
            .is_ok_and(|busy: bool| !busy)
        {
            return;
        }
        tokio::time::sleep(LOCK_POLL).await;
    }
}
