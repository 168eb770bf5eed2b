//! The values that set a game's difficulty.

use super::{Board, Color, GameNumber, Score, Ticks};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A rule value that the game cannot be played with.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key} is {value}, but must be from {} to {}", .allowed.start(), .allowed.end())]
pub struct OutOfRange {
    /// Its name in `config.toml`.
    pub key: &'static str,
    /// What it was.
    pub value: u32,
    /// What it may be.
    pub allowed: RangeInclusive<u32>,
}

/// The values allowed for a whole-number key of either mode.
pub(crate) fn allowed(key: &str) -> Option<RangeInclusive<u32>> {
    Some(match key {
        "width" | "height" => (*Board::SIDES.start()).into()..=(*Board::SIDES.end()).into(),
        "colors" | "max_colors" => 2..=Color::MAX.into(),
        "levels" => 0..=LevelOverride::MAX as u32,
        "score_offset" => 0..=2,
        "level" | "start_level" | "columns" | "levels_per_color" => 1..=1_000_000,
        "columns_step" | "click_cost" => 0..=1_000_000,
        "interval_ms" | "min_interval_ms" => 10..=3_600_000,
        "interval_step_ms" => 0..=3_600_000,
        "stray_percent" => 0..=100,
        "stray_spared_columns" => 0..=(*Board::SIDES.end()).into(),
        "clear_bonus" | "empty_column_bonus" => 0..=1_000_000_000,
        _ => return None,
    })
}

fn check(key: &'static str, value: impl Into<u32>) -> Result<(), OutOfRange> {
    check_in(allowed(key), key, value.into())
}

pub(super) fn check_in(allowed: Option<RangeInclusive<u32>>, key: &'static str, value: u32) -> Result<(), OutOfRange> {
    match allowed {
        Some(allowed) if !allowed.contains(&value) => Err(OutOfRange { key, value, allowed }),
        _ => Ok(()),
    }
}

pub(super) fn colors_in_level(number: u32, first: u8, most: u8, levels_per_color: u32) -> u8 {
    let per_color = levels_per_color.max(1);
    // Level 1 adds no color, even where it counts as a multiple.
    let added = (number / per_color).saturating_sub(1 / per_color);
    added.saturating_add(first.into()).min(most.into()) as u8
}

/// The rule values of Classic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassicRules {
    /// Columns.
    pub width: u8,
    /// Rows.
    pub height: u8,
    /// How many colors are dealt.
    pub colors: u8,
    /// A pop of n blocks scores (n − offset)².
    pub score_offset: u8,
    /// For an empty board.
    pub clear_bonus: u32,
    /// Whether new games choose a number whose board the solver has cleared.
    pub clearable_deals: bool,
}

impl Default for ClassicRules {
    fn default() -> ClassicRules {
        ClassicRules { width: 8, height: 12, colors: 5, score_offset: 2, clear_bonus: 1000, clearable_deals: true }
    }
}

impl ClassicRules {
    /// The board of a game number.
    pub fn deal(&self, number: GameNumber) -> Board {
        Board::deal(self.width, self.height, self.colors, number)
    }

    /// What a pop of `size` blocks scores.
    pub fn points(&self, size: u32) -> Score {
        Score::from(size.saturating_sub(self.score_offset.into())).saturating_pow(2)
    }

    /// Finds the first value out of range.
    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        check("width", self.width)?;
        check("height", self.height)?;
        check("colors", self.colors)?;
        check("score_offset", self.score_offset)?;
        check("clear_bonus", self.clear_bonus)
    }
}

/// The rule values of Arcade.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ArcadeRules {
    /// Columns of the field.
    pub width: u8,
    /// Rows of the field.
    pub height: u8,
    /// The level a game begins at.
    pub start_level: u32,
    /// How many columns level 1 brings in.
    pub columns: u32,
    /// How many more each level brings.
    pub columns_step: u32,
    /// Colors in level 1.
    pub colors: u8,
    /// No more colors are added past this.
    pub max_colors: u8,
    /// A color is added at each level above 1 that is a multiple of this.
    pub levels_per_color: u32,
    /// Time between columns in level 1.
    pub interval_ms: u32,
    /// How much shorter it is each level.
    pub interval_step_ms: u32,
    /// The interval is never under this.
    pub min_interval_ms: u32,
    /// The chance that a stray block is tried after a column.
    pub stray_percent: u8,
    /// How many columns at the right get no strays.
    pub stray_spared_columns: u8,
    /// What every click on the field costs.
    pub click_cost: u32,
    /// For each empty column at the end of a level, times the level.
    pub empty_column_bonus: u32,
    /// For an empty field at the end of a level, times the level.
    pub clear_bonus: u32,
    /// Exceptions for single levels.
    #[serde(default)]
    pub levels: Vec<LevelOverride>,
}

