//! A game looked back on: what is known about each of its positions. That only ever grows.
//!
//! Position `n` is the board after `n` moves, so move `n`, counted from 0, leads from position `n` to the next.

use super::budget::{Depth, THOROUGH};
use crate::rules::{Board, Classic, ClassicRules, Command, Group, Pop, Pos, Score};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A move is costly if it gives up one part in this many of what the coach's pops score.
const COSTLY_PARTS: Score = 12;
/// A thorough search of n blocks seldom falls short by more than n² over this. The coach's benchmark measures it.
const OVERLOOKED_PARTS: Score = 120;
/// With more blocks than this a search is too far from the best line to blame a move on, unless it finds a proof.
pub(super) const LARGEST_TO_JUDGE: u32 = 256;
/// Each look deeper searches this many times as hard as the last, and there can be this many.
const DEEPER: (Depth, u32) = (4, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The coach knows a line that clears it.
    Clearable,
    /// Proved.
    Impossible,
    Unknown,
}

/// The best way found so far to finish the game from a position. There may be a better one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

/// What the coach makes of a move. Only [`Grade::Losing`] is proved.
///
/// The best line found swings from one search to the next, so a fall in it is no evidence by itself. A move is costly or
/// likely losing only once it is checked: the position after it has been searched at least as hard as the one before,
/// and with the plan of that one's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The coach cannot tell, which is no mark against the player.
    #[serde(rename = "unstudied")]
    Unknown,
    /// No better one was found.
    Best,
    Fair,
    Costly,
    /// The board could be cleared before it. After it no way is found, and no proof that there is none.
    #[serde(rename = "doubtful")]
    LikelyLosing,
    /// The board could be cleared before it, and cannot after it.
    Losing,
}

