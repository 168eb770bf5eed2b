//! Finds good lines for Classic boards, and proves that some cannot be cleared.
//!
//! ```
//! use popfall::rules::{Board, ClassicRules};
//! use popfall::solver::{Goal, Options, Verdict, solve};
//!
//! let board = Board::from_rows(&["12", "21"])?;
//! let mut options = Options::default();
//! options.goal = Goal::Clear;
//! let solution = solve(&board, &ClassicRules::default(), &options);
//! assert_eq!(solution.verdict, Verdict::Impossible);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod budget;
mod grid;
mod lanes;
mod network;
mod pace;
mod playout;
mod proof;
mod record;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "devtools")]
#[doc(hidden)]
pub mod training;

use crate::rules::{Board, ClassicRules, Pos, Score};
use record::{Ranking, Record};
use search::Search;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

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

/// How to search. Start from the default and set what you need.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Options<'a> {
    /// What to search for.
    pub goal: Goal,
    /// How long to search at most. One second by default.
    pub time: Duration,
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
            positions: u64::MAX,
            threads: 1,
            memory: 768 << 20,
            portable: false,
            cancel: None,
            progress: None,
        }
    }
}

/// Searches `board` under the scoring of `rules`. The board need not have the size or colors that they deal.
///
/// However small the budget, the solution is a whole game.
pub fn solve(board: &Board, rules: &ClassicRules, options: &Options) -> Solution {
    search(board, rules, options, Ranking::Score, &[])
}

/// Like [`solve`], but starts from the whole game `known`, if that has moves, and ranks any line that clears
/// above all that do not.
pub(crate) fn improve(board: &Board, rules: &ClassicRules, options: &Options, known: &[Pos]) -> Solution {
    search(board, rules, options, Ranking::ClearThenScore, known)
}

fn search(board: &Board, rules: &ClassicRules, options: &Options, ranking: Ranking, known: &[Pos]) -> Solution {
    let started = Instant::now();
    let ranking = if options.goal == Goal::Clear { Ranking::FewestLeft } else { ranking };
    let record = Record::new(board, rules, ranking, known, options.progress);
    // Threads that wait for a core would overrun the time.
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = if options.threads > 1 { options.threads.min(cores()) } else { 1 };
    let options = Options { memory: options.memory / threads, ..*options };
    let work = |index| Search::new(&record, &options, started, index).run();
    thread::scope(|scope| {
        for index in 1..threads {
            // If the system has no thread to give, those that did start do the work.
            let _ = thread::Builder::new().name("solver".into()).spawn_scoped(scope, move || work(index));
        }
        work(0);
    });
    record.best()
}
