//! Gradient descent on the network, with Adam.

use super::lessons::Lesson;
use crate::rules::Rng;
use crate::solver::lanes::{FEATURES, HOARD_SIZE};
use crate::solver::network::{FIRST, Layer, Network, Skill, spread};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

pub const BATCH: usize = 256;
const AVERAGING: f32 = 0.01;

/// A lesson in the network's own terms.
#[derive(Clone, Copy)]
pub struct Example {
    white: [f32; FEATURES],
    output: f32,
    chance: f32,
}

pub struct Learner {
    whitening: Whitening,
    /// Takes white features, and is not rounded.
    network: Network,
    /// A running average of `network`, which is free of the jitter of single steps.
    average: Network,
    momentum: Network,
    variance: Network,
    steps: i32,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    #[inline(always)]
    pub(super) fn forward<S: Simd>(&self, simd: S, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            add_scaled(simd, &mut outputs, weights, *input);
        }
        outputs
    }

    /// The layer that passes slopes of the loss back through this one.
    fn transposed(&self) -> Layer<OUT, IN> {
        Layer { weights: std::array::from_fn(|out| self.weights.map(|weights| weights[out])), biases: [0.0; IN] }
    }

    /// Adds one example to this layer of a gradient.
    #[inline(always)]
    fn accumulate<S: Simd>(&mut self, simd: S, inputs: &[f32; IN], slopes: &[f32; OUT]) {
        for (input, weights) in inputs.iter().zip(&mut self.weights) {
            add_scaled(simd, weights, slopes, *input);
        }
        add_scaled(simd, &mut self.biases, slopes, 1.0);
    }

    fn randomize(&mut self, rng: &mut Rng, scale: f32) {
        for weight in self.weights.as_flattened_mut() {
            *weight = spread(rng) * scale / (IN as f32).sqrt();
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd, const N: usize>(simd: S, sums: &mut [f32; N], values: &[f32; N], scale: f32) {
    let ((sums, last_sums), (values, last_values)) = (sums.as_chunks_mut::<16>(), values.as_chunks::<16>());
    for (sum, value) in sums.iter_mut().zip(values) {
        f32x16::from_slice(simd, value).mul_add(scale, f32x16::from_slice(simd, sum)).store_slice(sum);
    }
    for (sum, value) in last_sums.iter_mut().zip(last_values) {
        *sum += value * scale;
    }
}

impl Learner {
    /// Starts from a network whose outputs are all near 0.
    pub fn new(skill: Skill, whitening: Whitening, rng: &mut Rng) -> Learner {
        let mut network = Network::zero(skill);
        network.first.randomize(rng, 0.5);
        network.second.randomize(rng, 2.0);
        network.last.randomize(rng, 0.1);
        Learner {
            whitening,
            average: network.clone(),
            network,
            momentum: Network::zero(skill),
            variance: Network::zero(skill),
            steps: 0,
        }
    }

    /// The network as the solver uses it.
    pub fn network(&self) -> Network {
        let mut network = Network { first: self.whitening.fold(&self.average.first), ..self.average.clone() };
        network.round();
        network
    }

    #[inline(always)]
    pub fn example<S: Simd>(&self, simd: S, lesson: &Lesson) -> Example {
        let (base, unit) = self.network.skill.base_and_unit(lesson.features[HOARD_SIZE]);
        let white = self.whitening.matrix.forward(simd, &lesson.features);
        Example { white, output: (lesson.points - base) / unit, chance: lesson.chance }
    }

    /// Takes one step on a batch. Returns the mean error of the points, in the network's units.
    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, batch: &[Example], rate: f32, optimism: f32) -> f32 {
        let network = &self.network;
        let mut gradient = Network::zero(network.skill);
        let (through_second, through_last) = (network.second.transposed(), network.last.transposed());
        let mut error = 0.0;
        for example in batch {
            let first = rectified(network.first.forward(simd, &example.white));
            let second = rectified(network.second.forward(simd, &first));
            let [output, log_odds] = network.last.forward(simd, &second);
            error += (output - example.output).abs();
            // Squared error for the points, and cross-entropy for the chance.
            let slopes = [output - example.output, 1.0 / (1.0 + (-log_odds).exp()) - example.chance];
            let slopes = slopes.map(|slope| slope - optimism * slope.abs());
            gradient.last.accumulate(simd, &second, &slopes);
            let slopes = gated(through_last.forward(simd, &slopes), &second);
            gradient.second.accumulate(simd, &first, &slopes);
            gradient.first.accumulate(simd, &example.white, &gated(through_second.forward(simd, &slopes), &first));
        }
        self.steps = self.steps.saturating_add(1);
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let state = self.momentum.parts_mut().into_iter().zip(self.variance.parts_mut());
        for ((values, slopes), (momentum, variance)) in
            self.network.parts_mut().into_iter().zip(gradient.parts_mut()).zip(state)
        {
            for ((value, slope), (momentum, variance)) in
                values.iter_mut().zip(slopes).zip(momentum.iter_mut().zip(variance))
            {
                // The tiny terms keep the averages of a dead unit from turning subnormal, which is slow.
                *momentum += 0.1 * (*slope + 1e-12 - *momentum);
                *variance += 0.001 * (*slope * *slope + 1e-8 - *variance);
                *value -= rate * *momentum / variance.sqrt();
            }
        }
        for (averages, values) in self.average.parts_mut().into_iter().zip(self.network.parts_mut()) {
            for (average, value) in averages.iter_mut().zip(values) {
                *average += AVERAGING * (*value - *average);
            }
        }
        error / batch.len() as f32
    }
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = value.max(0.0);
    }
    values
}

