//! The rules, played on a vector's worth of positions at once.

use super::bits::Bits;
use crate::rules::Color;
use fearless_simd::prelude::*;

pub const MAX_COLORS: usize = Color::MAX as usize;
/// Work on further colors is skipped for boards that lack them.
pub const USUAL_COLORS: usize = 5;

/// A tag is a color's block count above these bits, and its number within them to break ties.
pub const TAG_BITS: u32 = 4;

/// Positions side by side, one in each lane. Each lane keeps its colors in order, the commonest first.
pub struct Batch<S, V> {
    simd: S,
    /// For each column a word per color. An empty column follows the last.
    pub columns: Vec<[V; MAX_COLORS]>,
    pub tags: [V; MAX_COLORS],
    pub colors: usize,
    /// No lane is wider.
    pub width: usize,
}

/// The groups of a batch, taken out one per lane at a time.
pub struct Groups<S, V> {
    simd: S,
    columns: Vec<GroupColumn<V>>,
    /// No lane has a group waiting left of this column.
    first: usize,
    width: usize,
    /// A bit for each column that the current groups touch.
    touched: u64,
}

#[derive(Clone, Copy)]
struct GroupColumn<V> {
    /// Blocks of the same color as the one above.
    joined_up: V,
    /// Blocks of the same color as the one to the right.
    joined_right: V,
    /// Blocks of groups not yet taken.
    waiting: V,
    current: V,
}

impl<S: Simd, V: Bits<S>> Batch<S, V> {
    pub fn new(zero: V, width: usize, colors: usize) -> Batch<S, V> {
        let columns = vec![[zero; MAX_COLORS]; width + 1];
        Batch { simd: zero.token(), columns, tags: [zero; MAX_COLORS], colors, width }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Batch<S, V>) {
        self.width = other.width;
        self.tags = other.tags;
        for (to, from) in self.columns.iter_mut().zip(&other.columns[..=other.width]) {
            // Fixed lengths are copied inline.
            to[..USUAL_COLORS].copy_from_slice(&from[..USUAL_COLORS]);
            if other.colors > USUAL_COLORS {
                to[USUAL_COLORS..].copy_from_slice(&from[USUAL_COLORS..]);
            }
        }
    }

    /// Pops the current group of each lane, and returns their sizes. A lane with none stays as it is.
    #[inline(always)]
    pub fn pop(&mut self, groups: &Groups<S, V>) -> V {
        let colors = self.colors.min(MAX_COLORS);
        let zero = V::all(self.simd, 0);
        let mut size = zero;
        let mut hit = [zero; MAX_COLORS];
        let mut touched = groups.touched;
        while let Some(col) = touched.checked_ilog2() {
            touched ^= 1 << col;
            let col = col as usize;
            let group = groups.columns[col].current;
            size += group.count_ones();
            let column = &mut self.columns[col][..colors];
            let mut kept = zero;
            for (hit, &word) in hit.iter_mut().zip(&*column) {
                *hit |= word & group;
                kept |= word & !group;
            }
            let mut popping = group;
            while popping.any() {
                let steady = popping.take_lowest();
                for word in &mut *column {
                    *word = word.fallen(steady);
                }
            }
            let emptied = kept.is_zero() & !group.is_zero();
            if emptied.any_true() {
                for col in col..self.width {
                    for color in 0..colors {
                        self.columns[col][color] =
                            emptied.select(self.columns[col + 1][color], self.columns[col][color]);
                    }
                }
            }
        }
        for (tag, hit) in self.tags[..colors].iter_mut().zip(hit) {
            *tag -= hit.is_zero().select(zero, size << TAG_BITS);
        }
        // Only one color of a lane has shrunk, so one pass lets it sink to its place.
        for rank in 1..colors {
            let swap = self.tags[rank - 1].simd_lt(self.tags[rank]);
            if swap.any_true() {
                for words in self.columns[..self.width].iter_mut().chain([&mut self.tags]) {
                    let (ahead, behind) = (words[rank - 1], words[rank]);
                    words[rank - 1] = swap.select(behind, ahead);
                    words[rank] = swap.select(ahead, behind);
                }
            }
        }
        size
    }

    /// Returns what is not zero where there is a group, and two hashes of each position.
    #[inline(always)]
    pub fn glance(&self) -> (V, [V; 2]) {
        let zero = V::all(self.simd, 0);
        let [mut playable, mut low, mut high] = [zero; 3];
        // From the right, so that the empty columns of a narrower lane change nothing.
        for pair in self.columns[..=self.width].windows(2).rev() {
            let [mut mixed, mut summed] = [zero; 2];
            for (&here, &right) in pair[0][..self.colors].iter().zip(&pair[1]) {
                playable |= here & (here.down() | right);
                mixed = mixed.hashed(here);
                summed = summed * V::all(self.simd, 0x3c6d) + here;
            }
            (low, high) = (low.hashed(mixed), high.hashed(summed));
        }
        (playable, [low, high])
    }

