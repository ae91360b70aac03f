//! An async runtime that one stuck task cannot stop.
//!
//! After some kinds of gateway close, a serenity shard spins without yielding until its next heartbeat. If its thread
//! was the one watching for I/O, tokio notices no socket, timer or signal until another thread is woken.

use std::num::NonZero;
use std::thread;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};

const WAKE_EVERY: Duration = Duration::from_millis(500);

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
