//! Game numbers, and the random numbers that come from them.

use super::Color;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The seed of a game. With the same rules it gives the same game on every platform and version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameNumber(pub u64);

impl GameNumber {
    /// For a new game: short enough to read out and type.
    pub(crate) fn short(rng: &mut Rng) -> GameNumber {
        GameNumber(rng.below(1_000_000_000))
    }
}

impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// xoshiro256++ seeded through SplitMix64. The range sampling is ours because rand's may change
/// between versions, and game numbers may not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..bound`. `bound` must not be 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        // Draws under 2^64 mod bound would favor the low results.
        let biased = bound.wrapping_neg() % bound;
        loop {
            let draw = self.next_u64();
            if draw >= biased {
                return draw % bound;
            }
        }
    }

    /// It draws a number even if there is nothing to pick.
    pub fn pick<'a, T>(&mut self, all: &'a [T]) -> Option<&'a T> {
        all.get(self.below(all.len().max(1) as u64) as usize)
    }

    pub fn color(&mut self, colors: u8) -> Color {
        Color::ALL[self.below(colors.clamp(1, Color::MAX).into()) as usize]
    }
}

#[cfg(test)]
mod tests;
