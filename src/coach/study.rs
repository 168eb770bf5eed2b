//! The searches behind a review, and the order that they come in.
//!
//! Every budget is a count of positions, and nothing but the game goes in, so a game always gets the same review.

use super::budget::{Budget, Depth, Effort};
use super::par::par_within;
use super::review::{LARGEST_TO_JUDGE, Outlook, Review};
use super::tracked::{carry_over, trapped};
use crate::rules::{Board, Classic, Command, Pos};
use crate::solver::{self, Finding, Goal, Verdict};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy)]
enum Pass {
    /// Bisects for the move that lost the board.
    Turn,
    /// Plays the board as it is played for the medals, so that the review never shows less.
    Par,
    /// Tries to clear each undecided position. Bisection stops at one that is too hard, though a later one may be easy.
    Clear,
    /// Finds the blocks that the losing move trapped.
    Trap,
    /// Searches every position for points.
    Sweep,
    /// Searches hard after each move that looks bad.
    Check,
}

/// Each with its positions, as a multiple of the depth. The first two come before anything is reported.
const PASSES: [(Pass, u64); 8] = [
    (Pass::Turn, 10),
    (Pass::Sweep, 30),
    (Pass::Par, 75),
    (Pass::Turn, 100),
    (Pass::Clear, 200),
    (Pass::Sweep, 250),
    (Pass::Check, 2000),
    (Pass::Trap, 25),
];
const FIRST_REPORT: usize = 2;
/// How often a sweep reports, at most.
const REPORTS: usize = 12;
/// The share of a bisection that each position first gets, and how that grows for those left undecided.
const FIRST_SLICE: f64 = 1.0 / 32.0;
const SLICE_GROWTH: f64 = 4.0;
/// The position where the board seems to be lost gets this many times the usual search for a way or a proof.
const FOR_THE_TURN: u64 = 4;
/// On a board of up to this many blocks, looking for a line gets only this share of the effort, and proof the rest.
const PROVABLE: u32 = 80;
const SHARE_IF_PROVABLE: f64 = 0.125;

/// The work on one review.
pub struct Study<'a> {
    pub review: Review,
    cancelled: &'a AtomicBool,
}

/// Is told what is known, each time that grows.
type Listener<'a> = &'a mut dyn FnMut(&Review);

