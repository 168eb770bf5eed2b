//! Puts pictures, shapes and figures on the window's pixels.

use super::bitmap::{Bitmap, Mask};
use super::blend;
use super::cache::Cache;
use crate::frame::{Figure, Footprint, Rect, Rgba, Slope, Vec2};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u32x8};

/// 32-bit ARGB pixels to draw on.
pub struct Target<'a> {
    pub pixels: &'a mut [u32],
    /// From one row to the next, in pixels.
    pub stride: usize,
}

impl Target<'_> {
    #[inline(always)]
    pub(super) fn row(&mut self, area: Rect, y: i32) -> &mut [u32] {
        &mut self.pixels[y as usize * self.stride + area.x as usize..][..area.w as usize]
    }
}

/// An item, or one letter of it, with its picture looked up.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub rect: Rect,
    /// The part of `rect` that may be touched.
    pub visible: Rect,
    /// A part that hides all below it. It may be empty.
    pub solid: Rect,
    pub brush: Brush,
}

/// Its pictures are places in the [`Cache`].
#[derive(Clone, Copy)]
pub enum Brush {
    Bitmap { bitmap: usize, opacity: u8 },
    Mask { mask: usize, color: u32 },
    NineSlice { mask: usize, colors: [Rgba; 2] },
    Figure { figure: Figure, color: Rgba },
}

/// Paints `span` from scratch. A span is short enough to stay in the CPU's cache for all its layers.
pub fn paint(target: &mut Target, span: Rect, strokes: &[Stroke], cache: &Cache, backdrop: &Bitmap) {
    dispatch!(Level::new(), simd => paint_with(simd, target, span, strokes, cache, backdrop));
}

#[inline(always)]
fn paint_with<S: Simd>(simd: S, target: &mut Target, span: Rect, strokes: &[Stroke], cache: &Cache, backdrop: &Bitmap) {
    let lowest_seen = strokes.iter().rposition(|stroke| stroke.solid.covers(span));
    if lowest_seen.is_none() {
        let hidden = strokes.iter().map(|stroke| stroke.solid.clip(span)).filter(|hidden| hidden.h == span.h);
        let hidden =
            hidden.max_by_key(|hidden| hidden.w).filter(|hidden| hidden.w > 0).unwrap_or(Rect { w: 0, ..span });
        let left = Rect { w: hidden.x - span.x, ..span };
        let right = Rect { x: hidden.right(), w: span.right() - hidden.right(), ..span };
        for side in [left, right].into_iter().filter(|side| !side.is_empty()) {
            for y in side.y..side.bottom() {
                target.row(side, y).copy_from_slice(&backdrop.row(y)[side.x as usize..side.right() as usize]);
            }
        }
    }
    for stroke in &strokes[lowest_seen.unwrap_or(0)..] {
        let (rect, area) = (stroke.rect, stroke.visible.clip(span));
        if area.is_empty() {
            continue;
        }
        let skip = (area.x - rect.x) as usize;
        match stroke.brush {
            Brush::Bitmap { bitmap, opacity } => {
                let bitmap = &cache.bitmaps[bitmap];
                for y in area.y..area.bottom() {
                    blend::pixels(simd, target.row(area, y), &bitmap.row(y - rect.y)[skip..], opacity);
                }
            }
            Brush::Mask { mask, color } => {
                let mask = &cache.masks[mask];
                for y in area.y..area.bottom() {
                    blend::masked(simd, target.row(area, y), &mask.row(y - rect.y)[skip..], color);
                }
            }
            Brush::Figure { figure, color } => paint_figure(target, area, figure, color),
            Brush::NineSlice { mask, colors } => shape_with(simd, target, area, rect, &cache.masks[mask], colors),
        }
    }
}

/// Stretches a nine-slice mask over `rect`, and paints the part inside `bounds`, shaded from top to bottom.
pub fn paint_shape(target: &mut Target, bounds: Rect, rect: Rect, mask: &Mask, colors: [Rgba; 2]) {
    dispatch!(Level::new(), simd => shape_with(simd, target, bounds, rect, mask, colors));
}

