//! How much room text takes.

use super::shaping::shaped;
use super::typeface::Weight;
use unicode_linebreak::linebreaks;

/// A weight at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    pub weight: Weight,
    /// Pixels per em.
    pub size: i32,
}

impl Face {
    pub fn width(self, text: &str) -> i32 {
        (shaped(text, self.weight).width * self.size as f32).ceil() as i32
    }

    /// How many bytes of the text fit this width. A letter is never parted from its accents.
    pub fn fitting(self, text: &str, width: i32) -> usize {
        let (line, mut pen) = (shaped(text, self.weight), 0.0);
        let beyond = line.glyphs.iter().find(|placed| {
            pen += placed.advance;
            pen * self.size as f32 > width as f32
        });
        beyond.map_or(text.len(), |placed| placed.start as usize)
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
