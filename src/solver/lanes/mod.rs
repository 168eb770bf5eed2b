//! The fast path: makes and judges the children of many positions at once, one position in each vector lane.
//!
//! A vector holds the same column of the same color of 8 to 32 positions. Neighboring columns are then just other
//! vectors, and counting a pattern needs no sum across lanes. How many lanes there are changes only the order in
//! which the children come out.

mod batch;
mod bits;
mod features;
mod patterns;
mod sketch;

pub use bits::Word;
pub use features::{FEATURES, HOARD_SIZE};

use super::grid::Grid;
use super::network::Network;
use crate::rules::Pos;
use batch::{Batch, Groups, TAG_BITS};
use bits::Bits;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use features::Survey;

const MAX_LANES: usize = 32;

/// The number of a position in an [`Arena`].
pub type Node = u32;

/// A move from a stored position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub from: Node,
    pub at: Pos,
}

impl Step {
    /// Leads from the root to the root.
    pub const START: Step = Step { from: 0, at: Pos::new(u8::MAX, 0) };
}

/// A position one move on, as the network sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Child {
    pub step: Step,
    /// Of the group popped.
    pub size: u16,
    /// Whether the game ends here. The estimates then mean nothing.
    pub over: bool,
    /// The points still to come, without the bonus.
    pub points: f32,
    /// Of clearing the board.
    pub chance: f32,
    /// The same for equal positions, and very rarely for others.
    pub key: u64,
}

/// Positions stored one after another: the tags of the colors, and then the columns.
#[derive(Default)]
pub struct Arena<W> {
    words: Vec<W>,
    /// Where each position ends.
    ends: Vec<usize>,
}

impl<W: Word> Arena<W> {
    /// What a position takes at most, if it descends from `root`.
    pub fn bytes_per_node(root: &Grid) -> usize {
        (root.width() + 1) * root.colors() * size_of::<W>() + size_of::<usize>()
    }

    /// Holds `root` as node 0, and has room for `nodes` more.
    pub fn with_root(root: &Grid, nodes: usize) -> Arena<W> {
        let words = Vec::with_capacity((nodes + 1) * (root.width() + 1) * root.colors());
        let mut arena = Arena { words, ends: Vec::with_capacity(nodes + 1) };
        arena.push(root);
        arena
    }

    pub fn push(&mut self, root: &Grid) {
        let mut tags: Vec<_> =
            root.counts().iter().zip(0..).map(|(count, color)| (count << TAG_BITS | color, color)).collect();
        tags.sort_unstable_by(|a, b| b.cmp(a));
        self.words.extend(tags.iter().map(|&(tag, _)| W::truncate(tag.into())));
        for col in 0..root.width() {
            self.words.extend(tags.iter().map(|&(_, color)| W::truncate(root.column(col, color as usize))));
        }
        self.ends.push(self.words.len());
    }

    fn get(&self, node: Node) -> &[W] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.words[start..self.ends[node as usize]]
    }
}

/// The vector code for one instruction set.
pub trait Expander<W> {
    /// How many steps [`Expander::expand`] takes at once.
    fn lanes(&self) -> usize;

    /// Takes `steps`, adds the positions that they reach to `arena`, and appends the children of those.
    fn expand(&mut self, steps: &[Step], arena: &mut Arena<W>, network: &Network, children: &mut Vec<Child>);

    /// Appends the features of the `count` positions last expanded.
    #[cfg(feature = "devtools")]
    fn describe(&mut self, count: usize, features: &mut Vec<[f32; FEATURES]>);
}

/// For positions that descend from `root`, which must be no taller than a `W` has bits.
pub fn expander<W: Word>(level: Level, root: &Grid) -> Box<dyn Expander<W>> {
    dispatch!(level, simd => Box::new(Kernel::new(simd, W::Lanes::splat(simd, W::from(0)), root)) as Box<dyn Expander<W>>)
}

struct Kernel<S, V> {
    simd: S,
    parents: Batch<V>,
    children: Batch<V>,
    groups: Groups<V>,
    survey: Survey<V>,
}

impl<S: Simd, V: Bits<S>> Expander<V::Element> for Kernel<S, V> {
    fn lanes(&self) -> usize {
        V::LEN
    }

