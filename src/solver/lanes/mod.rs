//! The fast path: expands and judges many positions at once, one position in each vector lane.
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
pub use features::{CLEARING_FEATURES, FEATURES, HOARD_SIZE};

use super::network::Network;
use super::position::Position;
use crate::rules::Pos;
use batch::{Batch, Groups, TAG_BITS};
use bits::Bits;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use features::Features;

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

/// A position one move on, and what can be told of it cheaply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Child {
    pub step: Step,
    /// Of the group popped.
    pub size: u16,
    /// Whether the game ends here.
    pub over: bool,
    /// The same for equal positions, and very rarely for others.
    pub key: u32,
    pub motif: Motif,
}

/// A hash of a group and its surroundings. A move does much the same in all positions where it has the same motif.
pub type Motif = u16;

/// A hash of where the hoard will stand once the other colors have been roughly played out.
pub type Prospect = u16;

/// A position as the network sees it. It means nothing if the game is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The points still to come, without the bonus.
    pub points: f32,
    /// Of clearing the board.
    pub chance: f32,
    pub prospect: Prospect,
}

/// Positions stored one after another: the tags of the colors, and then the columns.
pub struct Arena<W> {
    words: Vec<W>,
    /// Where each position ends.
    ends: Vec<usize>,
}

impl<W: Word> Arena<W> {
    /// What a position takes at most, if it descends from `root`. It sets the width of a beam, so it must be the same
    /// on every target.
    pub fn bytes_per_node(root: &Position) -> usize {
        (root.width() + 1) * root.colors() * size_of::<W>() + size_of::<u64>()
    }

    /// Holds `root` as node 0, and has room for `nodes` more.
    pub fn with_root(root: &Position, nodes: usize) -> Arena<W> {
        let mut words = Vec::with_capacity((nodes + 1) * (root.width() + 1) * root.colors());
        let mut tags: Vec<_> =
            root.counts().iter().zip(0..).map(|(count, color)| (count << TAG_BITS | color, color)).collect();
        tags.sort_unstable_by(|a, b| b.cmp(a));
        words.extend(tags.iter().map(|&(tag, _)| W::truncate(tag.into())));
        for col in 0..root.width() {
            words.extend(tags.iter().map(|&(_, color)| W::truncate(root.column(col, color as usize))));
        }
        let mut ends = Vec::with_capacity(nodes + 1);
        ends.push(words.len());
        Arena { words, ends }
    }

    fn get(&self, node: Node) -> &[W] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.words[start..self.ends[node as usize]]
    }
}

/// The vector code for one instruction set.
pub trait Expander<W> {
    /// How many steps its methods take at once.
    fn lanes(&self) -> usize;

    /// Takes `steps`, adds the positions that they reach to `arena`, and appends the children of those.
    fn expand(&mut self, steps: &[Step], arena: &mut Arena<W>, children: &mut Vec<Child>);

    /// Takes `steps`, and appends an estimate for each position that they reach.
    fn judge(&mut self, steps: &[Step], arena: &Arena<W>, network: &Network, estimates: &mut Vec<Estimate>);

    /// Appends, column after column, a hash for each lane of the positions last reached. An empty column's is 0.
    fn hash_columns(&self, hashes: &mut Vec<u16>);

    /// Of the position last judged in this lane.
    #[cfg(feature = "devtools")]
    fn features(&self, lane: usize) -> [u16; FEATURES];
}

/// For positions that descend from `root`, which must be no taller than a `W` has bits.
pub fn expander<W: Word>(level: Level, root: &Position) -> Box<dyn Expander<W>> {
    dispatch!(level, simd => Box::new(Kernel::new(simd, W::Lanes::splat(simd, W::from(0)), root)) as Box<dyn Expander<W>>)
}

struct Kernel<S, V> {
    simd: S,
    parents: Batch<S, V>,
    children: Batch<S, V>,
    groups: Groups<S, V>,
    features: Features<S, V>,
}

impl<S: Simd, V: Bits<S>> Expander<V::Element> for Kernel<S, V> {
    fn lanes(&self) -> usize {
        V::LEN
    }

    fn expand(&mut self, steps: &[Step], arena: &mut Arena<V::Element>, children: &mut Vec<Child>) {
        let first = arena.ends.len() as Node;
        self.take(steps, arena);
        self.simd.vectorize(
            #[inline(always)]
            || self.list_children(first, children),
        );
        self.store(steps.len(), arena);
    }

