//! A beaten player's blocks, bursting from the top down. They leave their shadows, to show how the field was lost.

use super::Grid;
use super::blocks::scaled_block;
use super::sparks::{self, Debris};
use crate::frame::Rgba;
use crate::rules::Board;
use crate::ui::kit::{Canvas, Moment};

/// From the first block to burst to the last.
const SWEEP: f32 = 0.9;
const SHRINK: f32 = 0.2;
const DEBRIS: f32 = 0.55;
const MOST_PIECES: u32 = 140;

pub fn collapse(c: &mut Canvas, board: &Board, grid: Grid, start: Moment) {
    let start = if c.reduced_motion { Moment::LONG_AGO } else { start };
    c.progress(start, SWEEP + DEBRIS);
    let (now, reach) = (c.now, sparks::reach(c, grid.cell));
    let ages = || {
        board.blocks().map(move |(pos, color)| {
            // A ragged front looks like rubble, where a straight one would be a wipe.
            let rows_down = f32::from(board.height() - 1 - pos.row) + f32::from(pos.col % 4 * 3 % 4) / 2.0;
            (pos, color, now.since(start) - SWEEP * rows_down / (f32::from(board.height()) + 1.0))
        })
    };
    for (pos, color, age) in ages() {
        if age > 0.0 {
            scaled_block(c, grid.cell_rect(pos), color, 1.0, 0.22);
        }
        if age < SHRINK {
            scaled_block(c, grid.cell_rect(pos), color, 1.0 - (age / SHRINK).max(0.0), 1.0);
        }
    }
    c.within(grid.rect, |c| {
        for (seed, (pos, color, age)) in
            (0..).zip(ages().step_by(board.block_count().div_ceil(MOST_PIECES).max(1) as usize))
        {
            let (from, color) = (grid.center_of(pos), Rgba::of_block(color));
            Debris { from, color, size: 0.34 * reach, speed: 3.5 * reach, life: DEBRIS }.draw(c, seed, age);
        }
    });
}
