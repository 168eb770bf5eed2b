use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// Play time in sixtieths of a second. Arithmetic saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticks(pub u64);

impl Ticks {
    /// How many ticks make a second.
    pub const PER_SECOND: u64 = 60;
    /// No time at all.
    pub const ZERO: Ticks = Ticks(0);

    /// The nearest whole number of ticks.
    pub fn from_millis(millis: u32) -> Ticks {
        Ticks((u64::from(millis) * Self::PER_SECOND + 500) / 1000)
    }

    /// Whole seconds, rounded down.
    pub fn seconds(self) -> u64 {
        self.0 / Self::PER_SECOND
    }
}

impl Add for Ticks {
    type Output = Ticks;
    fn add(self, other: Ticks) -> Ticks {
        Ticks(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Ticks) {
        *self = *self + other;
    }
}

impl Sub for Ticks {
    type Output = Ticks;
    fn sub(self, other: Ticks) -> Ticks {
        Ticks(self.0.saturating_sub(other.0))
    }
}
