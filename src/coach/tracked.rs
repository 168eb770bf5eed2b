//! Follows single blocks through lines of play: to carry a plan over, and to find the blocks that no line pops.

use crate::rules::{Board, Group, Pos};
use rustc_hash::FxHashSet;

/// A board whose blocks are named by the cells that they began in.
#[derive(Clone)]
pub struct Tracked {
    pub board: Board,
    /// Column after column, each from the bottom.
    origins: Vec<Vec<Pos>>,
}

impl Tracked {
    /// `board` has no gap between its columns.
    pub fn new(board: &Board) -> Tracked {
        let column = |col| (0..board.column_height(col)).map(|row| Pos::new(col, row)).collect();
        Tracked { board: board.clone(), origins: (0..board.width()).map(column).collect() }
    }

    /// Where the block at `pos` began.
    pub fn origin(&self, pos: Pos) -> Pos {
        self.origins[usize::from(pos.col)][usize::from(pos.row)]
    }

    /// Where the block that began at `origin` is, unless it has been popped.
    pub fn find(&self, origin: Pos) -> Option<Pos> {
        // Blocks move only left and down.
        let mut columns = self.origins.iter().take(usize::from(origin.col) + 1).enumerate().rev();
        let (col, column) = columns.find(|(_, column)| column.first().is_some_and(|it| it.col == origin.col))?;
        Some(Pos::new(col as u8, column.binary_search(&origin).ok()? as u8))
    }

    /// Returns where the group's blocks began, in order.
    pub fn pop(&mut self, group: &Group) -> Vec<Pos> {
        let origins = group.blocks().iter().map(|&pos| self.origin(pos)).collect();
        for pos in group.blocks().iter().rev() {
            self.origins[usize::from(pos.col)].remove(usize::from(pos.row));
        }
        self.origins.retain(|column| !column.is_empty());
        self.board.remove(group);
        self.board.close_columns();
        origins
    }
}

/// The blocks of each pop of `line`, by their cells on `board`.
pub fn pops(board: &Board, line: &[Pos]) -> Vec<Vec<Pos>> {
    let mut tracked = Tracked::new(board);
    line.iter().map_while(|&at| tracked.board.group_at(at).map(|group| tracked.pop(&group))).collect()
}

/// What is left of the plan of `line` once `played` is popped in its place: the same blocks, in the same order.
pub fn carry_over(board: &Board, line: &[Pos], played: &Group) -> Vec<Pos> {
    let mut tracked = Tracked::new(board);
    tracked.pop(played);
    let follow = |blocks: Vec<Pos>| {
        let group = blocks.iter().find_map(|&origin| tracked.board.group_at(tracked.find(origin)?))?;
        tracked.pop(&group);
        Some(group.anchor())
    };
    pops(board, line).into_iter().filter_map(follow).collect()
}

/// A bit for each block. Which blocks are gone decides the whole position.
type Blocks = u128;

/// The blocks that can never be popped once `played` is, by their cells on `board`. It names none unless it has tried
/// every line before `must_stop`, which is told how many positions that has taken so far.
pub fn trapped(board: &Board, played: &Group, must_stop: impl Fn(usize) -> bool) -> Vec<Pos> {
    let blocks: Vec<Pos> = board.blocks().map(|(pos, _)| pos).filter(|&pos| !played.contains(pos)).collect();
    if !(1..=Blocks::BITS as usize).contains(&blocks.len()) {
        return Vec::new();
    }
    let mut after = Tracked::new(board);
    after.pop(played);
    let mut never_popped = Blocks::MAX >> (Blocks::BITS as usize - blocks.len());
    let (mut open, mut seen) = (vec![(after, 0)], FxHashSet::default());
    while let Some((position, gone)) = open.pop() {
        for group in position.board.groups() {
            let bits = group.blocks().iter().filter_map(|&pos| blocks.binary_search(&position.origin(pos)).ok());
            let gone: Blocks = bits.fold(gone, |gone, bit| gone | 1 << bit);
            never_popped &= !gone;
            if seen.insert(gone) {
                let mut next = position.clone();
                next.pop(&group);
                open.push((next, gone));
            }
        }
        if never_popped == 0 || must_stop(seen.len()) {
            return Vec::new();
        }
    }
    blocks.into_iter().enumerate().filter(|(bit, _)| never_popped >> bit & 1 == 1).map(|(_, pos)| pos).collect()
}
