//! What the rule values of all modes share: how they are declared, and the ranges that they are held to.

use super::{Board, Color};
use std::ops::RangeInclusive;

/// How many levels one set of rules may make exceptions for.
pub(super) const MOST_OVERRIDES: usize = 1000;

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

/// The values allowed for a whole-number key of Classic or Arcade. The other modes add to these.
pub(crate) fn allowed(key: &str) -> Option<RangeInclusive<u32>> {
    Some(match key {
        "width" | "height" => (*Board::SIDES.start()).into()..=(*Board::SIDES.end()).into(),
        "colors" | "max_colors" => 2..=Color::MAX.into(),
        "levels" => 0..=MOST_OVERRIDES as u32,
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

/// Gives the values allowed for a whole-number key.
pub(super) type Ranges = fn(&str) -> Option<RangeInclusive<u32>>;

/// A rule's value, or a table of them.
pub(super) trait RuleValue {
    /// Finds the first number out of range.
    fn check(&self, _key: &'static str, _ranges: Ranges) -> Result<(), OutOfRange> {
        Ok(())
    }
}

impl RuleValue for bool {}

impl RuleValue for u32 {
    fn check(&self, key: &'static str, ranges: Ranges) -> Result<(), OutOfRange> {
        match ranges(key) {
            Some(allowed) if !allowed.contains(self) => Err(OutOfRange { key, value: *self, allowed }),
            _ => Ok(()),
        }
    }
}

impl RuleValue for u8 {
    fn check(&self, key: &'static str, ranges: Ranges) -> Result<(), OutOfRange> {
        u32::from(*self).check(key, ranges)
    }
}

impl<T: RuleValue> RuleValue for Option<T> {
    fn check(&self, key: &'static str, ranges: Ranges) -> Result<(), OutOfRange> {
        self.iter().try_for_each(|value| value.check(key, ranges))
    }
}

/// The range of a list is that of its length.
impl<T: RuleValue> RuleValue for Vec<T> {
    fn check(&self, key: &'static str, ranges: Ranges) -> Result<(), OutOfRange> {
        u32::try_from(self.len()).unwrap_or(u32::MAX).check(key, ranges)?;
        self.iter().try_for_each(|value| value.check(key, ranges))
    }
}

/// Declares a struct of rule values, each with its default, so that none can be left unchecked.
macro_rules! rule_values {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$about:meta])* $key:ident: $type:ty = $default:expr,)+ }) => {
        $(#[$meta])*
        pub struct $name { $($(#[$about])* pub $key: $type),+ }

        impl Default for $name {
            fn default() -> $name {
                $name { $($key: $default),+ }
            }
        }

        impl RuleValue for $name {
            fn check(&self, _: &'static str, ranges: Ranges) -> Result<(), OutOfRange> {
                $(self.$key.check(stringify!($key), ranges)?;)+
                Ok(())
            }
        }
    };
}
pub(super) use rule_values;

pub(super) fn colors_in_level(number: u32, first: u8, most: u8, levels_per_color: u32) -> u8 {
    let per_color = levels_per_color.max(1);
    // Level 1 adds no color, even where it counts as a multiple.
    let added = (number / per_color).saturating_sub(1 / per_color);
    added.saturating_add(first.into()).min(most.into()) as u8
}
