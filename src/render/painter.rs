//! Puts cached pictures on the window's pixels.

use super::bitmap::{Bitmap, Mask};
use super::cache::{BitmapId, Cache, MaskId};
use super::{blend, figures};
use crate::frame::{Figure, Rect, Rgba};
use fearless_simd::{Level, Simd, dispatch};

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

#[derive(Clone, Copy)]
pub enum Brush {
    Bitmap { id: BitmapId, opacity: u8 },
    Mask { id: MaskId, color: u32 },
    NineSlice { id: MaskId, top: Rgba, bottom: Rgba },
    Figure { figure: Figure, color: Rgba },
}

/// Paints `span` from scratch. A span is short enough to stay in the CPU's cache for all its layers.
pub fn paint(target: &mut Target, span: Rect, strokes: &[Stroke], backdrop: &Bitmap, cache: &Cache) {
    dispatch!(Level::new(), simd => paint_with(simd, target, span, strokes, backdrop, cache));
}

#[inline(always)]
fn paint_with<S: Simd>(simd: S, target: &mut Target, span: Rect, strokes: &[Stroke], backdrop: &Bitmap, cache: &Cache) {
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
            Brush::Bitmap { id, opacity } => {
                let bitmap = cache.bitmap(id);
                for y in area.y..area.bottom() {
                    blend::pixels(simd, target.row(area, y), &bitmap.row(y - rect.y)[skip..], opacity);
                }
            }
            Brush::Mask { id, color } => {
                let mask = cache.mask(id);
                for y in area.y..area.bottom() {
                    blend::masked(simd, target.row(area, y), &mask.row(y - rect.y)[skip..], color);
                }
            }
            Brush::Figure { figure, color } => figures::paint(target, area, figure, color),
            Brush::NineSlice { id, top, bottom } => shape_with(simd, target, area, rect, cache.mask(id), top, bottom),
        }
    }
}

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

/// Stretches a nine-slice mask over `rect`, and paints the part inside `bounds`.
pub fn shape(target: &mut Target, bounds: Rect, rect: Rect, mask: &Mask, top: Rgba, bottom: Rgba) {
    dispatch!(Level::new(), simd => shape_with(simd, target, bounds, rect, mask, top, bottom));
}

#[inline(always)]
pub fn shape_with<S: Simd>(
    simd: S,
    target: &mut Target,
    bounds: Rect,
    rect: Rect,
    mask: &Mask,
    top: Rgba,
    bottom: Rgba,
) {
    let area = rect.clip(bounds);
    if area.is_empty() {
        return;
    }
    let corner = mask.size.w / 2;
    let mut middle = rect;
    let left = middle.cut_left(corner.min(rect.w / 2)).clip(area);
    let right = middle.cut_right(corner.min(middle.w)).clip(area);
    let middle = middle.clip(area);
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
            blend::fill(target.row(middle, y), blend::scale(color, blend::factor(in_middle)));
        }
        if !right.is_empty() {
            blend::masked(
                simd,
                target.row(right, y),
                &coverage[(mask.size.w - (rect.right() - right.x)) as usize..],
                color,
            );
        }
    }
}
