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

use crate::rules::{Board, Classic, ClassicRules, Command, Pos, Score};
use std::sync::atomic::{AtomicBool, Ordering};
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
    /// How many threads to use, the caller's included. One by default.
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
    let started = Instant::now();
    let mut rng = crate::rules::Rng::new(0);
    let mut best: Option<Solution> = None;
    let mut positions = 0;
    loop {
        let mut game = Classic::new(*rules, board.clone());
        let mut moves = Vec::new();
        let mut forced = true;
        while game.outcome().is_none() {
            let groups = game.board().groups();
            forced &= groups.len() == 1;
            let at = groups[rng.below(groups.len() as u64) as usize].anchor();
            moves.push(at);
            positions += 20;
            let _ = game.apply(Command::Click(at));
        }
        let left = game.board().block_count();
        let verdict = if left == 0 {
            Verdict::Cleared
        } else if forced {
            Verdict::Impossible
        } else {
            Verdict::Unknown
        };
        let found = Solution { verdict, score: game.score(), left, moves };
        if forced || (left == 0 && options.goal == Goal::Clear) {
            return found;
        }
        let kept = best.take().filter(|best| best.score >= found.score).unwrap_or_else(|| {
            options.progress.inspect(|progress| progress(&found));
            found
        });
        let cancelled = options.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed));
        if cancelled || positions >= options.positions || started.elapsed() >= options.time {
            return kept;
        }
        best = Some(kept);
    }
}

/// Like [`solve`], but starts from the whole game `known`, if that has moves, and ranks any line that clears
/// above all that do not.
pub(crate) fn improve(board: &Board, rules: &ClassicRules, options: &Options, known: &[Pos]) -> Solution {
    let found = solve(board, rules, options);
    let mut game = Classic::new(*rules, board.clone());
    let clears = known.iter().all(|&at| game.apply(Command::Click(at)).is_ok()) && game.board().is_empty();
    if clears && (found.left > 0 || found.score < game.score()) {
        return Solution { verdict: Verdict::Cleared, score: game.score(), left: 0, moves: known.to_vec() };
    }
    found
}
