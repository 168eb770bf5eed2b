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
    /// The highest score known for a line that clears it.
    pub par: Score,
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
}
