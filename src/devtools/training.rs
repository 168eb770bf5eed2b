//! Trains the solver's networks by self-play on random boards, for `examples/train.rs`.

pub use crate::solver::network::Skill;

use crate::rules::{Board, GameNumber, Rng};
use crate::solver::beam::Plan;
use crate::solver::lanes::{Arena, Child, Estimate, FEATURES, HOARD_SIZE, Node, Step, expander};
use crate::solver::network::{FIRST, Layer, Network, spread};
use crate::solver::position::Position;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// Boards played at once, with one version of the network.
const ROUND: usize = 64;
/// The newest examples, which batches are drawn from.
const POOL: usize = 100_000;
/// How often an example is learned from, on average.
const REUSE: usize = 2;
/// The first learning rate. It falls to nothing by the last round.
const RATE: f32 = 0.002;
/// How much what came of a move counts against the network's estimate of it, from 0 to 1.
const LAMBDA: f32 = 0.85;

/// How the last tenth of the rounds went.
#[derive(Debug)]
pub struct Report {
    /// Played so far.
    pub rounds: u32,
    /// The mean score on the boards of the size that the skill is mostly trained on.
    pub score: f64,
    /// The share of those that were cleared.
    pub cleared: f64,
    /// The mean error of the network's points, in its own units.
    pub error: f64,
}

/// Returns the weights. `optimism`, from 0 to 1, is how much more a good surprise counts than a bad one, since a wide
/// search can pick its luck.
pub fn train(skill: Skill, rounds: u32, optimism: f32, report: &mut dyn FnMut(Report)) -> Vec<u8> {
    let mut rng = Rng::new(1);
    let start = Network::zero(skill);
    let mut samples = Vec::new();
    for _ in 0..rounds.min(20) {
        let (_, lessons) = play(&random_boards(skill, &mut rng).0, &plan(&start), 0.0);
        samples.extend(lessons.iter().step_by(4).map(|lesson| lesson.features));
    }
    let mut learner = Learner::new(skill, Whitening::fit(&samples), &mut rng);

    let mut pool: Vec<Example> = Vec::new();
    let (mut added, mut learned) = (0, 0);
    let (mut score, mut cleared, mut error) = (Vec::new(), Vec::new(), Vec::new());
    for round in 1..=rounds {
        let (boards, usual) = random_boards(skill, &mut rng);
        let (endings, lessons) = play(&boards, &plan(&learner.network()), LAMBDA);
        for ending in endings.iter().filter(|_| usual) {
            score.push(ending.score);
            cleared.push(ending.cleared.into());
        }
        // Warming up keeps the first rounds, which are all that the pool holds, from being learned by heart.
        let rate = RATE * (1.0 - round as f32 / rounds as f32) * (round as f32 / 20.0).min(1.0);
        dispatch!(Level::new(), simd => {
            for lesson in &lessons {
                let example = learner.example(simd, lesson);
                match pool.get_mut(added % POOL) {
                    Some(oldest) => *oldest = example,
                    None => pool.push(example),
                }
                added += 1;
            }
            while learned + BATCH <= added * REUSE {
                let batch: Vec<_> = (0..BATCH).map(|_| pool[rng.below(pool.len() as u64) as usize]).collect();
                error.push(learner.learn(simd, &batch, rate, optimism).into());
                learned += BATCH;
            }
        });
        if round % (rounds / 10).max(1) == 0 {
            let [score, cleared, error] = [&mut score, &mut cleared, &mut error].map(take_mean);
            report(Report { rounds: round, score, cleared, error });
        }
    }
    learner.network().parts_mut().into_iter().flatten().flat_map(|value| value.to_le_bytes()).collect()
}

const BONUS: f32 = 1000.0;

fn plan(network: &Network) -> Plan<'_> {
    Plan { network, width: 1, max_width: 1, stride: 1, score_offset: 2, bonus: BONUS.into(), clear_weight: BONUS }
}

/// Also says whether they are of the usual size for the skill.
fn random_boards(skill: Skill, rng: &mut Rng) -> (Vec<Position>, bool) {
    let (usual, other) = match skill {
        Skill::Scoring => ((15, 15, 5), (8, 12, 5)),
        Skill::Clearing => ((8, 12, 5), (15, 15, 5)),
    };
    let size = match rng.below(20) {
        0..12 => usual,
        12..14 => other,
        14..19 => (4 + rng.below(17) as u8, 4 + rng.below(13) as u8, 3 + rng.below(4) as u8),
        _ => (2 + rng.below(24) as u8, 2 + rng.below(15) as u8, 2 + rng.below(9) as u8),
    };
    let boards = (0..ROUND).map(|_| Position::new(&Board::deal(size.0, size.1, size.2, GameNumber(rng.next_u64()))));
    (boards.filter(|board| board.colors() == usize::from(size.2)).collect(), size == usual)
}

fn take_mean(values: &mut Vec<f64>) -> f64 {
    let count = values.len().max(1);
    values.drain(..).sum::<f64>() / count as f64
}

/// What the search made of one position.
#[derive(Clone, Copy)]
struct Lesson {
    features: [f32; FEATURES],
    points: f32,
    chance: f32,
}

/// For the scoring network, what a block left at the end costs. Greedy play clears too few boards to learn from that.
const UNTIDINESS: f32 = 18.0;

/// A position that was played on from.
#[derive(Clone, Copy)]
struct Visit {
    game: usize,
    left: usize,
    score: i32,
    /// The child chosen.
    choice: Option<(Child, Estimate)>,
    /// The visit to that child, unless it ends the game.
    next: Option<usize>,
}

