//! What the coach can be asked, and what it answers.

use super::outlook::Outlook;
use super::review::Review;
use crate::rules::{Board, Classic, Pos};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
pub struct WayBack {
    /// How many to take back.
    pub moves: usize,
    /// It clears the board from there.
    pub line: Vec<Pos>,
}
