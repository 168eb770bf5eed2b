//! Plays many boards at once, and turns the games into examples to learn from.
//!
//! Each board gets a very narrow beam, because many boards teach more than many lines on one. A position is worth
//! its best child. A child that was played on from is worth mostly what came of that, and any other what the network
//! says. With a width of 1 this is temporal-difference learning, TD(λ).

use crate::solver::beam::Plan;
use crate::solver::grid::Grid;
use crate::solver::lanes::{Arena, Child, FEATURES, Node, Step, expander};
use fearless_simd::Level;

/// What the search made of one position.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub features: [f32; FEATURES],
    pub points: f32,
    pub chance: f32,
}

/// Points to come, and the chance of clearing.
type Estimate = (f32, f32);

/// A position that was played on from.
struct Visit {
    game: usize,
    left: usize,
    score: i32,
}

/// The best ending of a game.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// With the bonus.
    pub score: f64,
    pub cleared: bool,
}

/// Plays the `boards`, which must have equally many colors and be no taller than 16. `lambda` is how much what came
/// of a child counts against the network's estimate of it, from 0 to 1.
pub fn play(boards: &[Grid], plan: &Plan, lambda: f32) -> (Vec<Ending>, Vec<Lesson>) {
    let mut endings = vec![Ending::default(); boards.len()];
    let Some(widest) = boards.iter().max_by_key(|board| board.width()) else { return (endings, Vec::new()) };
    let mut lanes = expander::<u16>(Level::new(), widest);
    let mut arena = Arena::default();
    boards.iter().for_each(|board| arena.push(board));
    let visit_of = |child: &Child| child.step.from as usize - boards.len();

    let mut visits: Vec<_> = (boards.iter().enumerate())
        .map(|(game, board)| Visit { game, left: board.left() as usize, score: 0 })
        .collect();
    let mut steps: Vec<_> = (0..boards.len()).map(|root| Step { from: root as Node, ..Step::START }).collect();
    let (mut features, mut children) = (Vec::new(), Vec::new());
    // For each child, the visit that went on from it.
    let mut sequels: Vec<Option<u32>> = Vec::new();
    let mut choices: Vec<Vec<(f32, usize)>> = vec![Vec::new(); boards.len()];
    while !steps.is_empty() {
        for batch in steps.chunks(lanes.lanes()) {
            lanes.expand(batch, &mut arena, plan.network, &mut children);
            lanes.describe(batch.len(), &mut features);
        }
        for (index, child) in children.iter().enumerate().skip(sequels.len()) {
            let parent = &visits[visit_of(child)];
            let score = parent.score + plan.gain(child.size);
            if !child.over {
                choices[parent.game].push((plan.value(score, parent.left - usize::from(child.size), child), index));
                continue;
            }
            let cleared = parent.left == usize::from(child.size);
            let score = f64::from(score) + if cleared { plan.bonus } else { 0.0 };
            if score > endings[parent.game].score {
                endings[parent.game] = Ending { score, cleared };
            }
        }
        sequels.resize(children.len(), None);
        steps.clear();
        for (game, choices) in choices.iter_mut().enumerate() {
            choices.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
            let first = visits.len();
            let mut keys = Vec::new();
            for (_, index) in choices.drain(..) {
                let child = &children[index];
                let twin = keys.iter().position(|&key| key == child.key);
                if twin.is_none() {
                    if keys.len() == plan.width {
                        break;
                    }
                    let parent = &visits[visit_of(child)];
                    let (left, score) = (parent.left - usize::from(child.size), parent.score + plan.gain(child.size));
                    visits.push(Visit { game, left, score });
                    steps.push(child.step);
                    keys.push(child.key);
                }
                sequels[index] = Some((first + twin.unwrap_or(keys.len() - 1)) as u32);
            }
        }
    }

    let lc: f32 = 30.0;
    let worth = |(points, chance): Estimate| points + plan.hope * chance;
    let mut values = vec![(f32::MIN, 0.0); visits.len()];
    let mut ranks = vec![(false, f32::MIN); visits.len()];
    for (child, sequel) in children.iter().zip(sequels).rev() {
        let parent = visit_of(child);
        let left = visits[parent].left - usize::from(child.size);
        let (points, chance) = match sequel.map(|visit| values[visit as usize]) {
            _ if child.over => (plan.ending(left) - lc * left as f32, f32::from(left == 0)),
            Some((points, chance)) => {
                (child.points + lambda * (points - child.points), child.chance + lambda * (chance - child.chance))
            }
            None => (child.points, child.chance),
        };
        let found = (points + plan.gain(child.size) as f32, chance);
        // A child that was played on from outranks any that was not, or a lucky estimate would hide every bad ending.
        let rank = (sequel.is_some() || child.over && left == 0, worth(found));
        if rank > ranks[parent] {
            (values[parent], ranks[parent]) = (found, rank);
        }
    }
    let judged = features.into_iter().zip(values).filter(|(_, (points, _))| *points > f32::MIN);
    (endings, judged.map(|(features, (points, chance))| Lesson { features, points, chance }).collect())
}
