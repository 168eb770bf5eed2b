//! Decides whether a board can be cleared by trying every line.
//!
//! Lost positions are remembered whole, not by hash, so a proof never rests on luck. Forgetting one only costs time.

use super::budget::Budget;
use super::position::Position;
use crate::rules::Pos;

pub enum Finding {
    Clears(Vec<Pos>),
    Impossible,
    Undecided,
}

/// A depth-first search that can be put down and taken up again.
pub struct Prover {
    /// The line being tried, from the root on. Plies past `depth` are kept for their buffers.
    plies: Vec<Ply>,
    depth: usize,
    lost: LostPositions,
}

#[derive(Default)]
struct Ply {
    position: Position,
    /// The moves not yet refuted. The last is being tried.
    moves: Vec<Pos>,
}

impl Prover {
    pub fn new(root: &Position, memory: usize) -> Prover {
        let mut first = Ply { position: root.clone(), moves: Vec::new() };
        root.list_moves(&mut first.moves);
        Prover { plies: vec![first], depth: 0, lost: LostPositions::new(root, memory) }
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
        if self.plies.len() == self.depth + 1 {
            self.plies.push(Ply::default());
        }
        let (line, deeper) = self.plies.split_at_mut(self.depth + 1);
        let (ply, next) = (&mut line[self.depth], &mut deeper[0]);
        let Some(&at) = ply.moves.last() else {
            self.lost.insert(&ply.position);
            let Some(parent) = self.depth.checked_sub(1) else { return Some(Finding::Impossible) };
            self.depth = parent;
            line[parent].moves.pop();
            return None;
        };
        next.position.clone_from(&ply.position);
        next.position.pop(at);
        if next.position.left() == 0 {
            return Some(Finding::Clears(line.iter().filter_map(|ply| ply.moves.last().copied()).collect()));
        }
        if next.position.is_doomed() || self.lost.contains(&next.position) {
            ply.moves.pop();
        } else {
            next.position.list_moves(&mut next.moves);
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
    fn new(root: &Position, memory: usize) -> LostPositions {
        const FIRST_SLOTS: usize = 64;
        let height = root.height() as usize;
        let words = (root.width() * planes(root) * height) / 64 + 2;
        // While it grows, the old table and the new are both there.
        let most_words = memory / size_of::<u64>() * 2 / 3;
        LostPositions { slots: vec![0; FIRST_SLOTS * words], packed: vec![0; words], height, inserted: 0, most_words }
    }

    fn contains(&mut self, position: &Position) -> bool {
        self.pack(position);
        *slot_for(&mut self.slots, &self.packed) == *self.packed
    }

    fn insert(&mut self, position: &Position) {
        self.inserted += self.packed.len();
        if self.inserted > self.slots.len() / 2 && 2 * self.slots.len() <= self.most_words {
            let mut larger = vec![0; 2 * self.slots.len()];
            for packed in self.slots.chunks(self.packed.len()) {
                slot_for(&mut larger, packed).copy_from_slice(packed);
            }
            self.slots = larger;
        }
        self.pack(position);
        slot_for(&mut self.slots, &self.packed).copy_from_slice(&self.packed);
    }

    /// Writes each cell's color, counted from 1, in binary: a column at a time, a run of bits for each digit.
    /// Only the empty board comes out as all zeros, like an unused slot.
    fn pack(&mut self, position: &Position) {
        self.packed.fill(0);
        let mut bit = 0;
        for column in position.words().chunks(position.colors()) {
            for digit in 0..planes(position) {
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
fn planes(position: &Position) -> usize {
    position.colors().ilog2() as usize + 1
}

fn slot_for<'a>(slots: &'a mut [u64], packed: &[u64]) -> &'a mut [u64] {
    let hash = packed.iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(super::lanes::MIX));
    let index = ((u128::from(hash) * (slots.len() / packed.len()) as u128) >> 64) as usize;
    &mut slots[index * packed.len()..][..packed.len()]
}
