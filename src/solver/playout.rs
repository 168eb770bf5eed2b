//! Single games played by rule of thumb. They suit any board, and are all there is time for on the largest.

use super::budget::Budget;
use super::position::Position;
use crate::rules::{Pos, Rng};

/// A lone block counts against a position as much as this many joints of the hoard count for it.
const LONE_BLOCK_COST: i64 = 4;

/// A whole game of random moves that saves the commonest color for last.
pub fn hasty(root: &Position) -> Vec<Pos> {
    let (mut position, mut rng, hoard) = (root.clone(), Rng::new(0), commonest(root));
    std::iter::from_fn(|| random_move(&position, hoard, &mut rng).inspect(|&at| _ = position.pop(at))).collect()
}

/// Plays the best of `samples` random moves at each turn, until the game or the budget ends.
pub fn careful(root: &Position, samples: usize, rng: &mut Rng, budget: &mut Budget) -> Vec<Pos> {
    let (mut position, mut next, hoard) = (root.clone(), root.clone(), commonest(root));
    let (mut moves, mut tried) = (Vec::new(), Vec::new());
    while !budget.is_over() {
        tried.clear();
        tried.extend((0..samples).map_while(|_| random_move(&position, hoard, rng)));
        tried.sort_unstable();
        tried.dedup();
        budget.charge(tried.len() as u64);
        let best = tried.iter().max_by_key(|&&at| {
            next.clone_from(&position);
            next.pop(at);
            tidiness(&next, hoard)
        });
        let Some(&at) = best else { break };
        position.pop(at);
        moves.push(at);
    }
    moves
}

fn commonest(position: &Position) -> usize {
    (0..position.colors()).max_by_key(|&color| position.counts()[color]).unwrap_or(0)
}

/// A block of some group, which is of the color `hoard` only if no other is left.
fn random_move(position: &Position, hoard: usize, rng: &mut Rng) -> Option<Pos> {
    let start = rng.below(position.width().max(1) as u64) as usize;
    let columns = (start..position.width()).chain(0..start);
    let others = |col| {
        (0..position.colors())
            .filter(|&color| color != hoard)
            .fold(0, |rows, color| rows | position.grouped(col, color))
    };
    let choices =
        columns.clone().map(|col| (col, others(col))).chain(columns.map(|col| (col, position.grouped(col, hoard))));
    let (col, mut rows) = { choices }.find(|&(_, rows)| rows != 0)?;
    for _ in 0..rng.below(rows.count_ones().into()) {
        rows &= rows - 1;
    }
    Some(Pos::new(col as u8, rows.trailing_zeros() as u8))
}

/// Rises as lone blocks find partners and as the hoard clumps.
fn tidiness(position: &Position, hoard: usize) -> i64 {
    let mut tidiness = 0;
    for col in 0..position.width() {
        let (here, right) = (position.column(col, hoard), position.column(col + 1, hoard));
        let grouped = (0..position.colors()).fold(here, |rows, color| rows | position.grouped(col, color));
        tidiness += i64::from((here & right).count_ones() + (here & here >> 1).count_ones());
        tidiness -= LONE_BLOCK_COST * i64::from((position.blocks(col) & !grouped).count_ones());
    }
    tidiness
}
