//! Pixels to draw on, and stretching a nine-slice over them.

use super::bitmap::Mask;
use super::blend;
use crate::frame::{Rect, Rgba};
use fearless_simd::{Level, Simd, dispatch};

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
