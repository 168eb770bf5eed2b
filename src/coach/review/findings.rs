//! What is known about each position of a game. It only ever grows.
//!
//! Position `n` is the board after `n` moves, so move `n`, counted from 0, leads from position `n` to the next.

use crate::coach::outlook::Outlook;
use crate::rules::{Board, Classic, Command, Group, Pop, Pos, Score};
use std::sync::Arc;

/// A move is costly if it gives up one part in this many of what the coach's pops score.
const COSTLY_PARTS: Score = 12;

/// The best way found so far to finish the game from a position. There may be a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Arc<[Pos]>,
    pub clears: bool,
    /// At the end of the game: with the points made before the position, and any bonus.
    pub score: Score,
}

impl Line {
    /// Clearing counts before points.
    fn beats(&self, other: &Line) -> bool {
        (self.clears, self.score) > (other.clears, other.score)
    }
}

/// What the coach makes of a move. Only [`Grade::Losing`] is proved; the others may change while it works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// The position before it or the one after has not been searched.
    Unstudied,
    /// No better one was found.
    Best,
    Fair,
    Costly,
    /// The board could be cleared before it. After it no way is known, and no proof that there is none.
    Doubtful,
    /// The board could be cleared before it, and cannot after it.
    Losing,
}

impl Grade {
    /// Whether the move is worth stopping at.
    pub fn is_marked(self) -> bool {
        matches!(self, Grade::Costly | Grade::Doubtful | Grade::Losing)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Arc<Classic>,
    /// The score at each position, without any bonus.
    banked: Arc<[Score]>,
    /// None is worse than the game's own move followed by the next position's line.
    lines: Vec<Line>,
    is_searched: Vec<bool>,
    /// This position and all after it are proved lost.
    lost_from: Option<usize>,
    /// Blocks that the losing move is proved to have left with no way to pop, on the board before it.
    pub(super) trapped: Vec<Pos>,
    /// How much of the work is done, from 0 to 1.
    pub(super) progress: f32,
}

impl Review {
    /// What is known with no search: the game's own moves are a line too, so the coach never shows a worse one.
    pub fn new(game: Arc<Classic>) -> Review {
        let mut banked = vec![0];
        for (index, (_, pop)) in game.moves().enumerate() {
            banked.push(banked[index] + pop.points);
        }
        let (last, finished) = (game.moves().len(), finished(&game));
        let moves: Vec<Pos> = finished.moves().map(|(_, pop)| pop.at).collect();
        let (clears, score) = (finished.board().is_empty(), finished.score());
        Review {
            banked: banked.into(),
            lines: (0..=last).map(|position| Line { moves: moves[position..].into(), clears, score }).collect(),
            is_searched: (0..=last).map(|position| position == moves.len()).collect(),
            lost_from: (last == moves.len() && !clears).then_some(last),
            trapped: Vec::new(),
            progress: 0.0,
            game,
        }
    }

    pub fn game(&self) -> &Classic {
        &self.game
    }

