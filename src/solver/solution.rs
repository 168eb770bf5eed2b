//! What a search finds.

use crate::rules::{Pos, Score};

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
