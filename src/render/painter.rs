//! Puts cached pictures on the window's pixels.

use super::bitmap::Bitmap;
use super::cache::{BitmapId, Cache, MaskId};
use super::target::{Target, shape_with};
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
