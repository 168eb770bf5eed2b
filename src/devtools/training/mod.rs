//! Trains the solver's networks by self-play on random boards. Not a supported interface: see `examples/train.rs`.

mod learner;
mod lessons;

pub use crate::solver::network::Skill;

use crate::rules::{Board, GameNumber, Rng};
use crate::solver::beam::Plan;
use crate::solver::network::Network;
use crate::solver::position::Position;
use fearless_simd::{Level, dispatch};
use learner::{BATCH, Example, Learner, Whitening};
use lessons::play;

/// Boards played at once, with one version of the network.
const ROUND: usize = 64;
/// The newest examples, which batches are drawn from.
const POOL: usize = 100_000;
/// How often an example is learned from, on average.
const REUSE: usize = 2;

/// How to train a network.
#[derive(Clone, Debug)]
pub struct Course {
    /// Which network to train.
    pub skill: Skill,
    /// How many rounds of 64 boards to play.
    pub rounds: u32,
    /// The first learning rate. It falls to nothing over the course.
    pub rate: f32,
    /// How much the search's result for a child counts against the network's estimate, from 0 to 1.
    pub lambda: f32,
    /// From 0 to 1: how much more a good surprise counts than a bad one. A wide search can pick its luck.
    pub optimism: f32,
    /// Decides the boards and everything else that is random.
    pub seed: u64,
}

/// How the last tenth of a course went.
#[derive(Clone, Copy, Debug, Default)]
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

/// Runs a course and returns the weights.
pub fn train(course: &Course, report: &mut dyn FnMut(Report)) -> Vec<u8> {
    let mut rng = Rng::new(course.seed);
    let start = Network::zero(course.skill);
    let mut samples = Vec::new();
    for _ in 0..course.rounds.min(20) {
        let (_, lessons) = play(&random_boards(course.skill, &mut rng).0, &plan(&start), 0.0);
        samples.extend(lessons.iter().step_by(4).map(|lesson| lesson.features));
    }
    let mut learner = Learner::new(course.skill, Whitening::fit(&samples), &mut rng);

    let mut pool: Vec<Example> = Vec::new();
    let (mut added, mut learned) = (0, 0);
    let (mut score, mut cleared, mut error) = (Mean::default(), Mean::default(), Mean::default());
    for round in 1..=course.rounds {
        let (boards, usual) = random_boards(course.skill, &mut rng);
        let (endings, lessons) = play(&boards, &plan(&learner.network()), course.lambda);
        for ending in endings.iter().filter(|_| usual) {
            score.add(ending.score);
            cleared.add(ending.cleared.into());
        }
        // Warming up keeps the first rounds, which are all that the pool holds, from being learned by heart.
        let rate = course.rate * (1.0 - round as f32 / course.rounds as f32) * (round as f32 / 20.0).min(1.0);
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
                error.add(learner.learn(simd, &batch, rate, course.optimism).into());
                learned += BATCH;
            }
        });
        if round % (course.rounds / 10).max(1) == 0 {
            report(Report { rounds: round, score: score.take(), cleared: cleared.take(), error: error.take() });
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

#[derive(Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    fn take(&mut self) -> f64 {
        let Mean { sum, count } = std::mem::take(self);
        sum / f64::from(count.max(1))
    }
}
