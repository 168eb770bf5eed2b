//! Measuring text and putting it on the canvas.

use super::Canvas;
use super::style::{self, Align, Style};
use crate::frame::{Face, Icon, Paint, Rect};
use std::fmt::{Display, Write};

const ICON_GAP: f32 = 6.0;

impl Canvas {
    pub fn face(&self, style: Style) -> Face {
        Face { weight: style.weight, size: self.px(style.size.units()) }
    }

    pub fn measure(&mut self, text: impl Display, style: Style) -> i32 {
        self.measure_any(&text, style)
    }

    // The methods that take `dyn` are compiled once, and not for each type of text.
    fn measure_any(&mut self, text: &dyn Display, style: Style) -> i32 {
        let start = self.write(text);
        let width = self.face(style).width(&self.frame.words[start..]);
        self.frame.words.truncate(start);
        width
    }

    /// One line, centered in the height of `area` and shrunk to its width if need be. Returns where it went.
    pub fn text(&mut self, area: Rect, text: impl Display, style: Style) -> Rect {
        self.any_text(area, &text, style)
    }

    fn any_text(&mut self, area: Rect, text: &dyn Display, style: Style) -> Rect {
        let start = self.write(text);
        let mut face = self.face(style);
        let smallest = self.px(style::SMALLEST);
        let words = &mut self.frame.words;
        let mut width = face.width(&words[start..]);
        if width > area.w.max(0) {
            face.size = (face.size * (area.w - 1) / width).max(smallest);
            width = face.width(&words[start..]);
        }
        if width > area.w && words[start..].chars().nth(2).is_some() {
            let kept = face.fitting(&words[start..], area.w - face.width("…") - 1);
            words.truncate(start + kept);
            words.push('…');
            width = face.width(&words[start..]);
        }
        let mut rect = area.centered(width, face.cap_height());
        match style.align {
            Align::Left => rect.x = area.x,
            Align::Center => {}
            Align::Right => rect.x = area.right() - width,
        }
        let (words, color) = (start..words.len(), style.color.faded(self.opacity));
        self.push(rect, Paint::Text { words, face, color, halo: style.halo });
        #[cfg(test)]
        if face.size < self.face(style).size {
            self.shrunk.push((rect, face.size as f32 / self.face(style).size as f32));
        }
        rect
    }

    pub fn line_height(&self, style: Style) -> i32 {
        self.px(style.size.units() * 1.35)
    }

    /// Wrapped lines from the top of `area`. The last that fits takes all that is left.
    pub fn paragraph(&mut self, area: Rect, text: impl AsRef<str>, style: Style) {
        self.lines(area, text.as_ref(), style);
    }

    fn lines(&mut self, mut area: Rect, mut rest: &str, style: Style) {
        let height = self.line_height(style);
        while !rest.is_empty() {
            let line = area.cut_top(height);
            let words;
            (words, rest) = if area.h < height { (rest, "") } else { self.face(style).break_line(rest, line.w) };
            self.text(line, words, style);
        }
    }

    /// The height of a paragraph of this width.
    pub fn paragraph_height(&self, width: i32, text: impl AsRef<str>, style: Style) -> i32 {
        self.wrapped(width, text.as_ref(), style).count() as i32 * self.line_height(style)
    }

    pub fn wrapped<'a>(&self, width: i32, mut text: &'a str, style: Style) -> impl Iterator<Item = &'a str> + use<'a> {
        let face = self.face(style);
        std::iter::from_fn(move || {
            let line;
            (line, text) = face.break_line(Some(text).filter(|text| !text.is_empty())?, width);
            Some(line)
        })
    }

    /// An icon and a label side by side, placed as the style is aligned.
    pub fn labelled(&mut self, area: Rect, icon: Option<Icon>, label: impl Display, style: Style) {
        self.any_labelled(area, icon, &label, style);
    }

    fn any_labelled(&mut self, area: Rect, icon: Option<Icon>, label: &dyn Display, style: Style) {
        let Some(icon) = icon else {
            self.text(area, label, style);
            return;
        };
        let width = self.measure_labelled(Some(icon), label, style).min(area.w);
        let mut both = match style.align {
            Align::Left => area,
            Align::Center => area.centered(width, area.h),
            Align::Right => { area }.cut_right(width),
        };
        let side = self.icon_side(style);
        self.icon(both.cut_left(side), side, icon, style.color);
        both.cut_left(self.px(ICON_GAP));
        self.text(both, label, style.left());
    }

    pub fn measure_labelled(&mut self, icon: Option<Icon>, label: impl Display, style: Style) -> i32 {
        match (icon, self.measure(label, style)) {
            (None, words) => words,
            (Some(_), 0) => self.icon_side(style),
            (Some(_), words) => self.icon_side(style) + self.px(ICON_GAP) + words,
        }
    }

    fn icon_side(&self, style: Style) -> i32 {
        self.px(style.size.units() * 1.15)
    }

    /// Returns where in the frame's words the text starts.
    fn write(&mut self, text: &dyn Display) -> usize {
        let start = self.frame.words.len();
        // Writing to a String cannot fail.
        let _ = write!(self.frame.words, "{text}");
        start
    }
}
