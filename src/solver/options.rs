//! What a search is asked to do, and what it finds.

use crate::rules::{Pos, Score};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// What to search for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The highest score that the budget allows, whether or not it clears the board.
    #[default]
    Score,
    /// Any line that clears the board. The search stops at the first, or at a proof that there is none.
    Clear,
}

/// Tells the time since some fixed moment.
pub type Clock = fn() -> Duration;

/// How to search. Start from the default and set what you need.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Options<'a> {
    /// What to search for.
    pub goal: Goal,
    /// How long to search at most. One second by default.
    pub time: Duration,
    /// What `time` is measured by: the system's clock, by default. WebAssembly has none, so there give one, or limit
    /// `positions`.
    pub clock: Option<Clock>,
    /// How many positions each thread may look at. With one thread and time to spare, the same limit
    /// gives the same solution on every machine. No limit by default.
    pub positions: u64,
    /// How many threads to use, the caller's included, up to one per core. One by default.
    pub threads: usize,
    /// The bytes that the search may hold, over all threads. 768 MiB by default.
    pub memory: usize,
    /// Use no instructions beyond the target's baseline, even if this processor has them.
    pub portable: bool,
    /// Set this flag from another thread to get the best line so far at once.
    pub cancel: Option<&'a AtomicBool>,
    /// Called with each line that is better than all before it, from any of the threads.
    pub progress: Option<&'a (dyn Fn(&Solution) + Sync)>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            goal: Goal::Score,
            time: Duration::from_secs(1),
            #[cfg(not(target_family = "wasm"))]
            clock: Some(super::machine::now),
            #[cfg(target_family = "wasm")]
            clock: None,
            positions: u64::MAX,
            threads: 1,
            memory: 768 << 20,
            portable: false,
            cancel: None,
            progress: None,
        }
    }
}

impl Options<'_> {
    /// A search with no limit on its time reads no clock.
    pub(super) fn now(&self) -> Duration {
        self.clock.filter(|_| self.time != Duration::MAX).map_or(Duration::ZERO, |now| now())
    }
}

/// What is known about clearing the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The moves of the solution clear it.
    Cleared,
    /// No line clears it. This is proved.
    Impossible,
    /// The moves of the solution leave blocks, though another line may not.
    Unknown,
}

/// The best line found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the board can be cleared.
    pub verdict: Verdict,
    /// What the moves score, with the bonus if they clear the board.
    pub score: Score,
    /// How many blocks they leave.
    pub left: u32,
    /// The cells to click in a [`Classic`](crate::rules::Classic) game on the board, to the end of that game.
    pub moves: Vec<Pos>,
}
