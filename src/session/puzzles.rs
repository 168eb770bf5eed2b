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

    /// Has this puzzle's par worked out before any other's.
    pub fn want_par(&mut self, board: Option<&Board>) {
        self.chapters.wanted = board.cloned();
    }

    /// Whether this may be one of the player's puzzles, with its par still to come.
    pub fn awaits_par(&self, board: &Board) -> bool {
        let mut puzzles = self.chapters.all().iter().flat_map(|chapter| &chapter.puzzles);
        let is_it = |puzzle: &Puzzle| puzzle.board == *board || puzzle.former_board.as_ref() == Some(board);
        self.standing().find(board).is_none() && (self.is_reading_packs() || puzzles.any(is_it))
    }

    pub fn is_reading_packs(&self) -> bool {
        self.chapters.is_reading()
    }
}
