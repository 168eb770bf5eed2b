//! Version 2, which adds Rush to version 1. Frozen: no field or case here may be added, removed, moved or retyped.

use super::layout::{Layout, plain_layout};
use super::v1::rules::{ArcadeRules, ClassicRules};
use crate::rules;
use crate::rules::rush;
use crate::store::scores as live;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
    Rush(RushRules),
}

impl Layout for Rules {
    type Live = rules::Rules;

    fn from_live(live: &rules::Rules) -> Option<Rules> {
        match live {
            rules::Rules::Classic(rules) => Layout::from_live(rules).map(Rules::Classic),
            rules::Rules::Arcade(rules) => Layout::from_live(rules).map(Rules::Arcade),
            rules::Rules::Rush(rules) => Layout::from_live(rules).map(Rules::Rush),
            rules::Rules::Versus(_) => None,
        }
    }

    fn into_live(self) -> Option<rules::Rules> {
        match self {
            Rules::Classic(rules) => rules.into_live().map(rules::Rules::Classic),
            Rules::Arcade(rules) => rules.into_live().map(rules::Rules::Arcade),
            Rules::Rush(rules) => rules.into_live().map(rules::Rules::Rush),
        }
    }
}

plain_layout!(RushRules for rush::RushRules {
    width: u8,
    height: u8,
    start_level: u32,
    level_seconds: u32,
    colors: u8,
    max_colors: u8,
    levels_per_color: u32,
    interval_ms: u32,
    speedup_percent: u8,
    min_interval_ms: u32,
    last_chance_ms: u32,
    refill_percent: u8,
    cross_size: u32,
    bomb_size: u32,
    nova_size: u32,
    bomb_radius: u8,
    blast_points: u32,
    levels: Vec<RushOverride>,
});

plain_layout!(RushOverride for rush::RushOverride { level: u32, colors: Option<u8>, interval_ms: Option<u32> });

#[derive(Serialize, Deserialize)]
pub enum Details {
    Classic { left: u32, take_backs: u32, hints: u32, unaided: bool },
    Arcade { level: u32 },
    Rush { level: u32, best_chain: u32 },
}

impl Layout for Details {
    type Live = live::Details;

    fn from_live(live: &live::Details) -> Option<Details> {
        Some(match *live {
            live::Details::Classic { left, take_backs, hints, unaided } => {
                Details::Classic { left, take_backs, hints, unaided }
            }
            live::Details::Arcade { level } => Details::Arcade { level },
            live::Details::Rush { level, best_chain } => Details::Rush { level, best_chain },
        })
    }

    fn into_live(self) -> Option<live::Details> {
        Some(match self {
            Details::Classic { left, take_backs, hints, unaided } => {
                live::Details::Classic { left, take_backs, hints, unaided }
            }
            Details::Arcade { level } => live::Details::Arcade { level },
            Details::Rush { level, best_chain } => live::Details::Rush { level, best_chain },
        })
    }
}
