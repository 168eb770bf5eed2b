//! The rules of every mode. Integers only: no clock, file or window.

mod arcade;
mod block;
mod board;
mod classic;
#[allow(missing_docs, reason = "it cannot be named from outside")]
pub(crate) mod climb;
mod engine;
mod game;
mod params;
mod rng;
#[allow(missing_docs, reason = "it cannot be named from outside")]
pub(crate) mod rush;
mod stored;
#[allow(missing_docs, reason = "it cannot be named from outside")]
pub(crate) mod versus;

pub use arcade::{Arcade, ArcadeRules, Level, LevelOverride, Phase};
pub use block::{Color, Group, Pos};
pub use board::{Board, BoardError};
pub use classic::{Classic, ClassicRules};
pub use engine::{Command, Engine, Event, Outcome, Pop, Refusal};
pub use game::{Game, Mode, Rules};
pub use params::OutOfRange;
pub(crate) use params::RuleKey;
pub use rng::GameNumber;
pub(crate) use rng::Rng;

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Sub};

/// Points. Sums saturate, so no rules can make one overflow.
pub type Score = i64;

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
