//! The two scores that a board's medals go by. Both are the same on every machine.

use super::search::{LARGE, par_line};
use crate::rules::{Board, ClassicRules, Rng, Score};
use serde::{Deserialize, Serialize};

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
    pub fn of(board: &Board, rules: &ClassicRules) -> ParScores {
        ParScores { coach: par_line(board, rules).score, lucky: lucky_score(board, rules) }
    }
}

pub fn lucky_score(board: &Board, rules: &ClassicRules) -> Score {
    let cells = u64::from(board.width()) * u64::from(board.height());
    let (games, mut rng) = ((GAMES * LARGE.pow(2) / cells.max(LARGE).pow(2)).max(FEWEST_GAMES), Rng::new(0));
    let mut scores: Vec<Score> = (0..games).map(|_| random_game(board.clone(), rules, &mut rng)).collect();
    scores.sort_unstable();
    scores[(games * PERCENTILE / 100) as usize]
}

fn random_game(mut board: Board, rules: &ClassicRules, rng: &mut Rng) -> Score {
    let mut score = 0;
    loop {
        let groups = board.groups();
        let Some(group) = groups.get(rng.below(groups.len().max(1) as u64) as usize) else { return score };
        score += rules.points(group.size());
        board.remove(group);
        board.close_columns();
    }
}
