//! What the coach's calls to the solver may spend.

use crate::solver::{Clock, Goal, Options};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// For one search. With it the whole game stays within 60 MiB.
const MEMORY: usize = 32 << 20;

/// Work ends at whichever limit is nearer. Where that is the positions, every machine gives the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub positions: u64,
    pub time: Duration,
    /// With none, only the positions count.
    pub clock: Option<Clock>,
}

/// How hard the coach searches. A host passes it in.
#[derive(Clone, Copy)]
pub struct Budget {
    pub clock: Clock,
    /// For a hint's points.
    pub hint: Effort,
    /// For telling whether the board can be cleared, and as much again for the way back. Both mostly take far less.
    pub hint_clearing: Effort,
    pub outlook: Effort,
    /// Positions and not a time, so that everyone's board is measured against the same score.
    pub medals: u64,
    pub review: Depth,
}

/// How hard a position is searched: the positions looked at for each block on its board.
pub type Depth = u64;
/// For the position after a move, before the move is blamed.
pub const THOROUGH: Depth = 8000;

impl Budget {
    pub fn new(clock: Clock) -> Budget {
        let limits = [(400_000, 100), (2_000_000, 700), (10_000_000, 3000)];
        let [hint, hint_clearing, outlook] = limits.map(|(positions, millis)| Effort {
            positions,
            time: Duration::from_millis(millis),
            clock: Some(clock),
        });
        Budget { clock, hint, hint_clearing, outlook, medals: 200_000, review: THOROUGH }
    }
}

impl Effort {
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
