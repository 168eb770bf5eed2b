//! Narrows and widens a running beam so that it ends when it should.

use super::beam::Plan;
use super::budget::Budget;

/// A position has moves in proportion to its blocks, and this much work besides.
const OVERHEAD: f64 = 8.0;

/// What a unit of effort costs, as a share of the budget. Expanding a position takes a unit for each of its blocks.
#[derive(Clone, Copy, Default)]
pub struct Price {
    spent: f64,
    effort: f64,
}

impl Price {
    /// The width of the beam that `share` of the budget buys from `left` blocks on. Boundless while nothing is known.
    pub fn width(&self, share: f64, left: u32, stride: usize) -> usize {
        let left = f64::from(left);
        let effort = (left / stride as f64 + 1.0) * (left / 2.0 + OVERHEAD);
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
    pub fn width(&self, left: u32, plan: &Plan) -> usize {
        // Any narrower and vector lanes would lie idle, which saves nothing.
        const NARROWEST: usize = 8;
        self.price.width(self.until - self.spent, left, plan.stride).max(NARROWEST).min(plan.width)
    }

    /// Books a layer in which `expanded` positions had `children` in all.
    pub fn charge(&mut self, left: u32, expanded: usize, children: usize) {
        // The price drifts as the board empties, so old layers fade.
        const MEMORY: f64 = 0.9;
        self.budget.charge(children as u64);
        let spent = self.budget.spent();
        self.price.spent = self.price.spent * MEMORY + (spent - self.spent);
        self.price.effort = self.price.effort * MEMORY + expanded as f64 * (f64::from(left) + OVERHEAD);
        self.spent = spent;
    }

    pub fn must_stop(&self) -> bool {
        self.budget.is_over()
    }
}
