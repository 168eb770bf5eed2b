//! Beam search in layers by the number of blocks left.
//!
//! Positions with about as many blocks have come about as far, so they compare fairly, and the ways to reach one
//! position meet in one layer. The network judges only the few that a [`History`] of like moves speaks for, and the
//! layer keeps a varied choice of those. None of this depends on how many lanes the processor has.

use super::budget::{Budget, NARROWEST, effort};
use super::candidate::{Candidate, History, keep_varied, merge_twins, take_best};
use super::lanes::{Arena, Child, Estimate, Expander, MIX, Node, Step, Word, expander};
use super::network::{Network, Skill};
use super::position::Position;
use crate::rules::Pos;
use fearless_simd::Level;

/// Besides the scouts, the network judges this many candidates for each that the layer keeps.
const JUDGED_PER_KEPT: usize = 2;
/// Their number is made up to a multiple of this, since idle lanes save nothing.
const SHORTLIST_MULTIPLE: usize = 16;
/// The points that a position pays each time that those with its prospect double in number.
const CROWDING: f32 = 300.0;
/// In a beam that reworks a line, what a position pays for each column that the line never had.
const LOYALTY: f32 = 40.0;
/// That many columns side by side go free, so that the beam tries something new there.
const FREE_COLUMNS: usize = 5;
/// Listing this many children costs as much as judging one, and counts as one position of the budget.
const CHILDREN_PER_POSITION: usize = 6;

/// How one run of the beam ranks positions and how many it keeps.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub network: &'a Network,
    /// The most positions kept in a layer near the root. Later layers keep more, as positions get cheaper.
    pub width: usize,
    /// No layer keeps more than this.
    pub max_width: usize,
    /// How many counts of blocks share a layer.
    pub stride: usize,
    pub score_offset: u8,
    /// What clearing the board adds to a finished line.
    pub bonus: f64,
    /// What a certainty of clearing adds to an unfinished one.
    pub clear_weight: f32,
    /// What each block left takes from a finished line.
    pub leftover_cost: f32,
    /// Each prospect is favored by up to this many points, chosen by `seed`, so as to find other lines than before.
    pub noise: f32,
    pub seed: u64,
    /// A line from the root to rework, or no moves. What it does well in one part of the board need not be found again.
    pub guide: &'a [Pos],
}

impl Plan<'_> {
    /// The most positions kept at this depth, from a root with so many blocks.
    fn room(&self, blocks: u32, depth: usize) -> usize {
        let left = blocks.saturating_sub((depth * self.stride) as u32);
        (self.width.saturating_mul(effort(blocks)) / effort(left)).min(self.max_width)
    }

    /// What popping `size` blocks earns.
    pub fn gain(&self, size: u16) -> i32 {
        match self.network.skill {
            Skill::Scoring => i32::from(size.saturating_sub(self.score_offset.into())).pow(2),
            Skill::Clearing => 0,
        }
    }

    /// The rank of an unfinished line that has earned `score` and has `left` blocks.
    pub fn value(&self, score: i32, left: usize, estimate: &Estimate) -> f32 {
        // The network expects an offset of 2. A lower one pays about this much more for every block.
        let extra = self.gain(2).min(2) * left as i32;
        let luck = ((u64::from(estimate.prospect) ^ self.seed).wrapping_mul(MIX) >> 56) as f32 / 256.0;
        (score + extra) as f32 + (estimate.points + self.clear_weight * estimate.chance) + self.noise * luck
    }
}

/// What a run found.
pub struct Found {
    /// The best whole game. No moves if the run was ended before it met one.
    pub moves: Vec<Pos>,
    /// Whether every position was looked at.
    pub exhaustive: bool,
}

/// The widest beam from `root` that stays within `memory` bytes.
pub fn widest(root: &Position, stride: usize, memory: usize) -> usize {
    let position = if root.height() <= u16::BITS {
        Arena::<u16>::bytes_per_node(root)
    } else {
        Arena::<u32>::bytes_per_node(root)
    };
    // A child waits for as many layers as its group spans, so there are fewer candidates than nodes at any time. Their
    // lists have room to grow.
    let per_node = position + size_of::<Step>() + 2 * size_of::<Candidate>();
    memory.min(Node::MAX as usize) / (per_node * (layer_count(root, stride) + 2))
}