#[inline(always)]
fn shape_with<S: Simd>(simd: S, target: &mut Target, bounds: Rect, rect: Rect, mask: &Mask, colors: [Rgba; 2]) {
    let area = rect.clip(bounds);
    if area.is_empty() {
        return;
    }
    let corner = mask.size.w / 2;
    let mut middle = rect;
    let left = middle.cut_left(corner.min(rect.w / 2)).clip(area);
    let right = middle.cut_right(corner.min(middle.w)).clip(area);
    let middle = middle.clip(area);
    let [top, bottom] = colors;
    let flat = top.premultiplied();
    // Most of a ring is hollow.
    let is_past_corners = area.y >= rect.y + corner && area.bottom() <= rect.bottom() - corner;
    if is_past_corners && left.is_empty() && right.is_empty() && mask.row(corner)[corner as usize] == 0 {
        return;
    }
    for y in area.y..area.bottom() {
        let coverage = mask.row((y - rect.y).min(rect.bottom() - 1 - y).min(corner));
        let in_middle = coverage[corner as usize];
        if in_middle == 0 && left.is_empty() && right.is_empty() {
            continue;
        }
        let color =
            if top == bottom { flat } else { top.mix(bottom, (y - rect.y) as f32 / rect.h as f32).premultiplied() };
        if !left.is_empty() {
            blend::masked(simd, target.row(left, y), &coverage[(left.x - rect.x) as usize..], color);
        }
        if !middle.is_empty() {
            blend::fill(simd, target.row(middle, y), blend::scale(color, blend::factor(in_middle)));
        }
        if !right.is_empty() {
            let skip = (mask.size.w - (rect.right() - right.x)) as usize;
            blend::masked(simd, target.row(right, y), &coverage[skip..], color);
        }
    }
}

/// A figure is painted in squares of this side, a row to a vector. Most figures are small, and finding where each row
/// of one starts and ends would cost more than painting it.
const SQUARE: i32 = 8;

/// The part of `figure` that lies in `area`. Figures are worked out pixel by pixel, and never cached.
pub fn paint_figure(target: &mut Target, area: Rect, figure: Figure, color: Rgba) {
    if target.stride >= SQUARE as usize {
        dispatch!(Level::new(), simd => figure_with(simd, target, area, figure, color));
    }
}

#[inline(always)]
fn figure_with<S: Simd>(simd: S, target: &mut Target, area: Rect, figure: Figure, color: Rgba) {
    let footprint = figure.footprint();
    let painter = FigurePainter { simd, target, area, footprint: &footprint, color };
    match (figure, footprint) {
        (Figure::Wave { center, radius, .. }, Footprint::Ring { inner, .. }) => {
            // In squares of distances, which spares a root for each pixel.
            let (outer, inner) = (radius * radius, inner * inner);
            let (per_ring, per_edge) = (1.0 / (outer - inner), 1.0 / (3.0 * radius));
            painter.paint(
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
            painter.paint(
                #[inline(always)]
                |x, y| {
                    let inward = unit(squared_distance(center, x, y) * -per_disc + 1.0);
                    inward * inward * inward
                },
            );
        }
        (Figure::Spark { center, radius }, _) => {
            let (per_arm, sharpness) = (1.0 / radius, 2.0 + radius / 5.0);
            painter.paint(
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
            painter.paint(
                #[inline(always)]
                |x, y| unit(at(a, x, y).min(at(b, x, y)).min(at(c, x, y).min(at(d, x, y)))) * unit(at(fade, x, y)),
            );
        }
        (Figure::Wave { .. } | Figure::Quad { .. }, _) => {}
    }
}

struct FigurePainter<'a, 'b, S> {
    simd: S,
    target: &'a mut Target<'b>,
    area: Rect,
    footprint: &'a Footprint,
    color: Rgba,
}

impl<S: Simd> FigurePainter<'_, '_, S> {
    /// `coverage` is from 0 to 1, for the centers of eight pixels side by side.
    #[inline(always)]
    fn paint(self, coverage: impl Fn(f32x8<S>, f32x8<S>) -> f32x8<S>) {
        let FigurePainter { simd, target, area, footprint, color } = self;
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
