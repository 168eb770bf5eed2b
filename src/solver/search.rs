//! How one thread spends its budget on beams, playouts and proof.

use super::beam::{self, Plan};
use super::budget::{Budget, NARROWEST, Pace, Price};
use super::grid::Grid;
use super::network::{Skill, spread};
use super::proof::{Finding, Prover};
use super::record::{Ranking, Record};
use super::tuning::*;
use super::{Goal, Options, Verdict, playout};
use crate::rules::{Pos, Rng};
use fearless_simd::Level;
use std::time::Duration;

pub struct Search<'a> {
    record: &'a Record<'a>,
    goal: Goal,
    budget: Budget<'a>,
    level: Level,
    /// For a beam.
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
    /// Whether to judge with a random variant of the network, so as to find other lines than before.
    varied: bool,
    /// The share of the budget that it may take.
    share: f64,
}

impl Run {
    fn quick(skill: Skill, width: usize, share: f64) -> Run {
        Run { skill, width, stride: QUICK_STRIDE, varied: false, share }
    }
}

impl<'a> Search<'a> {
    pub fn new(record: &'a Record<'a>, options: &Options<'a>, started: Duration, index: usize) -> Search<'a> {
        Search {
            record,
            goal: options.goal,
            budget: Budget::new(options, started, &record.settled),
            level: if options.portable { Level::baseline() } else { Level::new() },
            memory: options.memory / MEMORY_PARTS * (MEMORY_PARTS - 1),
            index,
            rng: Rng::new(index as u64),
            price: Price::default(),
            prover: (index == 0).then(|| Prover::new(&record.root, options.memory / MEMORY_PARTS)),
        }
    }

    pub fn run(mut self) {
        let root = self.fork(u32::MAX);
        if self.goal == Goal::Clear && self.record.verdict() == Verdict::Impossible {
            return;
        }
        if self.goal == Goal::Clear && root.grid.left() > LONG_GAME {
            self.try_endings(&root);
        }
        if !root.suits_beam() {
            self.play_large();
        } else if self.goal == Goal::Clear {
            self.clear(&root);
        } else {
            self.score(&root);
        }
    }

    /// Whether a long game clears is settled near its end, so a few careless openings are worth a try.
    fn try_endings(&mut self, root: &Fork) {
        for _ in 0..CARELESS_OPENINGS {
            if self.budget.is_over() {
                return;
            }
            let opening = playout::careful(&root.grid, FIRST_SAMPLES, &mut self.rng, &mut self.budget);
            let ending = self.fork_from(opening, ENDING_BLOCKS);
            self.beam(&ending, Run::quick(Skill::Clearing, NARROWEST, 1.0));
        }
    }

    /// Ever wider beams, and a share for the prover after each.
    fn clear(&mut self, root: &Fork) {
        let mut run = Run { varied: self.index > 0, ..Run::quick(Skill::Clearing, NARROWEST, 1.0) };
        while !self.budget.is_over() {
            let before = self.budget.looked_at();
            let exhaustive = self.beam(root, run);
            self.prove(if exhaustive { u64::MAX } else { (self.budget.looked_at() - before) / CLEARING_PER_PROOF });
            run = Run { width: run.width.saturating_mul(2), stride: THOROUGH_STRIDE, varied: true, ..run };
        }
    }

    /// A quick beam, a wider one, and then many from points along the best line.
    fn score(&mut self, root: &Fork) {
        let first = Run { varied: self.index > 0, ..Run::quick(Skill::Scoring, FIRST_WIDTH, FIRST_SHARE) };
        let main = Run { width: usize::MAX, stride: THOROUGH_STRIDE, share: MAIN_SHARE, ..first };
        // The middle run ends the search at once if the board is small enough to be seen whole.
        let mut exhaustive = self.beam(root, first);
        if !exhaustive && root.grid.left() <= SMALL_BOARD {
            exhaustive = self.beam(root, Run { width: SMALL_WIDTH, share: SMALL_SHARE, ..main });
        }
        exhaustive = exhaustive || self.beam(root, main);
        if self.record.verdict() == Verdict::Unknown {
            self.prove(if exhaustive { u64::MAX } else { self.budget.looked_at() / SCORING_PER_PROOF });
            if self.record.ranking == Ranking::ClearThenScore {
                self.beam(root, Run { skill: Skill::Clearing, share: RESCUE_SHARE, ..main });
            }
        }
        if exhaustive {
            return self.record.settle();
        }
        while !self.budget.is_over() {
            let fork = self.promising_fork();
            self.beam(&fork, Run { varied: true, share: FORK_SHARE, ..main });
        }
    }

    /// Near the root while there is time to work out a new opening, and near the end when there is not.
    fn promising_fork(&mut self) -> Fork {
        let share_left =
            (FORK_MEAN + FORK_SPREAD * f64::from(spread(&mut self.rng))) * (FORK_FADE - self.budget.spent());
        self.fork((share_left * f64::from(self.record.root.left())) as u32)
    }

    /// Playouts open the game, and beams take over where the board has shrunk enough for them.
    fn play_large(&mut self) {
        let mut samples = FIRST_SAMPLES;
        while !self.budget.is_over() {
            let before = self.budget.spent();
            let left = if samples < ENOUGH_SAMPLES && before < OPENINGS_SHARE {
                u32::MAX
            } else {
                self.rng.below(self.record.root.left().into()) as u32
            };
            let fork = self.fork(left);
            let rest = playout::careful(&fork.grid, samples, &mut self.rng, &mut self.budget);
            self.record.offer(&[fork.moves, rest].concat());
            let (took, to_go) = (self.budget.spent() - before, 1.0 - self.budget.spent());
            // A more careful playout must leave half of what remains.
            if left == u32::MAX && SAMPLES_GROWTH as f64 * took < to_go / 2.0 {
                samples *= SAMPLES_GROWTH;
            }
            let left = LEAST_ENDING + self.rng.below(ENDING_SPREAD) as u32;
            let ending = self.fork(left);
            let skill = if self.goal == Goal::Clear { Skill::Clearing } else { Skill::Scoring };
            self.beam(&ending, Run { varied: true, ..Run::quick(skill, ENDING_WIDTH, ENDING_SHARE) });
            self.prove(ENDING_PROOF);
        }
    }

    /// The first position on the best line with at most `left` blocks, or else its last.
    fn fork(&self, left: u32) -> Fork {
        self.fork_from(self.record.best().moves, left)
    }

    fn fork_from(&self, mut moves: Vec<Pos>, left: u32) -> Fork {
        let mut grid = self.record.root.clone();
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
        let affordable = self.price.width(until - spent, fork.grid.left(), run.stride).saturating_mul(WIDTH_HEADROOM);
        let rules = self.record.rules;
        let (bonus, clear_weight) = match (run.skill, self.record.ranking) {
            (Skill::Scoring, Ranking::Score) => {
                (rules.clear_bonus.into(), rules.clear_bonus.min(MAX_CLEAR_WEIGHT) as f32)
            }
            _ => (MUST_CLEAR_BONUS, MUST_CLEAR_WEIGHT),
        };
        let (caution, urgency) = match run.skill {
            Skill::Scoring if run.varied && self.record.verdict() == Verdict::Unknown => (CAUTION, RAISED_URGENCY),
            Skill::Scoring => (CAUTION, USUAL_URGENCY),
            Skill::Clearing => (1.0, 1.0),
        };
        let jitter = if run.varied { JITTER } else { 0.0 };
        let plan = Plan {
            network: &run.skill.network().variant(jitter, caution, &mut self.rng),
            width: run.width.min(affordable.max(NARROWEST)),
            max_width: beam::widest(&fork.grid, run.stride, self.memory).max(1),
            stride: run.stride,
            score_offset: rules.score_offset,
            bonus,
            clear_weight: clear_weight * urgency * (1.0 + jitter * spread(&mut self.rng)),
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
