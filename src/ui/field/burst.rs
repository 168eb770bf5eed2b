//! The show around a pop, which grows with its size, and around the stones that it breaks.

use super::blocks::scaled_block;
use super::sparks::Debris;
use super::{Grid, sparks};
use crate::frame::{Rgba, Vec2};
use crate::rules::{Color, Pos};
use crate::ui::kit::Canvas;
use crate::ui::kit::motion::{Moment, arch, ease_out};

const SHRINK: f32 = 0.12;
const MOST_PIECES: usize = 72;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Tier {
    /// Shards.
    Small,
    /// And a ring.
    Medium,
    /// And streaks, light, and a word of praise.
    Large,
    /// And rays, and a quake.
    Huge,
}

impl Tier {
    pub fn of(blocks: u32) -> Tier {
        match blocks {
            ..5 => Tier::Small,
            5..10 => Tier::Medium,
            10..18 => Tier::Large,
            18.. => Tier::Huge,
        }
    }
}

pub struct Burst {
    pub at: Pos,
    pub blocks: Vec<Pos>,
    pub color: Color,
    pub start: Moment,
    pub seed: u64,
    /// Whether it lights up the field.
    pub is_lit: bool,
}

impl Burst {
    fn tier(&self) -> Tier {
        if self.color == Color::STONE { Tier::Small } else { Tier::of(self.blocks.len() as u32) }
    }

    /// The size and the speed of its pieces, in cells, and how long it lasts.
    fn force(&self) -> (f32, f32, f32) {
        match self.tier() {
            _ if self.color == Color::STONE => (0.34, 3.0, 0.5),
            Tier::Small => (0.24, 3.2, 0.42),
            Tier::Medium => (0.27, 4.4, 0.48),
            Tier::Large => (0.31, 6.5, 0.62),
            Tier::Huge => (0.36, 9.0, 0.85),
        }
    }

    pub fn is_over(&self, now: Moment) -> bool {
        now.since(self.start) >= self.force().2
    }

    /// The frame of the click has only the blocks to paint, and so comes sooner. All else would still be a dot.
    fn has_show_begun(&self, now: Moment) -> bool {
        now > self.start
    }

    /// What goes behind the blocks that are left: light, and the popped ones shrinking about their centers.
    pub fn draw_behind(&self, c: &mut Canvas, grid: Grid) {
        let (color, age) = (self.color, c.now.since(self.start));
        let (center, reach) = (grid.center_of(self.at), sparks::reach(c, grid.cell));
        let (tint, progress) = (Rgba::of_block(color).mix(Rgba::WHITE, 0.3), age / self.force().2);
        if self.is_lit && self.has_show_begun(c.now) && progress < 1.0 {
            if self.tier() == Tier::Huge {
                let radius = reach * 11.0 * ease_out(0.1 + 2.0 * progress);
                sparks::sunburst(c, center, radius, 0.05 * age, tint.faded(1.3 * (1.0 - progress)));
            }
            c.light(center, reach * (2.5 + 2.0 * ease_out(progress)), tint.faded(1.0 - 1.8 * progress));
        }
        let progress = c.progress(self.start, SHRINK);
        for &pos in self.blocks.iter().filter(|_| progress < 1.0) {
            // A step smaller from the start, so that the click shows in its very first frame.
            scaled_block(c, grid.cell_rect(pos), color, 0.88 * (1.0 - progress.powf(1.5)), 1.0);
        }
    }

    pub fn draw_over(&self, c: &mut Canvas, grid: Grid) {
        let (size, speed, life) = self.force();
        if c.reduced_motion || c.progress(self.start, life) >= 1.0 || !self.has_show_begun(c.now) {
            return;
        }
        let (blocks, color, age) = (&self.blocks, Rgba::of_block(self.color), c.now.since(self.start));
        let (center, reach) = (grid.center_of(self.at), sparks::reach(c, grid.cell));
        match self.tier() {
            Tier::Small => {}
            Tier::Large | Tier::Huge if !self.is_lit => sparks::streaks(c, center, 4.2 * reach, age / 0.36, 12, color),
            Tier::Medium => sparks::shock_wave(c, center, 1.7 * reach, age / 0.28, color),
            Tier::Large => {
                sparks::shock_wave(c, center, 3.4 * reach, age / 0.4, color);
                sparks::streaks(c, center, 4.2 * reach, age / 0.36, 12, color);
            }
            Tier::Huge => {
                sparks::shock_wave(c, center, 5.0 * reach, (age - 0.08) / 0.5, color);
                sparks::streaks(c, center, 8.0 * reach, age / 0.5, 22, color);
            }
        }
        let count = (2 + 2 * blocks.len()).min(MOST_PIECES);
        for index in 0..count {
            let from = grid.center_of(blocks[index * blocks.len() / count]);
            let debris = Debris { from, color, size: size * reach, speed: speed * reach, life };
            debris.draw(c, self.seed << 8 | index as u64, age);
        }
        sparks::twinkle(c, center, reach * (speed / 4.5).min(1.4), age / 0.2);
    }
}

// The shock of a huge pop or a long chain: a wave that crosses the field, and shakes the blocks. Only their pictures
// move, and too little to leave the pointer.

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
