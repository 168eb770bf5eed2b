//! Beam search in layers by the number of blocks left.
//!
//! Positions with about as many blocks have come about as far, so they compare fairly, and the ways to reach one
//! position meet in one layer. A layer keeps exactly its best distinct positions, in whatever order they arrive.

use super::grid::Grid;
use super::lanes::{Arena, Child, Node, Step, Word, expander};
use super::network::{Network, Skill};
use super::pace::{Pace, effort};
use crate::rules::Pos;
use fearless_simd::Level;
use std::cmp::Ordering;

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
    pub fn value(&self, score: i32, left: usize, child: &Child) -> f32 {
        // The network expects an offset of 2. A lower one pays about this much more for every block.
        let extra = self.gain(2).min(2) * left as i32;
        (score + extra) as f32 + (child.points + self.clear_weight * child.chance)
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
pub struct Outcome {
    /// The best whole game. No moves if the run was ended before it met one.
    pub moves: Vec<Pos>,
    /// Whether every position was looked at.
    pub exhaustive: bool,
}

/// How far a line has come.
#[derive(Clone, Copy)]
struct Tally {
    score: i32,
    left: u32,
}

/// A position that may get into the beam.
#[derive(Clone, Copy)]
struct Candidate {
    key: u64,
    value: f32,
    tally: Tally,
    step: Step,
}

impl Candidate {
    /// The better one first, with no ties.
    fn order(&self, other: &Candidate) -> Ordering {
        other
            .value
            .total_cmp(&self.value)
            .then_with(|| (other.tally.score, self.step).cmp(&(self.tally.score, other.step)))
    }
}

#[derive(Default)]
struct Layer {
    candidates: Vec<Candidate>,
    /// The most positions that it will keep.
    room: usize,
    /// A full beam of positions is known to be worth at least this.
    floor: f32,
}

impl Layer {
    fn add(&mut self, candidate: Candidate, slots: &mut Vec<u32>) {
        if self.candidates.is_empty() {
            self.candidates.reserve_exact(SLACK * self.room);
        }
        self.candidates.push(candidate);
        if self.candidates.len() >= SLACK * self.room {
            self.cull(self.room, slots);
        }
    }

    /// Leaves the best `width` distinct positions. `slots` is scratch space.
    fn cull(&mut self, width: usize, slots: &mut Vec<u32>) {
        let size = (2 * self.candidates.len()).next_power_of_two();
        slots.clear();
        slots.resize(size, u32::MAX);
        let mut kept = 0;
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            let mut slot = (candidate.key >> 32) as usize & (size - 1);
            while self.candidates.get(slots[slot] as usize).is_some_and(|other| other.key != candidate.key) {
                slot = (slot + 1) & (size - 1);
            }
            match self.candidates.get_mut(slots[slot] as usize) {
                Some(twin) if candidate.order(twin).is_lt() => *twin = candidate,
                Some(_) => {}
                None => {
                    (slots[slot], self.candidates[kept]) = (kept as u32, candidate);
                    kept += 1;
                }
            }
        }
        self.candidates.truncate(kept);
        if kept >= width {
            self.floor = self.candidates.select_nth_unstable_by(width - 1, Candidate::order).1.value;
            self.candidates.truncate(width);
        }
    }
}

/// A layer is culled when it holds this many times the width.
const SLACK: usize = 3;

/// The widest beam from `root` that stays within `memory` bytes.
pub fn widest(root: &Grid, stride: usize, memory: usize) -> usize {
    let position = if root.height() <= u16::BITS {
        Arena::<u16>::bytes_per_node(root)
    } else {
        Arena::<u32>::bytes_per_node(root)
    };
    // The memory of a layer's candidates may stay with the process after they have become nodes.
    let per_node = position + size_of::<Step>() + SLACK * size_of::<Candidate>();
    memory.min(Node::MAX as usize) / (per_node * (layer_count(root, stride) + 2))
}

