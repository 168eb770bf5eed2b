//! For tests: searches that do not come back.

use crate::rules::ClassicRules;
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

/// Marks the rules whose searches stall, so that the tests running beside one are not held up.
const MARK: u32 = 31_337;
static GATE: RwLock<()> = RwLock::new(());

/// While it lives, every search under [`Stall::config`] waits.
pub struct Stall(#[expect(dead_code, reason = "held for its drop")] RwLockWriteGuard<'static, ()>);

impl Stall {
    pub fn begin() -> Stall {
        Stall(GATE.write().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn config() -> String {
        format!("[classic]\nclear_bonus = {MARK}\n")
    }
}

pub(super) fn wait(rules: &ClassicRules) {
    if rules.clear_bonus == MARK {
        drop(GATE.read());
    }
}
