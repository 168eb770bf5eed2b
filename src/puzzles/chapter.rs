use crate::rules::{Board, Score};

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
