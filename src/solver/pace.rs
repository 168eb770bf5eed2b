//! Narrows and widens a running beam so that it ends when it should.
//!
//! Every layer gets the same effort. A beam therefore widens as the board empties, which is where it takes many
//! lines to find one that clears.

use super::budget::Budget;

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
