//! The values that a match is played by.

use crate::language::tr;
use crate::rules::params::{OutOfRange, Ranges, RuleValue, rule_values};
use crate::rules::rush::{Clearing, RushRules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::ops::RangeInclusive;

/// How well a computer rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

impl RuleValue for Skill {}

impl Skill {
    pub const ALL: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
    /// What the config and the command line call a rival with no skill to set.
    pub const HUMAN: &str = "human";

    pub fn key(self) -> &'static str {
        match self {
            Skill::Easy => "easy",
            Skill::Normal => "normal",
            Skill::Hard => "hard",
        }
    }

    /// That of a rival, who with None is a second player.
    pub fn key_of(rival: Option<Skill>) -> &'static str {
        rival.map_or(Skill::HUMAN, Skill::key)
    }

    /// In any letter case.
    pub fn named(name: &str) -> Option<Skill> {
        Skill::ALL.into_iter().find(|skill| skill.key().eq_ignore_ascii_case(name.trim()))
    }
}

rule_values! {
    /// The rule values of Versus. `config.toml` describes each.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct VersusRules {
        /// None for a second player. It changes nothing in the rules: a computer's moves come in as anyone's do.
        #[serde(deserialize_with = "rival", serialize_with = "rival_name")]
        rival: Option<Skill> = Some(Skill::Normal),
        rounds_to_win: u8 = 2,
        width: u8 = 10,
        height: u8 = 14,
        colors: u8 = 3,
        level_seconds: u32 = 20,
        interval_ms: u32 = 4000,
        speedup_percent: u8 = 9,
        last_chance_ms: u32 = 2000,
        refill_percent: u8 = 45,
        cross_size: u32 = 6,
        bomb_size: u32 = 9,
        nova_size: u32 = 12,
        bomb_radius: u8 = 3,
        attack_size: u32 = 5,
        attack_percent: u32 = 25,
        chain_percent: u32 = 25,
        growth_percent: u32 = 30,
        warning_ms: u32 = 3000,
        landing_blocks: u32 = 20,
        handicap_percent: u32 = 40,
    }
}

fn rival_name<S: Serializer>(rival: &Option<Skill>, out: S) -> Result<S::Ok, S::Error> {
    // A replay stores its place in `Skill::ALL`.
    if !out.is_human_readable() {
        return rival.map(|skill| skill as u8).serialize(out);
    }
    out.serialize_str(Skill::key_of(*rival))
}

fn rival<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Skill>, D::Error> {
    if !value.is_human_readable() {
        let skill =
            |place: u8| Skill::ALL.get(usize::from(place)).copied().ok_or_else(|| de::Error::custom("no such rival"));
        return Option::deserialize(value)?.map(skill).transpose();
    }
    struct Name;
    impl de::Visitor<'_> for Name {
        type Value = Option<Skill>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("easy, normal, hard or human")
        }

        fn visit_str<E: de::Error>(self, name: &str) -> Result<Option<Skill>, E> {
            match Skill::named(name) {
                None if !name.trim().eq_ignore_ascii_case(Skill::HUMAN) => {
                    Err(E::custom(tr!("the-choices", choices = "easy, normal, hard, human")))
                }
                skill => Ok(skill),
            }
        }
    }
    value.deserialize_str(Name)
}

impl VersusRules {
    pub const MOST_HANDICAP: u8 = 4;

    /// The values allowed for a whole-number key.
    pub fn allowed(key: &str) -> Option<RangeInclusive<u32>> {
        Some(match key {
            "rounds_to_win" => 1..=5,
            "attack_size" => 2..=10_000,
            "attack_percent" | "chain_percent" | "growth_percent" | "handicap_percent" => 0..=1000,
            "warning_ms" => 500..=60_000,
            "landing_blocks" => 1..=10_000,
            _ => return RushRules::allowed(key),
        })
    }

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
            cross_size: self.cross_size,
            bomb_size: self.bomb_size,
            nova_size: self.nova_size,
            bomb_radius: self.bomb_radius,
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
