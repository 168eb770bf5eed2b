//! What one thread may spend, and how a beam keeps to it.

use super::{Clock, Options};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Amounts are shares of the whole, from 0 to 1, by whichever limit is nearer. With time to spare they depend on
/// positions alone, and so does everything planned from them.
pub struct Budget<'a> {
    clock: Option<Clock>,
    started: Duration,
    time: Duration,
    positions: u64,
    looked_at: u64,
    cancel: Option<&'a AtomicBool>,
    /// Set when any thread finds that there is nothing left to search for.
    settled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(options: &Options<'a>, started: Duration, settled: &'a AtomicBool) -> Budget<'a> {
        // One position is charged at once, or the clock would lead at the very start.
        Budget {
            clock: options.clock_if_timed(),
            started,
            time: options.time,
            positions: options.positions,
            looked_at: 1,
            cancel: options.cancel,
            settled,
        }
    }

    pub fn charge(&mut self, positions: u64) {
        self.looked_at += positions;
    }

    pub fn looked_at(&self) -> u64 {
        self.looked_at
    }

    pub fn spent(&self) -> f64 {
        let elapsed = self.clock.map_or(Duration::ZERO, |now| now().saturating_sub(self.started));
        let time = elapsed.div_duration_f64(self.time.max(Duration::from_nanos(1)));
        time.max(self.looked_at as f64 / self.positions as f64)
    }

    pub fn is_over(&self) -> bool {
        self.settled.load(Ordering::Relaxed)
            || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.spent() >= 1.0
    }
}

// Narrows and widens a running beam so that it ends when it should.
//
// Every layer gets the same effort. A beam therefore widens as the board empties, which is where it takes many
// lines to find one that clears.

/// Any narrower and vector lanes would lie idle, which saves nothing.
pub const NARROWEST: usize = 8;

/// A position has moves in proportion to its blocks, and this much work besides.
const OVERHEAD: usize = 40;

/// What it takes to expand a position with `left` blocks.
pub fn effort(left: u32) -> usize {
    left as usize + OVERHEAD
}

/// What a unit of effort costs, as a share of the budget.
#[derive(Clone, Copy, Default)]
pub struct Price {
    spent: f64,
    effort: f64,
}

impl Price {
    /// How wide a beam can start with `left` blocks, on `share` of the budget. Boundless while nothing is known.
    pub fn width(&self, share: f64, left: u32, stride: usize) -> usize {
        let effort = ((left as usize / stride + 1) * effort(left)) as f64;
        if self.spent > 0.0 { (share * self.effort / (self.spent * effort)) as usize } else { usize::MAX }
    }
}

pub struct Pace<'a, 'b> {
    budget: &'a mut Budget<'b>,
    price: &'a mut Price,
    /// How much of the budget should be spent when the run ends.
    until: f64,
    spent: f64,
}

impl<'a, 'b> Pace<'a, 'b> {
    pub fn new(budget: &'a mut Budget<'b>, price: &'a mut Price, until: f64) -> Pace<'a, 'b> {
        Pace { spent: budget.spent(), budget, price, until }
    }

    /// For the next layer, whose positions have about `left` blocks.
    pub fn width(&self, left: u32, stride: usize) -> usize {
        self.price.width(self.until - self.spent, left, stride).max(NARROWEST)
    }

    /// Books a layer that kept `expanded` positions, of the `looked_at`.
    pub fn charge(&mut self, left: u32, expanded: usize, looked_at: usize) {
        // The price drifts as the board empties, so old layers fade.
        const FADE: f64 = 0.9;
        self.budget.charge(looked_at as u64);
        let spent = self.budget.spent();
        self.price.spent = self.price.spent * FADE + (spent - self.spent);
        self.price.effort = self.price.effort * FADE + (expanded * effort(left)) as f64;
        self.spent = spent;
    }

    pub fn must_stop(&self) -> bool {
        self.budget.is_over()
    }
}