/// Every move goes at least one layer down, even where the stride is longer than its group.
fn layer_count(root: &Grid, stride: usize) -> usize {
    const SMALLEST_GROUP: usize = 2;
    root.left() as usize / stride.min(SMALLEST_GROUP) + 1
}

/// The tallest column that a beam can take.
pub const MAX_HEIGHT: u32 = u32::BITS;

/// Searches from `root`, which must be no taller than [`MAX_HEIGHT`].
pub fn run(level: Level, root: &Grid, plan: &Plan, pace: &mut Pace) -> Outcome {
    if root.height() <= u16::BITS {
        run_in::<u16>(level, root, plan, pace)
    } else {
        run_in::<u32>(level, root, plan, pace)
    }
}

fn run_in<W: Word>(level: Level, root: &Grid, plan: &Plan, pace: &mut Pace) -> Outcome {
    let mut lanes = expander::<W>(level, root);
    let count = layer_count(root, plan.stride);
    let layer = |depth: usize| {
        let left = root.left().saturating_sub((depth * plan.stride) as u32);
        let room = (plan.width.saturating_mul(effort(root.left())) / effort(left)).min(plan.max_width);
        Layer { candidates: Vec::new(), room, floor: f32::MIN }
    };
    let mut layers: Vec<_> = (0..count).map(layer).collect();
    let nodes = layers.iter().map(|layer| layer.room).sum();
    let mut arena = Arena::<W>::with_root(root, nodes);
    // How each node of the arena was reached.
    let mut trail = Vec::with_capacity(nodes + 1);
    trail.push(Step::START);
    let start = Candidate { key: 0, value: 0.0, tally: Tally { score: 0, left: root.left() }, step: Step::START };
    layers[0].candidates.push(start);
    let (mut slots, mut children) = (Vec::new(), Vec::new());
    let mut best: Option<(f64, Step)> = None;
    let mut exhaustive = true;

    'layers: for depth in 0..count {
        let mut layer = std::mem::take(&mut layers[depth]);
        let Some(left) = layer.candidates.iter().map(|candidate| candidate.tally.left).max() else { continue };
        let width = pace.width(left, plan.stride).min(layer.room);
        layer.cull(width, &mut slots);
        exhaustive &= layer.candidates.len() < width;
        layer.candidates.sort_unstable_by_key(|candidate| candidate.step);
        let mut looked_at = 0;
        for batch in layer.candidates.chunks(lanes.lanes()) {
            if pace.must_stop() {
                exhaustive = false;
                break 'layers;
            }
            let first = trail.len();
            trail.extend(batch.iter().map(|candidate| candidate.step));
            children.clear();
            lanes.expand(&trail[first..], &mut arena, plan.network, &mut children);
            looked_at += children.len();
            for child in &children {
                let parent = batch[child.step.from as usize - first].tally;
                let tally =
                    Tally { score: parent.score + plan.gain(child.size), left: parent.left - u32::from(child.size) };
                let left = tally.left as usize;
                if child.over {
                    let worth = f64::from(tally.score) + if left == 0 { plan.bonus } else { plan.ending(left).into() };
                    if best.is_none_or(|most| (worth, child.step) > most) {
                        best = Some((worth, child.step));
                    }
                    continue;
                }
                let value = plan.value(tally.score, left, child);
                let layer = &mut layers[((root.left() as usize - left) / plan.stride).max(depth + 1)];
                if value >= layer.floor {
                    layer.add(Candidate { key: child.key, value, tally, step: child.step }, &mut slots);
                }
            }
        }
        pace.charge(left, layer.candidates.len(), looked_at);
    }
    let steps = std::iter::successors(best.map(|(_, last)| last), |step| Some(trail[step.from as usize]));
    let mut moves: Vec<Pos> = steps.take_while(|&step| step != Step::START).map(|step| step.at).collect();
    moves.reverse();
    Outcome { moves, exhaustive }
}
