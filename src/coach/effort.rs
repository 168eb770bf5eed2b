//! How much the coach may spend on a question.

use crate::solver::{Goal, Options};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// For one search. With it the whole game stays within 60 MiB.
const MEMORY: usize = 12 << 20;
/// What a modest processor looks at in a second, for planning work that only the clock limits.
const POSITIONS_PER_SECOND: f64 = 1e6;

/// Work ends at whichever limit is nearer. Where that is the positions, every machine gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub positions: u64,
    pub time: Duration,
}

impl Effort {
    /// The tests go by positions alone, so that a busy machine changes no answer.
    pub const fn new(positions: u64, millis: u64) -> Effort {
        Effort { positions, time: if cfg!(test) { Duration::MAX } else { Duration::from_millis(millis) } }
    }

    pub fn lasting(time: Duration) -> Effort {
        Effort { positions: u64::MAX, time }
    }

    /// A part of it, from 0 to 1.
    pub(super) fn share(self, share: f64) -> Effort {
        let time = Duration::try_from_secs_f64(self.time.as_secs_f64() * share).unwrap_or(Duration::MAX);
        Effort { positions: ((self.positions as f64 * share) as u64).max(1), time }
    }

    pub(super) fn within(self, time: Duration) -> Effort {
        Effort { time: self.time.min(time), ..self }
    }

    pub(super) fn likely_positions(self) -> f64 {
        (self.positions as f64).min(self.time.as_secs_f64() * POSITIONS_PER_SECOND)
    }

    pub(super) fn options(self, goal: Goal, cancelled: &AtomicBool) -> Options<'_> {
        let Effort { positions, time } = self;
        Options { goal, positions, time, memory: MEMORY, cancel: Some(cancelled), ..Options::default() }
    }
}
