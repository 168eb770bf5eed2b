//! The fixed timestep: time on the wall in, whole ticks out.

use super::kit::Moment;
use crate::rules::Ticks;

const MICROS_PER_SECOND: u64 = 1_000_000;

/// How a screen wants its ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// Its time stands still.
    Stopped,
    /// Nothing shows until this many have passed, so the loop can sleep and hand them over together.
    Idle(Ticks),
    /// Every frame.
    Live,
}

/// After a stall a live game catches up no more than this, so that columns never come in a burst.
const LIVE_CATCH_UP: Ticks = Ticks(10);
/// An idle one sleeps a second at a time; a longer gap means that the computer slept too.
const IDLE_CATCH_UP: Ticks = Ticks(2 * Ticks::PER_SECOND);

#[derive(Clone, Copy, Debug, Default)]
pub struct Ticker {
    start: Moment,
    counted: u64,
}

impl Ticker {
    pub fn new(start: Moment) -> Ticker {
        Ticker { start, counted: 0 }
    }

    /// The ticks since the last call, less any that were lost to a stall.
    pub fn take(&mut self, now: Moment, pace: Pace) -> Ticks {
        let total = self.start.until(now).as_micros() as u64 * Ticks::PER_SECOND / MICROS_PER_SECOND;
        let due = Ticks(total.saturating_sub(std::mem::replace(&mut self.counted, total)));
        due.min(match pace {
            Pace::Stopped => Ticks::ZERO,
            Pace::Idle(_) => IDLE_CATCH_UP,
            Pace::Live => LIVE_CATCH_UP,
        })
    }

    /// When this many more ticks will be due.
    pub fn moment_after(&self, ticks: Ticks) -> Moment {
        self.start.after_micros((self.counted + ticks.0) * MICROS_PER_SECOND / Ticks::PER_SECOND + 1)
    }

    /// How far `now` is past the last tick, from 0 to 1.
    pub fn into_tick(self, now: Moment) -> f32 {
        (now.since(self.moment_after(Ticks::ZERO)) * Ticks::PER_SECOND as f32).clamp(0.0, 1.0)
    }
}