    fn judge(&mut self, steps: &[Step], arena: &Arena<V::Element>, network: &Network, estimates: &mut Vec<Estimate>) {
        self.take(steps, arena);
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.features.read(&self.parents, network.inputs());
                self.estimate(steps.len(), network, estimates);
            },
        );
    }

    fn hash_columns(&self, hashes: &mut Vec<u16>) {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (zero, batch) = (V::all(self.simd, 0), &self.parents);
                for column in &batch.columns[..batch.width] {
                    // A sum, because the colors change places as their counts do.
                    let mut hash = zero;
                    for word in &column[..batch.colors] {
                        hash += word.hashed(zero).hashed(zero);
                    }
                    hashes.extend((0..V::LEN).map(|lane| folded(&hash, lane)));
                }
            },
        );
    }

    #[cfg(feature = "devtools")]
    fn features(&self, lane: usize) -> [u16; FEATURES] {
        std::array::from_fn(|index| number(&self.features.values[index], lane) as u16)
    }
}

impl<S: Simd, V: Bits<S>> Kernel<S, V> {
    fn new(simd: S, zero: V, root: &Position) -> Self {
        let (width, colors) = (root.width(), root.colors());
        Kernel {
            simd,
            parents: Batch::new(zero, width, colors),
            children: Batch::new(zero, width, colors),
            groups: Groups::new(zero, width),
            features: Features::new(zero, width),
        }
    }

    /// Makes the positions that `steps` reach the parents.
    fn take(&mut self, steps: &[Step], arena: &Arena<V::Element>) {
        let (col, seed) = self.load(steps, arena);
        self.simd.vectorize(
            #[inline(always)]
            || {
                self.groups.find(&self.parents);
                self.groups.choose(col, seed);
                self.parents.pop(&self.groups);
                self.parents.trim();
            },
        );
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

    /// Appends the children of the parents, which will be the nodes from `first` on.
    #[inline(always)]
    fn list_children(&mut self, first: Node, children: &mut Vec<Child>) {
        self.groups.find(&self.parents);
        while let Some((col, seed)) = self.groups.next_seeds() {
            self.groups.choose(col, seed);
            let motif = self.groups.motif(&self.parents);
            self.children.copy_from(&self.parents);
            let size = self.children.pop(&self.groups);
            let (playable, [low, high]) = self.children.glance();
            let row = seed.under_lowest().count_ones();
            let mut playing = (!size.is_zero()).to_bitmask();
            while playing != 0 {
                let lane = playing.trailing_zeros() as usize % V::LEN;
                playing &= playing - 1;
                let at = Pos::new(number(&col, lane) as u8, number(&row, lane) as u8);
                children.push(Child {
                    step: Step { from: first + lane as Node, at },
                    size: number(&size, lane) as u16,
                    over: number(&playable, lane) == 0,
                    key: number(&high, lane).rotate_left(16) ^ number(&low, lane),
                    motif: folded(&motif, lane),
                });
            }
        }
    }

    /// Runs the network on the first `count` lanes of the features.
    #[inline(always)]
    fn estimate(&self, count: usize, network: &Network, estimates: &mut Vec<Estimate>) {
        let floats = S::f32s::LEN;
        let features = &mut [S::f32s::splat(self.simd, 0.0); FEATURES][..network.inputs()];
        for start in (0..count.min(V::LEN)).step_by(floats) {
            for (to, from) in features.iter_mut().zip(&self.features.values) {
                *to = Word::to_floats(self.simd, &from.as_slice()[start..start + floats]);
            }
            let (points, chances) = network.judge(self.simd, features);
            for lane in start..count.min(start + floats) {
                estimates.push(Estimate {
                    points: points[lane - start],
                    chance: if number(&self.features.doomed, lane) == 0 { chances[lane - start] } else { 0.0 },
                    prospect: folded(&self.features.prospect, lane),
                });
            }
        }
    }
}

/// 2^64 over the golden ratio.
pub const MIX: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
fn number<S: Simd, V: Bits<S>>(lanes: &V, lane: usize) -> u32 {
    lanes[lane].into()
}

/// A lane's hash in 16 bits.
#[inline(always)]
fn folded<S: Simd, V: Bits<S>>(hashes: &V, lane: usize) -> u16 {
    let hash = number(hashes, lane);
    (hash ^ hash >> 16) as u16
}
