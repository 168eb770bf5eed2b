//! The values that set the difficulty of Rush.

use super::Charge;
use crate::rules::params::*;
use crate::rules::{Score, Ticks};

const LEVEL: Allowed = 1..=RushRules::LAST_LEVEL;

rule_values! {
    /// The rule values of Rush. `config.toml` describes each.
    pub struct RushRules {
        width: u8 = 10 => SIDE,
        height: u8 = 14 => SIDE,
        start_level: u32 = 1 => LEVEL,
        level_seconds: u32 = 15 => LEVEL_SECONDS,
        colors: u8 = 4 => COLORS,
        max_colors: u8 = 5 => COLORS,
        levels_per_color: u32 = 30 => COUNT,
        interval_ms: u32 = 2500 => INTERVAL,
        speedup_percent: u8 = 13 => SPEEDUP,
        min_interval_ms: u32 = 10 => INTERVAL,
        last_chance_ms: u32 = 2000 => LAST_CHANCE,
        refill_percent: u8 = 45 => REFILL,
        charges: ChargeRules = ChargeRules::default() => NO_NUMBER,
        blast_points: u32 = 3 => 0..=1_000_000,
        #[serde(default, with = "crate::rules::stored::added")]
        opening_charges: u32 = 2 => 0..=10,
        #[serde(default)]
        levels: Vec<RushOverride> = Vec::new() => OVERRIDES,
    }
}

rule_values! {
    /// What earns each charge and how far it reaches, in every mode that has them.
    #[derive(Copy)]
    pub struct ChargeRules {
        cross_size: u32 = 6 => 2..=10_000,
        bomb_size: u32 = 9 => 2..=10_000,
        nova_size: u32 = 12 => 2..=10_000,
        bomb_radius: u8 = 3 => 1..=64,
    }
}

impl ChargeRules {
    /// The smallest pop that earns a charge.
    pub fn size_for(&self, charge: Charge) -> u32 {
        [self.cross_size, self.bomb_size, self.nova_size][charge as usize]
    }

    /// The strongest charge that a pop of `size` blocks earns.
    pub fn charge_for(&self, size: u32) -> Option<Charge> {
        Charge::ALL.into_iter().rfind(|&charge| size >= self.size_for(charge))
    }
}

rule_values! {
    /// Values that replace the computed ones in one level.
    #[derive(Copy)]
    pub struct RushOverride {
        #[serde(default)]
        level: u32 = 0 => LEVEL,
        colors: Option<u8> = None => COLORS,
        interval_ms: Option<u32> = None => INTERVAL,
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

    /// The values of a level, overrides included.
    pub fn level(&self, number: u32) -> RushLevel {
        let kept = 100 - u64::from(self.speedup_percent.min(100));
        let interval_ms = (1..number.min(Self::LAST_LEVEL)).fold(u64::from(self.interval_ms), |ms, _| ms * kept / 100);
        let colors = colors_in_level(number, self.colors, self.max_colors, self.levels_per_color);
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

    pub fn pop_points(&self, size: u32, level: u32) -> Score {
        Score::from(size).pow(2) * Score::from(level)
    }

    /// For the blocks that a chain of so many charges hit. The ranges keep this under 2⁵⁴.
    pub fn chain_points(&self, blocks: u32, charges: u32, level: u32) -> Score {
        [blocks, charges, self.blast_points, level].map(Score::from).into_iter().product()
    }
}
