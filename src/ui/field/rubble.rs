//! Stones breaking beside a pop. Those in a blast burst with its other blocks.

use super::Grid;
use super::blocks::scaled_block;
use super::sparks::{self, Debris};
use crate::frame::Rgba;
use crate::rules::{Color, Pos};
use crate::ui::kit::{Canvas, Moment};

const SHRINK: f32 = 0.16;
const LIFE: f32 = 0.5;
const MOST_PIECES: usize = 48;

pub struct Rubble {
    pub stones: Vec<Pos>,
    pub start: Moment,
}

impl Rubble {
    pub fn draw_behind(&self, c: &mut Canvas, grid: Grid) {
        let progress = c.progress(self.start, SHRINK);
        for &pos in self.stones.iter().filter(|_| progress < 1.0) {
            scaled_block(c, grid.cell_rect(pos), Color::STONE, 0.88 * (1.0 - progress * progress), 1.0);
        }
    }

    pub fn draw_over(&self, c: &mut Canvas, grid: Grid) {
        if c.reduced_motion || c.progress(self.start, LIFE) >= 1.0 {
            return;
        }
        let (reach, color) = (sparks::reach(c, grid.cell), Rgba::of_block(Color::STONE));
        let pieces = self.stones.iter().cycle().take((4 * self.stones.len()).min(MOST_PIECES));
        for (seed, &pos) in (0..).zip(pieces) {
            let debris =
                Debris { from: grid.center_of(pos), color, size: 0.34 * reach, speed: 3.0 * reach, life: LIFE };
            debris.draw(c, seed, c.now.since(self.start));
        }
    }
}
