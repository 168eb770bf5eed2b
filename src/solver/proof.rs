//! Decides whether a board can be cleared by trying every line.
//!
//! Lost positions are remembered whole, not by hash, so a proof never rests on luck. Forgetting one only costs time.

use super::budget::Budget;
use super::grid::Grid;
use crate::rules::Pos;

pub enum Finding {
    Clears(Vec<Pos>),
    Impossible,
    Undecided,
}

/// A depth-first search that can be put down and taken up again.
pub struct Prover {
    /// The line being tried, from the root on. Frames past `depth` are kept for their buffers.
    frames: Vec<Frame>,
    depth: usize,
    lost: LostPositions,
}

#[derive(Default)]
struct Frame {
    grid: Grid,
    /// The moves not yet refuted. The last is being tried.
    moves: Vec<Pos>,
}

impl Prover {
    pub fn new(root: &Grid, memory: usize) -> Prover {
        let mut first = Frame { grid: root.clone(), moves: Vec::new() };
        root.list_moves(&mut first.moves);
        Prover { frames: vec![first], depth: 0, lost: LostPositions::new(root, memory) }
    }

    /// Looks at about `positions` more. The root must not be empty.
    pub fn advance(&mut self, positions: u64, budget: &mut Budget) -> Finding {
        const BETWEEN_CHECKS: u64 = 32;
        for _ in 0..positions.div_ceil(BETWEEN_CHECKS) {
            if budget.is_over() {
                break;
            }
            budget.charge(BETWEEN_CHECKS);
            if let Some(finding) = (0..BETWEEN_CHECKS).find_map(|_| self.step()) {
                return finding;
            }
        }
        Finding::Undecided
    }

    fn step(&mut self) -> Option<Finding> {
        if self.frames.len() == self.depth + 1 {
            self.frames.push(Frame::default());
        }
        let (line, deeper) = self.frames.split_at_mut(self.depth + 1);
        let (frame, next) = (&mut line[self.depth], &mut deeper[0]);
        let Some(&at) = frame.moves.last() else {
            self.lost.insert(&frame.grid);
            let Some(parent) = self.depth.checked_sub(1) else { return Some(Finding::Impossible) };
            self.depth = parent;
            line[parent].moves.pop();
            return None;
        };
        next.grid.clone_from(&frame.grid);
        next.grid.pop(at);
        if next.grid.left() == 0 {
            return Some(Finding::Clears(line.iter().filter_map(|frame| frame.moves.last().copied()).collect()));
        }
        if next.grid.is_doomed() || self.lost.contains(&next.grid) {
            frame.moves.pop();
        } else {
            next.grid.list_moves(&mut next.moves);
            self.depth += 1;
        }
        None
    }
}

/// A table in which a newcomer takes the place of whatever had its slot. It grows as it fills, up to a limit.
struct LostPositions {
    slots: Vec<u64>,
    /// The position last packed. Its length is that of a slot.
    packed: Vec<u64>,
    height: usize,
    inserted: usize,
    most_words: usize,
}

impl LostPositions {
    fn new(root: &Grid, memory: usize) -> LostPositions {
        const FIRST_SLOTS: usize = 64;
        let height = root.height() as usize;
        let words = (root.width() * planes(root) * height) / 64 + 2;
        // While it grows, the old table and the new are both there.
        let most_words = memory / size_of::<u64>() * 2 / 3;
        LostPositions { slots: vec![0; FIRST_SLOTS * words], packed: vec![0; words], height, inserted: 0, most_words }
    }

    fn contains(&mut self, grid: &Grid) -> bool {
        self.pack(grid);
        *slot_for(&mut self.slots, &self.packed) == *self.packed
    }

    fn insert(&mut self, grid: &Grid) {
        self.inserted += self.packed.len();
        if self.inserted > self.slots.len() / 2 && 2 * self.slots.len() <= self.most_words {
            let mut larger = vec![0; 2 * self.slots.len()];
            for packed in self.slots.chunks(self.packed.len()) {
                slot_for(&mut larger, packed).copy_from_slice(packed);
            }
            self.slots = larger;
        }
        self.pack(grid);
        slot_for(&mut self.slots, &self.packed).copy_from_slice(&self.packed);
    }

    /// Writes each cell's color, counted from 1, in binary: a column at a time, a run of bits for each digit.
    /// Only the empty board comes out as all zeros, like an unused slot.
    fn pack(&mut self, grid: &Grid) {
        self.packed.fill(0);
        let mut bit = 0;
        for column in grid.words().chunks(grid.colors()) {
            for digit in 0..planes(grid) {
                let rows = column.iter().zip(1..).fold(0, |rows, (word, color)| rows | (word * (color >> digit & 1)));
                let shifted = u128::from(rows) << (bit % 64);
                self.packed[bit / 64] |= shifted as u64;
                self.packed[bit / 64 + 1] |= (shifted >> 64) as u64;
                bit += self.height;
            }
        }
    }
}

/// The binary digits of the highest color.
fn planes(grid: &Grid) -> usize {
    grid.colors().ilog2() as usize + 1
}

fn slot_for<'a>(slots: &'a mut [u64], packed: &[u64]) -> &'a mut [u64] {
    let hash = packed.iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(super::lanes::MIX));
    let index = ((u128::from(hash) * (slots.len() / packed.len()) as u128) >> 64) as usize;
    &mut slots[index * packed.len()..][..packed.len()]
}
