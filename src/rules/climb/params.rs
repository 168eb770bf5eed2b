//! The values that set the difficulty of Climb. A tier is a difficulty.

use crate::rules::Score;
use crate::rules::params::{OutOfRange, Ranges, RuleValue, rule_values};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

rule_values! {
    /// The rule values of Climb. `config.toml` describes each.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct ClimbRules {
        width: u8 = 8,
        height: u8 = 10,
        colors: u8 = 4,
        stages: u32 = 8,
        clicks: u32 = 10,
        quota: u32 = 250,
        growth_percent: u32 = 52,
        misses: u32 = 1,
        twist_every: u32 = 3,
    }
}

impl ClimbRules {
    /// The values allowed for a whole-number key.
    pub fn allowed(key: &str) -> Option<RangeInclusive<u32>> {
        Some(match key {
            "width" | "height" => 5..=16,
            "colors" => 3..=6,
            "stages" | "twist_every" => 1..=20,
            "clicks" => 1..=20,
            "quota" => 1..=100_000,
            "growth_percent" => 0..=200,
            "misses" => 0..=9,
            _ => return None,
        })
    }

    /// Rounded down to two digits. Stages count from 1.
    pub fn quota_of(&self, stage: u32) -> Score {
        let grow = |quota: Score, _| quota.saturating_mul(100 + Score::from(self.growth_percent)) / 100;
        let exact = (1..stage).fold(Score::from(self.quota), grow).max(1);
        exact - exact % Score::pow(10, exact.ilog10().saturating_sub(1))
    }
}
