//! Fixed boards to clear: their chapters, their stars, and the search that gives their par. `store` reads the packs.

mod search;
#[cfg(test)]
mod tests;

pub use search::Grade;
#[cfg(any(test, feature = "devtools"))]
pub use search::{Search, Survey};

use crate::rules::{Board, Score};

/// From 0, for a puzzle not yet cleared, to [`MOST_STARS`].
pub type Stars = u8;

pub const MOST_STARS: Stars = 3;

/// For a line that cleared the board.
pub fn stars_for(score: Score, par: Score, hints: u32) -> Stars {
    match (hints, score >= par) {
        (1.., _) => 1,
        (0, false) => 2,
        (0, true) => MOST_STARS,
    }
}

/// Chapters, with the stars earned on each board.
pub struct Standing<'a, Earned> {
    pub chapters: &'a [Chapter],
    pub earned: Earned,
}

impl<'a, Earned: Fn(&Board) -> Stars> Standing<'a, Earned> {
    pub fn stars(&self, puzzle: &Puzzle) -> Stars {
        (self.earned)(&puzzle.board).max(puzzle.former_board.as_ref().map_or(0, &self.earned))
    }

    /// The stars earned on some puzzles, and how many there are to earn.
    pub fn tally<'c>(&self, puzzles: impl IntoIterator<Item = &'c Puzzle>) -> (usize, usize) {
        puzzles
            .into_iter()
            .fold((0, 0), |(earned, all), it| (earned + usize::from(self.stars(it)), all + usize::from(MOST_STARS)))
    }

    /// The same for all the shipped puzzles.
    pub fn total(&self) -> (usize, usize) {
        self.tally(self.chapters.iter().filter(|chapter| !chapter.is_own).flat_map(|chapter| &chapter.puzzles))
    }

    /// How many more puzzles of the chapter before must be cleared to open this one. It takes two thirds of them.
    pub fn still_needed(&self, chapter: usize) -> usize {
        let cleared = |chapter: &Chapter| chapter.puzzles.iter().filter(|it| self.stars(it) > 0).count();
        match self.chapters.get(..=chapter) {
            // One that has been played stays open, even if a later version adds puzzles before it.
            Some([.., before, this]) if !this.is_own && cleared(this) == 0 => {
                (before.puzzles.len() * 2).div_ceil(3).saturating_sub(cleared(before))
            }
            _ => 0,
        }
    }

    /// The puzzle on a board, with the index of its chapter. None until it has its par.
    pub fn find(&self, board: &Board) -> Option<(usize, &'a Puzzle)> {
        let formerly = || self.all().find(|(_, puzzle)| puzzle.former_board.as_ref() == Some(board));
        self.all().find(|(_, puzzle)| puzzle.board == *board).or_else(formerly).filter(|(_, puzzle)| puzzle.has_par())
    }

    /// The first open puzzle after `current` that is not cleared, or else the first that lacks a star. It goes round
    /// the end, but not back to `current`.
    pub fn next(&self, current: Option<&Board>) -> Option<&'a Puzzle> {
        let is_current = |puzzle: &Puzzle| Some(&puzzle.board) == current;
        let start = self.all().position(|(_, puzzle)| is_current(puzzle)).unwrap_or(0);
        let first_under = |stars| {
            let mut round = self.all().skip(start).chain(self.all().take(start));
            round.find(|&(chapter, it)| !is_current(it) && self.stars(it) < stars && self.still_needed(chapter) == 0)
        };
        first_under(1).or_else(|| first_under(MOST_STARS)).map(|(_, puzzle)| puzzle)
    }

    fn all(&self) -> impl Iterator<Item = (usize, &'a Puzzle)> + use<'a, Earned> {
        (0..).zip(self.chapters).flat_map(|(index, chapter)| chapter.puzzles.iter().map(move |puzzle| (index, puzzle)))
    }
}

/// A board to clear under Classic's default scoring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its chapter's key and its number, like `fall-3`.
    pub id: String,
    /// Its place in its pack, from 1.
    pub number: usize,
    pub name: String,
    /// It has no gap between its columns. Progress and saves know a puzzle by this.
    pub board: Board,
    /// For a board written in letters like R, G and B: the one that it once was read as, which may hold its stars.
    pub former_board: Option<Board>,
    /// The highest score known for a line that clears it, or 0 until it has been searched.
    pub par: Score,
}

impl Puzzle {
    pub fn has_par(&self) -> bool {
        self.par > 0
    }
}

/// The puzzles of one pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub key: String,
    pub name: String,
    /// One line on its idea. It may be empty.
    pub text: String,
    /// A player's own chapter is never locked, and locks no other.
    pub is_own: bool,
    pub puzzles: Vec<Puzzle>,
}

impl Chapter {
    /// The first word of the key of a player's own. No shipped key starts with it, now or later.
    pub const OWN_KEYS: &str = "my";

    /// How many of the player's own puzzles have their par, and how many there are. None once all do.
    pub fn search_progress(chapters: &[Chapter]) -> Option<(usize, usize)> {
        let own = || chapters.iter().filter(|chapter| chapter.is_own).flat_map(|chapter| &chapter.puzzles);
        Some((own().filter(|puzzle| puzzle.has_par()).count(), own().count())).filter(|(done, all)| done < all)
    }
}
