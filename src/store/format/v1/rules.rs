use crate::rules;
use crate::store::format::layout::{Layout, plain_layout};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Rules {
    Classic(ClassicRules),
    Arcade(ArcadeRules),
}

impl Layout for Rules {
    type Live = rules::Rules;

    fn from_live(live: &rules::Rules) -> Option<Rules> {
        match live {
            rules::Rules::Classic(rules) => Layout::from_live(rules).map(Rules::Classic),
            rules::Rules::Arcade(rules) => Layout::from_live(rules).map(Rules::Arcade),
            rules::Rules::Rush(_) | rules::Rules::Versus(_) => None,
        }
    }

    fn into_live(self) -> Option<rules::Rules> {
        match self {
            Rules::Classic(rules) => rules.into_live().map(rules::Rules::Classic),
            Rules::Arcade(rules) => rules.into_live().map(rules::Rules::Arcade),
        }
    }
}

plain_layout!(ClassicRules for rules::ClassicRules {
    width: u8,
    height: u8,
    colors: u8,
    score_offset: u8,
    clear_bonus: u32,
    clearable_deals: bool,
});

plain_layout!(ArcadeRules for rules::ArcadeRules {
    width: u8,
    height: u8,
    start_level: u32,
    columns: u32,
    columns_step: u32,
    colors: u8,
    max_colors: u8,
    levels_per_color: u32,
    interval_ms: u32,
    interval_step_ms: u32,
    min_interval_ms: u32,
    stray_percent: u8,
    stray_spared_columns: u8,
    click_cost: u32,
    empty_column_bonus: u32,
    clear_bonus: u32,
    levels: Vec<LevelOverride>,
});

plain_layout!(LevelOverride for rules::LevelOverride {
    level: u32,
    columns: Option<u32>,
    colors: Option<u8>,
    interval_ms: Option<u32>,
    stray_percent: Option<u8>,
});