/// How a game ended.
#[derive(Clone, Copy, Default)]
struct Ending {
    /// With the bonus.
    score: f64,
    cleared: bool,
}

/// Plays many boards at once, and turns the games into examples. They must have equally many colors and be no taller
/// than 16.
///
/// Each board is played greedily, because many boards teach more than many lines on one. A position is worth its
/// move, and then mostly what came of it and partly what the network said: temporal-difference learning, TD(λ).
fn play(boards: &[Position], plan: &Plan, lambda: f32) -> (Vec<Ending>, Vec<Lesson>) {
    let mut endings = vec![Ending::default(); boards.len()];
    let Some(widest) = boards.iter().max_by_key(|board| board.width()) else { return (endings, Vec::new()) };
    let mut lanes = expander::<u16>(Level::new(), widest);
    let mut arena = Arena::default();
    boards.iter().for_each(|board| arena.push(board));

    let start = |(game, board): (usize, &Position)| Visit {
        game,
        left: board.left() as usize,
        score: 0,
        choice: None,
        next: None,
    };
    let mut visits: Vec<_> = boards.iter().enumerate().map(start).collect();
    let mut steps: Vec<_> = (0..boards.len()).map(|root| Step { from: root as Node, ..Step::START }).collect();
    let (mut features, mut children, mut estimates) = (Vec::new(), Vec::new(), Vec::new());
    while !steps.is_empty() {
        let current = visits.len() - steps.len()..visits.len();
        for batch in steps.chunks(lanes.lanes()) {
            lanes.expand(batch, &mut arena, &mut children);
            lanes.describe(batch.len(), &mut features);
        }
        let moves: Vec<_> = children.iter().map(|child| child.step).collect();
        for batch in moves.chunks(lanes.lanes()) {
            lanes.judge(batch, &arena, plan.network, &mut estimates);
        }
        for (child, estimate) in children.drain(..).zip(estimates.drain(..)) {
            let visit = &mut visits[child.step.from as usize - boards.len()];
            let estimate =
                if child.over { ending(visit.left - usize::from(child.size), plan, estimate) } else { estimate };
            let worth = |(child, estimate): (Child, Estimate)| plan.value(plan.gain(child.size), 0, &estimate);
            if visit.choice.is_none_or(|best| worth((child, estimate)) > worth(best)) {
                visit.choice = Some((child, estimate));
            }
        }
        steps.clear();
        for index in current {
            let Visit { game, left, score, choice: Some((child, _)), .. } = visits[index] else { continue };
            let (left, score) = (left - usize::from(child.size), score + plan.gain(child.size));
            if child.over {
                let cleared = left == 0;
                endings[game] = Ending { score: f64::from(score) + if cleared { plan.bonus } else { 0.0 }, cleared };
            } else {
                visits[index].next = Some(visits.len());
                visits.push(Visit { game, left, score, choice: None, next: None });
                steps.push(child.step);
            }
        }
    }

    let mut lessons: Vec<Option<Lesson>> = vec![None; visits.len()];
    for (index, (visit, features)) in visits.iter().zip(features).enumerate().rev() {
        let Some((child, Estimate { mut points, mut chance, .. })) = visit.choice else { continue };
        if let Some(later) = visit.next.and_then(|next| lessons[next].as_ref()) {
            points += lambda * (later.points - points);
            chance += lambda * (later.chance - chance);
        }
        lessons[index] = Some(Lesson { features, points: points + plan.gain(child.size) as f32, chance });
    }
    (endings, lessons.into_iter().flatten().collect())
}

/// Puts the facts of a game that ended with `left` blocks in place of an estimate. A near miss is worth a share of a
/// clearing.
fn ending(left: usize, plan: &Plan, estimate: Estimate) -> Estimate {
    const SHARE_PER_BLOCK: f32 = 0.7;
    let untidiness = if plan.network.skill == Skill::Scoring { UNTIDINESS * left as f32 } else { 0.0 };
    Estimate { points: plan.ending(left) - untidiness, chance: SHARE_PER_BLOCK.powi(left as i32), ..estimate }
}

const BATCH: usize = 256;
const AVERAGING: f32 = 0.01;

/// A lesson in the network's own terms.
#[derive(Clone, Copy)]
struct Example {
    white: [f32; FEATURES],
    output: f32,
    chance: f32,
}

/// Gradient descent on the network, with Adam.
struct Learner {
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
    fn forward<S: Simd>(&self, simd: S, inputs: &[f32; IN]) -> [f32; OUT] {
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
    fn new(skill: Skill, whitening: Whitening, rng: &mut Rng) -> Learner {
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
    fn network(&self) -> Network {
        let mut network = Network { first: self.whitening.fold(&self.average.first), ..self.average.clone() };
        network.round();
        network
    }

    #[inline(always)]
    fn example<S: Simd>(&self, simd: S, lesson: &Lesson) -> Example {
        let (base, unit) = self.network.skill.base_and_unit(lesson.features[HOARD_SIZE]);
        let white = self.whitening.matrix.forward(simd, &lesson.features);
        Example { white, output: (lesson.points - base) / unit, chance: lesson.chance }
    }

    /// Takes one step on a batch. Returns the mean error of the points, in the network's units.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, batch: &[Example], rate: f32, optimism: f32) -> f32 {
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

struct Whitening {
    /// From raw features to white ones: the inverse of the Cholesky factor of their covariance.
    matrix: Box<Layer<FEATURES, FEATURES>>,
}

impl Whitening {
    fn fit(samples: &[[f32; FEATURES]]) -> Whitening {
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
    fn fold(&self, layer: &Layer<FEATURES, FIRST>) -> Layer<FEATURES, FIRST> {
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
