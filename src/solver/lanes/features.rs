//! What the network sees of a position: counts of patterns, now and at stages of a rough game played on from it.
//!
//! Colors go by rank, the commonest first, because a good line saves that one up for a single huge pop: the hoard.
//! An empty column adds nothing to any count, so a lane's features do not depend on the others in its batch.
//! Any change here or in the patterns needs the networks trained again.

use super::batch::{Batch, MAX_COLORS, TAG_BITS};
use super::bits::Bits;
use super::patterns::{census, footing, hoard_links, near_misses, wedges};
use super::sketch::Sketch;
use fearless_simd::prelude::*;

pub const FEATURES: usize = 86;

/// The feature that counts the commonest color.
pub const HOARD_SIZE: usize = 0;

/// Ranks beyond these share the count of the last.
const RANKS: usize = 5;
/// By then most rough games have come to rest.
const WAVES: usize = 4;

/// The features of a batch, and what is certain about it without the network.
pub struct Survey<V> {
    pub features: [V; FEATURES],
    /// Not zero where some color is down to one block.
    pub doomed: V,
    /// The footing of the hoard after the last wave.
    pub prospect: V,
    sketch: Sketch<V>,
}

/// The features that are still to be written.
struct Blanks<'a, V>(&'a mut [V]);

impl<V: Copy> Blanks<'_, V> {
    #[inline(always)]
    fn fill<const N: usize>(&mut self, values: [V; N]) {
        let (filled, rest) = std::mem::take(&mut self.0).split_at_mut(N);
        filled.copy_from_slice(&values);
        self.0 = rest;
    }
}

impl<V: Copy> Survey<V> {
    pub fn new(zero: V, width: usize) -> Survey<V> {
        let sketch = Sketch::new(zero, width);
        Survey { features: [zero; FEATURES], doomed: zero, prospect: zero, sketch }
    }

    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S, batch: &Batch<V>)
    where
        V: Bits<S>,
    {
        let zero = V::all(simd, 0);
        let (counts, spread) = self.read_colors(zero, batch);
        let (mut blanks, sketch) = (Blanks(&mut self.features), &mut self.sketch);
        blanks.fill(counts);
        blanks.fill(spread);

        // How well does the hoard join up, now and once the other colors have been played out?
        sketch.copy(zero, batch);
        for wave in 0..=WAVES {
            blanks.fill(census(zero, sketch.columns()));
            if wave <= 1 || wave == WAVES {
                blanks.fill(wedges(zero, sketch.columns()));
            }
            if wave == 0 || wave == WAVES {
                blanks.fill(hoard_links(zero, sketch.columns(), counts[HOARD_SIZE]));
                blanks.fill(near_misses(zero, sketch.columns()));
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
                let [_, lone] = census(zero, sketch.columns());
                blanks.fill([lone]);
            }
            if !pops_now {
                let [left, _] = census(zero, sketch.columns());
                let [remote, stackable, diagonal, on_floor, ..] = near_misses(zero, sketch.columns());
                blanks.fill([left, remote, stackable, diagonal, on_floor]);
            }
        }
        debug_assert!(blanks.0.is_empty());
    }

    /// Sets what is certain. Returns how many blocks each color has, and how thinly the colors are spread.
    #[inline(always)]
    fn read_colors<S: Simd>(&mut self, zero: V, batch: &Batch<V>) -> ([V; RANKS], [V; 5])
    where
        V: Bits<S>,
    {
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
