//! The system's fonts, for scripts that the built-in one lacks. They are not looked at until then,
//! and only on another thread: there can be thousands of files.

use crate::frame::Weight;
use crate::threads::{Pending, Waker};
use ab_glyph::{Font, FontRef, Outline, VariableFont};
use fontdb::{Database, FaceInfo, Stretch, Style};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::task::Poll;

/// A character's shape, in its font's units.
pub struct SystemGlyph {
    pub outline: Outline,
    pub units_per_em: f32,
    pub advance: f32,
}

type Wanted = (char, Weight);
type Found = Vec<(Wanted, Option<SystemGlyph>)>;

/// The default one searches on the spot, which suits tools that have no loop to wake.
#[derive(Default)]
pub struct SystemFonts {
    wake: Option<Waker>,
    /// None until they have been scanned, and while a search has them.
    fonts: Option<Database>,
    found: FxHashMap<Wanted, Option<SystemGlyph>>,
    wanted: Vec<Wanted>,
    search: Option<Pending<(Database, Found)>>,
}

impl SystemFonts {
    pub fn in_background(wake: &Waker) -> SystemFonts {
        SystemFonts { wake: Some(Arc::clone(wake)), ..SystemFonts::default() }
    }

    /// Ready with none if no font has the character.
    pub fn glyph(&mut self, character: char, weight: Weight) -> Poll<Option<&SystemGlyph>> {
        let wanted = (character, weight);
        if !self.found.contains_key(&wanted) {
            if self.wake.is_none() {
                self.found.insert(wanted, find(self.fonts.get_or_insert_with(scan), wanted));
            } else if !self.wanted.contains(&wanted) {
                self.wanted.push(wanted);
            }
        }
        self.found.get(&wanted).map_or(Poll::Pending, |glyph| Poll::Ready(glyph.as_ref()))
    }

    /// Starts to look for the glyphs that were pending, unless a search is under way.
    pub fn search(&mut self) {
        if let Some(wake) = self.wake.as_ref().filter(|_| self.search.is_none() && !self.wanted.is_empty()) {
            let (fonts, wanted) = (self.fonts.take(), std::mem::take(&mut self.wanted));
            self.search = Some(Pending::spawn("fonts", wake, move || {
                let fonts = fonts.unwrap_or_else(scan);
                let found = wanted.into_iter().map(|wanted| (wanted, find(&fonts, wanted))).collect();
                (fonts, found)
            }));
        }
    }

    /// Returns whether a search has ended, so that text is to be drawn again.
    pub fn collect(&mut self) -> bool {
        let Some((fonts, found)) = self.search.as_ref().and_then(Pending::poll) else { return false };
        (self.fonts, self.search) = (Some(fonts), None);
        self.found.extend(found);
        self.wanted.clear();
        true
    }
}

fn scan() -> Database {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
}

fn find(fonts: &Database, (character, weight): Wanted) -> Option<SystemGlyph> {
    let weight = match weight {
        Weight::Regular => fontdb::Weight::NORMAL,
        Weight::Bold => fontdb::Weight::BOLD,
    };
    let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
    faces.sort_by_key(|face| unlikeness(face, weight));
    faces.iter().find_map(|face| {
        fonts.with_face_data(face.id, |data, index| {
            let mut font = FontRef::try_from_slice_and_index(data, index).ok()?;
            // A variable font starts at its default, which is Thin in Noto Sans CJK.
            font.set_variation(b"wght", f32::from(weight.0));
            let glyph = Some(font.glyph_id(character)).filter(|glyph| glyph.0 != 0)?;
            let (outline, units_per_em) = (font.outline(glyph)?, font.units_per_em()?);
            Some(SystemGlyph { outline, units_per_em, advance: font.h_advance_unscaled(glyph) })
        })?
    })
}

/// The face that looks most like the built-in one comes first.
fn unlikeness(face: &FaceInfo, weight: fontdb::Weight) -> impl Ord + use<> {
    (
        face.weight < fontdb::Weight::NORMAL,
        face.style != Style::Normal,
        !face.post_script_name.contains("Sans"),
        face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(weight.0),
        face.monospaced,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thin_face_comes_after_any_other_and_the_nearest_weight_first() {
        let mut fonts = Database::new();
        fonts.load_font_data(notosans::REGULAR_TTF.to_vec());
        let face = |name: &str, weight| FaceInfo {
            post_script_name: name.to_owned(),
            weight: fontdb::Weight(weight),
            ..fonts.faces().next().unwrap().clone()
        };
        let mut faces = [face("Sans-Thin", 100), face("Serif", 400), face("Sans", 400), face("Sans-Bold", 700)];
        faces.sort_by_key(|face| unlikeness(face, fontdb::Weight::BOLD));
        assert_eq!(faces.map(|face| face.post_script_name), ["Sans-Bold", "Sans", "Serif", "Sans-Thin"]);
    }
}