/// Every move goes at least one layer down, even where the stride is longer than its group.
fn layer_count(root: &Position, stride: usize) -> usize {
    const SMALLEST_GROUP: usize = 2;
    root.left() as usize / stride.min(SMALLEST_GROUP) + 1
}

/// The tallest column that a beam can take.
pub const MAX_HEIGHT: u32 = u32::BITS;

/// Searches from `root`, which must be no taller than [`MAX_HEIGHT`]. It aims to end with `until` of the budget spent.
pub fn run(level: Level, root: &Position, plan: &Plan, until: f64, budget: &mut Budget) -> Found {
    if root.height() <= u16::BITS {
        Beam::<u16>::new(level, root, plan).run(until, budget, &mut |_| {})
    } else {
        Beam::<u32>::new(level, root, plan).run(until, budget, &mut |_| {})
    }
}

/// A run under way. Its work on a layer breaks off when the budget is over.
pub struct Beam<'a, W> {
    plan: &'a Plan<'a>,
    /// Of the root.
    blocks: u32,
    pub lanes: Box<dyn Expander<W>>,
    pub arena: Arena<W>,
    /// How each node of the arena was reached.
    pub trail: Vec<Step>,
    /// The candidates for each layer to come.
    layers: Vec<Vec<Candidate>>,
    history: History,
    /// By hash, whether the guide has had a column. Empty with no guide.
    guide_columns: Vec<bool>,
    /// The worth and the last step of the best whole game.
    pub best: Option<(f64, Step)>,
}

impl<'a, W: Word> Beam<'a, W> {
    pub fn new(level: Level, root: &Position, plan: &'a Plan) -> Self {
        let count = layer_count(root, plan.stride);
        let nodes = (0..count).map(|depth| plan.room(root.left(), depth)).sum();
        let mut beam = Beam {
            plan,
            blocks: root.left(),
            lanes: expander::<W>(level, root),
            arena: Arena::with_root(root, nodes),
            trail: Vec::with_capacity(nodes + 1),
            layers: vec![Vec::new(); count],
            history: History::default(),
            guide_columns: Vec::new(),
            best: None,
        };
        beam.trail.push(Step::START);
        beam.layers[0].push(Candidate::root(root.left()));
        if !plan.guide.is_empty() {
            beam.learn_guide(root);
        }
        beam
    }

    fn learn_guide(&mut self, root: &Position) {
        let (mut arena, mut children, mut hashes) = (Arena::with_root(root, 0), Vec::new(), Vec::new());
        let free = (self.plan.seed % root.width().max(1) as u64) as usize;
        self.guide_columns = (0..=u16::MAX).map(|hash| hash == 0).collect();
        for (from, &at) in (0..).zip([&Step::START.at].into_iter().chain(self.plan.guide)) {
            self.lanes.expand(&[Step { from, at }], &mut arena, &mut children);
            self.lanes.hash_columns(&mut hashes);
            for (col, hash) in hashes.drain(..).step_by(self.lanes.lanes()).enumerate() {
                self.guide_columns[usize::from(hash)] |= col.abs_diff(free) > FREE_COLUMNS / 2;
            }
        }
    }

    /// Shows `on_layer` each layer that it keeps, in the order of the trail.
    pub fn run(&mut self, until: f64, budget: &mut Budget, on_layer: &mut dyn FnMut(&[Candidate])) -> Found {
        let (mut exhaustive, mut spent) = (true, budget.spent());
        for depth in 0..self.layers.len() {
            let mut waiting = std::mem::take(&mut self.layers[depth]);
            let Some(left) = waiting.iter().map(|candidate| candidate.left).max() else { continue };
            let room = self.plan.room(self.blocks, depth);
            let width = budget.width(until - spent, left, self.plan.stride).max(NARROWEST).min(room);
            merge_twins(&mut waiting);
            exhaustive &= waiting.len() < width;
            let mut layer = self.shortlist(waiting, width, budget);
            let judged = layer.len();
            keep_varied(&mut layer, width, CROWDING);
            let children = self.expand(&mut layer, depth, budget);
            if budget.is_over() {
                exhaustive = false;
                break;
            }
            on_layer(&layer);
            budget.charge((judged + children / CHILDREN_PER_POSITION) as u64);
            let before = std::mem::replace(&mut spent, budget.spent());
            budget.note_layer(spent - before, layer.len(), left);
        }
        Found { moves: self.best_line(), exhaustive }
    }

