//! What one thread may spend, in time and in positions.

use super::Options;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Amounts are shares of the whole, from 0 to 1, by whichever limit is nearer. With time to spare they depend on
/// positions alone, and so does everything planned from them.
pub struct Budget<'a> {
    started: Instant,
    time: Duration,
    positions: u64,
    looked_at: u64,
    cancel: Option<&'a AtomicBool>,
    /// Set when any thread finds that there is nothing left to search for.
    settled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(options: &Options<'a>, started: Instant, settled: &'a AtomicBool) -> Budget<'a> {
        // One position is charged at once, or the clock would lead at the very start.
        Budget {
            started,
            time: options.time,
            positions: options.positions,
            looked_at: 1,
            cancel: options.cancel,
            settled,
        }
    }

    pub fn charge(&mut self, positions: u64) {
        self.looked_at += positions;
    }

    pub fn looked_at(&self) -> u64 {
        self.looked_at
    }

    pub fn spent(&self) -> f64 {
        let time = self.started.elapsed().div_duration_f64(self.time.max(Duration::from_nanos(1)));
        time.max(self.looked_at as f64 / self.positions as f64)
    }

    pub fn is_over(&self) -> bool {
        self.settled.load(Ordering::Relaxed)
            || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.spent() >= 1.0
    }
}
