//! The system's fonts, for scripts that the built-in one lacks. They are not looked at until then,
//! and never on the main thread: there can be thousands of files.

use super::typeface::{Typeface, Weight};
use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use memmap2::Mmap;
use rustc_hash::FxHashSet;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, PoisonError};

/// Japanese and Chinese share characters, but draw them differently. These are parts of the names of their own fonts.
const REGIONAL: [(&str, &[&str]); 2] = [
    (
        "ja",
        &[
            "CJKjp",
            "SansJP",
            "SourceHanSans-",
            "HiraginoSans-",
            "HiraKaku",
            "YuGothic",
            "Meiryo",
            "IPA",
            "Takao",
            "VL-",
        ],
    ),
    ("zh", &["CJKsc", "SansSC", "SansCN", "PingFangSC", "HiraginoSansGB", "HeitiSC", "MicrosoftYaHei", "WenQuanYi"]),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum FontSource {
    /// Only the built-in font.
    #[default]
    None,
    System,
}

/// The font of a language whose letters are not built in.
#[derive(Clone, Copy, PartialEq)]
pub struct ScriptFont {
    pub(super) regular: &'static Typeface,
    pub(super) bold: &'static Typeface,
}

pub struct NoFont;

pub fn is_built_in(text: &str) -> bool {
    text.chars().all(|character| Weight::Bold.built_in().has(character))
}

impl ScriptFont {
    /// One that has nearly all the letters of `sample`. None if the built-in font has.
    pub fn find(source: &FontSource, language: &str, sample: &str) -> Result<Option<ScriptFont>, NoFont> {
        let letters: FxHashSet<char> = sample.chars().filter(|it| !it.is_ascii() && it.is_alphabetic()).collect();
        let lacking: Vec<char> = letters.into_iter().filter(|&it| !Weight::Regular.built_in().has(it)).collect();
        if lacking.is_empty() {
            return Ok(None);
        }
        let in_weight = |weight| find(source, language, weight, &lacking).ok_or(NoFont);
        Ok(Some(ScriptFont { regular: in_weight(Weight::Regular)?, bold: in_weight(Weight::Bold)? }))
    }
}

struct Library {
    fonts: Database,
    /// They stay mapped for the rest of the run.
    opened: Vec<(ID, Weight, &'static Typeface)>,
}

/// The best font that has nine in ten of these characters.
pub(super) fn find(source: &FontSource, language: &str, weight: Weight, wanted: &[char]) -> Option<&'static Typeface> {
    static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        Mutex::new(Library { fonts, opened: Vec::new() })
    });
    if *source == FontSource::None {
        return None;
    }
    LIBRARY.lock().unwrap_or_else(PoisonError::into_inner).find(language, weight, wanted)
}

impl Library {
    fn find(&mut self, language: &str, weight: Weight, wanted: &[char]) -> Option<&'static Typeface> {
        let Library { fonts, opened } = self;
        let suits = |data: &[u8], index| {
            let font = FontRef::try_from_slice_and_index(data, index).ok()?;
            let glyphs: Vec<_> = wanted.iter().map(|&it| font.glyph_id(it)).filter(|glyph| glyph.0 != 0).collect();
            // A font of color pictures has no outlines.
            (glyphs.len() * 10 >= wanted.len() * 9).then(|| font.outline(*glyphs.first()?))?
        };
        let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
        faces.sort_by_cached_key(|face| unlikeness(face, language, weight));
        let id = faces.iter().find(|face| fonts.with_face_data(face.id, suits).flatten().is_some())?.id;
        if let Some(&(.., known)) = opened.iter().find(|known| (known.0, known.1) == (id, weight)) {
            return Some(known);
        }
        let typeface = fonts.with_face_data(id, |data, index| Typeface::new(keep(data), index, Some(weight)))??;
        let typeface = Box::leak(Box::new(typeface));
        opened.push((id, weight, typeface));
        Some(typeface)
    }
}

/// A copy of a font, since its own file may be overwritten. One for Japanese has 20 MB, of which little is ever read,
/// so it goes in a temporary file unless there is no room for that.
fn keep(font: &[u8]) -> &'static [u8] {
    #[expect(unsafe_code)]
    fn mapped(font: &[u8]) -> io::Result<Mmap> {
        let mut file = tempfile::tempfile()?;
        file.write_all(font)?;
        // SAFETY: no other program can open the file, so it never changes.
        unsafe { Mmap::map(&file) }
    }
    mapped(font).map_or_else(|_| &*font.to_vec().leak(), |map| &Box::leak(Box::new(map))[..])
}

/// The language's own faces come first, and then the one that looks most like the built-in one.
fn unlikeness(face: &FaceInfo, language: &str, weight: Weight) -> impl Ord + use<> {
    let name = &face.post_script_name;
    let regional = REGIONAL.iter().find(|(code, _)| language.split('-').next() == Some(code));
    (
        !regional.is_some_and(|(_, marks)| marks.iter().any(|mark| name.contains(mark))),
        face.weight < fontdb::Weight::NORMAL,
        face.style != Style::Normal,
        name.contains("Serif") || name.contains("Mincho"),
        !name.contains("Sans"),
        face.monospaced || name.contains("Mono"),
        face.stretch != Stretch::Normal,
        face.weight.0.abs_diff(weight.number()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked<const N: usize>(language: &str, faces: [(&str, u16); N]) -> [String; N] {
        let mut fonts = Database::new();
        fonts.load_font_data(notosans::REGULAR_TTF.to_vec());
        let mut faces = faces.map(|(name, weight)| FaceInfo {
            post_script_name: name.to_owned(),
            weight: fontdb::Weight(weight),
            ..fonts.faces().next().unwrap().clone()
        });
        faces.sort_by_key(|face| unlikeness(face, language, Weight::Bold));
        faces.map(|face| face.post_script_name)
    }

    #[test]
    fn a_font_outlives_its_file_being_overwritten() {
        let (file, mut fonts) = (tempfile::NamedTempFile::new().unwrap().into_temp_path(), Database::new());
        std::fs::write(&file, notosans::REGULAR_TTF).unwrap();
        fonts.load_font_file(&file).unwrap();
        let typeface = Library { fonts, opened: Vec::new() }.find("en", Weight::Regular, &['a']).unwrap();
        std::fs::write(&file, "").unwrap();
        assert!(typeface.has('ж') && typeface.stand_in().outline().is_some());
    }

    #[test]
    fn a_thin_face_comes_after_any_other_and_the_nearest_weight_first() {
        let faces = [("Sans-Thin", 100), ("Serif", 400), ("Sans", 400), ("Sans-Bold", 700)];
        assert_eq!(ranked("en", faces), ["Sans-Bold", "Sans", "Serif", "Sans-Thin"]);
    }

    #[test]
    fn japanese_and_chinese_each_get_their_own_font_on_every_system() {
        for (japanese, chinese) in [
            ("NotoSansCJKjp-Bold", "NotoSansCJKsc-Bold"),
            ("YuGothic-Bold", "MicrosoftYaHei-Bold"),
            ("HiraginoSans-W7", "HiraginoSansGB-W6"),
        ] {
            let faces = [("NotoSansCJKkr-Bold", 700), (chinese, 700), (japanese, 700)];
            assert_eq!([&ranked("ja", faces)[0], &ranked("zh-CN", faces)[0]], [japanese, chinese]);
        }
    }
}