impl<'a> Study<'a> {
    pub fn new(review: Review, cancelled: &'a AtomicBool) -> Study<'a> {
        Study { review, cancelled }
    }

    /// Does all the work: it reports a rough review first, and the final one last.
    pub fn run(&mut self, Budget { review: depth, medals, .. }: Budget, tell: Listener) {
        self.review.thorough = depth;
        let total: u64 = PASSES.iter().map(|&(_, size)| size).sum();
        // A position of a very large board takes longer to look at.
        let slowness = u64::from(self.review.board(0).block_count().div_ceil(LARGEST_TO_JUDGE).max(1));
        let mut before = 0;
        for (index, (pass, size)) in PASSES.into_iter().enumerate() {
            let mut report = |review: &mut Review, done: f64| {
                review.progress = ((before as f64 + size as f64 * done.min(1.0)) / total as f64).min(0.99) as f32;
                if index >= FIRST_REPORT {
                    tell(review);
                }
            };
            report(&mut self.review, 0.0);
            let positions = size * depth / slowness;
            match pass {
                _ if self.is_cancelled() => {}
                Pass::Turn => self.find_turn(Effort::of(positions)),
                Pass::Par => {
                    self.review.offer(0, &par_within(medals, self.review.board(0), self.review.game().rules()).moves)
                }
                Pass::Clear => self.clear_each(positions),
                Pass::Trap => self.find_trapped(positions),
                Pass::Sweep => self.sweep(positions, &mut report),
                Pass::Check => self.check_suspects(depth, size * depth, &mut report),
            }
            before += size;
        }
        self.finish(tell);
    }

    /// Searches before and after a move harder than so far.
    pub fn look_deeper(&mut self, index: usize, tell: Listener) {
        let Some(depth) = self.review.next_depth(index) else { return self.finish(tell) };
        let marked: Vec<usize> = (0..self.review.moves()).filter(|&it| self.review.grade(it).is_marked()).collect();
        self.review.begin_look_at(index);
        let mut report = |review: &mut Review, done: f64| {
            review.progress = done as f32;
            tell(review);
        };
        for (position, done) in [(index, 0.45), (index + 1, 0.85)] {
            self.decide_thoroughly(position, depth);
            self.search_thoroughly(position, depth);
            report(&mut self.review, done);
        }
        // A better line before a marked move takes its evidence away, until the position after it has had the same search.
        for other in marked {
            if self.review.is_suspect(other) {
                self.decide_thoroughly(other + 1, depth);
                self.search_thoroughly(other + 1, depth);
            }
        }
        self.finish(tell);
    }

    fn finish(&mut self, tell: Listener) {
        (self.review.progress, self.review.looking_at) = (1.0, None);
        tell(&self.review);
    }

    /// Bisects: every position before a clearable one is clearable, and every one after a lost one is lost.
    pub fn find_turn(&mut self, effort: Effort) {
        let (started, mut spent, mut slice) = (effort.now(), 0.0, FIRST_SLICE);
        let mut open = self.review.undecided();
        while !self.review.undecided().is_empty() && spent < 1.0 && !self.is_cancelled() {
            let Some(time) = effort.time.checked_sub(effort.now() - started) else { return };
            if open.is_empty() {
                (open, slice) = (self.review.undecided(), slice * SLICE_GROWTH);
            }
            let middle = open.start.midpoint(open.end);
            let outlook = self.decide(middle, effort.share(slice.min(1.0 - spent)).within(time));
            if outlook == Outlook::Unknown {
                spent += slice;
            }
            open = self.review.clearable_positions()..if outlook == Outlook::Clearable { open.end } else { middle };
        }
    }

    fn clear_each(&mut self, positions: u64) {
        let undecided = self.review.undecided();
        let step = self.step_through(undecided.clone(), positions);
        let effort = Effort::of(positions / undecided.len().div_ceil(step).max(1) as u64);
        for position in undecided.step_by(step).rev() {
            if self.review.outlook(position) == Outlook::Unknown && !self.is_cancelled() {
                self.decide(position, effort);
            }
        }
    }

    /// Looks for a line that clears a position, or a proof that there is none.
    pub(super) fn decide(&mut self, position: usize, effort: Effort) -> Outlook {
        let board = self.review.board(position);
        let share = if board.block_count() <= PROVABLE { SHARE_IF_PROVABLE } else { 1.0 };
        let found = self.improve(board, Goal::Clear, effort.share(share), &[]);
        let finding = match found.verdict {
            Verdict::Cleared => Finding::Clears(found.moves),
            Verdict::Impossible => Finding::Impossible,
            Verdict::Unknown => solver::prove(board, &effort.share(1.0 - share).options(Goal::Clear, self.cancelled)),
        };
        match finding {
            Finding::Clears(line) => self.review.offer(position, &line),
            Finding::Impossible => self.review.note_lost(position),
            Finding::Undecided => {}
        }
        self.review.outlook(position)
    }

    fn find_trapped(&mut self, most: u64) {
        let review = &self.review;
        if let Some((board, pop)) = review.turning_point().and_then(|index| review.game().moves().nth(index)) {
            self.review.trapped = trapped(board, &pop.group, |seen| seen as u64 > most || self.is_cancelled());
        }
    }

    fn sweep(&mut self, positions: u64, report: &mut dyn FnMut(&mut Review, f64)) {
        let all = 0..self.review.moves() + 1;
        let chosen: Vec<usize> = all.clone().step_by(self.step_through(all, positions)).collect();
        let (total, mut done) = (chosen.iter().map(|&position| self.weight(position)).sum::<u64>(), 0);
        for some in chosen.chunks(chosen.len().div_ceil(REPORTS)) {
            for &position in some {
                if self.is_cancelled() {
                    return;
                }
                self.follow_plan(position);
                self.search(position, Effort::of(positions * self.weight(position) / total));
                done += self.weight(position);
            }
            report(&mut self.review, done as f64 / total as f64);
        }
    }

    /// 1, or more on a large board, since a search with too little effort finds nothing.
    fn step_through(&self, range: std::ops::Range<usize>, positions: u64) -> usize {
        let needed: u64 = range.map(|position| self.weight(position)).sum();
        needed.div_ceil(positions.max(1)).clamp(1, self.review.moves() as u64 + 1) as usize
    }

    /// About how many positions the narrowest search from here looks at.
    fn weight(&self, position: usize) -> u64 {
        u64::from(self.review.board(position).block_count() + 1).pow(2)
    }

    /// The worst first. A better line after one move can make the next look bad, so the list is drawn up anew each time.
    fn check_suspects(&mut self, depth: Depth, positions: u64, report: &mut dyn FnMut(&mut Review, f64)) {
        let mut spent = 0;
        while let Some(index) = self.review.worst_suspect().filter(|_| spent < positions && !self.is_cancelled()) {
            spent += self.decide_thoroughly(index + 1, depth);
            if self.review.is_suspect(index) {
                spent += self.search_thoroughly(index + 1, depth);
            }
            report(&mut self.review, spent as f64 / positions as f64);
        }
    }

    fn positions_at(&self, position: usize, depth: Depth) -> u64 {
        depth * u64::from(self.review.board(position).block_count().min(LARGEST_TO_JUDGE) + 1)
    }

    /// Returns about how many positions it took. An answer mostly comes long before they run out.
    fn decide_thoroughly(&mut self, position: usize, depth: Depth) -> u64 {
        if self.review.depths[position] >= depth || self.review.outlook(position) != Outlook::Unknown {
            return 0;
        }
        let is_turn = position > 0 && self.review.is_last_chance(position - 1);
        let positions = self.positions_at(position, depth) * if is_turn { FOR_THE_TURN } else { 1 };
        if self.decide(position, Effort::of(positions)) != Outlook::Unknown {
            return positions / 8;
        }
        // On a small board that went mostly to a proof, so the search for a way gets as much again, and more.
        let board = self.review.board(position);
        if is_turn && board.block_count() <= PROVABLE {
            self.review.offer(position, &self.improve(board, Goal::Clear, Effort::of(2 * positions), &[]).moves);
        }
        positions
    }

    /// Gives the move that led to a position every chance to score. Returns how many positions that may have taken.
    fn search_thoroughly(&mut self, position: usize, depth: Depth) -> u64 {
        let positions = self.positions_at(position, depth);
        let (is_new, mut spent) = (self.review.depths[position] < depth, 0);
        // The plan may go wrong only near its end, so it is also given new endings.
        let plan = self.follow_plan(position);
        for kept in [plan.len() / 3, plan.len() * 2 / 3].into_iter().filter(|&kept| kept > 0) {
            let mut game = Classic::new(*self.review.game().rules(), self.review.board(position).clone());
            plan[..kept].iter().for_each(|&at| drop(game.apply(Command::Click(at))));
            let ending = self.improve(game.board(), Goal::Score, Effort::of(positions / 6), &[]).moves;
            self.review.offer(position, &[&plan[..kept], &ending].concat());
            spent += positions / 6;
        }
        if is_new {
            spent += positions;
            self.search(position, Effort::of(positions));
        }
        // A search that was cut short is no evidence.
        if !self.is_cancelled() {
            self.review.note_checked(position, depth);
        }
        spent.max(1)
    }

    /// Many a move does no harm to the plan that it departs from. Returns what is left of that plan.
    fn follow_plan(&mut self, position: usize) -> Vec<Pos> {
        let review = &self.review;
        let Some(before) = position.checked_sub(1) else { return Vec::new() };
        let Some(pop) = review.played(before) else { return Vec::new() };
        let plan = carry_over(review.board(before), &review.line(before).moves, &pop.group);
        // With no effort, the solver only finishes the line that it is given.
        let finished = self.improve(review.board(position), Goal::Score, Effort::of(0), &plan);
        self.review.offer(position, &finished.moves);
        plan
    }

    pub(super) fn search(&mut self, position: usize, effort: Effort) {
        let found = self.improve(self.review.board(position), Goal::Score, effort, &self.review.line(position).moves);
        self.review.offer(position, &found.moves);
        self.review.note_searched(position);
        if found.verdict == Verdict::Impossible {
            self.review.note_lost(position);
        }
    }

    fn improve(&self, board: &Board, goal: Goal, effort: Effort, known: &[Pos]) -> solver::Solution {
        solver::improve(board, self.review.game().rules(), &effort.options(goal, self.cancelled), known)
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
