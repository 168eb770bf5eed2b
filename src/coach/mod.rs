//! What the solver does for the player: fair deals, the daily board, hints, the outlook and the review.

mod adviser;
mod daily;
mod deal;
mod notebook;
mod par;
#[cfg(test)]
mod tests;
mod worker;

pub use daily::daily;
pub use deal::{Deal, fair_deal};
pub use par::{Par, par_line};
pub use worker::Coach;

use crate::rules::{Board, ClassicRules, Pos};
use crate::solver::{Solution, Verdict};

/// Something to ask the [`Coach`].
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub rules: ClassicRules,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// What to pop next. A board with no group gets an [`Answer::Outlook`] instead.
    Hint(Board),
    /// Whether the board can still be cleared.
    Outlook(Board),
    /// Every position of a game, from the first to the final one. Answered twice: quickly, and then for good.
    Review(Vec<Board>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The hint is the first move of `line`, which is a whole game.
    Hint {
        board: Board,
        line: Vec<Pos>,
        outlook: Outlook,
    },
    Outlook {
        board: Board,
        outlook: Outlook,
    },
    Review(Review),
}

/// Whether a board can be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The coach knows a line that clears it.
    Clearable,
    /// Proved.
    Impossible,
    Unknown,
}

impl From<Verdict> for Outlook {
    fn from(verdict: Verdict) -> Outlook {
        match verdict {
            Verdict::Cleared => Outlook::Clearable,
            Verdict::Impossible => Outlook::Impossible,
            Verdict::Unknown => Outlook::Unknown,
        }
    }
}

/// A game, looked back on.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The coach's line from the first position.
    pub coach: Solution,
    /// The index of the last position known to be clearable. The final one, if the player cleared the board.
    pub last_clearable: Option<usize>,
    /// Whether the position after that one, or the first if there is none, is proved impossible.
    pub next_is_proved_lost: bool,
    /// Whether this is the final answer.
    pub done: bool,
}