/// Values that replace the computed ones in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields are those of Level")]
pub struct LevelOverride {
    #[serde(default)]
    pub level: u32,
    pub columns: Option<u32>,
    pub colors: Option<u8>,
    pub interval_ms: Option<u32>,
    pub stray_percent: Option<u8>,
}

impl LevelOverride {
    /// How many one set of rules may have.
    pub const MAX: usize = 1000;
}

/// One row of the Arcade level table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// From 1.
    pub number: u32,
    /// How many columns come in, the first included.
    pub columns: u32,
    /// How many colors they have.
    pub colors: u8,
    /// Time between columns.
    pub interval_ms: u32,
    /// The chance that a stray block is tried after a column.
    pub stray_percent: u8,
}

impl Level {
    /// Time between columns, to the nearest tick.
    pub(crate) fn interval(&self) -> Ticks {
        Ticks::from_millis(self.interval_ms).max(Ticks(1))
    }
}

impl Default for ArcadeRules {
    fn default() -> ArcadeRules {
        ArcadeRules {
            width: 15,
            height: 10,
            start_level: 1,
            columns: 15,
            columns_step: 1,
            colors: 3,
            max_colors: 10,
            levels_per_color: 4,
            interval_ms: 4000,
            interval_step_ms: 50,
            min_interval_ms: 1500,
            stray_percent: 50,
            stray_spared_columns: 2,
            click_cost: 1,
            empty_column_bonus: 100,
            clear_bonus: 1000,
            levels: Vec::new(),
        }
    }
}

impl ArcadeRules {
    /// The values of a level, overrides included.
    pub fn level(&self, number: u32) -> Level {
        let steps = number.saturating_sub(1);
        let colors = colors_in_level(number, self.colors, self.max_colors, self.levels_per_color);
        let columns = self.columns.saturating_add(self.columns_step.saturating_mul(steps));
        let interval_ms = self.interval_ms.saturating_sub(self.interval_step_ms.saturating_mul(steps));
        let exception = self.levels.iter().find(|it| it.level == number).copied().unwrap_or_default();
        Level {
            number,
            columns: exception.columns.unwrap_or(columns),
            colors: exception.colors.unwrap_or(colors),
            interval_ms: exception.interval_ms.unwrap_or(interval_ms.max(self.min_interval_ms)),
            stray_percent: exception.stray_percent.unwrap_or(self.stray_percent),
        }
    }

    /// Finds the first value out of range.
    pub(crate) fn validate(&self) -> Result<(), OutOfRange> {
        check("width", self.width)?;
        check("height", self.height)?;
        check("start_level", self.start_level)?;
        check("columns", self.columns)?;
        check("columns_step", self.columns_step)?;
        check("colors", self.colors)?;
        check("max_colors", self.max_colors)?;
        check("levels_per_color", self.levels_per_color)?;
        check("interval_ms", self.interval_ms)?;
        check("interval_step_ms", self.interval_step_ms)?;
        check("min_interval_ms", self.min_interval_ms)?;
        check("stray_percent", self.stray_percent)?;
        check("stray_spared_columns", self.stray_spared_columns)?;
        check("click_cost", self.click_cost)?;
        check("empty_column_bonus", self.empty_column_bonus)?;
        check("clear_bonus", self.clear_bonus)?;
        check("levels", u32::try_from(self.levels.len()).unwrap_or(u32::MAX))?;
        self.levels.iter().try_for_each(|it| {
            check("level", it.level)?;
            it.columns.map_or(Ok(()), |value| check("columns", value))?;
            it.colors.map_or(Ok(()), |value| check("colors", value))?;
            it.interval_ms.map_or(Ok(()), |value| check("interval_ms", value))?;
            it.stray_percent.map_or(Ok(()), |value| check("stray_percent", value))
        })
    }
}
