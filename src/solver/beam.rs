//! Beam search in layers by the number of blocks left.
//!
//! Positions with about as many blocks have come about as far, so they compare fairly, and the ways to reach one
//! position meet in one layer. The network judges only the few that a [`History`] of like moves speaks for, and the
//! layer keeps a varied choice of those. None of this depends on how many lanes the processor has.

use super::budget::{Budget, NARROWEST, effort};
use super::candidate::{Candidate, History, keep_varied, merge_twins, take_best};
use super::lanes::{Arena, Child, Estimate, Expander, Node, Step, Word, expander};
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
}

impl Plan<'_> {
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
        (score + extra) as f32 + (estimate.points + self.clear_weight * estimate.chance)
    }

    /// What ending with `left` blocks earns, without the bonus.
    pub fn ending(&self, left: usize) -> f32 {
        match self.network.skill {
            Skill::Scoring => 0.0,
            Skill::Clearing => -Skill::LEFTOVER_COST * left as f32,
        }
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
        run_in::<u16>(level, root, plan, until, budget)
    } else {
        run_in::<u32>(level, root, plan, until, budget)
    }
}

fn run_in<W: Word>(level: Level, root: &Position, plan: &Plan, until: f64, budget: &mut Budget) -> Found {
    let count = layer_count(root, plan.stride);
    let room = |depth: usize| {
        let left = root.left().saturating_sub((depth * plan.stride) as u32);
        (plan.width.saturating_mul(effort(root.left())) / effort(left)).min(plan.max_width)
    };
    let nodes = (0..count).map(room).sum();
    let mut beam = Beam {
        plan,
        blocks: root.left(),
        lanes: expander::<W>(level, root),
        arena: Arena::with_root(root, nodes),
        trail: Vec::with_capacity(nodes + 1),
        layers: vec![Vec::new(); count],
        history: History::default(),
        best: None,
    };
    beam.trail.push(Step::START);
    beam.layers[0].push(Candidate::root(root.left()));
    let (mut exhaustive, mut spent) = (true, budget.spent());
    for depth in 0..count {
        let mut waiting = std::mem::take(&mut beam.layers[depth]);
        let Some(left) = waiting.iter().map(|candidate| candidate.left).max() else { continue };
        let width = budget.width(until - spent, left, plan.stride).max(NARROWEST).min(room(depth));
        merge_twins(&mut waiting);
        exhaustive &= waiting.len() < width;
        let mut layer = beam.shortlist(waiting, width, budget);
        let judged = layer.len();
        keep_varied(&mut layer, width, CROWDING);
        let children = beam.expand(&mut layer, depth, budget);
        if budget.is_over() {
            exhaustive = false;
            break;
        }
        budget.charge((judged + children / CHILDREN_PER_POSITION) as u64);
        let before = std::mem::replace(&mut spent, budget.spent());
        budget.note_layer(spent - before, layer.len(), left);
    }
    Found { moves: beam.best_line(), exhaustive }
}

/// A run under way. Its work on a layer breaks off when the budget is over.
struct Beam<'a, W> {
    plan: &'a Plan<'a>,
    /// Of the root.
    blocks: u32,
    lanes: Box<dyn Expander<W>>,
    arena: Arena<W>,
    /// How each node of the arena was reached.
    trail: Vec<Step>,
    /// The candidates for each layer to come.
    layers: Vec<Vec<Candidate>>,
    history: History,
    /// The worth and the last step of the best whole game.
    best: Option<(f64, Step)>,
}

impl<W: Word> Beam<'_, W> {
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
        let (mut steps, mut estimates) = (Vec::new(), Vec::new());
        for batch in candidates.chunks(self.lanes.lanes()).take_while(|_| !budget.is_over()) {
            steps.clear();
            steps.extend(batch.iter().map(|candidate| candidate.step));
            self.lanes.judge(&steps, &self.arena, self.plan.network, &mut estimates);
            for (candidate, estimate) in batch.iter().zip(estimates.drain(..)) {
                let value = self.plan.value(candidate.score, candidate.left as usize, &estimate);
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
            let ending = if left == 0 { self.plan.bonus } else { self.plan.ending(left as usize).into() };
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
