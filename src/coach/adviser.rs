//! What the coach can be asked, how it answers, and what it remembers.

use super::budget::{Budget, Effort};
use super::review::{Outlook, Review, played_out};
use super::study::Study;
use crate::rules::{Board, Classic, Pos};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// With more blocks than this, a board that is not cleared soon will not be decided at all.
const TOO_LARGE_TO_PROVE: u32 = 256;
/// Of lines, and of proofs. Each question plays all the lines through.
const MOST_REMEMBERED: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What to pop next. A board with no group gets an [`Answer::Outlook`] instead.
    Hint(Arc<Classic>),
    /// Whether the board can still be cleared.
    Outlook(Arc<Classic>),
    /// What each move was worth. It is answered many times, with more each time.
    Review(Arc<Classic>),
    /// More about one move of a finished review. It is answered in the same way.
    LookDeeper(Review, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The hint is the first move of `line`, which is a whole game.
    Hint {
        board: Board,
        line: Vec<Pos>,
        outlook: Outlook,
        /// Only if `line` does not clear the board.
        way_back: Option<WayBack>,
    },
    Outlook {
        board: Board,
        outlook: Outlook,
    },
    Review(Review),
}

/// To the last position that is known to be clearable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many to take back.
    pub moves: usize,
    /// It clears the board from there.
    pub line: Vec<Pos>,
}

/// Answers the questions of one game, and remembers what it finds for the next ones.
#[derive(Default, Serialize, Deserialize)]
pub struct Adviser {
    /// Each from its board to the end of the game.
    lines: Vec<(Board, Vec<Pos>)>,
    /// The line that the player has been shown.
    shown: Option<(Board, Vec<Pos>)>,
    /// Proved.
    lost: Vec<Board>,
}

impl Adviser {
    /// A line that is not a whole game on `board` is ignored.
    pub fn learn(&mut self, board: &Board, line: &[Pos]) {
        remember(&mut self.lines, (board.clone(), line.to_vec()));
    }

    /// Likewise, for a line that the player has been shown: hints along it look for no more points.
    pub fn keep_to(&mut self, board: &Board, line: &[Pos]) {
        self.shown = Some((board.clone(), line.to_vec()));
    }

    pub fn answer(&mut self, question: Question, budget: Budget, cancelled: &AtomicBool, tell: &mut dyn FnMut(Answer)) {
        let mut report = |review: &Review| tell(Answer::Review(review.clone()));
        match question {
            Question::Hint(game) => tell(self.study(game, cancelled, |it, study| it.hint(study, budget))),
            Question::Outlook(game) => tell(self.study(game, cancelled, |_, study| outlook(study, budget.outlook))),
            // What is remembered depends on the hints that were asked for, so a review uses none of it.
            Question::Review(game) => Study::new(Review::new(game), cancelled).run(budget, &mut report),
            Question::LookDeeper(review, index) => Study::new(review, cancelled).look_deeper(index, &mut report),
        }
    }

    /// Does `work` on all that is known of a game, and remembers what that adds.
    fn study(
        &mut self,
        game: Arc<Classic>,
        cancelled: &AtomicBool,
        work: impl Fn(&Self, &mut Study) -> Answer,
    ) -> Answer {
        let mut known = Review::new(game);
        self.lines.iter().chain(&self.shown).for_each(|(board, line)| known.offer_from(board.clone(), line));
        if let Some(lost) = (0..=known.moves()).find(|&it| self.lost.contains(known.board(it))) {
            known.note_lost(lost);
        }
        let mut study = Study::new(known.clone(), cancelled);
        let (answer, found) = (work(self, &mut study), study.review);
        for position in BTreeSet::from([found.clearable_positions().saturating_sub(1), found.moves()]) {
            if found.line(position) != known.line(position) {
                self.learn(found.board(position), &found.line(position).moves);
            }
        }
        if let Some(lost) = found.lost_from.filter(|_| found.lost_from != known.lost_from) {
            remember(&mut self.lost, found.board(lost).clone());
        }
        answer
    }

    fn hint(&self, study: &mut Study, budget: Budget) -> Answer {
        let (now, board) = (study.review.moves(), study.review.game().board().clone());
        let effort = if board.block_count() > TOO_LARGE_TO_PROVE { budget.hint } else { budget.hint_clearing };
        let plain = outlook(study, effort);
        if !board.has_group() {
            return plain;
        }
        if self.rest_of_shown(&study.review).is_none() {
            study.search(now, budget.hint);
        }
        study.find_turn(effort);
        let review = &study.review;
        let best_from = |position| review.line(position).moves.to_vec();
        let position = review.clearable_positions().checked_sub(1).filter(|&position| position < now);
        let way_back = position.map(|position| WayBack { moves: now - position, line: best_from(position) });
        let line = self.rest_of_shown(review).unwrap_or_else(|| best_from(now));
        Answer::Hint { board, line, outlook: review.outlook(now), way_back }
    }

    /// None if the game has left that line, or if only another is known to clear the board.
    fn rest_of_shown(&self, review: &Review) -> Option<Vec<Pos>> {
        let (board, line) = self.shown.as_ref()?;
        let shown = played_out(review.game().rules(), board.clone(), line)?;
        let made = shown.moves().position(|(board, _)| board == review.game().board())?;
        (shown.board().is_empty() == review.line(review.moves()).clears).then(|| line[made..].to_vec())
    }
}

fn outlook(study: &mut Study, effort: Effort) -> Answer {
    let now = study.review.moves();
    if study.review.outlook(now) == Outlook::Unknown {
        study.decide(now, effort);
    }
    Answer::Outlook { board: study.review.board(now).clone(), outlook: study.review.outlook(now) }
}

/// The first is never forgotten, since the first line is the one that clears the deal.
fn remember<T>(known: &mut Vec<T>, new: T) {
    if known.len() == MOST_REMEMBERED {
        known.remove(1);
    }
    known.push(new);
}
