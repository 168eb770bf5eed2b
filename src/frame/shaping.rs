//! Text as placed glyphs. Layout and drawing read the same shaped line, so they agree. Like the language, it is the thread's own.

use super::fallback::{Fallback, FontSource, ScriptFont};
use super::typeface::{Glyph, Typeface, Weight};
use crate::jobs::JobRunner;
use harfrust::{Buffer, Direction, Language};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::task::Poll;
use unicode_linebreak::linebreaks;

/// Twice what the fullest screen has.
const MOST_LINES: usize = 400;
/// Room for so many lines of a game in play.
const GLYPHS: usize = 20 * MOST_LINES;
const LONG_LINE: usize = 256;

thread_local!(static SHAPER: RefCell<Shaper> = RefCell::default());

/// Lengths are in ems, so that one shaping serves every size.
pub struct Placed {
    /// None while a font is being looked for.
    pub glyph: Option<Glyph>,
    /// From the start of the baseline, rightward and upward.
    pub x: f32,
    pub y: f32,
    pub advance: f32,
    /// Where in the text its character starts.
    pub start: u32,
}

#[derive(Default)]
struct Shaper {
    fonts: Fallback,
    /// Counts the changes of `fonts`.
    edition: u32,
    /// By the hash of its text and weight, each line's place in `glyphs` and its width.
    lines: FxHashMap<u64, (Range<usize>, f32)>,
    glyphs: Vec<Placed>,
    /// How far the line that is being shaped has come.
    pen: f32,
    buffer: Buffer,
}

/// `read` is given the glyphs, in the order of the text, and their width. It must shape nothing.
pub fn shaped<T>(text: &str, weight: Weight, read: impl FnOnce(&[Placed], f32) -> T) -> T {
    SHAPER.with_borrow_mut(|shaper| {
        let (glyphs, width) = shaper.line(text, weight);
        read(&shaper.glyphs[glyphs], width)
    })
}

pub fn use_fonts(source: FontSource, language: &str, script_font: Option<ScriptFont>) {
    SHAPER.with_borrow_mut(|shaper| {
        if (shaper.fonts.source.is_some(), &*shaper.fonts.language, shaper.fonts.script_font)
            != (source.is_some(), language, script_font)
        {
            shaper.fonts = Fallback::new(source, language.to_owned(), script_font);
            shaper.start_afresh();
        }
    });
}

/// For a host that has just got a font which it lacked.
#[cfg(target_family = "wasm")]
pub fn search_fonts_again() {
    SHAPER.with_borrow_mut(|shaper| {
        let Fallback { source, script_font, .. } = shaper.fonts;
        shaper.fonts = Fallback::new(source, shaper.fonts.language.clone(), script_font);
        shaper.start_afresh();
    });
}

/// Call it between frames. It takes in the fonts that have been found, and returns a number that changes when text may look different.
pub fn collect_fonts() -> u32 {
    SHAPER.with_borrow_mut(|shaper| {
        if shaper.fonts.collect() {
            shaper.start_afresh();
        }
        shaper.edition
    })
}

/// Has a job look for fonts for the characters that were left blank.
pub fn search_fonts(jobs: &JobRunner) {
    SHAPER.with_borrow_mut(|shaper| shaper.fonts.search(jobs));
}

impl Shaper {
    fn start_afresh(&mut self) {
        self.lines.clear();
        self.edition = self.edition.wrapping_add(1);
    }

    fn line(&mut self, text: &str, weight: Weight) -> (Range<usize>, f32) {
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((text, weight));
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        if self.lines.len().is_multiple_of(MOST_LINES) {
            self.lines.clear();
            self.lines.reserve(MOST_LINES);
            self.glyphs.clear();
            self.glyphs.reserve(GLYPHS);
            self.buffer.reserve(LONG_LINE);
        }
        let first = self.glyphs.len();
        self.shape(text, weight);
        self.lines.entry(key).or_insert((first..self.glyphs.len(), self.pen)).clone()
    }

