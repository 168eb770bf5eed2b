use super::search::{Survey, survey};
use crate::rules::{Board, ClassicRules, Score};
use crate::solver::{self, Goal, Options, Verdict};
use std::time::Duration;

/// For the exact search. They take about 40 MiB and a third of a second.
const EXACT_POSITIONS: usize = 200_000;
/// For the solver. No clock limits it, so a slow machine finds the same par.
const SOLVER_POSITIONS: u64 = 1_000_000;
const SOLVER_MEMORY: usize = 40 << 20;

/// What a search makes of a board as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Grade {
    /// Every line was tried, and this is the best of those that clear.
    Exact(Score, Survey),
    /// It has too many lines for that, and this is the best that the solver found.
    BestKnown(Score),
    /// Proved.
    Impossible,
    /// No clearing line was found, though there may be one.
    Unknown,
}

impl Grade {
    /// Can take seconds. `board` has no gap between its columns.
    pub fn of(board: &Board) -> Grade {
        if let Some(survey) = survey(board, EXACT_POSITIONS) {
            return survey.par.map_or(Grade::Impossible, |par| Grade::Exact(par.into(), survey));
        }
        let search = |goal, known: &[_]| {
            let (time, positions, memory) = (Duration::MAX, SOLVER_POSITIONS, SOLVER_MEMORY);
            let options = Options { goal, time, positions, memory, ..Options::default() };
            solver::improve(board, &ClassicRules::default(), &options, known)
        };
        let first = search(Goal::Clear, &[]);
        match first.verdict {
            Verdict::Cleared => Grade::BestKnown(search(Goal::Score, &first.moves).score),
            Verdict::Impossible => Grade::Impossible,
            Verdict::Unknown => Grade::Unknown,
        }
    }
}
