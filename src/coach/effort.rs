//! How much the coach may spend on a question.

use crate::solver::{Clock, Goal, Options};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// For one search. With it the whole game stays within 60 MiB.
pub const MEMORY: usize = 32 << 20;

/// Work ends at whichever limit is nearer. Where that is the positions, every machine gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub positions: u64,
    pub time: Duration,
    /// With none, only the positions count.
    pub clock: Option<Clock>,
}

impl Effort {
    /// The tests go by positions alone, so that a busy machine changes no answer.
    pub const fn new(positions: u64, millis: u64) -> Effort {
        Effort { positions, time: if cfg!(test) { Duration::MAX } else { Duration::from_millis(millis) }, clock: None }
    }

    /// However long that takes.
    pub fn of(positions: u64) -> Effort {
        Effort { positions: positions.max(1), time: Duration::MAX, clock: None }
    }

    /// A part of it, from 0 to 1.
    pub(super) fn share(self, share: f64) -> Effort {
        let time = Duration::try_from_secs_f64(self.time.as_secs_f64() * share).unwrap_or(Duration::MAX);
        Effort { positions: ((self.positions as f64 * share) as u64).max(1), time, ..self }
    }

    pub(super) fn now(self) -> Duration {
        self.clock.map_or(Duration::ZERO, |now| now())
    }

    pub(super) fn within(self, time: Duration) -> Effort {
        Effort { time: self.time.min(time), ..self }
    }

    pub(super) fn options(self, goal: Goal, cancelled: &AtomicBool) -> Options<'_> {
        let Effort { positions, time, clock } = self;
        Options { goal, positions, time, clock, memory: MEMORY, cancel: Some(cancelled), ..Options::default() }
    }
}
