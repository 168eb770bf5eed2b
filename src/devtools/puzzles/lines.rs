//! Walks the lines that clear a board.

use crate::puzzles::{Layout, Search, Survey};
use crate::rules::{Board, Color, Group, Pos};
use rustc_hash::FxHashSet;

/// One pop, and where it leads.
pub struct Move {
    pub group: Group,
    /// The columns that closed.
    pub closed: Vec<u8>,
    pub after: Board,
    /// Of the board that it leaves. None if that cannot be cleared.
    pub par: Option<u32>,
}

impl Move {
    /// Whether the board can still be cleared.
    pub fn is_sound(&self) -> bool {
        self.par.is_some()
    }

    /// Where a block that it does not pop ends up.
    pub fn carry(&self, block: Pos) -> Pos {
        let fallen = self.group.blocks().iter().filter(|gone| gone.col == block.col && gone.row < block.row).count();
        let shifted = self.closed.iter().filter(|&&gap| gap < block.col).count();
        Pos::new(block.col - shifted as u8, block.row - fallen as u8)
    }

    /// Whether it leaves exactly one block of its color.
    pub fn strands(&self) -> bool {
        blocks_of(&self.after, self.group.color()).len() == 1
    }
}

/// A board that can be cleared, searched to the end.
pub struct Lines {
    pub start: Board,
    pub survey: Survey,
    search: Search<Layout>,
}

impl Lines {
    /// Also says how many positions it looked at, which is at most `limit`.
    pub fn of(board: &Board, limit: usize) -> (Option<Lines>, usize) {
        let Some(layout) = Layout::of(board) else { return (None, 0) };
        let mut search = Search::new(layout, limit);
        let survey = search.survey(board).filter(|survey| survey.par.is_some());
        let positions = search.positions();
        (survey.map(|survey| Lines { start: board.clone(), survey, search }), positions)
    }

    pub fn moves(&mut self, board: &Board) -> Vec<Move> {
        let play = |group: Group| {
            let mut after = board.clone();
            after.remove(&group);
            let closed = after.close_columns();
            let mut played = Move { group, closed, after, par: None };
            if !played.strands() {
                played.par = self.search.survey(&played.after).and_then(|it| it.par);
            }
            played
        };
        board.groups().into_iter().map(play).collect()
    }

    pub fn openings(&mut self) -> Vec<Move> {
        self.moves(&self.start.clone())
    }

    /// Whether every clearing line has a move that passes `test`, which is also given all the moves on offer.
    pub fn all_have(&mut self, test: impl Fn(&Move, &[Move]) -> bool) -> bool {
        let (mut open, mut seen) = (vec![self.start.clone()], FxHashSet::default());
        while let Some(board) = open.pop() {
            if board.is_empty() {
                return false;
            }
            let moves = self.moves(&board);
            let others = moves.iter().filter(|it| it.is_sound() && !test(it, &moves));
            open.extend(others.map(|it| it.after.clone()).filter(|after| seen.insert(after.clone())));
        }
        true
    }

    /// Whether, in every clearing line, the first pop to take any of `blocks` passes `test`. That is given the pop, where
    /// the blocks are by then, and how many moves came before.
    pub fn all_first_take(&mut self, blocks: &[Pos], test: impl Fn(&Group, &[Pos], usize) -> bool) -> bool {
        let (mut open, mut seen) = (vec![(self.start.clone(), blocks.to_vec(), 0)], FxHashSet::default());
        while let Some((board, blocks, made)) = open.pop() {
            for it in self.moves(&board).into_iter().filter(Move::is_sound) {
                if !blocks.iter().any(|&block| it.group.contains(block)) {
                    let carried: Vec<Pos> = blocks.iter().map(|&block| it.carry(block)).collect();
                    open.extend(Some((it.after, carried, made + 1)).filter(|next| seen.insert(next.clone())));
                } else if !test(&it.group, &blocks, made) {
                    return false;
                }
            }
        }
        true
    }
}

pub fn blocks_of(board: &Board, color: Color) -> Vec<Pos> {
    board.blocks().filter(|&(_, it)| it == color).map(|(pos, _)| pos).collect()
}

/// How many blocks are in no group.
pub fn lone_blocks(board: &Board) -> u32 {
    let is_lone = |&(pos, color): &(Pos, Color)| {
        [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().all(|&(right, up)| board.get(pos.step(right, up)) != Some(color))
    };
    board.blocks().filter(is_lone).count() as u32
}
