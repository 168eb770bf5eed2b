//! Turns glyphs into masks.

use super::bitmap::{Grid, Mask};
use crate::frame::{self, Point, Size};
use ab_glyph::{GlyphId, Outline, OutlinedGlyph, PxScaleFactor, point};

/// Small text is placed to a third of a pixel, which keeps its spacing even.
pub const PHASES: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub glyph: frame::Glyph,
    /// Pixels per em.
    pub size: i32,
    pub phase: i32,
    /// The thickened shape that goes behind a glyph to part it from a busy background.
    pub halo: bool,
}

#[derive(Default)]
pub struct Glyph {
    pub mask: Mask,
    /// From the pen to the mask's top left.
    pub offset: Point,
}

pub fn draw(key: GlyphKey) -> Glyph {
    let x = key.phase as f32 / PHASES as f32;
    let drawn =
        key.glyph.outline().map(|(outline, units_per_em)| rasterize(outline, key.size as f32 / units_per_em, x));
    let glyph = drawn.unwrap_or_default();
    if key.halo { thicken(&glyph, (key.size / 9).max(1)) } else { glyph }
}

/// `scale` is in pixels to a unit of the font.
fn rasterize(outline: Outline, scale: f32, x: f32) -> Glyph {
    // Only its position is used.
    let placed = GlyphId(0).with_scale_and_position(1.0, point(x, 0.0));
    let outline = OutlinedGlyph::new(placed, outline, PxScaleFactor { horizontal: scale, vertical: scale });
    let bounds = outline.px_bounds();
    let mut mask = Grid::from_fn(Size::new(bounds.width() as i32, bounds.height() as i32), |_, _| 0);
    outline.draw(|x, y, coverage| {
        // Light text on a dark ground looks thin when blended in sRGB; this gives the weight back.
        let coverage = coverage.min(1.0);
        let weighted = coverage + 0.35 * coverage * (1.0 - coverage);
        mask.values[(y * mask.size.w as u32 + x) as usize] = (weighted * 255.0 + 0.5) as u8;
    });
    Glyph { mask, offset: Point { x: bounds.min.x as i32, y: bounds.min.y as i32 } }
}

/// A box blur, overexposed: the result spreads by about `radius`, with round corners.
fn thicken(glyph: &Glyph, radius: i32) -> Glyph {
    let mut mask = blur_and_transpose(&blur_and_transpose(&glyph.mask, radius), radius);
    mask.values.iter_mut().for_each(|value| *value = value.saturating_mul(5));
    Glyph { mask, offset: Point { x: glyph.offset.x - radius, y: glyph.offset.y - radius } }
}

fn blur_and_transpose(mask: &Mask, radius: i32) -> Mask {
    let window = 2 * radius as usize + 1;
    let mut blurred = Grid::from_fn(Size::new(mask.size.h, mask.size.w + 2 * radius), |_, _| 0);
    for y in 0..mask.size.h {
        let at = |x: usize| mask.row(y).get(x).map_or(0, |&value| usize::from(value));
        let mut sum = 0;
        for (x, value) in blurred.values.iter_mut().skip(y as usize).step_by(mask.size.h as usize).enumerate() {
            sum = sum + at(x) - at(x.wrapping_sub(window));
            *value = (sum / window) as u8;
        }
    }
    blurred
}
