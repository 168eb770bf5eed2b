//! Time as the screen sees it. Every animation is a function of the moment, so it runs at any frame rate.

use crate::rules::Ticks;
use std::time::Duration;

/// A point in time, in microseconds since the program started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(i64);

impl Moment {
    /// Whatever began then has ended.
    pub const LONG_AGO: Moment = Moment(i64::MIN / 2);

    pub fn at(since_start: Duration) -> Moment {
        Moment(since_start.as_micros() as i64)
    }

    /// Seconds; negative if `earlier` is still to come.
    pub fn since(self, earlier: Moment) -> f32 {
        (self.0 - earlier.0) as f32 / 1e6
    }

    pub fn after(self, seconds: f32) -> Moment {
        Moment(self.0 + (f64::from(seconds) * 1e6).ceil() as i64)
    }

    pub fn until(self, later: Moment) -> Duration {
        Duration::from_micros((later.0 - self.0).max(0) as u64)
    }
}

/// Turns time into the game's fixed ticks.
#[derive(Clone, Copy, Debug)]
pub struct Ticker {
    start: Moment,
    counted: i64,
}

impl Ticker {
    const PER_SECOND: i64 = Ticks::PER_SECOND as i64;

    pub fn new(start: Moment) -> Ticker {
        Ticker { start, counted: 0 }
    }

    /// The ticks since the last call. Those beyond `limit` were a stall, and are dropped.
    pub fn take(&mut self, now: Moment, limit: Ticks) -> Ticks {
        let due = ((now.0 - self.start.0) * Ticker::PER_SECOND / 1_000_000 - self.counted).max(0);
        self.counted += due;
        Ticks(due as u64).min(limit)
    }

    /// When this many more ticks will be due.
    pub fn moment_after(&self, ticks: Ticks) -> Moment {
        Moment(self.start.0 + (self.counted + ticks.0 as i64) * 1_000_000 / Ticker::PER_SECOND + 1)
    }
}

/// Fast, then gently to rest.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Up from 0 to 1 and back.
pub fn arch(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}
