//! What the network sees of a position: counts of small patterns.
//!
//! Colors go by rank, the commonest first, because a good line saves that one up for a single huge pop: the hoard.
//! An empty column adds nothing to any count, so a lane's features do not depend on the others in its batch.
//! Any change here needs the networks trained again.

use super::batch::{Batch, MAX_COLORS, TAG_BITS};
use super::bits::Bits;
use fearless_simd::prelude::*;

/// Ranks beyond these share the features of the last.
const RANKS: usize = 5;
const FINE_RANKS: usize = 3;
const HOARDS: usize = 2;

const BASIC: usize = 7;
const FINE: usize = 6;
const HOARD: usize = 14;
const REMAINS: usize = 4;
const SHAPE: usize = 11;

const FINE_START: usize = RANKS * BASIC;
const HOARD_START: usize = FINE_START + FINE_RANKS * FINE;
const REMAINS_START: usize = HOARD_START + HOARDS * HOARD;
const SHAPE_START: usize = REMAINS_START + (RANKS - 1) * REMAINS;
pub const FEATURES: usize = SHAPE_START + SHAPE;

/// The feature that counts the commonest color.
pub const HOARD_SIZE: usize = 0;

/// The features of a batch, and what is certain about it without the network.
pub struct Survey<V> {
    pub features: [V; FEATURES],
    /// Not zero where there is a group.
    pub playable: V,
    /// Not zero where some color is down to one block.
    pub doomed: V,
    /// Tells apart positions that have the same features.
    pub hash: V,
    outlines: Vec<Outline<V>>,
    remains: Vec<[V; MAX_COLORS]>,
}

/// A column with its colors ignored.
#[derive(Clone, Copy)]
struct Outline<V> {
    blocks: V,
    lone: V,
}

impl<V: Copy> Survey<V> {
    pub fn new(zero: V, width: usize) -> Survey<V> {
        Survey {
            features: [zero; FEATURES],
            playable: zero,
            doomed: zero,
            hash: zero,
            outlines: vec![Outline { blocks: zero, lone: zero }; width + 1],
            remains: vec![[zero; MAX_COLORS]; width],
        }
    }

    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, batch: &Batch<V>)
    where
        V: Bits<S>,
    {
        let zero = V::all(simd, 0);
        let colors = batch.colors.min(MAX_COLORS);
        let columns = &batch.columns[..=batch.width];
        let outlines = &mut self.outlines[..=batch.width];
        let features = &mut self.features;
        features.fill(zero);
        outlines.fill(Outline { blocks: zero, lone: zero });
        (self.playable, self.doomed, self.hash) = (zero, zero, zero);
        for rank in 0..colors {
            let count = batch.tags[rank] >> TAG_BITS;
            let (basic, fine, hash) = color_patterns(columns, rank, count, outlines);
            add(&mut features[rank.min(RANKS - 1) * BASIC..], basic);
            add(&mut features[FINE_START + rank.min(FINE_RANKS - 1) * FINE..], fine);
            self.playable |= basic[1] | basic[2];
            self.doomed |= count.flag().unless(count >> 1);
            self.hash = self.hash * V::all(simd, 0x9e37) + hash;
        }
        for rank in 0..colors.min(HOARDS) {
            let count = batch.tags[rank] >> TAG_BITS;
            add(&mut features[HOARD_START + rank * HOARD..], hoard_patterns(columns, rank, count, outlines));
        }
        let remains = &mut self.remains[..batch.width];
        remove_hoard(columns, colors, outlines, remains);
        for rank in 1..colors {
            add(
                &mut features[REMAINS_START + (rank.min(RANKS - 1) - 1) * REMAINS..],
                remains_patterns(zero, remains, rank),
            );
        }
        add(&mut features[SHAPE_START..], shape_patterns(zero, outlines, &batch.tags[..colors]));
    }
}

#[inline(always)]
fn add<S: Simd, V: Bits<S>, const N: usize>(sums: &mut [V], counts: [V; N]) {
    for (sum, count) in sums[..N].iter_mut().zip(counts) {
        *sum += count;
    }
}

