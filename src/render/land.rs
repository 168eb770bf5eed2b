//! The parts of a sky that reach right across the window. Each paints the rows of `bounds`, whose top is row `first`.

use super::bitmap::Bitmap;
use super::blend::{self, byte, unit};
use super::shapes::nine_slice;
use super::target::{Target, shape};
use crate::frame::{Edge, Land, Rect, Rgba, Size};
use crate::rules::Rng;
use fearless_simd::{Level, dispatch};

const BATCH: usize = 256;

/// Paints a row with the coverage that each column's own value gives.
#[inline(always)]
fn paint_columns<T: Copy>(row: &mut [u32], columns: &[T], color: Rgba, coverage: impl Fn(T) -> f32) {
    let (mut batch, color) = ([0; BATCH], color.premultiplied());
    dispatch!(Level::new(), simd => {
        for (pixels, columns) in row.chunks_mut(BATCH).zip(columns.chunks(BATCH)) {
            batch.iter_mut().zip(columns).for_each(|(value, &column)| *value = byte(coverage(column)));
            blend::masked(simd, pixels, &batch, color);
        }
    });
}

/// Hills, mountains or trees, as one outline that is highest at the window's sides.
pub struct Ridge {
    /// The row at which each column begins.
    tops: Vec<f32>,
    highest: f32,
    lowest: f32,
    floor: f32,
    colors: [Rgba; 2],
}

impl Ridge {
    pub fn new(land: Land, size: Size, unit: f32, height: f32, colors: [Rgba; 2]) -> Ridge {
        let zigzag = |at: f32| 2.0 * (at.fract() - 0.5).abs();
        let top = |x: i32| {
            // Its height also sets it apart from the other ridges.
            let at = x as f32 / unit + 7.3 * height;
            let swell = 0.6 * (at / 83.0).sin() + 0.4 * (at / 47.0 + 1.0).sin();
            let relief = match land {
                Land::Peaks => 0.5 * zigzag(at / 170.0) + 0.2 * zigzag(at / 67.0) + 0.05 * zigzag(at / 19.0) - 0.3,
                Land::Pines => {
                    let tree = at / (36.0 - height / 9.0);
                    let tallness = 30.0 + Rng::new(tree as u64).below(26) as f32;
                    let spire = 1.0 - zigzag(tree);
                    0.1 * swell + (spire + 0.1 * (spire * 4.0).fract()) * tallness / height - 0.15
                }
                Land::Mesas => {
                    let cliff = |from: f32| ((swell - from) * 7.0).clamp(0.0, 1.0);
                    0.28 * cliff(0.1) + 0.12 * cliff(-0.45) + 0.06 * swell - 0.2
                }
                Land::Dunes | Land::Towers => 0.1 * swell + 0.08 * (at / 130.0).sin(),
            };
            let from_middle = (2 * x - size.w) as f32 / size.w as f32;
            size.h as f32 - unit * height * (0.72 + 0.28 * from_middle * from_middle + relief)
        };
        let tops: Vec<f32> = (0..size.w).map(top).collect();
        let (highest, lowest) = tops.iter().fold((f32::MAX, 0.0f32), |(a, b), &top| (a.min(top), b.max(top)));
        Ridge { tops, highest, lowest, floor: size.h as f32, colors }
    }

    pub fn paint(&self, target: &mut Target, bounds: Rect, first: i32) {
        for y in (self.highest as i32 - first).max(0)..bounds.h {
            let (row, down) = (target.row(bounds, y), (first + y) as f32);
            let color =
                self.colors[0].mix(self.colors[1], unit(1.5 * (down - self.highest) / (self.floor - self.highest)));
            if down > self.lowest + 2.0 {
                row.fill(color.premultiplied());
            } else {
                paint_columns(row, &self.tops, color, |top| unit((down - top) / 2.0));
            }
        }
    }
}

