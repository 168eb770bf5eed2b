//! How one thread spends its budget on beams, playouts and proof.

use super::beam::{self, Plan};
use super::budget::Budget;
use super::grid::Grid;
use super::network::Skill;
use super::pace::{Pace, Price};
use super::playout;
use super::proof::{Finding, Prover};
use super::record::{Ranking, Record};
use super::{Goal, Options, Verdict};
use crate::rules::{Pos, Rng};
use fearless_simd::Level;
use std::time::Instant;

/// The first beam fills the widest vectors once per layer, and no more.
const FIRST_WIDTH: usize = 32;
/// The networks have seen nothing larger than this, and a beam would take seconds.
const MAX_BEAM_BLOCKS: u32 = 1024;
/// Runs aim to end by this share of the budget, since one that is cut short yields nothing.
const LAST_CALL: f64 = 0.985;

pub struct Search<'a> {
    record: &'a Record<'a>,
    goal: Goal,
    budget: Budget<'a>,
    level: Level,
    /// For a beam. The prover gets a third as much.
    memory: usize,
    /// Which thread this is.
    index: usize,
    rng: Rng,
    price: Price,
    prover: Option<Prover>,
}

/// A position on a line, to search on from.
struct Fork {
    moves: Vec<Pos>,
    grid: Grid,
}

impl Fork {
    fn suits_beam(&self) -> bool {
        self.grid.height() <= beam::MAX_HEIGHT && self.grid.left() <= MAX_BEAM_BLOCKS
    }
}

/// The settings of a beam that vary from run to run.
#[derive(Clone, Copy)]
struct Run {
    skill: Skill,
    width: usize,
    stride: usize,
    noise: f32,
    /// The share of the budget that it may take.
    share: f64,
}

