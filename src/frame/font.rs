//! The typeface's measurements, which layout and drawing must agree on.

use ab_glyph::{Font, FontRef};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// A weight at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub weight: Weight,
    /// Pixels per em.
    pub size: i32,
}

struct Typeface {
    font: FontRef<'static>,
    /// In ems. Every label is measured every frame, and the font's own lookup is a search.
    ascii_advances: [f32; 128],
}

impl Typeface {
    fn new(data: &'static [u8]) -> Typeface {
        let font = FontRef::try_from_slice(data).expect("the built-in font is valid");
        Typeface { ascii_advances: std::array::from_fn(|code| advance_in_ems(&font, char::from(code as u8))), font }
    }
}

/// A character that the font lacks gets a square, which a fallback font's glyph is fitted into.
fn advance_in_ems(font: &FontRef, character: char) -> f32 {
    let glyph = font.glyph_id(character);
    if glyph.0 == 0 { 1.0 } else { font.h_advance_unscaled(glyph) / font.units_per_em().unwrap_or(1.0) }
}

impl Weight {
    fn typeface(self) -> &'static Typeface {
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::REGULAR_TTF));
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| Typeface::new(notosans::BOLD_TTF));
        match self {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    pub fn font(self) -> &'static FontRef<'static> {
        &self.typeface().font
    }
}

impl Face {
    /// How far the pen moves after a character, in pixels.
    pub fn advance(self, character: char) -> f32 {
        let typeface = self.weight.typeface();
        let ems = typeface.ascii_advances.get(character as usize).copied();
        ems.unwrap_or_else(|| advance_in_ems(&typeface.font, character)) * self.size as f32
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum::<f32>().ceil() as i32
    }

    /// The height of a capital letter.
    pub fn cap_height(self) -> i32 {
        (self.size as f32 * 0.714).round() as i32
    }
}
