//! The shock of a huge pop or a long chain: a wave that crosses the field, and shakes the blocks. Only their pictures
//! move, and too little to leave the pointer.

use super::Grid;
use crate::frame::{Rgba, Vec2};
use crate::rules::Pos;
use crate::ui::kit::motion::arch;
use crate::ui::kit::{Canvas, Moment};

const WAVE: f32 = 0.6;
const SHAKE: f32 = 0.3;
/// In cells.
const WAVE_WIDTH: f32 = 2.4;

#[derive(Clone, Copy)]
pub struct Quake {
    pub at: Pos,
    pub start: Moment,
    pub tint: Rgba,
}

impl Quake {
    pub fn is_on(&self, now: Moment) -> bool {
        (0.0..WAVE).contains(&now.since(self.start))
    }

    /// How far the wave has come, in pixels.
    fn front(&self, grid: Grid, now: Moment) -> f32 {
        let progress = now.since(self.start) / WAVE;
        grid.rect.w.max(grid.rect.h) as f32 * (0.06 + progress * (1.5 - 0.55 * progress))
    }

    /// How far all the blocks are thrown, in cells.
    pub fn shake(&self, now: Moment) -> Vec2 {
        let progress = (now.since(self.start) / SHAKE).min(1.0);
        Vec2::new(Vec2::heading(2.5 * progress).y, 0.7 * Vec2::heading(1.5 * progress).y) * (0.13 * (1.0 - progress))
    }

    /// How far the passing wave pushes the block at `pos`, in cells.
    pub fn push(&self, grid: Grid, pos: Pos, now: Moment) -> Vec2 {
        let away = grid.center_of(pos) - grid.center_of(self.at);
        let behind = (self.front(grid, now) - away.length()) / (WAVE_WIDTH * grid.cell as f32);
        away * (0.15 * arch(behind) / away.length().max(1.0))
    }

    pub fn draw(&self, c: &mut Canvas, grid: Grid) {
        let left = 1.0 - c.progress(self.start, WAVE);
        if self.is_on(c.now) {
            let (radius, width) = (self.front(grid, c.now), c.unit.pixels * (14.0 + 26.0 * left));
            c.wave(grid.center_of(self.at), radius, width, self.tint.mix(Rgba::WHITE, 0.7).faded(0.85 * left.sqrt()));
        }
    }
}
