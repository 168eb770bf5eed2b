//! Playing on from the middle of a game of Classic.

use super::playing::Session;
use crate::coach::Line;
use crate::rules::{Command, Pos};
use crate::store::Slot;

/// A position that a game went through.
#[derive(Clone, Debug)]
pub struct Fork {
    /// The moves that led to it.
    pub before: Vec<Pos>,
    /// The coach's line from it.
    pub line: Line,
}

impl Session {
    /// Takes back the moves since a fork of this game.
    pub fn go_back_to(&mut self, fork: &Fork) {
        for _ in fork.before.len()..self.game().classic().map_or(0, |game| game.moves().len()) {
            let _ = self.apply(Command::TakeBack);
        }
        self.keep_line_of(fork);
        // Take back is free in a puzzle, but the player has seen the answer.
        if self.slot() == Slot::Puzzle {
            self.count_as_hinted();
        }
    }

    /// Plays a new game up to a fork of a replay. The moves may be anyone's, so they count as a hint.
    pub(super) fn played_up_to(mut self, fork: &Fork) -> Session {
        for &at in &fork.before {
            let _ = self.apply(Command::Click(at));
        }
        self.head_start = fork.before.len();
        self.keep_line_of(fork);
        self.count_as_hinted();
        self
    }

    pub fn count_as_hinted(&mut self) {
        let is_hinted = self.game().classic().is_some_and(|game| game.hints() > 0);
        // A game that is over takes no hint, but the position before its last move does.
        if !is_hinted && self.apply(Command::Hint).is_err() {
            for command in [Command::TakeBack, Command::Hint, Command::Redo] {
                let _ = self.apply(command);
            }
        }
    }

    fn keep_line_of(&mut self, fork: &Fork) {
        self.reviewed_line = fork.line.moves.to_vec();
        if fork.line.clears {
            self.keep_clearing_line(&fork.line.moves);
        }
    }
}
