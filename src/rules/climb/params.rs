//! The values that set the difficulty of Climb. A tier is a difficulty.

use crate::rules::Score;
use crate::rules::params::*;

rule_values! {
    /// The rule values of Climb. `config.toml` describes each.
    #[derive(Copy)]
    pub struct ClimbRules {
        width: u8 = 8 => 5..=16,
        height: u8 = 10 => 5..=16,
        colors: u8 = 4 => 3..=6,
        stages: u32 = 8 => 1..=20,
        clicks: u32 = 10 => 1..=20,
        quota: u32 = 250 => 1..=100_000,
        growth_percent: u32 = 52 => 0..=200,
        misses: u32 = 1 => 0..=9,
        twist_every: u32 = 3 => 1..=20,
    }
}

impl ClimbRules {
    /// Rounded down to two digits. Stages count from 1.
    pub fn quota_of(&self, stage: u32) -> Score {
        let grow = |quota: Score, _| quota.saturating_mul(100 + Score::from(self.growth_percent)) / 100;
        let exact = (1..stage).fold(Score::from(self.quota), grow).max(1);
        exact - exact % Score::pow(10, exact.ilog10().saturating_sub(1))
    }
}
