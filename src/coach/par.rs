//! The two scores that a board's medals go by. Both are the same on every machine.

use super::budget::Effort;
use crate::rules::{Board, ClassicRules, Rng, Score};
use crate::solver::{self, Goal, Solution};
use serde::{Deserialize, Serialize};

/// On a board with more cells than this a position takes longer, so the search gets fewer in proportion.
const LARGE: u64 = 256;
/// Random games on a board of up to [`LARGE`] cells. A larger one takes far longer, so it gets fewer.
const GAMES: u64 = 400;
const FEWEST_GAMES: u64 = 3;
/// The share of them that [`ParScores::lucky`] is above.
const PERCENTILE: u64 = 91;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParScores {
    pub coach: Score,
    /// What the pops of a random game make, with much luck.
    pub lucky: Score,
}

impl ParScores {
    /// It searches, so it is not for the main thread.
    pub fn of(board: &Board, rules: &ClassicRules, positions: u64) -> ParScores {
        ParScores { coach: par_within(positions, board, rules).score, lucky: lucky_score(board, rules) }
    }
}

/// The coach's own line, which medals are measured against.
pub fn par_within(positions: u64, board: &Board, rules: &ClassicRules) -> Solution {
    let effort = Effort::of(positions * LARGE / cells(board));
    solver::improve(board, rules, &effort.options(Goal::Score, &false.into()), &[])
}

/// At least [`LARGE`].
fn cells(board: &Board) -> u64 {
    (u64::from(board.width()) * u64::from(board.height())).max(LARGE)
}

pub fn lucky_score(board: &Board, rules: &ClassicRules) -> Score {
    let (games, mut rng) = ((GAMES * LARGE.pow(2) / cells(board).pow(2)).max(FEWEST_GAMES), Rng::new(0));
    let mut scores: Vec<Score> = (0..games).map(|_| random_game(board.clone(), rules, &mut rng)).collect();
    scores.sort_unstable();
    scores[(games * PERCENTILE / 100) as usize]
}

fn random_game(mut board: Board, rules: &ClassicRules, rng: &mut Rng) -> Score {
    let mut score = 0;
    while let Some(group) = rng.pick(&board.groups()) {
        score += rules.points(group.size());
        board.remove(group);
        board.close_columns();
    }
    score
}
