//! Paints shapes that are worked out pixel by pixel, and never cached.

use super::blend;
use super::target::Target;
use crate::frame::{Figure, Footprint, Rect, Rgba, Slope, Vec2};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u32x8};

/// A figure is painted in squares of this side, a row to a vector. Most figures are small, and finding where each row
/// of one starts and ends would cost more than painting it.
const SQUARE: i32 = 8;

/// The part of `figure` that lies in `area`.
pub fn paint(target: &mut Target, area: Rect, figure: Figure, color: Rgba) {
    if target.stride >= SQUARE as usize {
        dispatch!(Level::new(), simd => paint_with(simd, target, area, figure, color));
    }
}

#[inline(always)]
fn paint_with<S: Simd>(simd: S, target: &mut Target, area: Rect, figure: Figure, color: Rgba) {
    let footprint = figure.footprint();
    let job = Job { simd, target, area, footprint: &footprint, color };
    match (figure, footprint) {
        (Figure::Wave { center, radius, .. }, Footprint::Ring { inner, .. }) => {
            // In squares of distances, which spares a root for each pixel.
            let (outer, inner) = (radius * radius, inner * inner);
            let (per_ring, per_edge) = (1.0 / (outer - inner), 1.0 / (3.0 * radius));
            job.paint(
                #[inline(always)]
                |x, y| {
                    let distance = squared_distance(center, x, y);
                    let outward = unit((distance - inner) * per_ring);
                    outward * outward * unit((distance - outer) * -per_edge)
                },
            );
        }
        (Figure::Glow { center, radius }, _) => {
            let per_disc = 1.0 / (radius * radius);
            job.paint(
                #[inline(always)]
                |x, y| {
                    let inward = unit(squared_distance(center, x, y) * -per_disc + 1.0);
                    inward * inward * inward
                },
            );
        }
        (Figure::Spark { center, radius }, _) => {
            let (per_arm, sharpness) = (1.0 / radius, 2.0 + radius / 5.0);
            job.paint(
                #[inline(always)]
                |x, y| {
                    let across = ((x - center.x).abs() * per_arm + 0.012).sqrt();
                    let down = ((y - center.y).abs() * per_arm + 0.012).sqrt();
                    unit((across + (down - 1.12)) * -sharpness)
                },
            );
        }
        (Figure::Quad { corners, fades }, Footprint::Sides([a, b, c, d])) => {
            let axis = corners[2] - corners[0];
            let fade = Slope::through(corners[0], 1.0, axis * if fades { -1.0 / axis.dot(axis) } else { 0.0 });
            job.paint(
                #[inline(always)]
                |x, y| unit(at(a, x, y).min(at(b, x, y)).min(at(c, x, y).min(at(d, x, y)))) * unit(at(fade, x, y)),
            );
        }
        (Figure::Wave { .. } | Figure::Quad { .. }, _) => {}
    }
}

struct Job<'a, 'b, S> {
    simd: S,
    target: &'a mut Target<'b>,
    area: Rect,
    footprint: &'a Footprint,
    color: Rgba,
}

impl<S: Simd> Job<'_, '_, S> {
    /// `coverage` is from 0 to 1, for the centers of eight pixels side by side.
    #[inline(always)]
    fn paint(self, coverage: impl Fn(f32x8<S>, f32x8<S>) -> f32x8<S>) {
        let Job { simd, target, area, footprint, color } = self;
        // A copy, which the compiler can see that no pixel overwrites.
        let mut target = Target { pixels: target.pixels, stride: target.stride };
        let [red, green, blue] = color.rgb();
        let ink = u32x8::splat(simd, u32::from_be_bytes([u8::MAX, red, green, blue]));
        let strength = f32x8::splat(simd, blend::factor(color.alpha()) as f32);
        let centers = f32x8::from_fn(simd, |lane| lane as f32 + 0.5);
        for top in (area.y..area.bottom()).step_by(SQUARE as usize) {
            let band = Rect { y: top, h: SQUARE.min(area.bottom() - top), ..area };
            for run in footprint.runs(band) {
                for from in run.clone().step_by(SQUARE as usize) {
                    // A square may overhang the run, with no ink there, but not the target.
                    let square = Rect { x: from.min(target.stride as i32 - SQUARE), w: SQUARE, ..band };
                    let x = centers + square.x as f32;
                    let is_in_run = x.simd_gt(from as f32) & x.simd_lt(run.end as f32);
                    let strength = is_in_run.select(strength, f32x8::splat(simd, 0.0));
                    let mut y = f32x8::splat(simd, top as f32 + 0.5);
                    for row in band.y..band.bottom() {
                        let shares: i32x8<S> = (coverage(x, y) * strength).to_int();
                        blend::toward(target.row(square, row), ink, shares.bitcast());
                        y += 1.0;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn squared_distance<S: Simd>(center: Vec2, x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
    (y - center.y).mul_add(y - center.y, (x - center.x) * (x - center.x))
}

#[inline(always)]
fn at<S: Simd>(slope: Slope, x: f32x8<S>, y: f32x8<S>) -> f32x8<S> {
    y.mul_add(slope.per_pixel.y, x * slope.per_pixel.x + slope.at_origin)
}

/// Held between 0 and 1.
#[inline(always)]
fn unit<S: Simd>(values: f32x8<S>) -> f32x8<S> {
    values.max(0.0).min(1.0)
}
