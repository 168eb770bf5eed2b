//! The values that a match is played by.

use super::skill::{self, Skill};
use crate::rules::params::*;
use crate::rules::rush::{ChargeRules, Clearing, RushRules};

rule_values! {
    /// The rule values of Versus. `config.toml` describes each.
    #[derive(Copy)]
    pub struct VersusRules {
        /// None for a second player. It changes nothing in the rules: a computer's moves come in as anyone's do.
        #[serde(with = "skill")]
        rival: Option<Skill> = Some(Skill::Normal) => NO_NUMBER,
        rounds_to_win: u8 = 2 => 1..=5,
        width: u8 = 10 => SIDE,
        height: u8 = 14 => SIDE,
        colors: u8 = 3 => COLORS,
        level_seconds: u32 = 20 => LEVEL_SECONDS,
        interval_ms: u32 = 4000 => INTERVAL,
        speedup_percent: u8 = 9 => SPEEDUP,
        last_chance_ms: u32 = 2000 => LAST_CHANCE,
        refill_percent: u8 = 45 => REFILL,
        charges: ChargeRules = ChargeRules::default() => NO_NUMBER,
        attack_size: u32 = 5 => 2..=10_000,
        attack_percent: u32 = 25 => 0..=1000,
        chain_percent: u32 = 25 => 0..=1000,
        growth_percent: u32 = 30 => 0..=1000,
        warning_ms: u32 = 3000 => 500..=60_000,
        landing_blocks: u32 = 20 => 1..=10_000,
        handicap_percent: u32 = 40 => 0..=1000,
        #[serde(default, with = "crate::rules::stored::added")]
        stone_size: u32 = 1 => 0..=10_000,
    }
}

impl VersusRules {
    pub const MOST_HANDICAP: u8 = 4;

    /// Those of a field with so many steps of handicap. No level adds a color: a row has the colors of the level in
    /// which it is drawn, so the faster player would get other rows.
    pub fn field(&self, handicap: u8) -> RushRules {
        RushRules {
            width: self.width,
            height: self.height,
            start_level: 1,
            level_seconds: self.level_seconds,
            colors: self.colors,
            max_colors: self.colors,
            levels_per_color: 1,
            interval_ms: (u64::from(self.interval_ms) * u64::from(self.help_percent(handicap)) / 100) as u32,
            speedup_percent: self.speedup_percent,
            min_interval_ms: 10,
            last_chance_ms: self.last_chance_ms,
            refill_percent: self.refill_percent,
            charges: self.charges,
            blast_points: 3,
            opening_charges: 0,
            levels: Vec::new(),
        }
    }

    /// How much longer its rows wait, how much stronger its attacks are, and how much weaker the rival's.
    pub fn help_percent(&self, handicap: u8) -> u32 {
        100 + u32::from(handicap) * self.handicap_percent
    }

    /// How strong attacks are in a level, beside the first.
    pub fn strength_percent(&self, level: u32) -> u32 {
        100 + (level - 1) * self.growth_percent
    }

    /// The blocks that a click sends. `handicaps` are the attacker's and the rival's.
    pub fn attack(&self, clearing: &Clearing, level: u32, handicaps: [u8; 2]) -> u32 {
        let popped = Some(clearing.group_size()).filter(|&size| size >= self.attack_size);
        let chain = 100 + clearing.blasts.len().saturating_sub(1) as u32 * self.chain_percent;
        let [own, rivals] = handicaps.map(|steps| self.help_percent(steps));
        let factors = [
            popped.unwrap_or(0) + clearing.hits().count() as u32,
            self.attack_percent,
            chain,
            self.strength_percent(level),
            own,
        ];
        let blocks = factors.map(u128::from).into_iter().product::<u128>().div_ceil(1_000_000 * u128::from(rivals));
        blocks.try_into().unwrap_or(u32::MAX)
    }
}
