//! Trains the solver's networks on the lines that its beam finds, for `examples/train.rs`.
//!
//! A beam only ever compares the positions of one layer. So each layer is a lesson: of these, which led to the best
//! game? The network learns to rank those first, and the next beam is run with what it has learned.

pub use crate::solver::network::Skill;

use crate::rules::{Board, GameNumber, Rng};
use crate::solver::Options;
use crate::solver::beam::{Beam, Plan};
use crate::solver::budget::Budget;
use crate::solver::candidate::Candidate;
use crate::solver::lanes::{FEATURES, HOARD_SIZE};
use crate::solver::network::{Layer, Network};
use crate::solver::position::Position;
use fearless_simd::{Level, dispatch};
use std::collections::VecDeque;
use std::time::Duration;

/// A wider beam teaches little more for each game, and games are what training lacks.
const WIDTH: usize = 32;
/// How much of its credit a position passes to its parent. The rest goes by the network's own ranking.
const LAMBDA: f32 = 0.97;
/// About a third as many as the positions that a lesson keeps of its layer.
const SAMPLES: f32 = 8.0;
/// The lessons that learning waits for, and the newest, which batches are drawn from.
const FIRST_LESSONS: usize = 40_000;
const POOL: usize = 600_000;
/// How often a lesson is learned from, on average. Much more, and it is learned by heart.
const REUSE: usize = 3;
const BATCH: usize = 64;
/// The first learning rate. It falls to nothing by the last game.
const RATE: f32 = 0.0002;
const AVERAGING: f32 = 0.002;
/// By each 30 blocks left, the points that make a position e times as likely to lead to the best game, as measured.
const POINTS: [f32; 8] = [35.0, 45.0, 60.0, 67.0, 73.0, 70.0, 61.0, 64.0];
/// For the scoring network, what a block left costs, so that it learns from near misses too.
const UNTIDINESS: f32 = 18.0;

/// Goes on from the shipped weights for so many games, and returns the new ones. After each tenth, `report` gets the
/// mean worth of its games.
pub fn train(skill: Skill, games: u32, seed: u64, report: &mut dyn FnMut(f64)) -> Vec<u8> {
    let (mut rng, mut pool, mut learner) = (Rng::new(seed), VecDeque::new(), None::<Learner>);
    let (mut due, mut worth, tenth) = (0, 0.0, (games / 10).max(1));
    let mut network = skill.network().clone();
    for game in 1..=games {
        let before = pool.len();
        worth += play(&network, &mut rng, &mut pool);
        if pool.len() > FIRST_LESSONS {
            due += (pool.len() - before) * REUSE;
            pool.drain(..pool.len().saturating_sub(POOL));
            let learner = learner.get_or_insert_with(|| Learner::new(&network, &pool));
            while due >= BATCH {
                due -= BATCH;
                let batch = (0..BATCH).map(|_| &pool[rng.below(pool.len() as u64) as usize]);
                let rate = RATE * (1.0 - game as f32 / games as f32);
                dispatch!(Level::new(), _ => learner.learn(batch, rate));
            }
            network = learner.average.clone().rounded();
        }
        if game % tenth == 0 {
            report(std::mem::take(&mut worth) / f64::from(tenth));
        }
    }
    network.values_mut().flat_map(|value| value.to_le_bytes()).collect()
}

fn random_board(skill: Skill, rng: &mut Rng) -> Position {
    let sizes = if skill == Skill::Scoring { [(15, 15, 5), (8, 12, 5)] } else { [(8, 12, 5), (15, 15, 5)] };
    let (width, height, colors) = match rng.below(20) {
        0..13 => sizes[0],
        13..16 => sizes[1],
        16..19 => (4 + rng.below(17) as u8, 4 + rng.below(13) as u8, 3 + rng.below(4) as u8),
        _ => (2 + rng.below(24) as u8, 2 + rng.below(15) as u8, 2 + rng.below(9) as u8),
    };
    Position::new(&Board::deal(width, height, colors, GameNumber(rng.next_u64())))
}

/// Some positions of one layer.
struct Lesson {
    /// Its entry in [`POINTS`].
    points: f32,
    examples: Vec<Example>,
}

struct Example {
    features: [u16; FEATURES],
    /// The part of its log odds of leading to the best game that is not the network's.
    known: f32,
    clear_weight: f32,
    /// Its share in the best game.
    credit: f32,
}

