//! What the first frame does not need, fetched when it is first wanted: other languages, and the fonts of other scripts.

use super::bridge::{self, Message};
use crate::host::Fonts;
use crate::jobs::lock;
use crate::language::Shipped;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// The languages that have a font with just the characters of their catalog.
const WITH_A_FONT: [&str; 2] = ["ja", "zh-CN"];
/// For names, the rest of that font comes in slices of 512 code points. `web/build.js` cuts them.
const SLICE_BITS: u32 = 9;
const SLICED: [std::ops::RangeInclusive<char>; 3] =
    ['\u{3000}'..='\u{31ff}', '\u{4e00}'..='\u{9fff}', '\u{ac00}'..='\u{d7ff}'];

/// None while it is on its way.
static FILES: Mutex<BTreeMap<String, Option<&'static [u8]>>> = Mutex::new(BTreeMap::new());

fn file(name: String) -> Option<&'static [u8]> {
    *lock(&FILES).entry(name).or_insert_with_key(|name| {
        bridge::send(Message::Fetch(name));
        None
    })
}

pub fn add(name: String, bytes: Vec<u8>) {
    lock(&FILES).insert(name, Some(bytes.leak()));
}

/// It is asked for again when it is next wanted.
pub fn forget(name: &str) {
    lock(&FILES).remove(name);
}

/// None until its words and its fonts are here.
pub fn catalog(language: &'static Shipped) -> Option<&'static Shipped> {
    if !language.files.is_empty() {
        return Some(language);
    }
    let words = file(format!("languages/{}.ftl", language.code));
    let has_fonts = !WITH_A_FONT.contains(&language.code)
        || [400, 700].map(|weight| file(format!("fonts/{}-{weight}.otf", language.code))).iter().all(Option::is_some);
    let files = vec![str::from_utf8(words.filter(|_| has_fonts)?).ok()?].leak();
    Some(Box::leak(Box::new(Shipped { files, ..*language })))
}

pub struct SlicedFonts;

impl Fonts for SlicedFonts {
    fn find(&self, language: &str, weight: u16, wanted: &[char]) -> Option<(&'static [u8], u32)> {
        let name = match *wanted {
            [only] if SLICED.iter().any(|range| range.contains(&only)) => format!("{:x}", only as u32 >> SLICE_BITS),
            [_, _, ..] if WITH_A_FONT.contains(&language) => format!("{language}-{weight}"),
            _ => return None,
        };
        Some((file(format!("fonts/{name}.otf"))?, 0))
    }
}
