//! The values that set the difficulty of Rush.

use super::Charge;
use crate::rules::params::{self, OutOfRange, Ranges, RuleValue, rule_values};
use crate::rules::{Score, Ticks};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

rule_values! {
    /// The rule values of Rush. `config.toml` describes each.
    #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct RushRules {
        width: u8 = 10,
        height: u8 = 14,
        start_level: u32 = 1,
        level_seconds: u32 = 20,
        colors: u8 = 3,
        max_colors: u8 = 5,
        levels_per_color: u32 = 4,
        interval_ms: u32 = 3000,
        speedup_percent: u8 = 9,
        min_interval_ms: u32 = 10,
        last_chance_ms: u32 = 2000,
        refill_percent: u8 = 45,
        cross_size: u32 = 6,
        bomb_size: u32 = 9,
        nova_size: u32 = 12,
        bomb_radius: u8 = 3,
        blast_points: u32 = 3,
        #[serde(default, with = "crate::rules::stored::added")]
        opening_charges: u32 = 0,
        #[serde(default)]
        levels: Vec<RushOverride> = Vec::new(),
    }
}

rule_values! {
    /// Values that replace the computed ones in one level.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct RushOverride {
        #[serde(default)]
        level: u32 = 0,
        colors: Option<u8> = None,
        interval_ms: Option<u32> = None,
    }
}

/// One row of the level table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushLevel {
    /// From 1.
    pub number: u32,
    pub colors: u8,
    /// Time between rows.
    pub interval_ms: u32,
}

impl RushLevel {
    pub fn interval(&self) -> Ticks {
        Ticks::from_millis(self.interval_ms).max(Ticks(1))
    }
}

impl RushRules {
    /// It lasts for ever, so that no wait in a replay brings events without end.
    pub const LAST_LEVEL: u32 = 999;

    /// The values allowed for a whole-number key.
    pub fn allowed(key: &str) -> Option<RangeInclusive<u32>> {
        Some(match key {
            "level" | "start_level" => 1..=Self::LAST_LEVEL,
            "level_seconds" => 1..=3600,
            "speedup_percent" => 0..=50,
            "last_chance_ms" => 0..=60_000,
            "refill_percent" => 0..=75,
            "cross_size" | "bomb_size" | "nova_size" => 2..=10_000,
            "bomb_radius" => 1..=64,
            "opening_charges" => 0..=10,
            "blast_points" => 0..=1_000_000,
            _ => return params::allowed(key),
        })
    }

    /// The values of a level, overrides included.
    pub fn level(&self, number: u32) -> RushLevel {
        let kept = 100 - u64::from(self.speedup_percent.min(100));
        let interval_ms = (1..number.min(Self::LAST_LEVEL)).fold(u64::from(self.interval_ms), |ms, _| ms * kept / 100);
        let colors = params::colors_in_level(number, self.colors, self.max_colors, self.levels_per_color);
        let exception = self.levels.iter().find(|it| it.level == number).copied().unwrap_or_default();
        RushLevel {
            number,
            colors: exception.colors.unwrap_or(colors),
            interval_ms: exception.interval_ms.unwrap_or((interval_ms as u32).max(self.min_interval_ms)),
        }
    }

    pub fn level_length(&self) -> Ticks {
        Ticks(u64::from(self.level_seconds.max(1)) * Ticks::PER_SECOND)
    }

    /// The smallest pop that earns a charge.
    pub fn size_for(&self, charge: Charge) -> u32 {
        match charge {
            Charge::Cross => self.cross_size,
            Charge::Bomb => self.bomb_size,
            Charge::Nova => self.nova_size,
        }
    }

    /// The strongest charge that a pop of `size` blocks earns.
    pub fn charge_for(&self, size: u32) -> Option<Charge> {
        Charge::ALL.into_iter().rfind(|&charge| size >= self.size_for(charge))
    }

    pub fn pop_points(&self, size: u32, level: u32) -> Score {
        Score::from(size).pow(2) * Score::from(level)
    }

    /// For the blocks that a chain of so many charges hit. The ranges keep this under 2⁵⁴.
    pub fn chain_points(&self, blocks: u32, charges: u32, level: u32) -> Score {
        [blocks, charges, self.blast_points, level].map(Score::from).into_iter().product()
    }
}
