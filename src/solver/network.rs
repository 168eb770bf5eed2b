//! The evaluation: a small neural network over a position's features.
//!
//! Weights and activations are cut to 12 significant bits, and features are whole numbers under 4096. Every product
//! is then exact in an `f32`, so a fused multiply-add gives the same bits as a multiply and an add, and every
//! processor computes the same value.

use super::lanes::{FEATURES, HOARD_SIZE};
use crate::rules::Rng;
use fearless_simd::prelude::*;
use std::sync::LazyLock;

pub const FIRST: usize = 32;
pub const SECOND: usize = 16;
pub const OUTPUTS: usize = 2;

const TWELVE_BITS: u32 = 0xffff_f000;

/// What a network was trained to play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Its points are those of the game, less a little for each block left at the end.
    Scoring,
    /// Pops earn it nothing, and each block left at the end costs it some.
    Clearing,
}

impl Skill {
    pub(crate) const LEFTOVER_COST: f32 = 50.0;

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
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub const ZERO: Self = Layer { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    /// Works on `TILE` outputs at a time, which is as many as stay in registers.
    #[inline(always)]
    fn apply<S: Simd, const TILE: usize>(&self, simd: S, inputs: &[S::f32s; IN]) -> [S::f32s; OUT] {
        let mut outputs = [S::f32s::splat(simd, 0.0); OUT];
        for (tile, outputs) in outputs.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut sums = *outputs;
            for (sum, &bias) in sums.iter_mut().zip(&self.biases[tile * TILE..]) {
                *sum = S::f32s::splat(simd, bias);
            }
            for (input, weights) in inputs.iter().zip(&self.weights) {
                for (sum, &weight) in sums.iter_mut().zip(&weights[tile * TILE..][..TILE]) {
                    *sum = input.mul_add(weight, *sum);
                }
            }
            *outputs = sums;
        }
        outputs
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub skill: Skill,
    pub first: Layer<FEATURES, FIRST>,
    pub second: Layer<FIRST, SECOND>,
    /// The points to come, and the log odds of clearing the board.
    pub last: Layer<SECOND, OUTPUTS>,
}

impl Network {
    pub fn zero(skill: Skill) -> Network {
        Network { skill, first: Layer::ZERO, second: Layer::ZERO, last: Layer::ZERO }
    }

    /// Reads little-endian `f32`s in the order of [`Network::parts_mut`].
    pub fn from_bytes(skill: Skill, bytes: &[u8]) -> Network {
        let mut network = Network::zero(skill);
        for (value, &bytes) in network.parts_mut().into_iter().flatten().zip(bytes.as_chunks().0) {
            *value = f32::from_le_bytes(bytes);
        }
        network.round();
        network
    }

    /// All the weights and biases.
    pub fn parts_mut(&mut self) -> [&mut [f32]; 6] {
        let Network { first, second, last, .. } = self;
        [
            first.weights.as_flattened_mut(),
            &mut first.biases,
            second.weights.as_flattened_mut(),
            &mut second.biases,
            last.weights.as_flattened_mut(),
            &mut last.biases,
        ]
    }

    /// A network with other tastes: each weight of the middle layer is off by up to `jitter` of itself, and what it
    /// expects to go wrong counts `caution` times.
    pub fn variant(&self, jitter: f32, caution: f32, rng: &mut Rng) -> Network {
        let mut variant = self.clone();
        for weight in variant.second.weights.as_flattened_mut() {
            *weight *= 1.0 + jitter * spread(rng);
        }
        for [points, _] in variant.last.weights.iter_mut().chain([&mut variant.last.biases]) {
            *points *= caution;
        }
        variant.round();
        variant
    }

    /// Rounds every value to 12 significant bits.
    pub fn round(&mut self) {
        for value in self.parts_mut().into_iter().flatten() {
            *value = f32::from_bits(value.to_bits().wrapping_add(0x800) & TWELVE_BITS);
        }
    }

    /// The points still to come, without the bonus, and the chance of clearing the board.
    #[inline(always)]
    pub fn judge<S: Simd>(&self, simd: S, features: &[S::f32s; FEATURES]) -> (S::f32s, S::f32s) {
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
    fn outputs<S: Simd, const TILE: usize>(&self, simd: S, features: &[S::f32s; FEATURES]) -> [S::f32s; OUTPUTS] {
        let mut first = self.first.apply::<S, TILE>(simd, features);
        activate(simd, &mut first);
        let mut second = self.second.apply::<S, TILE>(simd, &first);
        activate(simd, &mut second);
        self.last.apply::<S, OUTPUTS>(simd, &second)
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