/// A curtain of light, brightest at its hem.
pub struct Aurora {
    /// For each column, the row of the hem, and the light's strength.
    columns: Vec<(f32, f32)>,
    hem: f32,
    /// How far the hem wanders up and down.
    sway: f32,
    color: Rgba,
}

impl Aurora {
    pub fn new(size: Size, unit: f32, hem: f32, color: Rgba) -> Aurora {
        let (phase, hem, sway) = (2000.0 * hem, hem * size.h as f32, 50.0 * unit);
        let column = |x: i32| {
            let at = x as f32 / unit + phase;
            let folds = 0.07 * (at / 3.1 + 2.0 * (at / 17.0).sin()).sin() + 0.14 * (at / 23.0).sin();
            (hem + sway * (0.7 * (at / 95.0).sin() + 0.3 * (at / 37.0).sin()), 0.55 + folds)
        };
        Aurora { columns: (0..size.w).map(column).collect(), hem, sway, color }
    }

    pub fn paint(&self, target: &mut Target, bounds: Rect, first: i32) {
        let (per_height, per_hem) = (1.0 / (3.0 * self.sway), 3.0 / self.sway);
        let (top, bottom) = ((self.hem - 4.0 * self.sway) as i32, (self.hem + self.sway) as i32);
        for y in (top - first).max(0)..(bottom - first).min(bounds.h) {
            let down = (first + y) as f32;
            paint_columns(target.row(bounds, y), &self.columns, self.color, |(hem, strength)| {
                let left = unit(1.0 - (hem - down) * per_height);
                strength * left * left * unit((hem - down) * per_hem)
            });
        }
    }
}

/// Towers of blocks that are tallest at the window's sides, to leave the middle calm.
pub struct Skyline {
    towers: Vec<Rect>,
    /// A tower's top two blocks. The second is opaque, and repeats down to the ground.
    top: Bitmap,
}

impl Skyline {
    pub fn new(size: Size, cell: i32, tallest: u64, color: Rgba) -> Skyline {
        let (cell, mut rng) = (cell.max(4), Rng::new(tallest));
        let tower = |x: i32| {
            let from_middle = ((2 * x + cell - size.w) as f32 / size.w as f32).abs();
            let height = (tallest as f32 * (0.5 + from_middle.powi(2)) + rng.below(tallest * 30) as f32 / 100.0) as i32;
            Rect::new(x, size.h - height * cell, cell, height * cell)
        };
        Skyline { towers: (-cell / 2..size.w).step_by(cell as usize).map(tower).collect(), top: tower_top(cell, color) }
    }

    pub fn paint(&self, target: &mut Target, bounds: Rect, first: i32) {
        for tower in self.towers.iter().map(|tower| tower.shift(0, -first)) {
            let (seen, cell) = (tower.clip(bounds), tower.w);
            for y in (seen.y..seen.bottom()).filter(|_| !seen.is_empty()) {
                let (row, down, skip) = (target.row(seen, y), y - tower.y, (seen.x - tower.x) as usize);
                if down < cell {
                    dispatch!(Level::new(), simd => blend::pixels(simd, row, &self.top.row(down)[skip..], u8::MAX));
                } else {
                    row.copy_from_slice(&self.top.row(cell + down % cell)[skip..][..seen.w as usize]);
                }
            }
        }
    }
}

fn tower_top(cell: i32, color: Rgba) -> Bitmap {
    let size = Size::new(cell, 2 * cell);
    let mut top = Bitmap::from_fn(size, |_, _| 0);
    let target = &mut Target { pixels: &mut top.values, stride: cell as usize };
    let (block, lit) = (nine_slice(cell / 5, Edge::Filled), color.mix(Rgba::hex(0xb070e0), 0.07));
    // No sky shows between the blocks, so prompts stay easy to read over them.
    shape(target, size.rect(), size.rect().shift(0, cell / 5), &nine_slice(0, Edge::Filled), color, color);
    for y in [0, cell] {
        shape(target, size.rect(), Rect::new(0, y, cell, cell).inset((cell / 40).max(1), 0), &block, lit, color);
    }
    top
}
