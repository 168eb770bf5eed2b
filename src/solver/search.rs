//! How one thread spends its budget on beams, playouts and proof, and the numbers that steer that.

use super::beam::{self, Plan};
use super::budget::{Budget, NARROWEST};
use super::network::{Skill, spread};
use super::position::Position;
use super::proof::{Finding, Prover};
use super::record::{Ranking, Record};
use super::{Goal, Options, Solution, Verdict, playout};
use crate::rules::{Pos, Rng};
use fearless_simd::Level;
use std::time::Duration;

// A share is a part of the budget, from 0 to 1.

// Any beam

/// The networks have seen nothing larger than this, and a beam would take seconds.
const MAX_BEAM_BLOCKS: u32 = 1024;
/// Runs aim to end by this share, since one that is cut short yields nothing.
const LAST_CALL: f64 = 0.985;
/// A beam finds its true width as it goes, up to this many times what it could afford at the start.
const WIDTH_HEADROOM: usize = 2;
/// How many counts of blocks share a layer in a quick beam, which has fewer layers to fill.
const QUICK_STRIDE: usize = 4;
const THOROUGH_STRIDE: usize = 2;
/// How far the weights of a varied network are off.
const JITTER: f32 = 0.5;
/// The prover gets one of this many parts of the memory, and beams the rest.
const MEMORY_PARTS: usize = 4;

// Clearing

/// With more blocks than this, even the narrowest beam takes longer than a player will wait for a deal.
const LONG_GAME: u32 = 400;
/// How many careless openings a long game is given, and the blocks left when a beam takes over from one.
const CARELESS_OPENINGS: usize = 8;
const ENDING_BLOCKS: u32 = 250;
/// After each beam the prover gets one position for this many of the beam's.
const CLEARING_PER_PROOF: u64 = 8;
/// A bonus that no score outweighs.
const MUST_CLEAR_BONUS: f64 = 1e12;
/// What a certainty of clearing is worth to a search that must clear.
const MUST_CLEAR_WEIGHT: f32 = 1000.0;

// Scoring

/// The first beam fills the widest vectors once per layer, and no more.
const FIRST_WIDTH: usize = 32;
const FIRST_SHARE: f64 = 0.5;
/// A board of so few blocks may be seen whole by a beam of this width and share.
const SMALL_BOARD: u32 = 64;
const SMALL_WIDTH: usize = 1024;
const SMALL_SHARE: f64 = 0.1;
const MAIN_SHARE: f64 = 0.6;
/// On a larger board, many beams of modest width find more than one wide one. They start from the root until this
/// share is spent, and then rework the best lines.
const ROOTS_SHARE: f64 = 0.35;
/// Their widths, as multiples of the square root of the width that the whole budget would buy.
const ROOT_WIDTH: f64 = 5.0;
const REWORK_WIDTH: f64 = 0.6;
/// If the beams from the root leave blocks, the prover gets one position for this many so far.
const SCORING_PER_PROOF: u64 = 100;
/// For the clearing beam that follows them when a line that clears ranks first.
const RESCUE_SHARE: f64 = 0.03;
/// Reworking starts with this share of the board's blocks left, give or take the spread.
const FORK_MEAN: f64 = 0.72;
const FORK_SPREAD: f64 = 0.33;
/// A reworked line takes the old one's place unless it loses over one in this many points, so the search can move on.
const SLACK: i64 = 50;
/// The most points by which a varied beam favors a prospect.
const NOISE: f32 = 200.0;
/// A larger bonus would drown out the points.
const MAX_CLEAR_WEIGHT: u32 = 100_000;
/// How much the chance of clearing counts while playing for points, and once that has been seen to leave blocks.
const USUAL_URGENCY: f32 = 0.8;
const RAISED_URGENCY: f32 = 2.0;

// Boards too large for a beam

