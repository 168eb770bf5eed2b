//! Every picture is made once, at the size it is shown.

use super::art;
use super::bitmap::{Bitmap, Mask, Raster};
use super::theme::Theme;
use crate::frame;
use crate::frame::{Art, Edge, Icon, Point, Rgba, Size};
use crate::rules::Color;
use ab_glyph::{GlyphId, Outline, OutlinedGlyph, PxScaleFactor, point};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum MaskKey {
    Glyph(GlyphKey),
    Icon(Icon, Size),
    NineSlice(i32, Edge),
}

/// A picture is known by its place in one of the lists.
#[derive(Default)]
pub struct Cache {
    pub bitmaps: Vec<Bitmap>,
    pub masks: Vec<Mask>,
    known_bitmaps: FxHashMap<(Art, Size), usize>,
    known_masks: FxHashMap<MaskKey, (usize, Point)>,
    pub bytes: usize,
}

impl Cache {
    pub fn bitmap(&mut self, art: Art, size: Size, theme: &Theme) -> usize {
        if let Some(&index) = self.known_bitmaps.get(&(art, size)) {
            return index;
        }
        let bitmap = match art {
            // Stones look the same in every theme, and never join.
            Art::Block(Color::STONE) | Art::JoinedBlock(Color::STONE, _) => art::svg_at(art::STONE, size),
            Art::Block(color) => theme.block(color, size),
            Art::ShrunkBlock { color, full } => {
                self.get(Art::Block(color), Size::new(full, full), theme).stretched(size)
            }
            Art::BlurredBlock { color, full, is_vertical } => {
                let art = if full == size.w { Art::Block(color) } else { Art::ShrunkBlock { color, full } };
                art::blurred(self.get(art, size, theme), is_vertical)
            }
            Art::Outline(neighbors) => art::outline(neighbors, size),
            Art::BlastOutline(neighbors) => art::blast_outline(neighbors, size),
            Art::JoinedBlock(color, neighbors) => {
                art::slab(Rgba::of_block(color), neighbors, size).under(self.get(Art::Emblem(color), size, theme))
            }
            Art::Emblem(color) => art::block(art::CONTRAST_EMBLEM, color, size),
            Art::ChargedBlock(color, charge) => theme.charged_block(color, charge, size),
            Art::Rival(skill) => art::rival(skill.name(), size),
            Art::Star => art::svg_at(art::STAR, size),
            Art::Logo => art::svg_at(art::LOGO, size),
        };
        self.bytes += size_of_val(&bitmap.values[..]);
        self.known_bitmaps.insert((art, size), self.bitmaps.len());
        self.bitmaps.push(bitmap);
        self.bitmaps.len() - 1
    }

    fn get(&mut self, art: Art, size: Size, theme: &Theme) -> &Bitmap {
        let index = self.bitmap(art, size, theme);
        &self.bitmaps[index]
    }

    /// With it comes, for a glyph, the way from the pen to the mask's top left.
    pub fn mask(&mut self, key: MaskKey) -> (usize, Point) {
        *self.known_masks.entry(key).or_insert_with(|| {
            let (mask, offset) = match key {
                MaskKey::Glyph(key) => glyph(key),
                MaskKey::Icon(icon, size) => (art::icon(icon, size), Point::default()),
                MaskKey::NineSlice(radius, edge) => (art::nine_slice(radius, edge), Point::default()),
            };
            self.bytes += mask.values.len() + size_of::<Mask>();
            self.masks.push(mask);
            (self.masks.len() - 1, offset)
        })
    }
}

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

/// Its mask, and the way from the pen to the mask's top left.
pub fn glyph(key: GlyphKey) -> (Mask, Point) {
    let x = key.phase as f32 / PHASES as f32;
    let drawn =
        key.glyph.outline().map(|(outline, units_per_em)| rasterize(outline, key.size as f32 / units_per_em, x));
    let glyph = drawn.unwrap_or_default();
    if key.halo { thicken(glyph, (key.size / 9).max(1)) } else { glyph }
}

/// `scale` is in pixels to a unit of the font.
fn rasterize(outline: Outline, scale: f32, x: f32) -> (Mask, Point) {
    // Only its position is used.
    let placed = GlyphId(0).with_scale_and_position(1.0, point(x, 0.0));
    let outline = OutlinedGlyph::new(placed, outline, PxScaleFactor { horizontal: scale, vertical: scale });
    let bounds = outline.px_bounds();
    let mut mask = Raster::from_fn(Size::new(bounds.width() as i32, bounds.height() as i32), |_, _| 0);
    outline.draw(|x, y, coverage| {
        // Light text on a dark ground looks thin when blended in sRGB; this gives the weight back.
        let coverage = coverage.min(1.0);
        let weighted = coverage + 0.35 * coverage * (1.0 - coverage);
        mask.values[(y * mask.size.w as u32 + x) as usize] = (weighted * 255.0 + 0.5) as u8;
    });
    (mask, Point { x: bounds.min.x as i32, y: bounds.min.y as i32 })
}

/// A box blur, overexposed: the result spreads by about `radius`, with round corners.
fn thicken((mask, offset): (Mask, Point), radius: i32) -> (Mask, Point) {
    let mut mask = blur_and_transpose(&blur_and_transpose(&mask, radius), radius);
    mask.values.iter_mut().for_each(|value| *value = value.saturating_mul(5));
    (mask, Point { x: offset.x - radius, y: offset.y - radius })
}

fn blur_and_transpose(mask: &Mask, radius: i32) -> Mask {
    let window = 2 * radius as usize + 1;
    let mut blurred = Raster::from_fn(Size::new(mask.size.h, mask.size.w + 2 * radius), |_, _| 0);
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
