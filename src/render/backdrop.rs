//! The picture behind everything: a dusk sky over a skyline of stacked blocks.

use super::bitmap::Bitmap;
use super::blend;
use super::shapes::nine_slice;
use super::target::{Target, shape};
use crate::frame::{Edge, Rect, Rgba, Size};
use crate::rules::Rng;
use fearless_simd::{Level, dispatch};

/// Zenith to horizon.
const SKY: [[f32; 3]; 4] = [[13.0, 11.0, 46.0], [28.0, 20.0, 82.0], [62.0, 31.0, 112.0], [142.0, 58.0, 128.0]];

/// A soft light. Places and spreads are shares of the window.
struct Light {
    center: [f32; 2],
    spread: [f32; 2],
    color: [f32; 3],
}

const LIGHTS: [Light; 2] = [
    Light { center: [0.1, 0.2], spread: [0.36, 0.4], color: [0.0, 34.0, 52.0] },
    Light { center: [0.8, 0.98], spread: [0.42, 0.3], color: [100.0, 62.0, 0.0] },
];

pub fn dusk(size: Size, canvas: &mut Bitmap) {
    canvas.size = size;
    canvas.values.resize(size.area(), 0);
    dispatch!(Level::new(), _simd => sky(size, &mut canvas.values));
    let mut target = Target { pixels: &mut canvas.values, stride: size.w as usize };
    let unit = (size.w as f32 / 800.0).max(size.h as f32 / 600.0).min(size.w.min(size.h) as f32 / 400.0);
    stars(&mut target, size, unit);
    skyline(&mut target, size, (unit * 22.0) as i32, 7, Rgba::hex(0x45267a));
    skyline(&mut target, size, (unit * 34.0) as i32, 3, Rgba::hex(0x170f3e));
}

/// A player's picture, cropped to fill the window.
pub fn cover(picture: &Bitmap, size: Size) -> Bitmap {
    let zoom = (size.w as f32 / picture.size.w as f32).max(size.h as f32 / picture.size.h as f32);
    let side = |window: i32, limit: i32| ((window as f32 / zoom) as i32).clamp(1, limit);
    let crop = picture.size.rect().centered(side(size.w, picture.size.w), side(size.h, picture.size.h));
    Bitmap::from_fn(crop.size(), |x, y| picture.row(crop.y + y)[(crop.x + x) as usize]).resized(size).opaque()
}

/// Each light is a row profile times a column profile, which leaves a few additions per pixel.
#[inline(always)]
fn sky(size: Size, pixels: &mut [u32]) {
    const ONE: f32 = 256.0;
    let falloff =
        |light: &Light, axis: usize, at: f32| (-((at - light.center[axis]) / light.spread[axis]).powi(2)).exp();
    let across = LIGHTS.each_ref().map(|light| -> Vec<u32> {
        (0..size.w).map(|x| (falloff(light, 0, x as f32 / size.w as f32) * ONE) as u32).collect()
    });
    // Noise under one step of brightness hides the bands in so slow a gradient.
    let mut rng = Rng::new(0);
    let noise: Vec<u32> = (0..size.w + 256).map(|_| (rng.next_u64() >> 48) as u32).collect();
    for (y, row) in pixels.chunks_exact_mut(size.w.max(1) as usize).enumerate() {
        let down = y as f32 / size.h as f32;
        let stop = down * (SKY.len() - 1) as f32;
        let (upper, lower) = (SKY[stop as usize], SKY[stop as usize + 1]);
        let base = [0, 1, 2].map(|i| ((upper[i] + (lower[i] - upper[i]) * stop.fract()) * ONE * ONE) as u32);
        let [first, second] = LIGHTS.each_ref().map(|light| {
            let strength = falloff(light, 1, down) * ONE;
            light.color.map(|channel| (channel * strength) as u32)
        });
        let noise = &noise[rng.below(256) as usize..];
        for (((pixel, a), b), noise) in row.iter_mut().zip(&across[0]).zip(&across[1]).zip(noise) {
            let channel = |i: usize| (base[i] + first[i] * a + second[i] * b + noise) >> 16;
            *pixel = 0xff00_0000 | channel(0) << 16 | channel(1) << 8 | channel(2);
        }
    }
}

fn stars(target: &mut Target, size: Size, unit: f32) {
    let mut rng = Rng::new(7);
    let mut share = || rng.below(1000) as f32 / 1000.0;
    for diameter in [1.2, 1.8, 2.8] {
        let side = ((diameter * unit) as i32).max(1);
        let dot = nine_slice(side / 2, Edge::Filled);
        for _ in 0..(70.0 / diameter) as u32 {
            let (x, y) = (share(), share() * 0.75);
            let color = Rgba::hex(0xdfe4ff).faded((0.15 + 0.55 * share()) * (1.0 - y));
            let rect = Rect::new((x * size.w as f32) as i32, (y * size.h as f32) as i32, side, side);
            shape(target, size.rect(), rect, &dot, color, color);
        }
    }
}

/// Towers that are tallest at the window's sides, to leave the middle calm.
fn skyline(target: &mut Target, size: Size, cell: i32, tallest: u64, color: Rgba) {
    let cell = cell.max(4);
    let mut rng = Rng::new(tallest);
    let top = tower_top(cell, color);
    for x in (-cell / 2..size.w).step_by(cell as usize) {
        let from_middle = ((2 * x + cell - size.w) as f32 / size.w as f32).abs();
        let height = (tallest as f32 * (0.5 + from_middle.powi(2)) + rng.below(tallest * 30) as f32 / 100.0) as i32;
        let tower = Rect::new(x, size.h - height * cell, cell, height * cell);
        let seen = tower.clip(size.rect());
        for y in (seen.y..seen.bottom()).filter(|_| !seen.is_empty()) {
            let (row, down, skip) = (target.row(seen, y), y - tower.y, (seen.x - x) as usize);
            if down < cell {
                dispatch!(Level::new(), simd => blend::pixels(simd, row, &top.row(down)[skip..], u8::MAX));
            } else {
                row.copy_from_slice(&top.row(cell + down % cell)[skip..][..seen.w as usize]);
            }
        }
    }
}

/// A tower's top two blocks. The second is opaque, and repeats down to the ground.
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