impl Grade {
    /// Whether the move is worth stopping at.
    pub fn is_marked(self) -> bool {
        matches!(self, Grade::Costly | Grade::LikelyLosing | Grade::Losing)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    game: Arc<Classic>,
    /// The score at each position, without any bonus.
    banked: Arc<[Score]>,
    /// None is worse than the game's own move followed by the next position's line.
    lines: Vec<Line>,
    is_searched: Vec<bool>,
    /// What counts as a thorough search.
    pub(super) thorough: Depth,
    /// Of each position's hardest thorough search, or 0.
    pub(super) depths: Vec<Depth>,
    /// Whether the position was searched thoroughly since the line before it last changed.
    is_checked: Vec<bool>,
    /// This position and all after it are proved lost.
    pub(super) lost_from: Option<usize>,
    /// Blocks that the losing move is proved to have left with no way to pop, on the board before it.
    pub(super) trapped: Vec<Pos>,
    /// How much of the work is done, from 0 to 1.
    pub(super) progress: f32,
    /// The move that the work is on, once the review as a whole is done.
    pub(super) looking_at: Option<usize>,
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
            thorough: THOROUGH,
            depths: vec![0; last + 1],
            is_checked: (0..=last).map(|position| position == moves.len()).collect(),
            lost_from: (last == moves.len() && !clears).then_some(last),
            trapped: Vec::new(),
            progress: 0.0,
            looking_at: None,
            game,
        }
    }

    pub fn game(&self) -> &Classic {
        &self.game
    }

    /// Time, hints and moves taken back make no difference.
    fn is_of(&self, game: &Classic) -> bool {
        self.game.rules() == game.rules() && self.game.moves().eq(game.moves())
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
        let is_checked = self.is_checked[position + 1];
        match (self.outlook(position), self.outlook(position + 1)) {
            (Outlook::Clearable, Outlook::Impossible) => Grade::Losing,
            (Outlook::Clearable, Outlook::Unknown) if is_checked && self.looks_bad(position) => Grade::LikelyLosing,
            (Outlook::Clearable, Outlook::Unknown) => Grade::Unknown,
            _ if is_checked && self.looks_bad(position) => Grade::Costly,
            _ if !self.is_searched[position + 1] || self.cost(position) > self.costly() => Grade::Unknown,
            _ if self.cost(position) > 0 => Grade::Fair,
            _ if self.is_searched[position] => Grade::Best,
            _ => Grade::Unknown,
        }
    }

    fn costly(&self) -> Score {
        self.points(0) / COSTLY_PARTS
    }

    /// Whether the move is to blame, if a thorough search after it finds no more than is known now.
    fn looks_bad(&self, position: usize) -> bool {
        let least = self.costly().max(2 * self.overlooked(position + 1));
        self.board(position + 1).block_count() <= LARGEST_TO_JUDGE
            && (self.is_last_chance(position) || self.cost(position) > least)
    }

    /// Whether this is the last position that is known to be clearable, in a game that goes on from it.
    pub(super) fn is_last_chance(&self, position: usize) -> bool {
        self.line(position).clears && !self.line(position + 1).clears
    }

    /// The points that a far longer search may still add to a thorough one. Each look deeper leaves fewer.
    fn overlooked(&self, position: usize) -> Score {
        let looks = (self.depths[position] / self.thorough).max(1).ilog(DEEPER.0) + 1;
        Score::from(self.board(position).block_count()).pow(2) / OVERLOOKED_PARTS / Score::from(looks)
    }

    /// Whether what the move cost has been checked, so that a reason for it can be believed.
    pub(super) fn is_checked(&self, position: usize) -> bool {
        self.is_checked[position + 1]
    }

    /// Whether the move looks bad, and is not checked.
    pub(super) fn is_suspect(&self, position: usize) -> bool {
        !self.is_checked(position) && self.looks_bad(position)
    }

    pub(super) fn worst_suspect(&self) -> Option<usize> {
        (0..self.moves()).filter(|&position| self.is_suspect(position)).max_by_key(|&position| self.cost(position))
    }

    /// For a look deeper at a move. None if it has had its last.
    pub fn next_depth(&self, position: usize) -> Option<Depth> {
        let so_far = self.depths[position].min(self.depths[position + 1]).max(self.thorough);
        (so_far < self.thorough * DEEPER.0.pow(DEEPER.1)).then_some(so_far * DEEPER.0)
    }

    /// Shows the move as unsettled from now on.
    pub fn begin_look_at(&mut self, position: usize) {
        (self.looking_at, self.progress) = (Some(position), 0.05);
    }

    /// The move to look at first: the one that lost the board, or else the costliest. A marked one comes before any other.
    pub fn key_move(&self) -> Option<usize> {
        let is_marked = |position| self.is_done() && self.grade(position).is_marked();
        (0..self.moves()).rev().max_by_key(|&it| (is_marked(it), self.is_last_chance(it), self.cost(it)))
    }

    /// Whether the coach has stopped looking for where the board was lost.
    pub fn is_turn_settled(&self) -> bool {
        self.turning_point().is_some() || self.is_done()
    }

    /// Whether the grade of a move stays as it is, unless the player asks for a look deeper.
    pub fn is_settled(&self, position: usize) -> bool {
        self.is_done() || self.looking_at.is_some_and(|it| it != position) || self.grade(position) == Grade::Losing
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
        self.offer_from(self.board(position).clone(), moves);
    }

    /// Likewise from any board. A line may leave the game and rejoin it, as when it makes the same pops in another order.
    pub(super) fn offer_from(&mut self, board: Board, moves: &[Pos]) {
        let Some(game) = played_out(self.game.rules(), board, moves) else { return };
        let (mut shared, mut still_to_come) = (0, game.score());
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

    pub(super) fn note_checked(&mut self, position: usize, depth: Depth) {
        (self.is_checked[position], self.depths[position]) = (true, self.depths[position].max(depth));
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
        // Where the game is over, there is nothing to check.
        if self.lines.get(position + 1).is_some_and(|next| !next.moves.is_empty()) {
            self.is_checked[position + 1] = false;
        }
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

/// The latest reviews that were finished, with all that a look deeper has added to them.
#[derive(Default)]
pub struct Reviews(Vec<Review>);

impl Reviews {
    const MOST: usize = 8;

    pub fn find(&self, game: &Classic) -> Option<&Review> {
        self.0.iter().find(|review| review.is_of(game))
    }

    pub fn keep(&mut self, review: &Review) {
        if review.is_done() {
            self.0.retain(|kept| !kept.is_of(review.game()));
            self.0.insert(0, review.clone());
            self.0.truncate(Reviews::MOST);
        }
    }
}

/// None unless `moves` are a whole game on `board`.
pub fn played_out(rules: &ClassicRules, board: Board, moves: &[Pos]) -> Option<Classic> {
    let mut game = Classic::new(*rules, board);
    (moves.iter().all(|&at| game.apply(Command::Click(at)).is_ok()) && game.outcome().is_some()).then_some(game)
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
