//! Finds the blocks that no line pops, by trying every line.

use super::tracked::Tracked;
use crate::rules::{Board, Group, Pos};
use rustc_hash::FxHashSet;

/// A bit for each block. Which blocks are gone decides the whole position.
type Blocks = u128;

struct Search<'a> {
    /// In order. Each has the bit of its index.
    blocks: Vec<Pos>,
    seen: FxHashSet<Blocks>,
    never_popped: Blocks,
    must_stop: &'a dyn Fn(usize) -> bool,
}

/// The blocks that can never be popped once `played` is, by their cells on `board`. It names none unless it has tried
/// every line before `must_stop`, which is told how many positions that has taken so far.
pub fn trapped(board: &Board, played: &Group, must_stop: &dyn Fn(usize) -> bool) -> Vec<Pos> {
    let blocks: Vec<Pos> = board.blocks().map(|(pos, _)| pos).filter(|&pos| !played.contains(pos)).collect();
    if !(1..=Blocks::BITS as usize).contains(&blocks.len()) {
        return Vec::new();
    }
    let mut after = Tracked::new(board);
    after.pop(played);
    let never_popped = Blocks::MAX >> (Blocks::BITS as usize - blocks.len());
    let mut search = Search { blocks, seen: FxHashSet::default(), never_popped, must_stop };
    let trapped = if search.visit(&after, 0) { search.never_popped } else { 0 };
    search.blocks.into_iter().enumerate().filter(|(bit, _)| trapped >> bit & 1 == 1).map(|(_, pos)| pos).collect()
}

impl Search<'_> {
    /// Returns whether to go on.
    fn visit(&mut self, position: &Tracked, gone: Blocks) -> bool {
        position.board.groups().iter().all(|group| {
            let bits = group.blocks().iter().filter_map(|&pos| self.blocks.binary_search(&position.origin(pos)).ok());
            let gone = bits.fold(gone, |gone, bit| gone | 1 << bit);
            self.never_popped &= !gone;
            if !self.seen.insert(gone) {
                return true;
            }
            let mut next = position.clone();
            next.pop(group);
            self.never_popped != 0 && !(self.must_stop)(self.seen.len()) && self.visit(&next, gone)
        })
    }
}