    /// Runs of one font are set from left to right, each in its own direction.
    fn shape(&mut self, text: &str, weight: Weight) {
        self.pen = 0.0;
        let mut run: Option<(&'static Typeface, usize)> = None;
        for (at, character) in text.char_indices() {
            if run.is_some_and(|(font, _)| stays_in_run(&text[at..], font, weight.built_in())) {
                continue;
            }
            let font = self.fonts.typeface(character, weight);
            if let Some((last, start)) = run.take_if(|(last, _)| font != Poll::Ready(Some(*last))) {
                self.add_run(text, start..at, last);
            }
            if let Poll::Ready(Some(font)) = font {
                run.get_or_insert((font, at));
            } else if !is_invisible(character) {
                let glyph = font.is_ready().then(|| weight.built_in().stand_in());
                self.glyphs.push(Placed { glyph, x: self.pen, y: 0.0, advance: 1.0, start: at as u32 });
                self.pen += 1.0;
            }
        }
        if let Some((font, start)) = run {
            self.add_run(text, start..text.len(), font);
        }
    }

    fn add_run(&mut self, text: &str, run: Range<usize>, typeface: &'static Typeface) {
        self.buffer.clear();
        self.buffer.push_str(&text[run.clone()]);
        if !typeface.shape(&mut self.buffer, Language::new(&self.fonts.language).as_ref()) {
            return;
        }
        let (first, ems) = (self.glyphs.len(), |units: i32| units as f32 / typeface.units_per_em());
        let mut last_start = None;
        for (info, place) in self.buffer.glyph_infos().iter().zip(self.buffer.glyph_positions()) {
            let (glyph, start) = (Glyph { typeface, id: info.glyph_id as u16 }, run.start as u32 + info.cluster);
            let is_first = last_start.replace(start) != Some(start);
            let [x, y, advance] = match is_first && text[start as usize..].starts_with(is_lone_accent) {
                true => [0, 0, glyph.advance()],
                false => [place.x_offset, place.y_offset, place.x_advance],
            }
            .map(ems);
            self.glyphs.push(Placed { glyph: Some(glyph), x: self.pen + x, y, advance, start });
            self.pen += advance;
        }
        if self.buffer.direction() == Direction::RightToLeft {
            self.glyphs[first..].reverse();
        }
    }
}

/// Joiners stay with their neighbors, and so does a space between two words of a script that is not built in.
fn stays_in_run(rest: &str, font: &Typeface, built_in: &Typeface) -> bool {
    match rest.strip_prefix(' ') {
        Some(after) => after.starts_with(|next| !built_in.has(next) && font.has(next)) && font.has(' '),
        None => rest.starts_with(is_invisible),
    }
}

/// Accents that are characters of their own, like the backtick. The built-in font takes some for marks, which have no width.
fn is_lone_accent(character: char) -> bool {
    matches!(character, '`' | '¨' | '¯' | '´' | '¸' | 'ˆ'..='ˉ' | '˘'..='˝' | '΄' | '΅')
}

/// Joiners, direction marks and variation selectors.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// A weight at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub weight: Weight,
    /// Pixels per em.
    pub size: i32,
}

impl Face {
    pub fn width(self, text: &str) -> i32 {
        shaped(text, self.weight, |_, width| (width * self.size as f32).ceil() as i32)
    }

    /// How many bytes of the text fit this width. A letter is never parted from its accents.
    pub fn fitting(self, text: &str, width: i32) -> usize {
        let mut pen = 0.0;
        let is_beyond = |placed: &&Placed| {
            pen += placed.advance;
            pen * self.size as f32 > width as f32
        };
        shaped(text, self.weight, |glyphs, _| glyphs.iter().find(is_beyond).map_or(text.len(), |it| it.start as usize))
    }

    /// The first line and the rest. A word too long for a line, such as a path, is split.
    pub fn break_line(self, text: &str, width: i32) -> (&str, &str) {
        let (mut limit, at_least_one) = (self.fitting(text, width), text.chars().next().map_or(0, char::len_utf8));
        if limit == text.len() {
            return (text, "");
        }
        loop {
            // Spaces may hang past the end.
            let breaks = linebreaks(text).map(|(end, _)| end).take_while(|&end| text[..end].trim_end().len() <= limit);
            let (line, rest) = text.split_at(breaks.last().unwrap_or(limit.max(at_least_one)));
            let line = line.trim_end();
            match line.char_indices().next_back() {
                // The last letter fitted only while it was kerned with the next.
                Some((last @ 1.., _)) if self.width(line) > width => limit = last,
                _ => return (line, rest.trim_start()),
            }
        }
    }

    /// The height of a capital letter.
    pub fn cap_height(self) -> i32 {
        (self.size as f32 * 0.714).round() as i32
    }
}
