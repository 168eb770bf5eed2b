//! Time as the screen sees it. Every animation is a function of the moment, so it runs at any frame rate.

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

    pub fn after_micros(self, micros: u64) -> Moment {
        Moment(self.0 + micros as i64)
    }

    pub fn until(self, later: Moment) -> Duration {
        Duration::from_micros((later.0 - self.0).max(0) as u64)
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