/// How many moves the first playouts compare at each turn, and by what factor later ones compare more.
const FIRST_SAMPLES: usize = 4;
const SAMPLES_GROWTH: usize = 4;
/// Playouts start from the root until they compare this many moves, or until this share is spent.
const ENOUGH_SAMPLES: usize = 256;
const OPENINGS_SHARE: f64 = 0.3;
/// A beam takes over with at least this many blocks left, and at random up to that many more.
const LEAST_ENDING: u32 = 50;
const ENDING_SPREAD: u64 = 400;
const ENDING_WIDTH: usize = 128;
const ENDING_SHARE: f64 = 0.05;
/// The prover's positions after each ending.
const ENDING_PROOF: u64 = 1000;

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
    prover: Option<Prover>,
    /// What the latest beam found.
    latest: Solution,
}

/// A position on a line, to search on from.
struct Fork {
    moves: Vec<Pos>,
    position: Position,
    /// How the line goes on, if a beam is to stay near it.
    guide: Vec<Pos>,
}

impl Fork {
    fn suits_beam(&self) -> bool {
        self.position.height() <= beam::MAX_HEIGHT && self.position.left() <= MAX_BEAM_BLOCKS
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
            prover: (index == 0).then(|| Prover::new(&record.root, options.memory / MEMORY_PARTS)),
            latest: record.best(),
        }
    }

    pub fn run(mut self) {
        let root = self.fork(u32::MAX);
        if self.goal == Goal::Clear && self.record.verdict() == Verdict::Impossible {
            return;
        }
        if self.goal == Goal::Clear && root.position.left() > LONG_GAME {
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
            let opening = playout::careful(&root.position, FIRST_SAMPLES, &mut self.rng, &mut self.budget);
            let ending = self.fork_from(opening, ENDING_BLOCKS);
            self.beam(&ending, Run::quick(Skill::Clearing, NARROWEST, 1.0));
        }
    }

    /// Ever wider beams, and a share for the prover after each.
    fn clear(&mut self, root: &Fork) {
        let mut run = Run { varied: self.index > 0, ..Run::quick(Skill::Clearing, NARROWEST, 1.0) };
        while !self.budget.is_over() {
            let before = self.budget.looked_at;
            let exhaustive = self.beam(root, run);
            self.prove(if exhaustive { u64::MAX } else { (self.budget.looked_at - before) / CLEARING_PER_PROOF });
            run = Run { width: run.width.saturating_mul(2), stride: THOROUGH_STRIDE, varied: true, ..run };
        }
    }

    /// A quick beam, some wider ones, and then many that rework the best lines.
    fn score(&mut self, root: &Fork) {
        let first = Run { varied: self.index > 0, ..Run::quick(Skill::Scoring, FIRST_WIDTH, FIRST_SHARE) };
        let main = Run { width: usize::MAX, stride: THOROUGH_STRIDE, share: MAIN_SHARE, ..first };
        let mut exhaustive = self.beam(root, first);
        let root_of_width = (self.budget.width(1.0, root.position.left(), main.stride).max(1) as f64).sqrt();
        // Either of these ends the search at once if it sees the whole board.
        if root.position.left() <= SMALL_BOARD {
            let modest = Run { width: SMALL_WIDTH, share: SMALL_SHARE, ..main };
            exhaustive = exhaustive || self.beam(root, modest) || self.beam(root, main);
        }
        let (mut lines, share) = (Vec::new(), (ROOT_WIDTH / root_of_width).min(MAIN_SHARE));
        while !exhaustive && !self.budget.is_over() {
            exhaustive = self.beam(root, Run { varied: main.varied || !lines.is_empty(), share, ..main });
            lines.push(self.latest.clone());
            if self.budget.spent() + share / 2.0 > ROOTS_SHARE {
                break;
            }
        }
        if self.record.verdict() == Verdict::Unknown {
            self.prove(if exhaustive { u64::MAX } else { self.budget.looked_at / SCORING_PER_PROOF });
            if self.record.ranking == Ranking::ClearThenScore {
                self.beam(root, Run { skill: Skill::Clearing, share: RESCUE_SHARE, ..main });
            }
        }
        if exhaustive {
            return self.record.settle();
        }
        let best = self.record.best();
        lines.extend((!lines.contains(&best)).then_some(best));
        while !self.budget.is_over() {
            self.rework(&mut lines, Run { varied: true, share: REWORK_WIDTH / root_of_width, ..main });
        }
    }

    /// Searches on from a point on one of the better `lines`, and as time runs out on the best.
    fn rework(&mut self, lines: &mut [Solution], run: Run) {
        let (ranking, to_go) = (self.record.ranking, 1.0 - self.budget.spent());
        lines.sort_by_key(|line| std::cmp::Reverse(ranking.of(line)));
        let choices = (lines.len() as f64 * to_go * to_go) as u64 + 1;
        let line = &mut lines[self.rng.below(choices.min(lines.len() as u64)) as usize];
        let share_left = FORK_MEAN + FORK_SPREAD * f64::from(spread(&mut self.rng));
        let fork = self.fork_from(line.moves.clone(), (share_left * f64::from(self.record.root.left())) as u32);
        self.beam(&Fork { guide: line.moves[fork.moves.len()..].to_vec(), ..fork }, run);
        let least = Solution { score: line.score - line.score / SLACK, moves: Vec::new(), ..*line };
        if ranking.of(&self.latest) >= ranking.of(&least) {
            line.clone_from(&self.latest);
        }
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
            let rest = playout::careful(&fork.position, samples, &mut self.rng, &mut self.budget);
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
        let mut position = self.record.root.clone();
        let played = moves.iter().take_while(|&&at| position.left() > left && position.pop(at).is_some()).count();
        moves.truncate(played);
        Fork { moves, position, guide: Vec::new() }
    }

    /// Returns whether the beam saw every position.
    fn beam(&mut self, fork: &Fork, run: Run) -> bool {
        self.budget.charge(1);
        if !fork.suits_beam() || self.budget.is_over() {
            return false;
        }
        let spent = self.budget.spent();
        let until = (spent + run.share).min(LAST_CALL);
        let affordable =
            self.budget.width(until - spent, fork.position.left(), run.stride).saturating_mul(WIDTH_HEADROOM);
        let rules = self.record.rules;
        let (bonus, clear_weight) = match (run.skill, self.record.ranking) {
            (Skill::Scoring, Ranking::Score) => {
                (rules.clear_bonus.into(), rules.clear_bonus.min(MAX_CLEAR_WEIGHT) as f32)
            }
            _ => (MUST_CLEAR_BONUS, MUST_CLEAR_WEIGHT),
        };
        let (urgency, leftover_cost) = match run.skill {
            Skill::Scoring if run.varied && self.record.verdict() == Verdict::Unknown => (RAISED_URGENCY, 0.0),
            Skill::Scoring => (USUAL_URGENCY, 0.0),
            Skill::Clearing => (1.0, Skill::LEFTOVER_COST),
        };
        let jitter = if run.varied { JITTER } else { 0.0 };
        let (noise, seed) =
            if run.varied && run.skill == Skill::Scoring { (NOISE, self.rng.next_u64()) } else { (0.0, 0) };
        let plan = Plan {
            network: &run.skill.network().variant(jitter, &mut self.rng),
            width: run.width.min(affordable.max(NARROWEST)),
            max_width: beam::widest(&fork.position, run.stride, self.memory).max(1),
            stride: run.stride,
            score_offset: rules.score_offset,
            bonus,
            clear_weight: clear_weight * urgency * (1.0 + jitter * spread(&mut self.rng)),
            leftover_cost,
            noise,
            seed,
            guide: &fork.guide,
        };
        let found = beam::run(self.level, &fork.position, &plan, until, &mut self.budget);
        self.latest = self.record.offer(&[&fork.moves[..], &found.moves].concat());
        found.exhaustive
    }

    fn prove(&mut self, positions: u64) {
        let Some(prover) = self.prover.as_mut().filter(|_| self.record.verdict() == Verdict::Unknown) else { return };
        match prover.advance(positions, &mut self.budget) {
            Finding::Clears(moves) => self.latest = self.record.offer(&moves),
            Finding::Impossible => self.record.rule_out_clearing(),
            Finding::Undecided => return,
        }
        self.prover = None;
    }
}
