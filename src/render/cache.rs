//! Every picture is made once, at the size it is shown.

use super::bitmap::{Bitmap, Mask};
use super::glyphs::{self, Glyph, GlyphKey};
use super::theme::Theme;
use super::{calm, shapes, vector};
use crate::frame::{Art, Edge, Icon, Point, Rgba, Size};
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
            Art::FlatBlock { color, full, is_even } => {
                let art = if full == size.w { Art::Block(color) } else { Art::ShrunkBlock { color, full } };
                let block = self.find_bitmap(art, size, theme);
                calm::flat_block(self.bitmap(block), theme.body_color(color), is_even)
            }
            Art::Outline(neighbors) => shapes::outline(neighbors, size),
            Art::BlastOutline(neighbors) => shapes::blast_outline(neighbors, size),
            Art::JoinedBlock(color, neighbors) => {
                let emblem = self.find_bitmap(Art::Emblem(color), size, theme);
                shapes::slab(Rgba::of_block(color), neighbors, size).under(self.bitmap(emblem))
            }
            Art::Emblem(color) => vector::block(vector::CONTRAST_EMBLEM, color, size),
            Art::ChargedBlock(color, charge) => theme.charged_block(color, charge, size),
            Art::Star => vector::draw(vector::STAR, size),
            Art::Logo => vector::draw(vector::LOGO, size),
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
                MaskKey::Glyph(key) => glyphs::draw(key),
                MaskKey::Icon(icon, size) => Glyph { mask: vector::icon(icon, size), ..Glyph::default() },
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
