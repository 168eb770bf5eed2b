//! Plays many boards at once, and turns the games into examples to learn from.
//!
//! Each board is played greedily, because many boards teach more than many lines on one. A position is worth its
//! move, and then mostly what came of it and partly what the network said: temporal-difference learning, TD(λ).

use crate::solver::beam::Plan;
use crate::solver::lanes::{Arena, Child, Estimate, FEATURES, Node, Step, expander};
use crate::solver::network::Skill;
use crate::solver::position::Position;
use fearless_simd::Level;

/// What the search made of one position.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub features: [f32; FEATURES],
    pub points: f32,
    pub chance: f32,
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
pub struct Ending {
    /// With the bonus.
    pub score: f64,
    pub cleared: bool,
}

/// Plays the `boards`, which must have equally many colors and be no taller than 16. `lambda` is how much what came
/// of a child counts against the network's estimate of it, from 0 to 1.
pub fn play(boards: &[Position], plan: &Plan, lambda: f32) -> (Vec<Ending>, Vec<Lesson>) {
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
