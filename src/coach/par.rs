//! The coach's own score on a board, which medals are measured against.

use super::effort::MEMORY;
use crate::rules::{Board, ClassicRules};
use crate::solver::{self, Options, Solution};
use std::time::Duration;

/// A count and not a time, so that everyone's board is measured against the same score. Each of the
/// many games that the tests finish starts such a search, so theirs is short.
const POSITIONS: u64 = if cfg!(test) { 20_000 } else { 600_000 };
/// On a board with more cells than this a position takes longer, so the search gets fewer in proportion.
const LARGE: u64 = 256;

/// The coach's line. It searches, so it is not for the main thread.
pub fn par_line(board: &Board, rules: &ClassicRules) -> Solution {
    let cells = u64::from(board.width()) * u64::from(board.height());
    let positions = POSITIONS * LARGE / cells.max(LARGE);
    let options = Options { positions, time: Duration::MAX, memory: MEMORY, ..Options::default() };
    solver::improve(board, rules, &options, &[])
}
