//! What the network sees of a position: counts of patterns, now and at stages of a rough game played on from it.
//!
//! Colors go by rank, the commonest first, because a good line saves that one up for a single huge pop: the hoard.
//! An empty column adds nothing to any count, so a lane's features do not depend on the others in its batch.
//! Any change here or in the patterns needs the networks trained again.

use super::batch::{Batch, MAX_COLORS, TAG_BITS};
use super::bits::Bits;
use super::sketch::{Cells, Column, Sketch};
use fearless_simd::prelude::*;

pub const FEATURES: usize = 86;

/// The feature that counts the commonest color.
pub const HOARD_SIZE: usize = 0;

/// Ranks beyond these share the count of the last.
const RANKS: usize = 5;
/// By then most rough games have come to rest.
const WAVES: usize = 4;

/// The features of a batch, and what is certain about it without the network.
pub struct Features<S, V> {
    pub values: [V; FEATURES],
    /// Not zero where some color is down to one block.
    pub doomed: V,
    /// The footing of the hoard after the last wave.
    pub prospect: V,
    sketch: Sketch<S, V>,
}

/// The features that are still to be written.
struct Unwritten<'a, V>(&'a mut [V]);

impl<V: Copy> Unwritten<'_, V> {
    #[inline(always)]
    fn fill<const N: usize>(&mut self, values: [V; N]) {
        let (filled, rest) = std::mem::take(&mut self.0).split_at_mut(N);
        filled.copy_from_slice(&values);
        self.0 = rest;
    }
}

impl<S: Simd, V: Bits<S>> Features<S, V> {
    pub fn new(zero: V, width: usize) -> Features<S, V> {
        let sketch = Sketch::new(zero, width);
        Features { values: [zero; FEATURES], doomed: zero, prospect: zero, sketch }
    }

    #[inline(always)]
    pub fn read(&mut self, batch: &Batch<S, V>) {
        let zero = self.doomed.zero();
        let (counts, spread) = self.read_colors(zero, batch);
        let (mut unwritten, sketch) = (Unwritten(&mut self.values), &mut self.sketch);
        unwritten.fill(counts);
        unwritten.fill(spread);

        // How well does the hoard join up, now and once the other colors have been played out?
        sketch.copy(zero, batch);
        for wave in 0..=WAVES {
            unwritten.fill(block_counts(zero, sketch.columns()));
            if wave <= 1 || wave == WAVES {
                unwritten.fill(wedges(zero, sketch.columns()));
            }
            if wave == 0 || wave == WAVES {
                unwritten.fill(hoard_links(zero, sketch.columns(), counts[HOARD_SIZE]));
                unwritten.fill(near_misses(zero, sketch.columns()));
            }
            if wave < WAVES {
                sketch.wave(zero);
            }
        }

        self.prospect = footing(zero, sketch.columns());

        // What would be left over, if the hoard popped then, and if it popped now?
        for pops_now in [false, true] {
            if pops_now {
                sketch.copy(zero, batch);
            }
            sketch.mark_hoard();
            for _ in 0..WAVES {
                sketch.wave(zero);
                let [_, lone] = block_counts(zero, sketch.columns());
                unwritten.fill([lone]);
            }
            if !pops_now {
                let [left, _] = block_counts(zero, sketch.columns());
                let [remote, stackable, diagonal, on_floor, ..] = near_misses(zero, sketch.columns());
                unwritten.fill([left, remote, stackable, diagonal, on_floor]);
            }
        }
        debug_assert!(unwritten.0.is_empty());
    }

    /// Sets what is certain. Returns how many blocks each color has, and how thinly the colors are spread.
    #[inline(always)]
    fn read_colors(&mut self, zero: V, batch: &Batch<S, V>) -> ([V; RANKS], [V; 5]) {
        let mut counts = [zero; RANKS];
        let [mut colors, mut scarce_colors, mut stretches, mut spanned, mut stranded] = [zero; 5];
        let mut doomed = zero;
        for rank in 0..batch.colors.min(MAX_COLORS) {
            let count = batch.tags[rank] >> TAG_BITS;
            counts[rank.min(RANKS - 1)] += count;
            colors += count.flag();
            scarce_colors += (count & zero.one()).unless(count >> 2);
            doomed |= count.flag().unless(count >> 1);
            let mut left = zero;
            for pair in batch.columns[..=batch.width].windows(2) {
                let (here, right) = (pair[0][rank], pair[1][rank]);
                stretches += here.flag().unless(right);
                spanned += here.flag();
                stranded += (here & !here.around()).count_ones().unless(left | right);
                left = here;
            }
        }
        self.doomed = doomed;
        (counts, [colors, scarce_colors, stretches, spanned, stranded])
    }
}

// Counts of patterns in a sketch. A block is lone if it is in no group, and wedged if its column has blocks of the
// hoard both above and below it.

/// The blocks that are not of the hoard, and how many of those are lone.
#[inline(always)]
fn block_counts<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 2] {
    let [mut others, mut lone] = [zero; 2];
    for column in columns {
        others += column.cells.others().count_ones();
        lone += column.lone().count_ones();
    }
    [others, lone]
}

/// A hash of where runs of the hoard begin in the lowest rows. Those are the hardest to change later.
#[inline(always)]
fn footing<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> V {
    const LOWEST_ROWS: u16 = 0b1111;
    let mut hash = zero;
    // From the right, so that the empty columns of a narrower lane change nothing.
    for column in columns.iter().rev() {
        let hoard = column.cells.hoard();
        hash = hash.hashed(hoard & !hoard.up() & V::all(zero.token(), LOWEST_ROWS));
    }
    hash
}

