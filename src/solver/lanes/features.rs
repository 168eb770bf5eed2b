//! What the network sees of a position: counts of patterns, now and at stages of a rough game played on from it.
//!
//! Colors go by rank, the commonest first, because a good line saves that one up for a single huge pop: the hoard.
//! An empty column adds nothing to any count, so a lane's features do not depend on the others in its batch.
//! Any change here or in the patterns needs the networks trained again.

use super::batch::{Batch, MAX_COLORS, TAG_BITS};
use super::bits::Bits;
use super::patterns::{block_counts, footing, hoard_links, joins, near_misses, pedestals, stakes, wedges};
use super::sketch::Sketch;
use Task::*;
use fearless_simd::prelude::*;

pub const FEATURES: usize = 210;
/// The first so many are enough for clearing a board.
pub const CLEARING_FEATURES: usize = 86;

/// The feature that counts the commonest color.
pub const HOARD_SIZE: usize = 0;

/// Ranks beyond these share the count of the last.
const RANKS: usize = 5;

/// A step of a rough game, or a pattern to count in it. As a table, each is compiled only once.
#[derive(Clone, Copy)]
enum Task {
    Start,
    /// Pops every group but the hoard's, or else what the task before it has marked.
    Wave,
    MarkHoard,
    MarkNear,
    Spare(usize),
    Save,
    Restore,
    Counts,
    Lone,
    Wedges,
    Links,
    Misses,
    Leftovers,
    Footing,
    Joins(usize),
    Pedestals,
    Stakes,
}

const TASKS: &[&[Task]] = &[
    // How well does the hoard join up, now and once the other colors have been played out?
    &[Start, Counts, Wedges, Links, Misses, Wave, Counts, Wedges, Wave, Counts, Wave, Counts],
    &[Wave, Counts, Wedges, Links, Misses, Footing],
    // What would be left over, if the hoard popped then, and if it popped now?
    &[MarkHoard, Wave, Lone, Wave, Lone, Wave, Lone, Wave, Lone, Leftovers],
    &[Start, MarkHoard, Wave, Lone, Wave, Lone, Wave, Lone, Wave, Lone],
    // How much of the hoard is at risk, and how much if a search makes good the near misses?
    &[Start, Pedestals, Stakes, Wave],
    WITH_LUCK,
    &[Wave, Wave],
    WITH_LUCK,
    &[Wave, Pedestals, Stakes],
    // Could another color make a second large pop, after the hoard's or before it?
    &[Start, MarkHoard, Wave, Joins(1)],
    &saving(1),
    &after_saving(1),
    &saving(2),
    &after_saving(2),
];
const WITH_LUCK: &[Task] = &[Save, MarkNear, Wave, MarkNear, Wave, Wave, Counts, Joins(0), Stakes, Restore];

const fn saving(rank: usize) -> [Task; 11] {
    [Start, Joins(rank), Spare(rank), Wave, Spare(rank), Wave, Spare(rank), Wave, Lone, Joins(0), Joins(rank)]
}

const fn after_saving(rank: usize) -> [Task; 12] {
    [Save, MarkHoard, Wave, Spare(rank), Wave, Joins(rank), Lone, Restore, Wave, Wave, Joins(0), Lone]
}

/// The features of a batch, and what is certain about it without the network.
pub struct Features<S, V> {
    pub values: [V; FEATURES],
    /// Not zero where some color is down to one block.
    pub doomed: V,
    /// The footing of the hoard after the last wave.
    pub prospect: V,
    sketch: Sketch<S, V>,
    saved: Sketch<S, V>,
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
        let (sketch, saved) = (Sketch::new(zero, width), Sketch::new(zero, width));
        Features { values: [zero; FEATURES], doomed: zero, prospect: zero, sketch, saved }
    }

    /// Writes the first `wanted` of the values.
    #[inline(always)]
    pub fn read(&mut self, batch: &Batch<S, V>, wanted: usize) {
        let zero = self.doomed.zero();
        let (counts, spread) = self.read_colors(zero, batch);
        let (mut unwritten, sketch) = (Unwritten(&mut self.values[..wanted]), &mut self.sketch);
        unwritten.fill(counts);
        unwritten.fill(spread);
        for &task in TASKS.iter().copied().flatten() {
            let columns = sketch.columns();
            match task {
                Start if unwritten.0.is_empty() => break,
                Start => sketch.copy(zero, batch),
                Wave => sketch.wave(zero),
                MarkHoard => sketch.mark_hoard(),
                MarkNear => sketch.mark_near(zero),
                Spare(rank) => sketch.spare(rank),
                Save => self.saved.copy_from(sketch),
                Restore => std::mem::swap(sketch, &mut self.saved),
                Counts => unwritten.fill(block_counts(zero, columns)),
                Lone => unwritten.fill([block_counts(zero, columns)[1]]),
                Wedges => unwritten.fill(wedges(zero, columns)),
                Links => unwritten.fill(hoard_links(zero, columns, counts[HOARD_SIZE])),
                Misses => unwritten.fill(near_misses(zero, columns)),
                Leftovers => {
                    let [remote, stackable, diagonal, on_floor, ..] = near_misses(zero, columns);
                    unwritten.fill([block_counts(zero, columns)[0], remote, stackable, diagonal, on_floor]);
                }
                Footing => self.prospect = footing(zero, columns),
                Joins(rank) => unwritten.fill(joins(zero, columns, rank)),
                Pedestals => unwritten.fill(pedestals(zero, columns)),
                Stakes => unwritten.fill(stakes(zero, columns, counts[HOARD_SIZE])),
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