    /// How many moves the game has. It has one position more.
    pub fn moves(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn board(&self, position: usize) -> &Board {
        self.game.moves().nth(position).map_or(self.game.board(), |(board, _)| board)
    }

    /// The move made at a position, if it is not the last.
    pub fn played(&self, position: usize) -> Option<&Pop> {
        self.game.moves().nth(position).map(|(_, pop)| pop)
    }

    pub fn line(&self, position: usize) -> &Line {
        &self.lines[position]
    }

    /// The group that the coach would pop at a position.
    pub fn choice(&self, position: usize) -> Option<Group> {
        self.board(position).group_at(*self.line(position).moves.first()?)
    }

    /// The part of a line's score that comes from pops.
    pub fn points(&self, position: usize) -> Score {
        let line = self.line(position);
        line.score - if line.clears && self.moves() > 0 { self.game.rules().clear_bonus.into() } else { 0 }
    }

    /// What is proved. Once it is not `Unknown`, it never changes.
    pub fn outlook(&self, position: usize) -> Outlook {
        match self.lost_from {
            _ if self.line(position).clears => Outlook::Clearable,
            Some(lost) if lost <= position => Outlook::Impossible,
            _ => Outlook::Unknown,
        }
    }

    /// How many positions, from the first, are known to be clearable.
    pub fn clearable_positions(&self) -> usize {
        self.lines.partition_point(|line| line.clears)
    }

    /// The positions between those known to be clearable and those proved lost.
    pub(super) fn undecided(&self) -> std::ops::Range<usize> {
        self.clearable_positions()..self.lost_from.unwrap_or(self.lines.len())
    }

    /// The move that is proved to have lost the board.
    pub fn turning_point(&self) -> Option<usize> {
        self.lost_from.filter(|_| self.undecided().is_empty())?.checked_sub(1)
    }

    /// By how much the best score found falls with a move.
    pub fn cost(&self, position: usize) -> Score {
        (self.line(position).score - self.line(position + 1).score).max(0)
    }

    pub fn grade(&self, position: usize) -> Grade {
        match (self.outlook(position), self.outlook(position + 1)) {
            (Outlook::Clearable, Outlook::Impossible) => Grade::Losing,
            _ if !self.is_searched[position + 1] => Grade::Unstudied,
            (Outlook::Clearable, Outlook::Unknown) => Grade::Doubtful,
            _ if self.is_costly(position) => Grade::Costly,
            _ if self.cost(position) > 0 => Grade::Fair,
            _ if self.is_searched[position] => Grade::Best,
            _ => Grade::Unstudied,
        }
    }

    pub(super) fn is_costly(&self, position: usize) -> bool {
        self.cost(position) > self.points(0) / COSTLY_PARTS
    }

    /// The move to look at first: the last from which the board is known to be clearable, or else the costliest.
    pub fn key_move(&self) -> Option<usize> {
        let last_chance = self.clearable_positions().checked_sub(1).filter(|&position| position < self.moves());
        last_chance.or((0..self.moves()).rev().max_by_key(|&position| self.cost(position)))
    }

    /// Whether the coach has stopped looking for where the board was lost.
    pub fn is_turn_settled(&self) -> bool {
        self.undecided().is_empty() || self.is_done()
    }

    pub fn progress(&self) -> f32 {
        self.progress
    }

    pub fn is_done(&self) -> bool {
        self.progress >= 1.0
    }

    /// Takes in `moves` from a position, if they finish the game. They serve every position of the game that they pass
    /// through, and every one before those.
    pub fn offer(&mut self, position: usize, moves: &[Pos]) {
        let mut game = Classic::new(*self.game.rules(), self.board(position).clone());
        if !moves.iter().all(|&at| game.apply(Command::Click(at)).is_ok()) || game.outcome().is_none() {
            return;
        }
        // The line may leave the game and rejoin it, as when it makes the same pops in another order.
        let (mut shared, mut still_to_come) = (position, game.score());
        for (index, (board, pop)) in game.moves().enumerate() {
            let blocks = board.block_count();
            while shared < self.moves() && self.board(shared).block_count() > blocks {
                shared += 1;
            }
            if self.board(shared) == board {
                let score = self.banked[shared] + still_to_come;
                self.keep(shared, Line { moves: moves[index..].into(), clears: game.board().is_empty(), score });
            }
            still_to_come -= pop.points;
        }
    }

    pub(super) fn note_searched(&mut self, position: usize) {
        self.is_searched[position] = true;
    }

    /// Takes in a proof that a position cannot be cleared.
    pub fn note_lost(&mut self, position: usize) {
        self.lost_from = Some(self.lost_from.map_or(position, |known| known.min(position)));
    }

    fn keep(&mut self, position: usize, line: Line) {
        if !line.beats(&self.lines[position]) {
            return;
        }
        self.lines[position] = line;
        for (earlier, (_, pop)) in self.game.moves().enumerate().take(position).rev() {
            let next = &self.lines[earlier + 1];
            // Of two lines that are as good, the player's is the one to show.
            if self.lines[earlier].beats(next) {
                break;
            }
            self.lines[earlier] = Line { moves: [&[pop.at], &next.moves[..]].concat().into(), ..*next };
        }
    }
}

/// Played to an end in any way, if it has not reached one.
fn finished(game: &Classic) -> Classic {
    let mut game = game.clone();
    loop {
        let next = game.board().blocks().find_map(|(pos, _)| game.board().group_at(pos));
        if next.is_none_or(|group| game.apply(Command::Click(group.anchor())).is_err()) {
            return game;
        }
    }
}