/// What parts the hoard within its columns, and where it touches across them.
#[inline(always)]
fn wedges<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 3] {
    let [mut wedged, mut wedged_lone, mut abreast, mut left] = [zero; 4];
    for column in columns {
        let hoard = column.cells.hoard();
        wedged += hoard.holes().count_ones();
        wedged_lone += (hoard.holes() & column.lone()).count_ones();
        abreast += (hoard & left).count_ones();
        left = hoard;
    }
    [wedged, wedged_lone, abreast]
}

/// How near the hoard, which has `count` blocks, is to being one group.
#[inline(always)]
fn hoard_links<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>], count: V) -> [V; 14] {
    let [mut width, mut stacked, mut squares, mut diagonal, mut beneath, mut apart, mut gaps, mut split] = [zero; 8];
    let [mut untouched, mut breaks, mut cut_off, mut most_cut_off, mut longest_chain, mut largest_flood] = [zero; 6];
    // What the last column that is not empty passes on.
    let [mut left, mut untouched_left, mut flooded_left, mut passed, mut chain, mut flood] = [zero; 6];
    for column in columns {
        let (here, blocks) = (column.cells.hoard(), column.cells.blocks());
        let (empty, links, contact) = (blocks.is_zero(), here & here.down(), here & left);
        width += blocks.flag();
        stacked += links.count_ones();
        squares += (contact & contact.down()).count_ones();
        diagonal += (here & left.around() & !left).count_ones();
        beneath += (blocks & here.under_lowest()).count_ones();
        apart += blocks.count_ones().unless(here);
        gaps += blocks.flag().unless(here);
        split += ((here + here.lowest()) & here).flag();

        untouched_left &= !(untouched_left & contact).filled(untouched_left & untouched_left.down());
        untouched += empty.select(zero, untouched_left.count_ones());
        untouched_left = empty.select(untouched_left, here & !contact.filled(links));

        let smaller_side = empty.select(zero, passed.min(count - passed).unless(contact));
        breaks += smaller_side.flag();
        cut_off += smaller_side;
        most_cut_off = most_cut_off.max(smaller_side);
        passed += here.count_ones();

        // A chain takes in whole columns, so it is never smaller than the largest group. A flood is rarely larger.
        chain = (contact.is_zero() & !empty).select(zero, chain) + here.count_ones();
        longest_chain = longest_chain.max(chain);
        let dry = (flooded_left & here).is_zero() & !empty;
        let flooded = dry.select(here, (flooded_left & here).filled(links));
        flood = dry.select(zero, flood) + flooded.count_ones();
        largest_flood = largest_flood.max(flood);

        (left, flooded_left) = (empty.select(left, here), empty.select(flooded_left, flooded));
    }
    untouched += untouched_left.count_ones();
    // The network is exact only on features under 4096.
    cut_off = (cut_off >> 2).min(V::all(zero.token(), 4095));
    [
        width,
        stacked,
        squares,
        diagonal,
        beneath,
        apart,
        gaps,
        split,
        untouched,
        breaks,
        cut_off,
        most_cut_off,
        longest_chain,
        largest_flood,
    ]
}

/// Whether lone blocks have a partner within reach: in their own column, or in the next after a short fall.
#[inline(always)]
fn near_misses<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 8] {
    let [mut remote, mut stackable, mut diagonal, mut on_floor] = [zero; 4];
    let [mut remote_wedged, mut stackable_wedged, mut resting, mut resting_wedged] = [zero; 4];
    let (mut left, [mut falling_left, mut remote_left, mut wedged_left]) = (Cells::empty(zero), [zero; 3]);
    for column in columns {
        let (here, lone, wedged) = (column.cells, column.lone(), column.cells.hoard().holes());
        let falling = !column.grouped.under_lowest();
        let (mut reached, mut reached_left) = (zero, zero);
        for rows in [1, 2] {
            let (lower, lower_left) = (here.matching(left.lowered(rows)), left.matching(here.lowered(rows)));
            if rows == 1 {
                diagonal += lower.count_ones() + lower_left.count_ones();
            }
            let (lower, lower_left) = (lower & falling_left >> rows, lower_left & falling >> rows);
            reached |= lower | lower_left << rows;
            reached_left |= lower_left | lower << rows;
        }
        let open = here.others();
        let one_apart = here.matching(here.lowered(2)) & open.down();
        let two_apart = here.matching(here.lowered(3)) & open.down() & open >> 2;
        let in_line = lone & (one_apart | one_apart << 2 | two_apart | two_apart << 3);

        remote_left &= !reached_left;
        remote += remote_left.count_ones();
        remote_wedged += (remote_left & wedged_left).count_ones();
        stackable += in_line.count_ones();
        stackable_wedged += (in_line & wedged).count_ones();
        resting += (lone & !falling).count_ones();
        resting_wedged += (lone & !falling & wedged).count_ones();
        on_floor += lone & zero.one();
        (left, falling_left, remote_left, wedged_left) = (here, falling, lone & !(reached | in_line), wedged);
    }
    remote += remote_left.count_ones();
    remote_wedged += (remote_left & wedged_left).count_ones();
    [remote, stackable, diagonal, on_floor, remote_wedged, stackable_wedged, resting, resting_wedged]
}