/// Runs a beam on a random board, adds its lessons to `pool`, and returns the worth of its best game.
fn play(network: &Network, rng: &mut Rng, pool: &mut VecDeque<Lesson>) -> f64 {
    // A bonus that varies tells the network's two outputs apart.
    let bonus: f32 = *[300.0, 2000.0].get(rng.below(8) as usize).unwrap_or(&1000.0);
    let plan = Plan {
        network,
        width: WIDTH,
        max_width: usize::MAX,
        stride: 4,
        score_offset: 2,
        bonus: bonus.into(),
        clear_weight: bonus,
        leftover_cost: if network.skill == Skill::Scoring { UNTIDINESS } else { Skill::LEFTOVER_COST },
        noise: 0.0,
        seed: 0,
        guide: &[],
    };
    let (settled, mut layers) = (false.into(), Vec::new());
    let mut budget = Budget::new(&Options { time: Duration::MAX, ..Options::default() }, Duration::ZERO, &settled);
    let mut beam = Beam::<u16>::new(Level::new(), &random_board(network.skill, rng), &plan);
    beam.run(1.0, &mut budget, &mut |layer| layers.push(layer.to_vec()));
    let Some((worth, last)) = beam.best else { return 0.0 };

    let mut credits = vec![0.0; beam.trail.len()];
    credits[last.from as usize] = 1.0;
    let mut draw = |chance: f32| (rng.below(1 << 24) as f32) < chance * (1 << 24) as f32;
    for layer in layers.iter().rev() {
        let own = credits.split_off(credits.len() - layer.len());
        let (total, points) = (own.iter().sum(), POINTS[(layer[0].left as usize / 30).min(POINTS.len() - 1)]);
        // Positions that are alike share their chance.
        let crowd = |one: &Candidate| (layer.iter().filter(|it| it.prospect == one.prospect).count() as f32).ln();
        let odds = softmax(layer.iter().map(|candidate| candidate.value / points - crowd(candidate)).collect());
        let (is_lesson, mut examples, mut estimates) = (draw(total), Vec::new(), Vec::new());
        let mut chosen = Vec::new();
        for ((candidate, credit), odds) in layer.iter().zip(own).zip(odds) {
            credits[candidate.step.from as usize] += LAMBDA * credit + 0.7 * (1.0 - LAMBDA) * odds;
            let chance = (SAMPLES * (credit / total + odds + 0.5 / layer.len() as f32)).min(1.0);
            chosen.extend((is_lesson && draw(chance)).then_some((candidate, credit / total / chance, chance)));
        }
        for batch in chosen.chunks(beam.lanes.lanes()) {
            let steps: Vec<_> = batch.iter().map(|(candidate, ..)| candidate.step).collect();
            beam.lanes.judge(&steps, &beam.arena, network, &mut estimates);
            for (lane, (&(candidate, credit, chance), estimate)) in batch.iter().zip(estimates.drain(..)).enumerate() {
                let known = candidate.score as f32 / points - crowd(candidate) - chance.ln();
                let clear_weight = if estimate.chance > 0.0 { bonus } else { 0.0 };
                examples.push(Example { features: beam.lanes.features(lane), known, clear_weight, credit });
            }
        }
        pool.extend((examples.len() > 1).then_some(Lesson { points, examples }));
    }
    worth
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let most = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - most).max(-30.0).exp());
    let sum: f32 = values.iter().sum();
    values.into_iter().map(|value| value / sum).collect()
}

/// Gradient descent on the network, with Adam.
struct Learner {
    /// Makes the inputs uncorrelated. Nearly all of them grow with the number of blocks, and what matters is in their
    /// differences, which gradient descent would be slow to find.
    whitening: Vec<Vec<f32>>,
    network: Network,
    /// A running average of `network`, which is free of the jitter of single steps.
    average: Network,
    /// For each weight, the running means of its slope and of that squared.
    moments: Vec<[f32; 2]>,
    steps: i32,
}

impl Learner {
    fn new(network: &Network, pool: &VecDeque<Lesson>) -> Learner {
        let samples: Vec<_> = pool.iter().map(|lesson| &lesson.examples[0].features[..network.inputs()]).collect();
        let moments = vec![[0.0; 2]; network.clone().values_mut().count()];
        Learner {
            whitening: whitening(&samples),
            network: network.clone(),
            average: network.clone(),
            moments,
            steps: 0,
        }
    }

    #[inline(always)]
    fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) {
        let mut step = Network::from_bytes(self.network.skill, &[]);
        for lesson in batch {
            add_gradient(&self.network, lesson, &mut step);
        }
        self.steps += 1;
        let rate = rate * (self.steps as f32 / 200.0).min(1.0) * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        step.layers[0] = product(&step.layers[0], |to, from| self.whitening[to][from]);
        for (slope, [mean, square]) in step.values_mut().zip(&mut self.moments) {
            // The tiny terms keep the means of a dead unit from turning subnormal, which is slow.
            *mean += 0.1 * (*slope + 1e-12 - *mean);
            *square += 0.001 * (*slope * *slope + 1e-8 - *square);
            *slope = rate * *mean / square.sqrt();
        }
        step.layers[0] = product(&step.layers[0], |to, from| self.whitening[from][to]);
        for ((value, step), average) in self.network.values_mut().zip(step.values_mut()).zip(self.average.values_mut())
        {
            *value -= *step;
            *average += AVERAGING * (*value - *average);
        }
    }
}

