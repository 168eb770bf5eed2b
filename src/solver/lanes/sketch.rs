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
pub struct Cells<V>([V; 3]);

impl<V: Copy> Cells<V> {
    pub fn empty(zero: V) -> Cells<V> {
        Cells([zero; 3])
    }

    /// The blocks that are not of the hoard.
    #[inline(always)]
    pub fn others<S: Simd>(self) -> V
    where
        V: Bits<S>,
    {
        self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn hoard<S: Simd>(self) -> V
    where
        V: Bits<S>,
    {
        self.0[0] & !self.others()
    }

    #[inline(always)]
    pub fn blocks<S: Simd>(self) -> V
    where
        V: Bits<S>,
    {
        self.0[0] | self.others()
    }

    /// The blocks, hoard aside, that have the color of the same row of `other`.
    #[inline(always)]
    pub fn matching<S: Simd>(self, other: Cells<V>) -> V
    where
        V: Bits<S>,
    {
        let (Cells(these), Cells(those)) = (self, other);
        self.others() & !(these[0] ^ those[0] | these[1] ^ those[1] | these[2] ^ those[2])
    }

    #[inline(always)]
    pub fn lowered<S: Simd>(self, rows: u32) -> Cells<V>
    where
        V: Bits<S>,
    {
        Cells([self.0[0] >> rows, self.0[1] >> rows, self.0[2] >> rows])
    }

    /// Itself, or `other` in the lanes where it is empty.
    #[inline(always)]
    fn or_else<S: Simd>(self, other: Cells<V>) -> Cells<V>
    where
        V: Bits<S>,
    {
        let (empty, Cells(these), Cells(those)) = (self.blocks().is_zero(), self, other);
        Cells([empty.select(those[0], these[0]), empty.select(those[1], these[1]), empty.select(those[2], these[2])])
    }

    #[inline(always)]
    fn without<S: Simd>(self, mut rows: V) -> Cells<V>
    where
        V: Bits<S>,
    {
        let Cells([mut low, mut middle, mut high]) = self;
        while rows.any() {
            let steady = rows.take_lowest();
            (low, middle, high) = (low.fallen(steady), middle.fallen(steady), high.fallen(steady));
        }
        Cells([low, middle, high])
    }
}

#[derive(Clone, Copy)]
pub struct Column<V> {
    pub cells: Cells<V>,
    /// The blocks that are in groups, hoard aside. They go in the next wave.
    pub grouped: V,
    joined_left: V,
}

impl<V: Copy> Column<V> {
    /// The blocks that are in no group, hoard aside.
    #[inline(always)]
    pub fn lone<S: Simd>(&self) -> V
    where
        V: Bits<S>,
    {
        self.cells.others() & !self.grouped
    }
}

/// Columns that empty stay where they are, and their neighbors count as touching.
pub struct Sketch<V> {
    columns: Vec<Column<V>>,
    width: usize,
}

impl<V: Copy> Sketch<V> {
    pub fn new(zero: V, width: usize) -> Sketch<V> {
        let column = Column { cells: Cells::empty(zero), grouped: zero, joined_left: zero };
        Sketch { columns: vec![column; width], width }
    }

    pub fn columns(&self) -> &[Column<V>] {
        &self.columns[..self.width]
    }

    #[inline(always)]
    pub fn copy<S: Simd>(&mut self, zero: V, batch: &Batch<V>)
    where
        V: Bits<S>,
    {
        self.width = batch.width;
        for (column, words) in self.columns.iter_mut().zip(&batch.columns[..batch.width]) {
            let mut planes = [zero; 3];
            // Loops of fixed length are unrolled.
            paint(&mut planes, &words[..USUAL_COLORS], &CODES[..USUAL_COLORS]);
            if batch.colors > USUAL_COLORS {
                paint(&mut planes, &words[USUAL_COLORS..], &CODES[USUAL_COLORS..]);
            }
            (column.cells, column.grouped) = (Cells(planes), zero);
        }
        self.wave(zero);
    }

    /// Makes the next wave take the whole hoard, joined or not, and nothing else.
    #[inline(always)]
    pub fn mark_hoard<S: Simd>(&mut self)
    where
        V: Bits<S>,
    {
        for column in &mut self.columns[..self.width] {
            column.grouped = column.cells.hoard();
        }
    }

    /// Pops every group but the hoard's, and finds the groups that this makes.
    #[inline(always)]
    pub fn wave<S: Simd>(&mut self, zero: V)
    where
        V: Bits<S>,
    {
        let columns = &mut self.columns[..self.width];
        let mut left = Cells::empty(zero);
        for column in columns.iter_mut() {
            let cells = column.cells.without(column.grouped);
            let (joined_up, joined_left) = (cells.matching(cells.lowered(1)), cells.matching(left));
            *column = Column { cells, grouped: joined_up | joined_up.up() | joined_left, joined_left };
            left = cells.or_else(left);
        }
        let mut joined_right = zero;
        for column in columns.iter_mut().rev() {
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
