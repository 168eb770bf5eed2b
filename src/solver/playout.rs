//! Single games played by rule of thumb. They suit any board, and are all there is time for on the largest.

use super::budget::Budget;
use super::grid::Grid;
use crate::rules::{Pos, Rng};

/// A lone block counts against a position as much as this many joints of the hoard count for it.
const LONE_BLOCK_COST: i64 = 4;

/// A whole game of random moves that saves the commonest color for last.
pub fn hasty(root: &Grid) -> Vec<Pos> {
    let (mut grid, mut rng, hoard) = (root.clone(), Rng::new(0), commonest(root));
    std::iter::from_fn(|| random_move(&grid, hoard, &mut rng).inspect(|&at| _ = grid.pop(at))).collect()
}

/// Plays the best of `samples` random moves at each turn, until the game or the budget ends.
pub fn careful(root: &Grid, samples: usize, rng: &mut Rng, budget: &mut Budget) -> Vec<Pos> {
    let (mut grid, mut next, hoard) = (root.clone(), root.clone(), commonest(root));
    let (mut moves, mut tried) = (Vec::new(), Vec::new());
    while !budget.is_over() {
        tried.clear();
        tried.extend((0..samples).map_while(|_| random_move(&grid, hoard, rng)));
        tried.sort_unstable();
        tried.dedup();
        budget.charge(tried.len() as u64);
        let best = tried.iter().max_by_key(|&&at| {
            next.clone_from(&grid);
            next.pop(at);
            tidiness(&next, hoard)
        });
        let Some(&at) = best else { break };
        grid.pop(at);
        moves.push(at);
    }
    moves
}

fn commonest(grid: &Grid) -> usize {
    (0..grid.colors()).max_by_key(|&color| grid.counts()[color]).unwrap_or(0)
}

/// A block of some group, which is of the color `hoard` only if no other is left.
fn random_move(grid: &Grid, hoard: usize, rng: &mut Rng) -> Option<Pos> {
    let start = rng.below(grid.width().max(1) as u64) as usize;
    let columns = (start..grid.width()).chain(0..start);
    let others =
        |col| (0..grid.colors()).filter(|&color| color != hoard).fold(0, |rows, color| rows | grid.grouped(col, color));
    let choices =
        columns.clone().map(|col| (col, others(col))).chain(columns.map(|col| (col, grid.grouped(col, hoard))));
    let (col, mut rows) = { choices }.find(|&(_, rows)| rows != 0)?;
    for _ in 0..rng.below(rows.count_ones().into()) {
        rows &= rows - 1;
    }
    Some(Pos::new(col as u8, rows.trailing_zeros() as u8))
}

/// Rises as lone blocks find partners and as the hoard clumps.
fn tidiness(grid: &Grid, hoard: usize) -> i64 {
    let mut tidiness = 0;
    for col in 0..grid.width() {
        let (here, right) = (grid.column(col, hoard), grid.column(col + 1, hoard));
        let grouped = (0..grid.colors()).fold(here, |rows, color| rows | grid.grouped(col, color));
        tidiness += i64::from((here & right).count_ones() + (here & here >> 1).count_ones());
        tidiness -= LONE_BLOCK_COST * i64::from((grid.blocks(col) & !grouped).count_ones());
    }
    tidiness
}
