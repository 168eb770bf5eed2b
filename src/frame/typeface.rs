//! One font in one weight: which characters it has, how it shapes them, and their outlines.

use ab_glyph::{Font, FontRef, GlyphId, Outline, VariableFont};
use harfrust::{Buffer, Feature, Language, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(super) fn number(self) -> u16 {
        match self {
            Weight::Regular => 400,
            Weight::Bold => 700,
        }
    }

    pub(super) fn built_in(self) -> &'static Typeface {
        fn open(data: &'static [u8]) -> Typeface {
            Typeface::new(data, 0, None).expect("the built-in font is valid")
        }
        static REGULAR: LazyLock<Typeface> = LazyLock::new(|| open(notosans::REGULAR_TTF));
        static BOLD: LazyLock<Typeface> = LazyLock::new(|| open(notosans::BOLD_TTF));
        match self {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }
}

pub struct Typeface {
    outlines: FontRef<'static>,
    font: harfrust::Font,
    /// Making one takes far longer than shaping a line with it.
    plans: Mutex<Vec<Plan>>,
}

/// How to shape one script in one language.
type Plan = (Option<Script>, Option<Language>, ShapePlan);

/// A shape in a font, which may stand for part of a character or for several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub(super) typeface: &'static Typeface,
    pub(super) id: u16,
}

impl Glyph {
    /// Before shaping, in the font's units.
    pub(super) fn advance(self) -> i32 {
        self.typeface.outlines.h_advance_unscaled(GlyphId(self.id)) as i32
    }

    /// With the font's units to an em. A space has none.
    pub fn outline(self) -> Option<(Outline, f32)> {
        Some((self.typeface.outlines.outline(GlyphId(self.id))?, self.typeface.units_per_em()))
    }
}

impl Typeface {
    /// `weight` is for a variable font, which starts at its default: Thin, in Noto Sans CJK.
    pub(super) fn new(data: &'static [u8], index: u32, weight: Option<Weight>) -> Option<Typeface> {
        let mut outlines = FontRef::try_from_slice_and_index(data, index).ok()?;
        let mut font = harfrust::Font::new(data, index)?;
        if let Some(weight) = weight.map(|it| f32::from(it.number())).filter(|&it| outlines.set_variation(b"wght", it))
        {
            font = font.instance_builder().variations([("wght", weight)]).build();
        }
        Some(Typeface { outlines, font, plans: Mutex::default() })
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.outlines.glyph_id(character).0 != 0
    }

    pub(super) fn stand_in(&'static self) -> Glyph {
        Glyph { typeface: self, id: self.outlines.glyph_id(char::REPLACEMENT_CHARACTER).0 }
    }

    pub(super) fn units_per_em(&self) -> f32 {
        f32::from(self.font.units_per_em().max(1))
    }

    /// Turns the buffer's characters into glyphs. Returns whether it could.
    pub(super) fn shape(&self, buffer: &mut Buffer, language: Option<&Language>) -> bool {
        buffer.guess_segment_properties();
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            plans.iter().position(|(script, known, _)| (*script, known.as_ref()) == (buffer.script(), language));
        let index = known.unwrap_or_else(|| {
            // At these sizes a joined "fi" only looks cramped, and it takes the dot that tells Turkish i from ı.
            let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
            let plan = ShapePlan::new(&self.font, buffer.direction(), buffer.script(), language, &features);
            plans.push((buffer.script(), language.cloned(), plan));
            plans.len() - 1
        });
        harfrust::shape(&ShaperFont::new(&self.font), buffer, ShapeOptions::new().plan(Some(&plans[index].2))).is_ok()
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Typeface) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Typeface {}

impl Hash for Typeface {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}
