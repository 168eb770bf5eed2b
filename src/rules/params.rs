//! What the rule values of all modes share: how they are declared, and the ranges that they are held to.

use super::{Board, Color};
use std::ops::RangeInclusive;

/// How many levels one set of rules may make exceptions for.
pub(super) const MOST_OVERRIDES: usize = 1000;

pub(super) type Allowed = RangeInclusive<u32>;
pub(super) const SIDE: Allowed = *Board::SIDES.start() as u32..=*Board::SIDES.end() as u32;
pub(super) const COLORS: Allowed = 2..=Color::MAX as u32;
pub(super) const COUNT: Allowed = 1..=1_000_000;
pub(super) const INTERVAL: Allowed = 10..=3_600_000;
pub(super) const BONUS: Allowed = 0..=1_000_000_000;
pub(super) const OVERRIDES: Allowed = 0..=MOST_OVERRIDES as u32;
pub(super) const LEVEL_SECONDS: Allowed = 1..=3600;
pub(super) const SPEEDUP: Allowed = 0..=50;
pub(super) const LAST_CHANCE: Allowed = 0..=60_000;
pub(super) const REFILL: Allowed = 0..=75;
pub(super) const NO_NUMBER: Allowed = 0..=0;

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

/// A rule, as the config names it.
pub(crate) struct RuleKey {
    pub name: &'static str,
    /// For a list, its length.
    pub allowed: Allowed,
    /// Those of the table that it holds, or of each table in its list.
    pub inner: &'static [RuleKey],
}

impl RuleKey {
    /// The one table whose keys the config and the commands show among its mode's own.
    pub const CHARGES: &str = "charges";
}

/// A rule's value, or a table of them.
pub(super) trait RuleValue {
    const KEYS: &'static [RuleKey] = &[];

    /// Finds the first number out of range.
    fn check(&self, _key: &'static str, _allowed: Allowed) -> Result<(), OutOfRange> {
        Ok(())
    }
}

impl RuleValue for bool {}

impl RuleValue for u32 {
    fn check(&self, key: &'static str, allowed: Allowed) -> Result<(), OutOfRange> {
        if allowed.contains(self) { Ok(()) } else { Err(OutOfRange { key, value: *self, allowed }) }
    }
}

impl RuleValue for u8 {
    fn check(&self, key: &'static str, allowed: Allowed) -> Result<(), OutOfRange> {
        u32::from(*self).check(key, allowed)
    }
}

impl<T: RuleValue> RuleValue for Option<T> {
    fn check(&self, key: &'static str, allowed: Allowed) -> Result<(), OutOfRange> {
        self.as_ref().map_or(Ok(()), |value| value.check(key, allowed))
    }
}

impl<T: RuleValue> RuleValue for Vec<T> {
    const KEYS: &'static [RuleKey] = T::KEYS;

    fn check(&self, key: &'static str, allowed: Allowed) -> Result<(), OutOfRange> {
        u32::try_from(self.len()).unwrap_or(u32::MAX).check(key, allowed)?;
        self.iter().try_for_each(|table| table.check(key, NO_NUMBER))
    }
}

/// Declares a struct of rule values, each as `key: type = default => range`. The config reads its keys from this.
macro_rules! rule_values {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$about:meta])* $key:ident: $type:ty = $default:expr => $allowed:expr,)+
    }) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name { $($(#[$about])* pub $key: $type),+ }

        impl Default for $name {
            fn default() -> $name {
                $name { $($key: $default),+ }
            }
        }

        impl RuleValue for $name {
            const KEYS: &'static [RuleKey] =
                &[$(RuleKey { name: stringify!($key), allowed: $allowed, inner: <$type as RuleValue>::KEYS }),+];

            fn check(&self, _: &'static str, _: Allowed) -> Result<(), OutOfRange> {
                $(self.$key.check(stringify!($key), $allowed)?;)+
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