/// How one color clumps and spreads, and its hash. Adds the color to `outlines`.
#[inline(always)]
fn color_patterns<S: Simd, V: Bits<S>>(
    columns: &[[V; MAX_COLORS]],
    rank: usize,
    count: V,
    outlines: &mut [Outline<V>],
) -> ([V; BASIC], [V; FINE], V) {
    let zero = count.zero();
    let [mut stacked, mut abreast, mut lone_blocks, mut spanned, mut stretches, mut stranded] = [zero; 6];
    let [mut squares, mut diagonal, mut one_apart, mut lone_on_floor, mut remote, mut joints] = [zero; FINE];
    let (mut left, mut hash) = (zero, zero);
    let mut salt = V::all(count.token(), 0x6a09);
    for (pair, outline) in columns.windows(2).zip(outlines) {
        let (here, right) = (pair[0][rank], pair[1][rank]);
        let (above, below, sides) = (here.down(), here.up(), left | right);
        let lone = here & !(above | below | sides);
        let side_by_side = here & right;
        stacked += (here & above).count_ones();
        abreast += side_by_side.count_ones();
        lone_blocks += lone.count_ones();
        spanned += here.flag();
        stretches += here.flag().unless(right);
        stranded += lone.count_ones().unless(sides);
        squares += (side_by_side & side_by_side.down()).count_ones();
        diagonal += (here & right.around() & !right).count_ones();
        one_apart += (here & above.down() & !above).count_ones();
        lone_on_floor += lone & zero.one();
        remote += (lone & !(sides | above | below).around()).count_ones();
        joints += (here & (above & below | left & right | (above | below) & sides)).count_ones();
        hash += (here ^ here >> 7) * salt;
        salt *= V::all(count.token(), 0x3c6d);
        outline.blocks |= here;
        outline.lone |= lone;
        left = here;
    }
    (
        [count, stacked, abreast, lone_blocks, spanned, stretches, stranded],
        [squares, diagonal, one_apart, lone_on_floor, remote, joints],
        hash,
    )
}

/// What stands between one color and its becoming a single group.
#[inline(always)]
fn hoard_patterns<S: Simd, V: Bits<S>>(
    columns: &[[V; MAX_COLORS]],
    rank: usize,
    count: V,
    outlines: &[Outline<V>],
) -> [V; HOARD] {
    let zero = count.zero();
    let [mut wedged, mut wedged_lone, mut beneath, mut beneath_lone, mut apart, mut apart_lone] = [zero; 6];
    let [mut stuck_columns, mut split_columns, mut untouched, mut breaks, mut cut_off, mut most_cut_off] = [zero; 6];
    let [mut longest_chain, mut overhead, mut chain, mut passed, mut left] = [zero; 5];
    for (pair, outlines) in columns.windows(2).zip(outlines.windows(2)) {
        let (here, right) = (pair[0][rank], pair[1][rank]);
        let Outline { blocks, lone } = outlines[0];
        let covered = here.smeared_down() & !here;
        let under = covered & here.under_lowest();
        let between = covered ^ under;
        wedged += between.count_ones();
        wedged_lone += (between & lone).count_ones();
        beneath += under.count_ones();
        beneath_lone += (under & lone).count_ones();
        apart += blocks.count_ones().unless(here);
        apart_lone += lone.count_ones().unless(here);
        split_columns += between.flag();
        stuck_columns += between.flag().unless(between & !lone);
        untouched += (here & !(here & (left | right)).filled(here & here.down())).count_ones();
        overhead += (here & !outlines[1].blocks).count_ones().min(right.count_ones())
            + (right & !blocks).count_ones().min(here.count_ones());

        let contact = here & right;
        passed += here.count_ones();
        chain += here.count_ones();
        longest_chain = longest_chain.max(chain);
        chain = contact.is_zero().select(zero, chain);
        let smaller_side = passed.min(count - passed).unless(contact);
        breaks += smaller_side.flag();
        cut_off += smaller_side;
        most_cut_off = most_cut_off.max(smaller_side);
        left = here;
    }
    [
        wedged,
        wedged_lone,
        beneath,
        beneath_lone,
        apart,
        apart_lone,
        split_columns,
        stuck_columns,
        untouched,
        overhead,
        breaks,
        (cut_off >> 2).min(V::all(count.token(), 4095)),
        most_cut_off,
        longest_chain,
    ]
}