impl<'a> Search<'a> {
    pub fn new(record: &'a Record<'a>, options: &Options<'a>, started: Instant, index: usize) -> Search<'a> {
        Search {
            record,
            goal: options.goal,
            budget: Budget::new(options, started, &record.settled),
            level: if options.portable { Level::baseline() } else { Level::new() },
            memory: options.memory / 4 * 3,
            index,
            rng: Rng::new(index as u64),
            price: Price::default(),
            prover: (index == 0).then(|| Prover::new(&record.root, options.memory / 4)),
        }
    }

    pub fn run(mut self) {
        let root = self.fork(u32::MAX);
        if self.goal == Goal::Clear && self.record.verdict() == Verdict::Impossible {
            return;
        }
        if !root.suits_beam() {
            self.play_large();
        } else if self.goal == Goal::Clear {
            self.clear(&root);
        } else {
            self.score(&root);
        }
    }

    /// Ever wider beams, and a share for the prover after each.
    fn clear(&mut self, root: &Fork) {
        let mut run = Run { skill: Skill::Clearing, width: FIRST_WIDTH, stride: 4, noise: 0.0, share: 1.0 };
        if self.index > 0 {
            run.noise = 20.0;
        }
        while !self.budget.is_over() {
            let before = self.budget.looked_at();
            let exhaustive = self.beam(root, run);
            self.prove(if exhaustive { u64::MAX } else { (self.budget.looked_at() - before) / 8 });
            let widest = beam::widest(&root.grid, run.stride, self.memory);
            if run.width >= widest {
                run.noise = self.rng.below(40) as f32;
            }
            (run.width, run.stride) = ((run.width * 3).min(widest), 2);
        }
    }

    fn score(&mut self, root: &Fork) {
        let noise = if self.index == 0 { 0.0 } else { 10.0 };
        let first = Run { skill: Skill::Scoring, width: FIRST_WIDTH, stride: 4, noise, share: 0.5 };
        let main = Run { width: usize::MAX, stride: 2, share: 0.6, ..first };
        // The middle run ends the search at once if the board is small enough to be seen whole.
        let mut exhaustive = self.beam(root, first);
        if !exhaustive && root.grid.left() <= 64 {
            exhaustive = self.beam(root, Run { width: 1024, share: 0.1, ..main });
        }
        exhaustive = exhaustive || self.beam(root, main);
        if self.record.verdict() == Verdict::Unknown {
            let share = Run { skill: Skill::Clearing, share: 0.03, ..main };
            self.prove(if exhaustive { u64::MAX } else { self.budget.looked_at() / 100 });
            if self.record.ranking == Ranking::ClearThenScore {
                self.beam(root, share);
            }
        }
        if exhaustive {
            return self.record.settle();
        }
        while !self.budget.is_over() {
            let blocks = u64::from(root.grid.left());
            let left = blocks * (30 + self.rng.below(60)) / 100;
            let fork = self.fork(left as u32);
            self.beam(&fork, Run { noise: 10.0, share: 0.05, ..main });
        }
    }

    /// Playouts open the game, and beams take over where the board has shrunk enough for them.
    fn play_large(&mut self) {
        let mut samples = 4;
        while !self.budget.is_over() {
            let before = self.budget.spent();
            let left = if samples < 256 && before < 0.3 {
                u32::MAX
            } else {
                self.rng.below(self.record.root.left().into()) as u32
            };
            let fork = self.fork(left);
            let rest = playout::careful(&fork.grid, samples, &mut self.rng, &mut self.budget);
            self.record.offer(&[fork.moves, rest].concat());
            let (took, to_go) = (self.budget.spent() - before, 1.0 - self.budget.spent());
            if left == u32::MAX && 4.0 * took < to_go / 2.0 {
                samples *= 4;
            }
            let left = 50 + self.rng.below(400) as u32;
            let ending = self.fork(left);
            let skill = if self.goal == Goal::Clear { Skill::Clearing } else { Skill::Scoring };
            self.beam(&ending, Run { skill, width: FIRST_WIDTH * 4, stride: 4, noise: 10.0, share: 0.05 });
            self.prove(1000);
        }
    }

    /// The first position on the best line with at most `left` blocks, or else its last.
    fn fork(&self, left: u32) -> Fork {
        let mut grid = self.record.root.clone();
        let mut moves = self.record.best().moves;
        let played = moves.iter().take_while(|&&at| grid.left() > left && grid.pop(at).is_some()).count();
        moves.truncate(played);
        Fork { moves, grid }
    }

    /// Returns whether the beam saw every position.
    fn beam(&mut self, fork: &Fork, run: Run) -> bool {
        self.budget.charge(1);
        if !fork.suits_beam() || self.budget.is_over() {
            return false;
        }
        let spent = self.budget.spent();
        let until = (spent + run.share).min(LAST_CALL);
        // The pace finds the true width as it goes. This only bounds it.
        let affordable = self.price.width(until - spent, fork.grid.left(), run.stride).saturating_mul(2);
        let fitting = beam::widest(&fork.grid, run.stride, self.memory);
        let rules = self.record.rules;
        let (bonus, hope) = match (run.skill, self.record.ranking) {
            (Skill::Clearing, _) => (1e12, 1000.0),
            (_, Ranking::Score) => (rules.clear_bonus.into(), rules.clear_bonus.min(100_000) as f32),
            _ => (1e12, 1000.0),
        };
        let plan = Plan {
            network: run.skill.network(),
            width: run.width.min(affordable.max(FIRST_WIDTH)).min(fitting).max(1),
            stride: run.stride,
            score_offset: rules.score_offset,
            bonus,
            hope,
            noise: run.noise,
            seed: self.rng.next_u64(),
        };
        let outcome =
            beam::run(self.level, &fork.grid, &plan, &mut Pace::new(&mut self.budget, &mut self.price, until));
        self.record.offer(&[&fork.moves[..], &outcome.moves].concat());
        outcome.exhaustive
    }

    fn prove(&mut self, positions: u64) {
        let Some(prover) = self.prover.as_mut().filter(|_| self.record.verdict() == Verdict::Unknown) else { return };
        match prover.advance(positions, &mut self.budget) {
            Finding::Clears(moves) => self.record.offer(&moves),
            Finding::Impossible => self.record.rule_out_clearing(),
            Finding::Undecided => return,
        }
        self.prover = None;
    }
}