    /// Lowers `width` past the columns that are empty in every lane.
    #[inline(always)]
    pub fn trim(&mut self) {
        while let Some(last) = self.width.checked_sub(1) {
            let mut blocks = V::all(self.simd, 0);
            for &word in &self.columns[last][..self.colors] {
                blocks |= word;
            }
            if blocks.any() {
                break;
            }
            self.width = last;
        }
    }
}

impl<S: Simd, V: Bits<S>> Groups<S, V> {
    pub fn new(zero: V, width: usize) -> Groups<S, V> {
        let column = GroupColumn { joined_up: zero, joined_right: zero, waiting: zero, current: zero };
        Groups { simd: zero.token(), columns: vec![column; width + 1], first: 0, width, touched: 0 }
    }

    /// Starts over with every group of `batch` waiting.
    #[inline(always)]
    pub fn find(&mut self, batch: &Batch<S, V>) {
        let zero = V::all(self.simd, 0);
        let mut joined_left = zero;
        for (found, pair) in self.columns.iter_mut().zip(batch.columns[..=batch.width].windows(2)) {
            let (mut joined_up, mut joined_right) = (zero, zero);
            for (&here, &right) in pair[0][..batch.colors].iter().zip(&pair[1]) {
                joined_up |= here & here.down();
                joined_right |= here & right;
            }
            let waiting = joined_up | joined_up.up() | joined_right | joined_left;
            *found = GroupColumn { joined_up, joined_right, waiting, current: zero };
            joined_left = joined_right;
        }
        (self.first, self.width) = (0, batch.width);
    }

    /// Makes the groups at the column `col` and the row bit `seed` of each lane the current ones.
    #[inline(always)]
    pub fn choose(&mut self, col: V, seed: V) {
        let mut pending = 0;
        for (index, column) in self.columns[..self.width].iter_mut().enumerate() {
            column.current = col.simd_eq(V::all(self.simd, index as u16)).select(seed, seed.zero());
            pending |= u64::from(column.current.any()) << index;
        }
        self.touched = 0;
        while pending != 0 {
            self.touched |= pending;
            let index = pending.trailing_zeros() as usize;
            pending &= pending - 1;
            let column = &mut self.columns[index];
            let group = column.current.filled(column.joined_up);
            column.current = group;
            column.waiting &= !group;
            let to_right = group & column.joined_right;
            let right = &mut self.columns[index + 1];
            pending |= (u64::from((to_right & !right.current).any()) << index) << 1;
            right.current |= to_right;
            if let Some(index) = index.checked_sub(1) {
                let left = &mut self.columns[index];
                let to_left = group & left.joined_right;
                pending |= u64::from((to_left & !left.current).any()) << index;
                left.current |= to_left;
            }
        }
    }

    /// A hash of each current group, of the heights of its columns, and of the hoard in and beside them.
    #[inline(always)]
    pub fn motif(&self, batch: &Batch<S, V>) -> V {
        let zero = V::all(self.simd, 0);
        let (mut motif, mut touched) = (zero, self.touched);
        while touched != 0 {
            let col = touched.trailing_zeros() as usize;
            touched &= touched - 1;
            let mut blocks = zero;
            for &word in &batch.columns[col][..batch.colors] {
                blocks |= word;
            }
            let (group, hoard) = (self.columns[col].current, batch.columns[col][0]);
            let (left, right) = (if col > 0 { batch.columns[col - 1][0] } else { zero }, batch.columns[col + 1][0]);
            let column = group.hashed(blocks).hashed(left).hashed(hoard).hashed(right);
            motif = group.is_zero().select(motif, motif.hashed(zero).hashed(column));
        }
        motif
    }

    /// The column and the row bit of the first waiting block in each lane. A lane with none has no bit.
    #[inline(always)]
    pub fn next_seeds(&mut self) -> Option<(V, V)> {
        while self.first < self.width && !self.columns[self.first].waiting.any() {
            self.first += 1;
        }
        let (mut col, mut rows) = (V::all(self.simd, 0), V::all(self.simd, 0));
        for index in (self.first..self.width).rev() {
            let waiting = self.columns[index].waiting;
            col = waiting.is_zero().select(col, V::all(self.simd, index as u16));
            rows = waiting.is_zero().select(rows, waiting);
        }
        if self.first < self.width { Some((col, rows.lowest())) } else { None }
    }
}
