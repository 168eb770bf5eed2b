//! Turns characters into masks.

use super::bitmap::{Grid, Mask};
use crate::frame::{Face, Point, Size};
use ab_glyph::{Font, FontRef, PxScale, point};
use rustc_hash::FxHashMap;

/// Small text is placed to a third of a pixel, which keeps its spacing even.
pub const PHASES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub character: char,
    pub face: Face,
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

/// The system's fonts, for scripts that the built-in one lacks. They are not looked at until then.
#[derive(Default)]
pub struct Fallback {
    fonts: Option<fontdb::Database>,
    found: FxHashMap<char, Option<fontdb::ID>>,
}

impl Fallback {
    fn draw(&mut self, key: GlyphKey) -> Option<Glyph> {
        let fonts = self.fonts.get_or_insert_with(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let draw = |id| {
            fonts.with_face_data(id, |data, index| {
                let font = FontRef::try_from_slice_and_index(data, index).ok()?;
                let glyph = Some(font.glyph_id(key.character)).filter(|glyph| glyph.0 != 0)?;
                let advance = font.h_advance_unscaled(glyph) / font.units_per_em()?;
                let size = key.face.size as f32 / advance.max(1.0);
                rasterize(&font, key.character, size, (key.face.size as f32 - advance * size) / 2.0)
            })?
        };
        let id = *self.found.entry(key.character).or_insert_with(|| {
            let mut faces: Vec<_> = fonts.faces().collect();
            faces.sort_by_key(|face| (face.style != fontdb::Style::Normal, !face.post_script_name.contains("Sans")));
            faces.iter().map(|face| face.id).find(|&id| draw(id).is_some())
        });
        draw(id?)
    }
}

pub fn draw(key: GlyphKey, fallback: &mut Fallback) -> Glyph {
    let font = key.face.weight.font();
    let built_in = |character| rasterize(font, character, key.face.size as f32, key.phase as f32 / PHASES as f32);
    let glyph = if font.glyph_id(key.character).0 != 0 || key.character.is_whitespace() {
        built_in(key.character).filter(|_| !key.character.is_whitespace())
    } else {
        fallback.draw(key).or_else(|| built_in(char::REPLACEMENT_CHARACTER))
    };
    let glyph = glyph.unwrap_or_default();
    if key.halo { thicken(&glyph, (key.face.size / 9).max(1)) } else { glyph }
}

fn rasterize(font: &FontRef, character: char, em: f32, x: f32) -> Option<Glyph> {
    let scale = PxScale::from(em * font.height_unscaled() / font.units_per_em()?);
    let outline = font.outline_glyph(font.glyph_id(character).with_scale_and_position(scale, point(x, 0.0)))?;
    let bounds = outline.px_bounds();
    let mut mask = Grid::from_fn(Size::new(bounds.width() as i32, bounds.height() as i32), |_, _| 0);
    outline.draw(|x, y, coverage| {
        // Light text on a dark ground looks thin when blended in sRGB; this gives the weight back.
        let coverage = coverage.min(1.0);
        let weighted = coverage + 0.35 * coverage * (1.0 - coverage);
        mask.values[(y * mask.size.w as u32 + x) as usize] = (weighted * 255.0 + 0.5) as u8;
    });
    Some(Glyph { mask, offset: Point { x: bounds.min.x as i32, y: bounds.min.y as i32 } })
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