/// The loss is the cross-entropy between a lesson's credits and the odds that the network gives its positions.
#[inline(always)]
fn add_gradient(network: &Network, lesson: &Lesson, gradient: &mut Network) {
    let (mut passes, mut odds) = (Vec::new(), Vec::new());
    for example in &lesson.examples {
        let mut signals: Vec<Vec<f32>> =
            vec![example.features[..network.inputs()].iter().map(|&it| it.into()).collect()];
        for (index, layer) in network.layers.iter().enumerate() {
            let mut sums = layer.rows[signals[index].len() * layer.units..].to_vec();
            for (row, &input) in layer.rows.chunks_exact(layer.units).zip(&signals[index]) {
                add_scaled(&mut sums, row, input);
            }
            let least = if index + 1 < network.layers.len() { 0.0 } else { f32::MIN };
            signals.push(sums.into_iter().map(|sum| sum.max(least)).collect());
        }
        let (base, unit) = network.skill.base_and_unit(signals[0][HOARD_SIZE]);
        let (output, log_odds) = (signals[3][0], signals[3][1]);
        let chance = 1.0 / (1.0 + (-log_odds.clamp(-20.0, 20.0)).exp());
        odds.push(example.known + (base + unit * output + example.clear_weight * chance) / lesson.points);
        passes.push((signals, [unit, example.clear_weight * chance * (1.0 - chance)]));
    }
    let total: f32 = lesson.examples.iter().map(|example| example.credit).sum();
    for ((example, (signals, slopes)), odds) in lesson.examples.iter().zip(passes).zip(softmax(odds)) {
        let mut slopes = slopes.map(|slope| slope * (odds * total - example.credit) / lesson.points).to_vec();
        // A chance that is stuck at 0 or 1 would learn nothing more.
        slopes[1] += 1e-4 * (signals[3][1] - signals[3][1].clamp(-5.0, 5.0));
        for (index, (layer, sums)) in network.layers.iter().zip(&mut gradient.layers).enumerate().rev() {
            for (row, &input) in sums.rows.chunks_exact_mut(layer.units).zip(signals[index].iter().chain(&[1.0])) {
                add_scaled(row, &slopes, input);
            }
            // The features learn nothing, and a unit that was off passes no slope back.
            let dot = |row: &[f32]| row.iter().zip(&slopes).map(|(weight, slope)| weight * slope).sum();
            let rows = layer.rows.chunks_exact(layer.units).zip(&signals[index]).take_while(|_| index > 0);
            slopes = rows.map(|(row, &input)| if input > 0.0 { dot(row) } else { 0.0 }).collect();
        }
    }
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

/// A square matrix times the rows of a layer.
#[inline(always)]
fn product(layer: &Layer, matrix: impl Fn(usize, usize) -> f32) -> Layer {
    let mut rows = vec![0.0; layer.rows.len()];
    for (to, sums) in rows.chunks_exact_mut(layer.units).enumerate() {
        for (from, row) in layer.rows.chunks_exact(layer.units).enumerate() {
            add_scaled(sums, row, matrix(to, from));
        }
    }
    Layer { units: layer.units, rows }
}

/// Mixes of the features, and of a last one that is always 1, that are uncorrelated over `samples` and of one size.
fn whitening(samples: &[&[u16]]) -> Vec<Vec<f32>> {
    /// Added to each variance, so that a feature which hardly varies is not blown up.
    const RIDGE: f64 = 0.25;
    let count = samples[0].len() + 1;
    let mut moments = vec![vec![0.0; count]; count];
    for sample in samples {
        let sample: Vec<f64> = sample.iter().chain(&[1]).map(|&value| value.into()).collect();
        for (row, scale) in moments.iter_mut().zip(&sample) {
            row.iter_mut().zip(&sample).for_each(|(sum, other)| *sum += scale * other / samples.len() as f64);
        }
    }
    (0..count - 1).for_each(|index| moments[index][index] += RIDGE);
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    // Gram-Schmidt, from the constant on, which takes the means out.
    let mut mixes: Vec<Vec<f64>> = Vec::new();
    for index in (0..count).map(|index| (index + count - 1) % count) {
        let mut mix: Vec<f64> = (0..count).map(|other| f64::from(other == index)).collect();
        for earlier in &mixes {
            let overlap = dot(earlier, &moments[index]);
            mix.iter_mut().zip(earlier).for_each(|(value, earlier)| *value -= overlap * earlier);
        }
        let size = dot(&mix, &moments[index]).sqrt();
        mixes.push(mix.iter().map(|value| value / size).collect());
    }
    mixes.iter().map(|mix| mix.iter().map(|&value| value as f32).collect()).collect()
}
