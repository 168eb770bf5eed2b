//! Whether a board can be cleared.

use super::effort::Effort;
use crate::rules::{Board, ClassicRules, Pos};
use crate::solver::{self, Finding, Goal, Verdict};
use serde::{Deserialize, Serialize};
use std::sync::atomic::AtomicBool;

/// On a board of up to this many blocks, looking for a line gets only this share of the effort, and proof the rest.
pub(super) const PROVABLE: u32 = 80;
const SHARE_IF_PROVABLE: f64 = 0.125;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// The coach knows a line that clears it.
    Clearable,
    /// Proved.
    Impossible,
    Unknown,
}

impl From<Verdict> for Outlook {
    fn from(verdict: Verdict) -> Outlook {
        match verdict {
            Verdict::Cleared => Outlook::Clearable,
            Verdict::Impossible => Outlook::Impossible,
            Verdict::Unknown => Outlook::Unknown,
        }
    }
}

/// Looks for a line that clears `board`, or a proof that there is none. Returns the line too, if it finds one.
pub fn decide(board: &Board, rules: &ClassicRules, effort: Effort, cancelled: &AtomicBool) -> (Outlook, Vec<Pos>) {
    let share = if board.block_count() <= PROVABLE { SHARE_IF_PROVABLE } else { 1.0 };
    let found = solver::improve(board, rules, &effort.share(share).options(Goal::Clear, cancelled), &[]);
    match found.verdict {
        Verdict::Cleared => (Outlook::Clearable, found.moves),
        Verdict::Impossible => (Outlook::Impossible, Vec::new()),
        Verdict::Unknown => match solver::prove(board, &effort.share(1.0 - share).options(Goal::Clear, cancelled)) {
            Finding::Clears(line) => (Outlook::Clearable, line),
            Finding::Impossible => (Outlook::Impossible, Vec::new()),
            Finding::Undecided => (Outlook::Unknown, Vec::new()),
        },
    }
}
