//! Searches that do not come back.

use crate::rules::ClassicRules;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

/// Marks the rules whose searches stall, so that the tests running beside one are not held up.
const MARK: u32 = 31_337;
static GATE: RwLock<()> = RwLock::new(());
static REACHED: AtomicBool = AtomicBool::new(false);

/// While it lives, every search under [`Stall::config`] waits.
pub struct Stall(#[expect(dead_code, reason = "held for its drop")] RwLockWriteGuard<'static, ()>);

impl Stall {
    pub fn begin() -> Stall {
        let gate = GATE.write().unwrap_or_else(PoisonError::into_inner);
        REACHED.store(false, Ordering::SeqCst);
        Stall(gate)
    }

    pub fn has_caught_one(&self) -> bool {
        REACHED.load(Ordering::SeqCst)
    }

    pub fn config() -> String {
        format!("[classic]\nclear_bonus = {MARK}\n")
    }
}

pub fn wait(rules: &ClassicRules) {
    if rules.clear_bonus == MARK {
        REACHED.store(true, Ordering::SeqCst);
        drop(GATE.read());
    }
}
