//! Paints shapes that are worked out pixel by pixel, and never cached.

use super::blend;
use super::target::Target;
use crate::frame::{Figure, Footprint, Rect, Slope};
use fearless_simd::{Level, Simd, dispatch};
use std::ops::Range;

/// Coverage is worked out for this many pixels at once, which the compiler turns into vector code.
const LANES: usize = 16;
const BATCH: usize = 8 * LANES;

/// The part of `figure` that lies in `area`. The color is premultiplied.
pub fn paint(target: &mut Target, area: Rect, figure: Figure, color: u32) {
    dispatch!(Level::new(), simd => paint_with(simd, target, area, figure, color));
}

#[inline(always)]
fn paint_with<S: Simd>(simd: S, target: &mut Target, area: Rect, figure: Figure, color: u32) {
    let footprint = figure.footprint();
    match (figure, footprint) {
        (Figure::Wave { center, radius, .. }, Footprint::Ring { inner, .. }) => {
            // In squares of distances, which spares a root for each pixel.
            let (outer, inner) = (radius * radius, inner * inner);
            let (per_ring, per_edge) = (1.0 / (outer - inner), 1.0 / (3.0 * radius));
            rows(simd, target, area, &footprint, color, |x, y| {
                let distance = (x - center.x) * (x - center.x) + (y - center.y) * (y - center.y);
                let outward = unit((distance - inner) * per_ring);
                outward * outward * unit((outer - distance) * per_edge)
            });
        }
        (Figure::Glow { center, radius }, _) => {
            let per_disc = 1.0 / (radius * radius);
            rows(simd, target, area, &footprint, color, |x, y| {
                let inward = unit(1.0 - ((x - center.x) * (x - center.x) + (y - center.y) * (y - center.y)) * per_disc);
                inward * inward * inward
            });
        }
        (Figure::Spark { center, radius }, _) => {
            let (per_arm, sharpness) = (1.0 / radius, 2.0 + radius / 5.0);
            let along = |pixels: f32| (pixels.abs() * per_arm + 0.012).sqrt();
            rows(simd, target, area, &footprint, color, |x, y| {
                unit((1.12 - along(x - center.x) - along(y - center.y)) * sharpness)
            });
        }
        (Figure::Quad { corners, fades }, Footprint::Sides([a, b, c, d])) => {
            let axis = corners[2] - corners[0];
            let fade = Slope::through(corners[0], 1.0, axis * if fades { -1.0 / axis.dot(axis) } else { 0.0 });
            rows(simd, target, area, &footprint, color, |x, y| {
                unit(least(least(a.at(x, y), b.at(x, y)), least(c.at(x, y), d.at(x, y)))) * unit(fade.at(x, y))
            });
        }
        (Figure::Wave { .. } | Figure::Quad { .. }, _) => {}
    }
}

#[inline(always)]
fn rows<S: Simd>(
    simd: S,
    target: &mut Target,
    area: Rect,
    footprint: &Footprint,
    color: u32,
    coverage: impl Fn(f32, f32) -> f32,
) {
    let mut batch = [0; BATCH];
    for y in area.y..area.bottom() {
        for Range { mut start, end } in footprint.runs(Rect { y, h: 1, ..area }) {
            while start < end {
                let count = BATCH.min((end - start) as usize);
                let mut left = start as f32 + 0.5;
                for lanes in &mut batch.as_chunks_mut::<LANES>().0[..count.div_ceil(LANES)] {
                    for (lane, value) in lanes.iter_mut().enumerate() {
                        *value = byte(coverage(left + lane as f32, y as f32 + 0.5));
                    }
                    left += LANES as f32;
                }
                blend::masked(simd, target.row(Rect::new(start, y, count as i32, 1), y), &batch, color);
                start += count as i32;
            }
        }
    }
}

/// One instruction, unlike `f32::min`.
#[inline(always)]
fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// Held between 0 and 1. What is no number counts as 0.
#[inline(always)]
pub fn unit(value: f32) -> f32 {
    least(if value > 0.0 { value } else { 0.0 }, 1.0)
}

/// Adding 2²³ leaves a float's whole part in its lowest bits. A cast would check its range lane by lane.
#[inline(always)]
pub fn byte(coverage: f32) -> u8 {
    (coverage * 255.0 + 8_388_608.0).to_bits() as u8
}
