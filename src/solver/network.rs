//! The evaluation: a small neural network over a position's features.
//!
//! Weights and activations are cut to 12 significant bits, and features are whole numbers under 4096. Every product
//! is then exact in an `f32`, so a fused multiply-add gives the same bits as a multiply and an add, and every
//! processor computes the same value.

use super::lanes::{CLEARING_FEATURES, FEATURES, HOARD_SIZE};
use crate::rules::Rng;
use fearless_simd::prelude::*;
use std::sync::LazyLock;

/// The most units in the first layer, and those in the second.
const FIRST: usize = 64;
const SECOND: usize = 16;
/// The points to come, and the log odds of clearing the board.
const OUTPUTS: usize = 2;

const TWELVE_BITS: u32 = 0xffff_f000;

/// What a network was trained to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Its points are those of the game.
    Scoring,
    /// Pops earn it nothing, and each block left at the end costs it some.
    Clearing,
}

impl Skill {
    pub(crate) const LEFTOVER_COST: f32 = 50.0;

    /// The inputs, and the units of each layer. A player waits for a board that clears, so that network is small.
    fn sizes(self) -> [usize; 4] {
        match self {
            Skill::Scoring => [FEATURES, FIRST, SECOND, OUTPUTS],
            Skill::Clearing => [CLEARING_FEATURES, FIRST / 2, SECOND, OUTPUTS],
        }
    }

    pub(crate) fn network(self) -> &'static Network {
        static SCORING: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Skill::Scoring, include_bytes!("weights/scoring.bin")));
        static CLEARING: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(Skill::Clearing, include_bytes!("weights/clearing.bin")));
        match self {
            Skill::Scoring => &SCORING,
            Skill::Clearing => &CLEARING,
        }
    }

    /// The points to come are `base + unit * output`. The base is the hoard popped whole, and a block lost from
    /// a larger hoard costs more.
    #[inline(always)]
    pub(crate) fn base_and_unit(self, hoard: f32) -> (f32, f32) {
        const TRAINED_OFFSET: f32 = 2.0;
        const LEAST_UNIT: f32 = 32.0;
        const UNIT_PER_BLOCK: f32 = 4.0;
        match self {
            Skill::Scoring => {
                ((hoard - TRAINED_OFFSET) * (hoard - TRAINED_OFFSET), hoard * UNIT_PER_BLOCK + LEAST_UNIT)
            }
            Skill::Clearing => (0.0, 2.0 * Skill::LEFTOVER_COST),
        }
    }
}

/// A fully connected layer.
#[derive(Clone)]
pub struct Layer {
    pub units: usize,
    /// A row of weights for each input, and last a row of biases.
    pub rows: Vec<f32>,
}

impl Layer {
    /// Works on `TILE` outputs at a time, which is as many as stay in registers.
    #[inline(always)]
    fn apply<S: Simd, const TILE: usize>(&self, simd: S, inputs: &[S::f32s], outputs: &mut [S::f32s]) {
        let (weights, biases) = self.rows.split_at(inputs.len() * self.units);
        for (tile, outputs) in outputs.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sums = *outputs;
            for (sum, &bias) in sums.iter_mut().zip(&biases[tile * TILE..][..TILE]) {
                *sum = S::f32s::splat(simd, bias);
            }
            for (input, weights) in inputs.iter().zip(weights.chunks_exact(self.units)) {
                for (sum, &weight) in sums.iter_mut().zip(&weights[tile * TILE..][..TILE]) {
                    *sum = input.mul_add(weight, *sum);
                }
            }
            *outputs = sums;
        }
    }
}

#[derive(Clone)]
pub struct Network {
    pub skill: Skill,
    pub layers: [Layer; 3],
}

impl Network {
    /// Reads little-endian `f32`s, layer after layer. Any that are missing are 0.
    pub fn from_bytes(skill: Skill, bytes: &[u8]) -> Network {
        let (sizes, mut values) = (skill.sizes(), bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        let layers = [0, 1, 2].map(|index| {
            let (inputs, units) = (sizes[index], sizes[index + 1]);
            Layer { units, rows: (0..(inputs + 1) * units).map(|_| values.next().unwrap_or(0.0)).collect() }
        });
        Network { skill, layers }.rounded()
    }

    pub fn inputs(&self) -> usize {
        self.skill.sizes()[0]
    }

    /// All the weights and biases.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.layers.iter_mut().flat_map(|layer| &mut layer.rows)
    }

    /// A network with other tastes: each weight of the middle layer is off by up to `jitter` of itself.
    pub fn variant(&self, jitter: f32, rng: &mut Rng) -> Network {
        let mut variant = self.clone();
        for weight in &mut variant.layers[1].rows[..self.layers[0].units * SECOND] {
            *weight *= 1.0 + jitter * spread(rng);
        }
        variant.rounded()
    }

    /// With every value rounded to 12 significant bits.
    pub fn rounded(mut self) -> Network {
        self.values_mut().for_each(|value| *value = f32::from_bits(value.to_bits().wrapping_add(0x800) & TWELVE_BITS));
        self
    }

    /// The points still to come, without the bonus, and the chance of clearing the board.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, features: &[S::f32s]) -> (S::f32s, S::f32s) {
        let [mut points, log_odds] = if S::f32s::LEN >= 16 {
            self.outputs::<S, 16>(simd, features)
        } else {
            self.outputs::<S, 8>(simd, features)
        };
        for (points, &hoard) in points.as_mut_slice().iter_mut().zip(features[HOARD_SIZE].as_slice()) {
            let (base, unit) = self.skill.base_and_unit(hoard);
            *points = base + unit * *points;
        }
        (points, logistic(simd, log_odds))
    }

    #[inline(always)]
    fn outputs<S: Simd, const TILE: usize>(&self, simd: S, features: &[S::f32s]) -> [S::f32s; OUTPUTS] {
        let zero = S::f32s::splat(simd, 0.0);
        let (mut first, mut second, mut last) = ([zero; FIRST], [zero; SECOND], [zero; OUTPUTS]);
        let first = &mut first[..self.layers[0].units];
        self.layers[0].apply::<S, TILE>(simd, features, first);
        activate(simd, first);
        self.layers[1].apply::<S, TILE>(simd, first, &mut second);
        activate(simd, &mut second);
        self.layers[2].apply::<S, OUTPUTS>(simd, &second, &mut last);
        last
    }
}

/// From -1 to 1.
pub fn spread(rng: &mut Rng) -> f32 {
    rng.below(2001) as f32 / 1000.0 - 1.0
}

#[inline(always)]
fn activate<S: Simd>(simd: S, values: &mut [S::f32s]) {
    for value in values {
        let cut = S::f32s::from_bits(value.to_bits() & TWELVE_BITS);
        *value = cut.max(S::f32s::splat(simd, 0.0));
    }
}

/// Close to `1 / (1 + exp(-x))`, from operations that round alike everywhere.
#[inline(always)]
fn logistic<S: Simd>(simd: S, x: S::f32s) -> S::f32s {
    let (one, limit) = (S::f32s::splat(simd, 1.0), S::f32s::splat(simd, 24.0));
    let x = x.min(limit).max(-limit) * (1.0 / 32.0);
    let mut odds_against = (one - x) / (one + x);
    for _ in 0..4 {
        odds_against *= odds_against;
    }
    one / (one + odds_against)
}
