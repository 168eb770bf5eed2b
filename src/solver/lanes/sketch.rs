//! A rough copy of a batch that can be played forward very fast, by popping many groups at once.
//!
//! A cell's color is a three-bit code spread over three words, so one comparison serves all colors. That tells seven
//! colors apart. Rarer ones share a code, which blurs only the estimate.

use super::batch::{Batch, MAX_COLORS, USUAL_COLORS};
use super::bits::Bits;
use fearless_simd::prelude::*;

/// By rank. The hoard has the only code without the upper two bits.
const CODES: [u8; MAX_COLORS] = [1, 4, 5, 6, 7, 2, 3, 3, 2, 7];

/// The colors of a column's cells.
#[derive(Clone, Copy)]
pub struct Cells<S, V>([V; 3], S);

impl<S: Simd, V: Bits<S>> Cells<S, V> {
    #[inline(always)]
    pub fn empty(zero: V) -> Cells<S, V> {
        Cells([zero; 3], zero.token())
    }

    /// The blocks that are not of the hoard.
    #[inline(always)]
    pub fn others(self) -> V {
        self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn hoard(self) -> V {
        self.0[0] & !self.others()
    }

    #[inline(always)]
    pub fn blocks(self) -> V {
        self.0[0] | self.others()
    }

    /// The blocks of the color of this rank.
    #[inline(always)]
    pub fn of_rank(self, rank: usize) -> V {
        let plane = |bit: usize| if CODES[rank] >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] };
        plane(0) & plane(1) & plane(2)
    }

    /// The blocks, hoard aside, that have the color of the same row of `other`.
    #[inline(always)]
    pub fn matching(self, other: Cells<S, V>) -> V {
        let (these, those) = (self.0, other.0);
        self.others() & !(these[0] ^ those[0] | these[1] ^ those[1] | these[2] ^ those[2])
    }

    #[inline(always)]
    pub fn lowered(self, rows: u32) -> Cells<S, V> {
        Cells([self.0[0] >> rows, self.0[1] >> rows, self.0[2] >> rows], self.1)
    }

    /// Itself, or `other` in the lanes where it is empty.
    #[inline(always)]
    fn or_else(self, other: Cells<S, V>) -> Cells<S, V> {
        let (empty, [low, middle, high], those) = (self.blocks().is_zero(), self.0, other.0);
        Cells([empty.select(those[0], low), empty.select(those[1], middle), empty.select(those[2], high)], self.1)
    }

    #[inline(always)]
    fn without(self, mut rows: V) -> Cells<S, V> {
        let [mut low, mut middle, mut high] = self.0;
        while rows.any() {
            let steady = rows.take_lowest();
            (low, middle, high) = (low.fallen(steady), middle.fallen(steady), high.fallen(steady));
        }
        Cells([low, middle, high], self.1)
    }
}

#[derive(Clone, Copy)]
pub struct Column<S, V> {
    pub cells: Cells<S, V>,
    /// The blocks that are in groups, hoard aside. They go in the next wave.
    pub grouped: V,
    joined_left: V,
}

impl<S: Simd, V: Bits<S>> Column<S, V> {
    /// The blocks that are in no group, hoard aside.
    #[inline(always)]
    pub fn lone(&self) -> V {
        self.cells.others() & !self.grouped
    }
}

/// Columns that empty stay where they are, and their neighbors count as touching.
pub struct Sketch<S, V> {
    columns: Vec<Column<S, V>>,
    width: usize,
}

impl<S: Simd, V: Bits<S>> Sketch<S, V> {
    pub fn new(zero: V, width: usize) -> Sketch<S, V> {
        let column = Column { cells: Cells::empty(zero), grouped: zero, joined_left: zero };
        Sketch { columns: vec![column; width], width }
    }

    pub fn columns(&self) -> &[Column<S, V>] {
        &self.columns[..self.width]
    }

    #[inline(always)]
    pub fn copy(&mut self, zero: V, batch: &Batch<S, V>) {
        self.width = batch.width;
        for (column, words) in self.columns.iter_mut().zip(&batch.columns[..batch.width]) {
            let mut planes = [zero; 3];
            // Loops of fixed length are unrolled.
            paint(&mut planes, &words[..USUAL_COLORS], &CODES[..USUAL_COLORS]);
            if batch.colors > USUAL_COLORS {
                paint(&mut planes, &words[USUAL_COLORS..], &CODES[USUAL_COLORS..]);
            }
            (column.cells, column.grouped) = (Cells(planes, zero.token()), zero);
        }
        self.wave(zero);
    }

    /// Makes the next wave take the whole hoard, joined or not, and nothing else.
    #[inline(always)]
    pub fn mark_hoard(&mut self) {
        for column in &mut self.columns[..self.width] {
            column.grouped = column.cells.hoard();
        }
    }

    /// Makes the next wave take every block, hoard aside, that has one of its color diagonally beside it, or one block
    /// apart in its column. A search can often bring those together.
    #[inline(always)]
    pub fn mark_near(&mut self, zero: V) {
        let mut left = Cells::empty(zero);
        for column in &mut self.columns[..self.width] {
            let here = column.cells;
            let apart = here.matching(here.lowered(2)) & here.others().down();
            let (lower, higher) = (left.matching(here.lowered(1)), here.matching(left.lowered(1)));
            column.grouped |= apart | apart << 2 | lower.up() | higher;
            column.joined_left = lower | higher.up();
            left = here.or_else(left);
        }
        self.join_right(zero);
    }

    /// Keeps the color of this rank out of the next wave.
    #[inline(always)]
    pub fn spare(&mut self, rank: usize) {
        for column in &mut self.columns[..self.width] {
            column.grouped &= !column.cells.of_rank(rank);
        }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Sketch<S, V>) {
        self.width = other.width;
        self.columns[..other.width].copy_from_slice(other.columns());
    }

    /// Pops every group but the hoard's, and finds the groups that this makes.
    #[inline(always)]
    pub fn wave(&mut self, zero: V) {
        let columns = &mut self.columns[..self.width];
        let mut left = Cells::empty(zero);
        for column in columns.iter_mut() {
            let cells = column.cells.without(column.grouped);
            let (joined_up, joined_left) = (cells.matching(cells.lowered(1)), cells.matching(left));
            *column = Column { cells, grouped: joined_up | joined_up.up() | joined_left, joined_left };
            left = cells.or_else(left);
        }
        self.join_right(zero);
    }

    /// Adds to the groups each block that the next column has joined.
    #[inline(always)]
    fn join_right(&mut self, zero: V) {
        let mut joined_right = zero;
        for column in self.columns[..self.width].iter_mut().rev() {
            let empty = column.cells.blocks().is_zero();
            column.grouped |= empty.select(zero, joined_right);
            joined_right = empty.select(joined_right, column.joined_left);
        }
    }
}

#[inline(always)]
fn paint<S: Simd, V: Bits<S>>(planes: &mut [V; 3], words: &[V], codes: &[u8]) {
    for (&word, code) in words.iter().zip(codes) {
        for (bit, plane) in planes.iter_mut().enumerate() {
            if code >> bit & 1 == 1 {
                *plane |= word;
            }
        }
    }
}
