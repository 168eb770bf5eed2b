//! A change of basis that makes the features uncorrelated.
//!
//! Nearly all of them grow with the number of blocks, and what matters is in their differences, which gradient
//! descent would be slow to find. The change is linear, so it folds into the first layer and costs the solver nothing.

use crate::solver::lanes::FEATURES;
use crate::solver::network::{FIRST, Layer};
use fearless_simd::{Level, dispatch};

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
