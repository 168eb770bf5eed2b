//! How each question is answered, and how long each part of the answer may take.

use super::notebook::Notebook;
use super::{Answer, Outlook, Question, Review, Topic};
use crate::puzzles::is_plainly_lost;
use crate::rules::{Board, ClassicRules, Pos};
use crate::solver::{self, Goal, Options, Solution, Verdict};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// For the search. The notebook and the stack fit in the rest of the coach's 64 MiB.
const MEMORY: usize = 40 << 20;

const HINT_CLEARING: Duration = Duration::from_millis(70);
const HINT: Duration = Duration::from_millis(120);
const OUTLOOK: Duration = Duration::from_secs(3);
/// For the coach's line and for the turning point, in the first and in the final answer.
const REVIEW_PASSES: [(Duration, Duration); 2] = [
    (Duration::from_millis(200), Duration::from_millis(200)),
    (Duration::from_millis(1000), Duration::from_millis(1400)),
];

/// Answers questions, and remembers what it finds for the next ones.
#[derive(Default)]
pub struct Adviser {
    notebook: Notebook,
}

impl Adviser {
    pub fn learn(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        self.notebook.record(rules, board, line);
    }

    pub fn answer(&mut self, question: &Question, cancelled: &AtomicBool, tell: &mut dyn FnMut(Answer)) {
        let mut study = Study { notebook: &mut self.notebook, rules: &question.rules, cancelled };
        match &question.topic {
            Topic::Hint(board) => tell(study.hint(board)),
            Topic::Outlook(board) => {
                if study.notebook.outlook(study.rules, board) == Outlook::Unknown && is_plainly_lost(board) {
                    study.notebook.record_lost(board);
                }
                tell(Answer::Outlook { board: board.clone(), outlook: study.outlook(board, OUTLOOK) });
            }
            Topic::Review(positions) => study.review(positions, tell),
        }
    }
}

/// The work on one question.
struct Study<'a> {
    notebook: &'a mut Notebook,
    rules: &'a ClassicRules,
    cancelled: &'a AtomicBool,
}

impl Study<'_> {
    fn hint(&mut self, board: &Board) -> Answer {
        let started = Instant::now();
        let known = self.outlook(board, HINT_CLEARING);
        let best = self.search(board, Goal::Score, HINT.saturating_sub(started.elapsed()));
        let outlook = if known == Outlook::Unknown { best.verdict.into() } else { known };
        if best.moves.is_empty() {
            Answer::Outlook { board: board.clone(), outlook }
        } else {
            Answer::Hint { board: board.clone(), line: best.moves, outlook }
        }
    }

    fn outlook(&mut self, board: &Board, time: Duration) -> Outlook {
        match self.notebook.outlook(self.rules, board) {
            Outlook::Unknown => self.search(board, Goal::Clear, time).verdict.into(),
            known => known,
        }
    }

    fn review(&mut self, positions: &[Board], tell: &mut dyn FnMut(Answer)) {
        let Some(first) = positions.first() else { return };
        // The player's own game is a line too, so the coach never shows a worse one.
        self.notebook.record_game(self.rules, positions);
        let mut turn = Turn { cleared: 0, lost: positions.len() };
        for (pass, (line_time, turn_time)) in REVIEW_PASSES.into_iter().enumerate() {
            self.narrow(&mut turn, positions, turn_time);
            let mut coach = self.search(first, Goal::Score, line_time);
            if coach.verdict == Verdict::Cleared {
                turn.cleared = turn.cleared.max(1);
            } else if turn.lost == 0 {
                coach.verdict = Verdict::Impossible;
            }
            tell(Answer::Review(Review {
                coach,
                last_clearable: turn.cleared.checked_sub(1),
                next_is_proved_lost: turn.cleared == turn.lost && turn.lost < positions.len(),
                done: pass + 1 == REVIEW_PASSES.len(),
            }));
        }
    }

    /// Bisects: every position before a clearable one is clearable, and every one after a lost one is lost.
    fn narrow(&mut self, turn: &mut Turn, positions: &[Board], time: Duration) {
        let started = Instant::now();
        let mut end = turn.lost;
        let mut slice = time / 32;
        while turn.cleared < turn.lost && started.elapsed() < time && !self.cancelled.load(Ordering::Relaxed) {
            if turn.cleared >= end {
                // Only undecided positions are left: go over them again with more time each.
                end = turn.lost;
                slice *= 3;
            }
            let middle = turn.cleared.midpoint(end);
            match self.outlook(&positions[middle], slice.min(time.saturating_sub(started.elapsed()))) {
                Outlook::Clearable => turn.cleared = middle + 1,
                Outlook::Impossible => (turn.lost, end) = (middle, middle),
                Outlook::Unknown => end = middle,
            }
        }
        if let Some(last) = turn.cleared.checked_sub(1) {
            self.notebook.record_game(self.rules, &positions[..=last]);
        }
    }

    fn search(&mut self, board: &Board, goal: Goal, time: Duration) -> Solution {
        let options = Options { goal, time, memory: MEMORY, cancel: Some(self.cancelled), ..Options::default() };
        let best = solver::improve(board, self.rules, &options, &self.notebook.line(self.rules, board));
        self.notebook.record(self.rules, board, &best.moves);
        if best.verdict == Verdict::Impossible {
            self.notebook.record_lost(board);
        }
        best
    }
}

/// Where a game turned: positions before `cleared` can be cleared, and those from `lost` on cannot.
struct Turn {
    cleared: usize,
    lost: usize,
}
