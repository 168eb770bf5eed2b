//! The clock and the cores, for the library's users and the desktop. A browser has neither.

use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

pub fn now() -> Duration {
    static FIRST_CALL: LazyLock<Instant> = LazyLock::new(Instant::now);
    FIRST_CALL.elapsed()
}

/// Calls `work` on up to `wanted` threads, the caller's included, with the thread's index and how many there are.
pub fn in_parallel(wanted: usize, work: impl Fn(usize, usize) + Copy + Send) {
    // Threads that wait for a core would overrun the time.
    let count = wanted.min(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        for index in 1..count {
            // If the system has no thread to give, those that did start do the work.
            let _ = thread::Builder::new().name("solver".into()).spawn_scoped(scope, move || work(index, count));
        }
        work(0, count);
    });
}
