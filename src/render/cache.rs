//! Every picture is made once, at the size it is shown.

use super::bitmap::{Bitmap, Grid, Mask};
use super::theme::Theme;
use super::{bitmap, calm, shapes};
use crate::frame;
use crate::frame::{Art, Edge, Icon, Point, Rgba, Size};
use ab_glyph::{GlyphId, Outline, OutlinedGlyph, PxScaleFactor, point};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub struct BitmapId(u32);

#[derive(Clone, Copy)]
pub struct MaskId(u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum MaskKey {
    Glyph(GlyphKey),
    Icon(Icon, Size),
    NineSlice(i32, Edge),
}

#[derive(Default)]
pub struct Cache {
    bitmap_ids: FxHashMap<(Art, Size), BitmapId>,
    bitmaps: Vec<Bitmap>,
    mask_ids: FxHashMap<MaskKey, (MaskId, Point)>,
    masks: Vec<Mask>,
    bytes: usize,
}

impl Cache {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Ids given out before this are no longer valid.
    pub fn clear(&mut self) {
        *self = Cache::default();
    }

    pub fn bitmap(&self, id: BitmapId) -> &Bitmap {
        &self.bitmaps[id.0 as usize]
    }

    pub fn mask(&self, id: MaskId) -> &Mask {
        &self.masks[id.0 as usize]
    }

    pub fn find_bitmap(&mut self, art: Art, size: Size, theme: &Theme) -> BitmapId {
        if let Some(&id) = self.bitmap_ids.get(&(art, size)) {
            return id;
        }
        let bitmap = match art {
            Art::Block(color) => theme.block(color, size),
            Art::ShrunkBlock { color, full } => {
                let full = self.find_bitmap(Art::Block(color), Size::new(full, full), theme);
                self.bitmap(full).stretched(size)
            }
            Art::BlurredBlock { color, full, is_vertical } => {
                let art = if full == size.w { Art::Block(color) } else { Art::ShrunkBlock { color, full } };
                let block = self.find_bitmap(art, size, theme);
                calm::blurred(self.bitmap(block), is_vertical)
            }
            Art::Outline(neighbors) => shapes::outline(neighbors, size),
            Art::BlastOutline(neighbors) => shapes::blast_outline(neighbors, size),
            Art::JoinedBlock(color, neighbors) => {
                let emblem = self.find_bitmap(Art::Emblem(color), size, theme);
                shapes::slab(Rgba::of_block(color), neighbors, size).under(self.bitmap(emblem))
            }
            Art::Emblem(color) => bitmap::block(bitmap::CONTRAST_EMBLEM, color, size),
            Art::ChargedBlock(color, charge) => theme.charged_block(color, charge, size),
            Art::Star => bitmap::draw(bitmap::STAR, size),
            Art::Logo => bitmap::draw(bitmap::LOGO, size),
        };
        let id = BitmapId(self.bitmaps.len() as u32);
        self.bytes += size_of_val(&bitmap.values[..]);
        self.bitmaps.push(bitmap);
        self.bitmap_ids.insert((art, size), id);
        id
    }

    /// With it comes, for a glyph, the way from the pen to the mask's top left.
    pub fn find_mask(&mut self, key: MaskKey) -> (MaskId, Point) {
        *self.mask_ids.entry(key).or_insert_with(|| {
            let Glyph { mask, offset } = match key {
                MaskKey::Glyph(key) => draw(key),
                MaskKey::Icon(icon, size) => Glyph { mask: bitmap::icon(icon, size), ..Glyph::default() },
                MaskKey::NineSlice(radius, edge) => {
                    Glyph { mask: shapes::nine_slice(radius, edge), ..Glyph::default() }
                }
            };
            self.bytes += mask.values.len() + size_of::<Mask>();
            self.masks.push(mask);
            (MaskId(self.masks.len() as u32 - 1), offset)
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
