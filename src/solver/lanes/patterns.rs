//! Counts of patterns in a sketch. A block is lone if it is in no group, and wedged if its column has blocks of the
//! hoard both above and below it.

use super::bits::Bits;
use super::sketch::{Cells, Column};
use fearless_simd::prelude::*;

/// The blocks that are not of the hoard, and how many of those are lone.
#[inline(always)]
pub fn block_counts<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 2] {
    let [mut others, mut lone] = [zero; 2];
    for column in columns {
        others += column.cells.others().count_ones();
        lone += column.lone().count_ones();
    }
    [others, lone]
}

/// A hash of where runs of the hoard begin in the lowest rows. Those are the hardest to change later.
#[inline(always)]
pub fn footing<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> V {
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
pub fn wedges<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 3] {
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
pub fn hoard_links<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>], count: V) -> [V; 14] {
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
pub fn near_misses<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 8] {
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

/// How near the color of this rank is to being one group.
#[inline(always)]
pub fn joins<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>], rank: usize) -> [V; 6] {
    let [mut stacked, mut abreast, mut parted, mut breaks, mut largest, mut left, mut flooded_left, mut flood] =
        [zero; 8];
    for column in columns {
        let (here, empty) = (column.cells.of_rank(rank), column.cells.blocks().is_zero());
        let links = here & here.down();
        stacked += links.count_ones();
        abreast += (here & left).count_ones();
        parted += here.holes().count_ones();
        breaks += here.flag().unless(here & left);
        let dry = (flooded_left & here).is_zero() & !empty;
        let flooded = dry.select(here, (flooded_left & here).filled(links));
        flood = dry.select(zero, flood) + flooded.count_ones();
        largest = largest.max(flood);
        (left, flooded_left) = (empty.select(left, here), empty.select(flooded_left, flooded));
    }
    // A pop pays by the square of its size.
    let capped = largest.min(V::all(zero.token(), 127));
    [stacked, abreast, parted, breaks, largest, (capped * capped) >> 3]
}

/// What the hoard stands on.
#[inline(always)]
pub fn pedestals<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>]) -> [V; 6] {
    let [mut on_floor, mut lone_beneath, mut steps, mut thin, mut passing, mut ridges] = [zero; 6];
    let [mut low_left, mut high_left, mut height_left] = [zero; 3];
    for column in columns {
        let (here, blocks) = (column.cells.hoard(), column.cells.blocks());
        let (none, beneath) = (here.is_zero(), here.under_lowest());
        // Where the hoard's blocks would lie if the column lost all that parts them.
        let (low, count, height) = ((blocks & beneath).count_ones(), here.count_ones(), blocks.count_ones());
        on_floor += here & zero.one();
        lone_beneath += (column.lone() & beneath).count_ones();
        thin += here.flag().unless(count >> 1);
        let beside = !none & !high_left.is_zero();
        steps += beside.select(low.max(low_left) - low.min(low_left), zero);
        passing += (beside & low.max(low_left).simd_ge((low + count).min(high_left))).select(zero.one(), zero);
        ridges += blocks.is_zero().select(zero, height.max(height_left) - height.min(height_left));
        (low_left, high_left) = (none.select(low_left, low), none.select(high_left, low + count));
        height_left = blocks.is_zero().select(height_left, height);
    }
    [on_floor, lone_beneath, steps, thin, passing, ridges]
}

/// The blocks of the hoard that are at risk, and how many hang on each weak place.
#[inline(always)]
pub fn stakes<S: Simd, V: Bits<S>>(zero: V, columns: &[Column<S, V>], count: V) -> [V; 6] {
    let [mut far, mut perched, mut weak, mut out_of_reach, mut adrift, mut ends] = [zero; 6];
    let [mut left, mut adrift_left, mut passed] = [zero; 3];
    for column in columns {
        let (here, empty) = (column.cells.hoard(), column.cells.blocks().is_zero());
        let (contact, near) = (here & left, left | left.around());
        let smaller_side = empty.select(zero, passed.min(count - passed).min(V::all(zero.token(), 12)));
        far += smaller_side.unless(here & near);
        weak += smaller_side.unless(contact & (contact - zero.one()));
        out_of_reach += smaller_side.unless(here & (near | near.around() | near.around().around()));
        let raised = (here + here.lowest()) & here;
        perched += (here & !(here.holes() & column.lone()).under_lowest()).count_ones();
        adrift += empty.select(zero, (adrift_left & !(here | here.around())).count_ones());
        adrift_left = empty.select(adrift_left, here & !here.around() & !near);
        ends += (raised.count_ones() + here.holes().count_ones()).unless(smaller_side >> 2);
        passed += here.count_ones();
        left = empty.select(left, here);
    }
    [far, perched, weak, out_of_reach, adrift + adrift_left.count_ones(), ends]
}
