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

pub(crate) mod beam;
pub(crate) mod budget;
pub(crate) mod candidate;
pub(crate) mod lanes;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod machine;
pub(crate) mod network;
mod options;
mod playout;
pub(crate) mod position;
mod proof;
mod record;
mod search;
#[cfg(test)]
pub(crate) mod tests;

pub use options::{Clock, Goal, Options, Solution, Verdict};
pub(crate) use proof::Finding;

use crate::rules::{Board, ClassicRules, Pos};
use record::{Ranking, Record};
use search::Search;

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

/// Only tries every line, with one thread. On a lost board that is several times quicker than [`Goal::Clear`], which
/// mostly looks for a way. `board` has blocks, and no gap between its columns.
pub(crate) fn prove(board: &Board, options: &Options) -> Finding {
    let settled = false.into();
    let mut budget = budget::Budget::new(options, options.now(), &settled);
    proof::Prover::new(&position::Position::new(board), options.memory).advance(u64::MAX, &mut budget)
}

fn search(board: &Board, rules: &ClassicRules, options: &Options, ranking: Ranking, known: &[Pos]) -> Solution {
    #[cfg(test)]
    tests::stall::wait(rules);
    let started = options.now();
    let ranking = if options.goal == Goal::Clear { Ranking::FewestLeft } else { ranking };
    let record = Record::new(board, rules, ranking, known, options.progress);
    let work = |index, threads| {
        Search::new(&record, &Options { memory: options.memory / threads, ..*options }, started, index).run();
    };
    match options.threads {
        #[cfg(not(target_family = "wasm"))]
        threads @ 2.. => machine::in_parallel(threads, work),
        _ => work(0, 1),
    }
    record.best()
}
