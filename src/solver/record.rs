//! The best line so far, shared by all threads.

use super::position::Position;
use super::{Solution, Verdict, playout};
use crate::rules::{Board, ClassicRules, Pos, Score};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What makes one line better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    Score,
    ClearThenScore,
    FewestLeft,
}

impl Ranking {
    pub fn of(self, line: &Solution) -> (Score, Score) {
        match self {
            Ranking::Score => (line.score, -Score::from(line.left)),
            Ranking::ClearThenScore => (Score::from(line.left == 0), line.score),
            Ranking::FewestLeft => (-Score::from(line.left), line.score),
        }
    }
}

type Progress<'a> = Option<&'a (dyn Fn(&Solution) + Sync)>;

pub struct Record<'a> {
    pub root: Position,
    pub rules: &'a ClassicRules,
    pub ranking: Ranking,
    /// Set once no more searching can change the answer.
    pub settled: AtomicBool,
    best: Mutex<Solution>,
    progress: Progress<'a>,
}

impl<'a> Record<'a> {
    /// Starts from `known`, played on at random to the end of the game.
    pub fn new(
        board: &Board,
        rules: &'a ClassicRules,
        ranking: Ranking,
        known: &[Pos],
        progress: Progress<'a>,
    ) -> Self {
        let root = Position::new(board);
        let first = judge(&root, rules, known);
        progress.inspect(|progress| progress(&first));
        let settled = AtomicBool::new(first.moves.is_empty() || ranking == Ranking::FewestLeft && first.left == 0);
        Record { root, rules, ranking, settled, best: Mutex::new(first), progress }
    }

    pub fn best(&self) -> Solution {
        self.lock().clone()
    }

    pub fn verdict(&self) -> Verdict {
        self.lock().verdict
    }

    /// Keeps `moves` if they are the best yet, and returns what they come to.
    pub fn offer(&self, moves: &[Pos]) -> Solution {
        let mut line = judge(&self.root, self.rules, moves);
        let mut best = self.lock();
        if self.ranking.of(&line) > self.ranking.of(&best) {
            if best.verdict == Verdict::Impossible {
                line.verdict = Verdict::Impossible;
            }
            *best = line.clone();
            self.progress.inspect(|progress| progress(&best));
        }
        if self.ranking == Ranking::FewestLeft && best.left == 0 {
            self.settle();
        }
        line
    }

    /// Notes a proof that no line clears the board.
    pub fn rule_out_clearing(&self) {
        self.lock().verdict = Verdict::Impossible;
        if self.ranking == Ranking::FewestLeft {
            self.settle();
        }
    }

    pub fn settle(&self) {
        self.settled.store(true, Ordering::Relaxed);
    }

    fn lock(&self) -> MutexGuard<'_, Solution> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Plays `moves` for as long as they are legal and finishes the game, so that a solution is whole and its score true
/// wherever the moves came from.
fn judge(root: &Position, rules: &ClassicRules, moves: &[Pos]) -> Solution {
    let mut position = root.clone();
    let mut line = Solution { verdict: Verdict::Unknown, score: 0, left: 0, moves: Vec::new() };
    let mut play = |position: &mut Position, moves: &[Pos]| {
        for (at, size) in moves.iter().map_while(|&at| Some((at, position.pop(at)?))) {
            line.score += rules.points(size);
            line.moves.push(at);
        }
    };
    play(&mut position, moves);
    let rest = playout::hasty(&position);
    play(&mut position, &rest);
    line.left = position.left();
    if line.left == 0 {
        line.verdict = Verdict::Cleared;
        // A board that is empty from the start earns no bonus.
        line.score += if line.moves.is_empty() { 0 } else { rules.clear_bonus.into() };
    } else if line.moves.is_empty() || root.is_doomed() {
        line.verdict = Verdict::Impossible;
    }
    line
}