/// A unit that was off passes no slope back.
#[inline(always)]
fn gated<const N: usize>(mut slopes: [f32; N], activations: &[f32; N]) -> [f32; N] {
    for (slope, &activation) in slopes.iter_mut().zip(activations) {
        *slope = if activation > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

// A change of basis that makes the features uncorrelated.
//
// Nearly all of them grow with the number of blocks, and what matters is in their differences, which gradient
// descent would be slow to find. The change is linear, so it folds into the first layer and costs the solver nothing.

/// Added to each variance, so that a feature which hardly varies is not blown up.
const RIDGE: f64 = 0.25;

type Matrix = Vec<[f64; FEATURES]>;

pub struct Whitening {
    /// From raw features to white ones: the inverse of the Cholesky factor of their covariance.
    pub matrix: Box<Layer<FEATURES, FEATURES>>,
}

impl Whitening {
    pub fn fit(samples: &[[f32; FEATURES]]) -> Whitening {
        let share = 1.0 / samples.len().max(1) as f64;
        let mean: [f64; FEATURES] =
            std::array::from_fn(|i| samples.iter().map(|sample| f64::from(sample[i])).sum::<f64>() * share);
        let mut factor: Matrix = vec![[0.0; FEATURES]; FEATURES];
        for sample in samples {
            let centered: [f64; FEATURES] = std::array::from_fn(|i| f64::from(sample[i]) - mean[i]);
            for (row, scale) in factor.iter_mut().zip(centered) {
                row.iter_mut().zip(centered).for_each(|(sum, other)| *sum += scale * other * share);
            }
        }
        for i in 0..FEATURES {
            for j in 0..=i {
                let rest = factor[i][j] - (0..j).map(|k| factor[i][k] * factor[j][k]).sum::<f64>();
                factor[i][j] = if i == j { (rest + RIDGE).sqrt() } else { rest / factor[j][j] };
            }
            factor[i][i + 1..].fill(0.0);
        }
        let mut matrix = Box::new(Layer::ZERO);
        for (j, weights) in matrix.weights.iter_mut().enumerate() {
            *weights = solve(&factor, std::array::from_fn(|i| f64::from(i == j)));
        }
        matrix.biases = solve(&factor, mean.map(|mean| -mean));
        Whitening { matrix }
    }

    /// The layer that does to raw features what `layer` does to white ones.
    pub fn fold(&self, layer: &Layer<FEATURES, FIRST>) -> Layer<FEATURES, FIRST> {
        let linear = Layer { biases: [0.0; FIRST], ..layer.clone() };
        Layer {
            weights: std::array::from_fn(|i| through(&linear, &self.matrix.weights[i])),
            biases: through(layer, &self.matrix.biases),
        }
    }
}

fn through(layer: &Layer<FEATURES, FIRST>, inputs: &[f32; FEATURES]) -> [f32; FIRST] {
    dispatch!(Level::new(), simd => layer.forward(simd, inputs))
}

/// The `x` for which `lower * x` is `goal`.
fn solve(lower: &Matrix, mut goal: [f64; FEATURES]) -> [f32; FEATURES] {
    for i in 0..FEATURES {
        goal[i] = (goal[i] - (0..i).map(|k| lower[i][k] * goal[k]).sum::<f64>()) / lower[i][i];
    }
    goal.map(|x| x as f32)
}
