//! The coach's calls to the solver: what each may spend, whether a board can be cleared, and the score for medals.

use crate::rules::{Board, ClassicRules, Pos};
use crate::solver::{self, Clock, Finding, Goal, Options, Solution, Verdict};
use serde::{Deserialize, Serialize};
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

/// On a board of up to this many blocks, looking for a line gets only this share of the effort, and proof the rest.
pub(super) const PROVABLE: u32 = 80;
const SHARE_IF_PROVABLE: f64 = 0.125;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The coach knows a line that clears it.
    Clearable,
    /// Proved.
    Impossible,
    Unknown,
}

impl From<Verdict> for Outlook {
    fn from(verdict: Verdict) -> Outlook {
        match verdict {
            Verdict::Cleared => Outlook::Clearable,
            Verdict::Impossible => Outlook::Impossible,
            Verdict::Unknown => Outlook::Unknown,
        }
    }
}

/// Looks for a line that clears `board`, or a proof that there is none. Returns the line too, if it finds one.
pub fn decide(board: &Board, rules: &ClassicRules, effort: Effort, cancelled: &AtomicBool) -> (Outlook, Vec<Pos>) {
    let share = if board.block_count() <= PROVABLE { SHARE_IF_PROVABLE } else { 1.0 };
    let found = solver::improve(board, rules, &effort.share(share).options(Goal::Clear, cancelled), &[]);
    match found.verdict {
        Verdict::Cleared => (Outlook::Clearable, found.moves),
        Verdict::Impossible => (Outlook::Impossible, Vec::new()),
        Verdict::Unknown => match solver::prove(board, &effort.share(1.0 - share).options(Goal::Clear, cancelled)) {
            Finding::Clears(line) => (Outlook::Clearable, line),
            Finding::Impossible => (Outlook::Impossible, Vec::new()),
            Finding::Undecided => (Outlook::Unknown, Vec::new()),
        },
    }
}

/// A count and not a time, so that everyone's board is measured against the same score.
pub(super) const FOR_MEDALS: u64 = 600_000;
/// On a board with more cells than this a position takes longer, so the search gets fewer in proportion.
pub(super) const LARGE: u64 = 256;

/// The coach's own line, which medals are measured against. It searches, so it is not for the main thread.
pub fn par_line(board: &Board, rules: &ClassicRules) -> Solution {
    // Each of the many games that the tests finish starts this search, so theirs is short.
    par_within(if cfg!(test) { 20_000 } else { FOR_MEDALS }, board, rules)
}

pub(super) fn par_within(positions: u64, board: &Board, rules: &ClassicRules) -> Solution {
    let cells = u64::from(board.width()) * u64::from(board.height());
    let effort = Effort::of(positions * LARGE / cells.max(LARGE));
    solver::improve(board, rules, &effort.options(Goal::Score, &AtomicBool::new(false)), &[])
}