/// The board once the whole hoard has popped, with its empty columns left open. Rank 0 gets all the blocks.
#[inline(always)]
fn remove_hoard<S: Simd, V: Bits<S>>(
    columns: &[[V; MAX_COLORS]],
    colors: usize,
    outlines: &[Outline<V>],
    remains: &mut [[V; MAX_COLORS]],
) {
    for ((column, outline), remains) in columns.iter().zip(outlines).zip(remains) {
        remains[0] = outline.blocks & !column[0];
        // Four colors at a time stay in registers. Those past the last are empty.
        for first in [1, 5, 6] {
            if first < colors && (first < 6 || colors > 9) {
                let mut words = [column[first], column[first + 1], column[first + 2], column[first + 3]];
                let mut popping = column[0];
                while popping.any() {
                    let steady = popping.take_lowest();
                    for word in &mut words {
                        *word = word.fallen(steady);
                    }
                }
                remains[first..first + 4].copy_from_slice(&words);
            }
        }
    }
}

/// How one color would clump after the hoard has popped.
#[inline(always)]
fn remains_patterns<S: Simd, V: Bits<S>>(zero: V, remains: &[[V; MAX_COLORS]], rank: usize) -> [V; REMAINS] {
    let [mut stacked, mut abreast, mut lone, mut diagonal, mut left, mut lone_so_far] = [zero; 6];
    for column in remains {
        let (here, closes) = (column[rank], column[0].is_zero());
        stacked += (here & here.down()).count_ones();
        abreast += (here & left).count_ones();
        diagonal += (here & left.around() & !left).count_ones();
        let unmatched = here & !(here.around() | left);
        lone += unmatched.count_ones() - (lone_so_far & here).count_ones();
        lone_so_far = closes.select(lone_so_far, unmatched);
        left = closes.select(left, here);
    }
    [stacked, abreast, lone, diagonal]
}

/// The skyline, where the lone blocks lie in it, and how near the colors are to running out.
#[inline(always)]
fn shape_patterns<S: Simd, V: Bits<S>>(zero: V, outlines: &[Outline<V>], tags: &[V]) -> [V; SHAPE] {
    let [mut width, mut tallest, mut steps, mut short_columns, mut frozen_columns] = [zero; 5];
    let [mut lone_on_top, mut lone_in_towers, mut lone_at_rest, mut lone_on_edges, mut left] = [zero; 5];
    for pair in outlines.windows(2) {
        let (Outline { blocks, lone }, right) = (pair[0], pair[1].blocks);
        let grouped = blocks ^ lone;
        width += blocks.flag();
        tallest = tallest.max(blocks.count_ones());
        steps += (blocks ^ right).count_ones();
        short_columns += blocks.flag().unless(blocks >> 2);
        frozen_columns += blocks.flag().unless(grouped);
        lone_on_top += (lone & !blocks.down()).flag();
        lone_in_towers += (lone & !(left | right)).count_ones();
        lone_at_rest += (lone & grouped.under_lowest()).count_ones();
        lone_on_edges += lone.count_ones().unless(left & right);
        left = blocks;
    }
    let [mut colors, mut scarce_colors] = [zero; 2];
    for &tag in tags {
        let count = tag >> TAG_BITS;
        colors += count.flag();
        scarce_colors += (count & zero.one()).unless(count >> 2);
    }
    [
        width,
        tallest,
        steps,
        short_columns,
        frozen_columns,
        lone_on_top,
        lone_in_towers,
        lone_at_rest,
        lone_on_edges,
        colors,
        scarce_colors,
    ]
}
