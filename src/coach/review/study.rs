//! The searches behind a review, and the order that they come in.

use super::findings::Review;
use super::tracked::carry_over;
use super::trapped::trapped;
use crate::coach::effort::Effort;
use crate::coach::outlook::{Outlook, decide};
use crate::rules::Pos;
use crate::solver::{self, Goal, Verdict};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// For a review in the window. The tests finish many games, so theirs is short.
pub const REVIEW_EFFORT: Effort = Effort::new(if cfg!(test) { 300_000 } else { 8_000_000 }, 4200);

#[derive(Clone, Copy)]
enum Pass {
    /// Finds the move that lost the board.
    Turn,
    /// Finds the blocks that it trapped.
    Trap,
    /// Searches every position for points.
    Sweep,
    /// Searches harder after each costly move, so that the player is not blamed for a line that the coach overlooked.
    Appeal,
}

/// Each with its share of the effort. The first two make the first picture.
const PASSES: [(Pass, f64); 7] = [
    (Pass::Turn, 0.02),
    (Pass::Sweep, 0.05),
    (Pass::Turn, 0.40),
    (Pass::Trap, 0.08),
    (Pass::Sweep, 0.27),
    (Pass::Appeal, 0.10),
    (Pass::Appeal, 0.08),
];
const FIRST_PICTURE: usize = 2;
/// How often a later pass reports, at most.
const REPORTS: usize = 12;
/// The share of its pass that each position first gets to be decided, and how that grows for those that are not.
const FIRST_SLICE: f64 = 1.0 / 32.0;
const SLICE_GROWTH: f64 = 4.0;

/// The search for trapped blocks takes as long for one position as the solver for this many, and remembers them all.
const POSITIONS_PER_TRAP: u64 = 4;
const MOST_FOR_TRAPS: u64 = 200_000;

/// The work on one review.
pub struct Study<'a> {
    pub review: Review,
    cancelled: &'a AtomicBool,
}

impl<'a> Study<'a> {
    pub fn new(review: Review, cancelled: &'a AtomicBool) -> Study<'a> {
        Study { review, cancelled }
    }

    /// Does all the work, and tells what is known as that grows: first a rough picture, and last the final one.
    pub fn run(mut self, effort: Effort, tell: &mut dyn FnMut(&Review)) -> Review {
        let (started, mut before) = (Instant::now(), 0.0_f64);
        for (index, (pass, share)) in PASSES.into_iter().enumerate() {
            // Time that one pass leaves goes to the next.
            let time = effort.share(before + share).time.saturating_sub(started.elapsed());
            let effort = Effort { time, ..effort.share(share) };
            let mut report = |review: &mut Review, done: f64| {
                review.progress = (before + share * done).min(0.99) as f32;
                if index >= FIRST_PICTURE {
                    tell(review);
                }
            };
            report(&mut self.review, 0.0);
            match pass {
                Pass::Turn => self.find_turn(effort),
                Pass::Trap => self.find_trapped(effort),
                Pass::Sweep => self.search_each(&self.affordable_positions(effort), effort, &mut report),
                Pass::Appeal => self.search_each(&self.positions_after_costly_moves(), effort, &mut report),
            }
            before += share;
        }
        self.review.progress = 1.0;
        tell(&self.review);
        self.review
    }

    /// Bisects: every position before a clearable one is clearable, and every one after a lost one is lost.
    pub fn find_turn(&mut self, effort: Effort) {
        let (started, mut spent, mut slice) = (Instant::now(), 0.0, FIRST_SLICE);
        let mut open = self.review.undecided();
        while !self.review.undecided().is_empty() && spent < 1.0 && !self.must_stop(started, effort) {
            if open.is_empty() {
                (open, slice) = (self.review.undecided(), slice * SLICE_GROWTH);
            }
            let middle = open.start.midpoint(open.end);
            let effort = effort.share(slice.min(1.0 - spent)).within(effort.time.saturating_sub(started.elapsed()));
            let (outlook, line) = decide(self.review.board(middle), self.review.game().rules(), effort, self.cancelled);
            match outlook {
                Outlook::Clearable => self.review.offer(middle, &line),
                Outlook::Impossible => self.review.note_lost(middle),
                Outlook::Unknown => spent += slice,
            }
            open = self.review.clearable_positions()..if outlook == Outlook::Clearable { open.end } else { middle };
        }
    }

    fn find_trapped(&mut self, effort: Effort) {
        let (started, review) = (Instant::now(), &self.review);
        let most = (effort.positions / POSITIONS_PER_TRAP).min(MOST_FOR_TRAPS) as usize;
        if let Some((board, pop)) = review.turning_point().and_then(|index| review.game().moves().nth(index)) {
            self.review.trapped = trapped(board, &pop.group, &|seen| seen > most || self.must_stop(started, effort));
        }
    }

    /// All of them, or on a large board every so many, since a search with too little effort finds nothing.
    fn affordable_positions(&self, effort: Effort) -> Vec<usize> {
        let all = 0..=self.review.moves();
        let needed: f64 = all.clone().map(|position| self.weight(position)).sum();
        all.step_by(((needed / effort.likely_positions()).ceil() as usize).max(1)).collect()
    }

    fn positions_after_costly_moves(&self) -> Vec<usize> {
        (1..=self.review.moves()).filter(|&position| self.review.is_costly(position - 1)).collect()
    }

    /// About how many positions the narrowest search from here looks at.
    fn weight(&self, position: usize) -> f64 {
        f64::from(self.review.board(position).block_count() + 1).powi(2)
    }

    fn search_each(&mut self, positions: &[usize], effort: Effort, report: &mut dyn FnMut(&mut Review, f64)) {
        let total: f64 = positions.iter().map(|&position| self.weight(position)).sum();
        let (started, mut to_go) = (Instant::now(), total);
        for some in positions.chunks(positions.len().div_ceil(REPORTS).max(1)) {
            for &position in some {
                if self.must_stop(started, effort) {
                    return;
                }
                let (weight, rest) =
                    (self.weight(position), Effort::lasting(effort.time - started.elapsed().min(effort.time)));
                self.search(position, Effort { time: rest.share(weight / to_go).time, ..effort.share(weight / total) });
                to_go -= weight;
            }
            report(&mut self.review, 1.0 - to_go / total);
        }
    }

    fn search(&mut self, position: usize, effort: Effort) {
        let (review, cancelled) = (&mut self.review, self.cancelled);
        let improve = |review: &Review, effort: Effort, known: &[Pos]| {
            solver::improve(
                review.board(position),
                review.game().rules(),
                &effort.options(Goal::Score, cancelled),
                known,
            )
        };
        // Many a move does no harm to the plan that it departs from. With no effort, the solver only finishes that.
        if let Some((before, pop)) = position.checked_sub(1).and_then(|before| Some((before, review.played(before)?))) {
            let plan = carry_over(review.board(before), &review.line(before).moves, &pop.group);
            review.offer(position, &improve(review, effort.share(0.0), &plan).moves);
        }
        let found = improve(review, effort, &review.line(position).moves);
        review.offer(position, &found.moves);
        review.note_searched(position);
        if found.verdict == Verdict::Impossible {
            review.note_lost(position);
        }
    }

    fn must_stop(&self, started: Instant, effort: Effort) -> bool {
        self.cancelled.load(Ordering::Relaxed) || started.elapsed() >= effort.time
    }
}