    /// Judges the likeliest of `waiting` and returns them: at least `width`, if there are so many.
    fn shortlist(&mut self, mut waiting: Vec<Candidate>, width: usize, budget: &Budget) -> Vec<Candidate> {
        self.history.next_layer();
        let mut judged = Vec::new();
        self.judge(self.history.take_scouts(&mut waiting), &mut judged, budget);
        self.history.guess(&mut waiting);
        let count = (width * JUDGED_PER_KEPT).next_multiple_of(SHORTLIST_MULTIPLE);
        self.judge(take_best(&mut waiting, count), &mut judged, budget);
        judged
    }

    fn judge(&mut self, mut candidates: Vec<Candidate>, judged: &mut Vec<Candidate>, budget: &Budget) {
        candidates.sort_unstable_by_key(|candidate| candidate.step);
        let (mut steps, mut estimates, mut hashes) = (Vec::new(), Vec::new(), Vec::new());
        let lanes = self.lanes.lanes();
        for batch in candidates.chunks(lanes).take_while(|_| !budget.is_over()) {
            steps.clear();
            steps.extend(batch.iter().map(|candidate| candidate.step));
            self.lanes.judge(&steps, &self.arena, self.plan.network, &mut estimates);
            if !self.guide_columns.is_empty() {
                hashes.clear();
                self.lanes.hash_columns(&mut hashes);
            }
            for (lane, (candidate, estimate)) in batch.iter().zip(estimates.drain(..)).enumerate() {
                let new = hashes.chunks_exact(lanes).filter(|column| !self.guide_columns[usize::from(column[lane])]);
                let value = self.plan.value(candidate.score, candidate.left as usize, &estimate);
                let value = value - LOYALTY * new.count() as f32;
                let child = Candidate { value, prospect: estimate.prospect, ..*candidate };
                self.history.learn(&child);
                judged.push(child);
            }
        }
    }

    /// Makes nodes of `layer`, and candidates of their children. Returns how many children there were.
    fn expand(&mut self, layer: &mut [Candidate], depth: usize, budget: &Budget) -> usize {
        layer.sort_unstable_by_key(|candidate| candidate.step);
        let (first, mut children, mut count) = (self.trail.len(), Vec::new(), 0);
        for batch in layer.chunks(self.lanes.lanes()).take_while(|_| !budget.is_over()) {
            let start = self.trail.len();
            self.trail.extend(batch.iter().map(|candidate| candidate.step));
            self.lanes.expand(&self.trail[start..], &mut self.arena, &mut children);
            count += children.len();
            for child in children.drain(..) {
                self.enter(child, &layer[child.step.from as usize - first], depth);
            }
        }
        count
    }

    fn enter(&mut self, child: Child, parent: &Candidate, depth: usize) {
        let Child { step, size, over, key, motif } = child;
        let (score, left) = (parent.score + self.plan.gain(size), parent.left - u32::from(size));
        if over {
            let ending = if left == 0 { self.plan.bonus } else { f64::from(-self.plan.leftover_cost * left as f32) };
            let game = (f64::from(score) + ending, step);
            if self.best.is_none_or(|best| game > best) {
                self.best = Some(game);
            }
        } else {
            let layer = ((self.blocks - left) as usize / self.plan.stride).max(depth + 1);
            let parent_value = parent.value;
            self.layers[layer].push(Candidate { step, score, left, key, motif, parent_value, ..*parent });
        }
    }

    fn best_line(&self) -> Vec<Pos> {
        let steps = std::iter::successors(self.best.map(|(_, last)| last), |step| Some(self.trail[step.from as usize]));
        let mut moves: Vec<Pos> = steps.take_while(|&step| step != Step::START).map(|step| step.at).collect();
        moves.reverse();
        moves
    }
}
