//! What one thread may spend, and how a beam keeps to it.
//!
//! A running beam is narrowed and widened so that it ends when it should. Every layer gets the same effort. A beam
//! therefore widens as the board empties, which is where it takes many lines to find one that clears.

use super::Options;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Any narrower and vector lanes would lie idle, which saves nothing.
pub const NARROWEST: usize = 8;

/// A position has moves in proportion to its blocks, and this much work besides.
const OVERHEAD: usize = 40;

/// What it takes to expand a position with `left` blocks.
pub fn effort(left: u32) -> usize {
    left as usize + OVERHEAD
}

/// Amounts are shares of the whole, from 0 to 1, by whichever limit is nearer. With time to spare they depend on
/// positions alone, and so does everything planned from them.
pub struct Budget<'a> {
    options: Options<'a>,
    started: Duration,
    pub looked_at: u64,
    /// Set when any thread finds that there is nothing left to search for.
    settled: &'a AtomicBool,
    /// What the latest layers have cost, and for how much effort.
    recent_cost: f64,
    recent_effort: f64,
}

impl<'a> Budget<'a> {
    pub fn new(options: &Options<'a>, started: Duration, settled: &'a AtomicBool) -> Budget<'a> {
        // One position is charged at once, or the clock would lead at the very start.
        Budget { options: *options, started, looked_at: 1, settled, recent_cost: 0.0, recent_effort: 0.0 }
    }

    pub fn charge(&mut self, positions: u64) {
        self.looked_at += positions;
    }

    pub fn spent(&self) -> f64 {
        let elapsed = self.options.now().saturating_sub(self.started);
        let time = elapsed.div_duration_f64(self.options.time.max(Duration::from_nanos(1)));
        time.max(self.looked_at as f64 / self.options.positions as f64)
    }

    pub fn is_over(&self) -> bool {
        self.settled.load(Ordering::Relaxed)
            || self.options.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.spent() >= 1.0
    }

    /// How wide a beam can start with `left` blocks, on `share` of the budget. Boundless while nothing is known.
    pub fn width(&self, share: f64, left: u32, stride: usize) -> usize {
        let cost = self.recent_cost * ((left as usize / stride + 1) * effort(left)) as f64;
        if cost > 0.0 { (share * self.recent_effort / cost) as usize } else { usize::MAX }
    }

    /// Notes that it cost this share to expand so many positions, with about `left` blocks each.
    pub fn note_layer(&mut self, cost: f64, expanded: usize, left: u32) {
        // The price drifts as the board empties, so old layers fade.
        const FADE: f64 = 0.9;
        self.recent_cost = self.recent_cost * FADE + cost;
        self.recent_effort = self.recent_effort * FADE + (expanded * effort(left)) as f64;
    }
}