    fn expand(&mut self, steps: &[Step], arena: &mut Arena<V::Element>, network: &Network, children: &mut Vec<Child>) {
        let first = arena.ends.len() as Node;
        let (col, seed) = self.load(steps, arena);
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.groups.find(self.simd, &self.parents);
                self.groups.choose(self.simd, col, seed);
                self.parents.pop(self.simd, &self.groups);
                self.parents.trim(self.simd);
                self.groups.find(self.simd, &self.parents);
                while let Some((col, seed)) = self.groups.next_seeds(self.simd) {
                    self.groups.choose(self.simd, col, seed);
                    self.children.copy_from(&self.parents);
                    let size = self.children.pop(self.simd, &self.groups);
                    self.survey.take(self.simd, &self.children);
                    self.report(first, col, seed.under_lowest().count_ones(), size, network, children);
                }
            },
        );
        self.store(steps.len(), arena);
    }

    #[cfg(feature = "devtools")]
    fn describe(&mut self, count: usize, features: &mut Vec<[f32; FEATURES]>) {
        self.simd.vectorize(
            #[inline(always)]
            || self.survey.take(self.simd, &self.parents),
        );
        features.extend(
            (0..count).map(|lane| std::array::from_fn(|index| number(&self.survey.features[index], lane) as f32)),
        );
    }
}

impl<S: Simd, V: Bits<S>> Kernel<S, V> {
    fn new(simd: S, zero: V, root: &Grid) -> Self {
        let (width, colors) = (root.width(), root.colors());
        Kernel {
            simd,
            parents: Batch::new(zero, width, colors),
            children: Batch::new(zero, width, colors),
            groups: Groups::new(zero, width),
            survey: Survey::new(zero, width),
        }
    }

    /// Puts the position that each step leaves in a lane. Returns the columns and row bits of the moves.
    fn load(&mut self, steps: &[Step], arena: &Arena<V::Element>) -> (V, V) {
        let zero = V::all(self.simd, 0);
        let batch = &mut self.parents;
        let colors = batch.colors;
        batch.width = steps.iter().map(|step| arena.get(step.from).len() / colors - 1).max().unwrap_or(0);
        batch.tags.fill(zero);
        batch.columns[..=batch.width].iter_mut().for_each(|column| column[..colors].fill(zero));
        let (mut col, mut seed) = (zero, zero);
        for (lane, step) in steps.iter().enumerate().take(V::LEN) {
            let (tags, columns) = arena.get(step.from).split_at(colors);
            batch.tags.iter_mut().zip(tags).for_each(|(lanes, &tag)| lanes[lane] = tag);
            for (column, words) in batch.columns.iter_mut().zip(columns.chunks_exact(colors)) {
                column.iter_mut().zip(words).for_each(|(lanes, &word)| lanes[lane] = word);
            }
            col[lane] = u16::from(step.at.col).into();
            seed[lane] = Word::truncate(1 << step.at.row);
        }
        (col, seed)
    }

    fn store(&self, count: usize, arena: &mut Arena<V::Element>) {
        let batch = &self.parents;
        for lane in 0..count.min(V::LEN) {
            for column in [&batch.tags].into_iter().chain(&batch.columns[..batch.width]) {
                arena.words.extend(column[..batch.colors].iter().map(|lanes| lanes[lane]));
            }
            arena.ends.push(arena.words.len());
        }
    }

    /// Judges the surveyed lanes, and appends those in which a group was popped.
    #[inline(always)]
    fn report(&self, first: Node, col: V, row: V, size: V, network: &Network, children: &mut Vec<Child>) {
        let (mut points, mut chances) = ([0.0; MAX_LANES], [0.0; MAX_LANES]);
        let mut playing = (!size.is_zero()).to_bitmask();
        let floats = S::f32s::LEN;
        for start in (0..V::LEN).step_by(floats) {
            if playing >> start & ((1 << floats) - 1) == 0 {
                continue;
            }
            let mut features = [S::f32s::splat(self.simd, 0.0); FEATURES];
            for (to, from) in features.iter_mut().zip(&self.survey.features) {
                *to = Word::to_floats(self.simd, &from.as_slice()[start..start + floats]);
            }
            let judged = network.judge(self.simd, &features);
            judged.0.store_slice(&mut points[start..start + floats]);
            judged.1.store_slice(&mut chances[start..start + floats]);
        }
        while playing != 0 {
            let lane = playing.trailing_zeros() as usize % V::LEN;
            playing &= playing - 1;
            let estimates = u64::from(points[lane].to_bits()) << 32 | u64::from(chances[lane].to_bits());
            children.push(Child {
                step: Step {
                    from: first + lane as Node,
                    at: Pos::new(number(&col, lane) as u8, number(&row, lane) as u8),
                },
                size: number(&size, lane) as u16,
                over: number(&self.survey.playable, lane) == 0,
                points: points[lane],
                chance: if number(&self.survey.doomed, lane) == 0 { chances[lane] } else { 0.0 },
                key: (estimates ^ u64::from(number(&self.survey.hash, lane)).wrapping_mul(MIX)).wrapping_mul(MIX),
            });
        }
    }
}

/// 2^64 over the golden ratio.
pub const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn number<S: Simd, V: Bits<S>>(lanes: &V, lane: usize) -> u32 {
    lanes[lane].into()
}
