//! The async runtime, and the signals that stop the process.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};

const WAKE_EVERY: Duration = Duration::from_millis(500);

/// Starts a runtime that keeps working when one task blocks its thread.
///
/// After some kinds of gateway close, a serenity shard spins without yielding until its next heartbeat. If its thread
/// was the one watching for I/O, tokio notices no socket, timer or signal until another thread is woken.
pub(super) fn start() -> std::io::Result<Runtime> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let runtime = Builder::new_multi_thread().worker_threads(cores.max(2)).enable_all().build()?;
    let handle = runtime.handle().clone();
    thread::Builder::new().name("waker".to_owned()).spawn(move || {
        loop {
            thread::sleep(WAKE_EVERY);
            handle.spawn(async {});
        }
    })?;
    Ok(runtime)
}

/// Listens from now on, so that a signal during the start is not lost. Resolves on SIGTERM or Ctrl-C.
#[cfg(unix)]
pub(super) fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // SIGXFSZ would end the process at a file size limit. With a handler installed, the write fails like one to a full disk.
    #[cfg(target_os = "linux")]
    drop(signal(SignalKind::from_raw(25))?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
pub(super) fn stop_requested() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
