//! What the coach remembers: the best move known in each position it has seen, and which positions are lost.

use super::outlook::Outlook;
use crate::rules::{Board, ClassicRules, Pos, Score};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Positions per page. Two full pages take about 4 MiB.
const PAGE_SIZE: usize = 50_000;

/// The first move of a whole game, and how that game ends.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Note {
    at: Pos,
    clears: bool,
    points: Score,
}

/// Notes go on a new page until it is full; then the page before it is thrown away.
#[derive(Default, Serialize, Deserialize)]
pub struct Notebook {
    new: HashMap<u64, Note>,
    old: HashMap<u64, Note>,
    lost: HashSet<Board>,
}

impl Notebook {
    /// Notes each position of `line`, unless a better line from there is known. Clearing counts before points.
    pub fn record(&mut self, rules: &ClassicRules, board: &Board, line: &[Pos]) {
        let mut board = closed(board);
        let mut steps = Vec::new();
        for &at in line {
            let key = key(rules, &board);
            let Some(size) = pop(&mut board, at) else { return };
            steps.push((key, at, rules.points(size)));
        }
        if board.has_group() {
            return;
        }
        if self.new.len() >= PAGE_SIZE {
            self.old = std::mem::take(&mut self.new);
        }
        let (mut clears, mut points) = (board.is_empty(), 0);
        for (key, at, gained) in steps.into_iter().rev() {
            let note = Note { at, clears, points: points + gained };
            let best = self.note(key).filter(|old| (old.clears, old.points) >= (clears, note.points)).unwrap_or(note);
            self.new.insert(key, best);
            (clears, points) = (best.clears, best.points);
        }
    }

    /// Notes a proof that `board` cannot be cleared.
    pub fn record_lost(&mut self, board: &Board) {
        if self.lost.len() >= 256 {
            self.lost.clear();
        }
        self.lost.insert(board.clone());
    }

    pub fn is_lost(&self, board: &Board) -> bool {
        self.lost.contains(board)
    }

    /// That of the best line noted from `board`.
    pub fn first_move(&self, rules: &ClassicRules, board: &Board) -> Option<Pos> {
        self.note(key(rules, board)).map(|note| note.at)
    }

    /// The best whole game known from `board`, or no moves.
    pub fn line(&self, rules: &ClassicRules, board: &Board) -> Vec<Pos> {
        self.follow(rules, board).map(|(line, _)| line).unwrap_or_default()
    }

    /// What is known about `board` without a search.
    pub fn outlook(&self, rules: &ClassicRules, board: &Board) -> Outlook {
        match self.follow(rules, board) {
            Some((_, end)) if end.is_empty() => Outlook::Clearable,
            Some((line, _)) if line.is_empty() => Outlook::Impossible,
            _ if self.is_lost(board) => Outlook::Impossible,
            _ => Outlook::Unknown,
        }
    }

    /// Plays the notes out, so that a page thrown away or two positions with one key can never make a false claim.
    fn follow(&self, rules: &ClassicRules, board: &Board) -> Option<(Vec<Pos>, Board)> {
        let mut board = closed(board);
        let mut line = Vec::new();
        while board.has_group() {
            let at = self.note(key(rules, &board))?.at;
            pop(&mut board, at)?;
            line.push(at);
        }
        Some((line, board))
    }

    fn note(&self, key: u64) -> Option<Note> {
        self.new.get(&key).or_else(|| self.old.get(&key)).copied()
    }
}

fn key(rules: &ClassicRules, board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    rules.score_offset.hash(&mut hasher);
    let mut cells = vec![0; usize::from(board.width()) * usize::from(board.height())];
    for (pos, color) in board.blocks() {
        cells[usize::from(pos.col) * usize::from(board.height()) + usize::from(pos.row)] = color.number();
    }
    (board.height(), cells).hash(&mut hasher);
    hasher.finish()
}

fn closed(board: &Board) -> Board {
    let mut board = board.clone();
    board.close_columns();
    board
}

/// Returns the size of the group.
fn pop(board: &mut Board, at: Pos) -> Option<u32> {
    let group = board.group_at(at)?;
    board.remove(&group);
    board.close_columns();
    Some(group.size())
}
