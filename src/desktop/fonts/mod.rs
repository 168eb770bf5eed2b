//! The system's fonts, for scripts that the built-in one lacks. They are not looked at until then,
//! and never on the main thread: there can be thousands of files.

#[cfg(test)]
mod tests;

use crate::host::Fonts;
use crate::jobs::lock;
use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use memmap2::Mmap;
use rustc_hash::FxHashMap;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex};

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

pub struct SystemFonts;

impl Fonts for SystemFonts {
    fn find(&self, language: &str, weight: u16, wanted: &[char]) -> Option<(&'static [u8], u32)> {
        static LIBRARY: LazyLock<Mutex<Library>> = LazyLock::new(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            Mutex::new(Library { fonts, opened: FxHashMap::default() })
        });
        lock(&LIBRARY).find(language, weight, wanted)
    }
}

struct Library {
    fonts: Database,
    /// They stay mapped for the rest of the run.
    opened: FxHashMap<ID, (&'static [u8], u32)>,
}

impl Library {
    fn find(&mut self, language: &str, weight: u16, wanted: &[char]) -> Option<(&'static [u8], u32)> {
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
        fonts.with_face_data(id, |data, index| *opened.entry(id).or_insert_with(|| (keep(data), index)))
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
fn unlikeness(face: &FaceInfo, language: &str, weight: u16) -> impl Ord + use<> {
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
        face.weight.0.abs_diff(weight),
    )
}
