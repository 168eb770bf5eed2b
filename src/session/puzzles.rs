//! Where the player stands in the puzzles.

use super::Profile;
use crate::puzzles::{Puzzle, Standing, Stars};
use crate::rules::Board;
use crate::store::Slot;

impl Profile {
    /// Every chapter of puzzles, with the stars earned.
    pub fn standing(&self) -> Standing<'_, impl Fn(&Board) -> Stars> {
        let earned = |board: &Board| self.progress().puzzle(board).map_or(0, |result| result.stars);
        Standing { chapters: self.chapters.all(), earned }
    }

    /// The first board of the unfinished puzzle.
    pub fn saved_puzzle(&self) -> Option<&Board> {
        self.save(Slot::Puzzle)?.replay.setup.board.as_ref()
    }

    /// The unfinished puzzle, or else the next.
    pub fn puzzle_to_play(&self) -> Option<&Puzzle> {
        let standing = self.standing();
        match self.saved_puzzle() {
            Some(board) => standing.find(board).map(|(_, puzzle)| puzzle),
            None => standing.next(None),
        }
    }

    /// The player may have edited their own.
    pub fn reload_packs(&mut self) {
        self.chapters.reload(&self.wake);
    }

    pub fn is_reading_packs(&self) -> bool {
        self.chapters.is_reading()
    }
}
