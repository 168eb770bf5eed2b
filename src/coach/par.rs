//! The coach's own score on a board, which medals are measured against.

use super::worker::release_memory;
use crate::rules::{Board, ClassicRules};
use crate::solver::{self, Options, Solution};
use std::time::Duration;

/// A count and not a time, so that everyone's daily board is measured against the same score. Each of the
/// many games that the tests finish starts such a search, so theirs is short.
const POSITIONS: u64 = if cfg!(test) { 20_000 } else { 600_000 };
/// On a board with more cells than this, that count would take too long.
const LARGE: usize = 256;
const PATIENCE_IF_LARGE: Duration = Duration::from_secs(4);
const MEMORY: usize = 32 << 20;

/// The coach's line. It searches, so it is not for the main thread.
pub fn par_line(board: &Board, rules: &ClassicRules) -> Solution {
    let cells = usize::from(board.width()) * usize::from(board.height());
    let time = if cells > LARGE { PATIENCE_IF_LARGE } else { Duration::MAX };
    let options = Options { positions: POSITIONS, time, memory: MEMORY, ..Options::default() };
    let line = solver::improve(board, rules, &options, &[]);
    release_memory();
    line
}
